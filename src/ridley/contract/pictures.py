"""Pictures to and from files and JPEG bytes."""

import io
import warnings
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from ridley.contract.errors import RidleyError
from ridley.contract.sensing import Picture

_TOO_LARGE = (Image.DecompressionBombError, Image.DecompressionBombWarning)


def read_picture(source: Path | bytes) -> Picture:
    """Upright and in colour. Pillow refuses more than 89 megapixels before it decodes any."""
    name = source if isinstance(source, Path) else "the frame"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with Image.open(source if isinstance(source, Path) else io.BytesIO(source)) as image:
                upright = (ImageOps.exif_transpose(image) or image).convert("RGB")
    except UnidentifiedImageError:
        raise RidleyError(f"cannot read {name}: it is not a picture") from None
    except (OSError, ValueError, *_TOO_LARGE) as error:
        raise RidleyError(
            f"cannot read {name}: {getattr(error, 'strerror', None) or error}"
        ) from None
    return np.asarray(cv2.cvtColor(np.asarray(upright), cv2.COLOR_RGB2BGR), np.uint8)


def to_jpeg(picture: Picture) -> bytes:
    return bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].data)
