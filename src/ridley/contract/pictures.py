"""Pictures to and from files and JPEG bytes."""

from pathlib import Path

import cv2
import numpy as np
from PIL import ImageOps

from ridley.contract.files import open_image
from ridley.contract.sensing import Picture


def read_picture(source: Path | bytes) -> Picture:
    """Upright and in colour."""
    with open_image(source) as image:
        upright = (ImageOps.exif_transpose(image) or image).convert("RGB")
    return np.asarray(cv2.cvtColor(np.asarray(upright), cv2.COLOR_RGB2BGR), np.uint8)


def to_jpeg(picture: Picture) -> bytes:
    return bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].data)
