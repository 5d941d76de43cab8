"""Decodes the pixel layouts that ROS camera drivers publish."""

import cv2
import numpy as np

from ridley.contract.errors import RidleyError, unknown
from ridley.contract.sensing import Picture

# OpenCV names a Bayer pattern from its second row and column; ROS from the first.
_BAYER = {
    "rggb": cv2.COLOR_BayerBG2BGR,
    "bggr": cv2.COLOR_BayerRG2BGR,
    "gbrg": cv2.COLOR_BayerGR2BGR,
    "grbg": cv2.COLOR_BayerGB2BGR,
}
_OF_ANY_DEPTH: dict[str, tuple[int, int | None]] = {
    "bgr": (3, None),
    "rgb": (3, cv2.COLOR_RGB2BGR),
    "bgra": (4, cv2.COLOR_BGRA2BGR),
    "rgba": (4, cv2.COLOR_RGBA2BGR),
    "mono": (1, cv2.COLOR_GRAY2BGR),
    **{f"bayer_{pattern}": (1, conversion) for pattern, conversion in _BAYER.items()},
}
_LAYOUTS = {
    **{f"{name}{bits}": layout for name, layout in _OF_ANY_DEPTH.items() for bits in (8, 16)},
    **dict.fromkeys(("yuv422_yuy2", "yuyv"), (2, cv2.COLOR_YUV2BGR_YUY2)),
    **dict.fromkeys(("yuv422", "uyvy"), (2, cv2.COLOR_YUV2BGR_UYVY)),
    "8uc1": _OF_ANY_DEPTH["mono"],
    "8uc3": _OF_ANY_DEPTH["bgr"],
    "nv12": (1, cv2.COLOR_YUV2BGR_NV12),
    "nv21": (1, cv2.COLOR_YUV2BGR_NV21),
    "nv24": (1, None),
}


def decode_image(
    data: bytes, encoding: str, width: int, height: int, step: int, big_endian: bool = False
) -> Picture:
    """`step` is the hardware's stride, and may be longer than a row of pixels."""
    encoding = encoding.lower()
    if encoding not in _LAYOUTS:
        raise unknown("image encoding", encoding, _LAYOUTS)
    channels, conversion = _LAYOUTS[encoding]
    depth = 2 if encoding.endswith("16") else 1
    rows = {"nv12": height * 3 // 2, "nv21": height * 3 // 2, "nv24": height * 3}.get(
        encoding, height
    )
    try:
        lines = np.frombuffer(data, np.uint8, rows * step).reshape(rows, step)
        if encoding == "nv24":
            chroma = lines[height:].reshape(height, step, 2)
            pixels, conversion = np.dstack([lines[:height], chroma])[:, :width], cv2.COLOR_YUV2BGR
        else:
            samples = lines[:, : width * channels * depth].reshape(rows, width, channels, depth)
            pixels = samples[..., 0 if big_endian else -1]
        pixels = np.ascontiguousarray(pixels)
        if pixels.size:
            return np.asarray(
                pixels if conversion is None else cv2.cvtColor(pixels, conversion), np.uint8
            )
    except (ValueError, cv2.error):
        pass
    raise RidleyError(
        f"a {width} x {height} {encoding} image with step {step} cannot be {len(data)} bytes"
    )
