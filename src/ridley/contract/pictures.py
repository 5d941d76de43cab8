"""Pictures to and from files and JPEG bytes."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from ridley.contract.files import in_eight_bits, open_image
from ridley.contract.sensing import Picture


def read_picture(source: Path | bytes) -> Picture:
    """Upright and in colour, on white where it is transparent."""
    with open_image(source) as image:
        upright = in_eight_bits(ImageOps.exif_transpose(image) or image).convert("RGBA")
    white = Image.new("RGBA", upright.size, "white")
    white.alpha_composite(upright)
    return np.asarray(cv2.cvtColor(np.asarray(white), cv2.COLOR_RGBA2BGR), np.uint8)


def to_jpeg(picture: Picture) -> bytes:
    return bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].data)
