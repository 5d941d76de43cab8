"""What can be told of a frame without a model."""

import cv2
import numpy as np

from ridley.contract.messages import Region
from ridley.contract.sensing import Picture

DARK = "It is too dark to see."

_THUMBNAIL_PX = (64, 48)
_CHANGED_LEVELS = 16
_JUDGED_PX = (160, 120)
_DARK_LEVEL = 40
_LEAST_EDGE = 0.14
"""As a share of the brightest level. A blur of 6 px in 640 falls below it."""
_BRIGHTEST_PERCENT, _SHARPEST_PERCENT = 99, 99.9


def looks_the_same(one: Picture, other: Picture) -> bool:
    """True when no part of the view differs by more than a sensor's noise."""
    first, second = (
        cv2.resize(each, _THUMBNAIL_PX, interpolation=cv2.INTER_AREA) for each in (one, other)
    )
    return bool(np.max(cv2.absdiff(first, second)) < _CHANGED_LEVELS)


def flaw_of(picture: Picture) -> str | None:
    """Why a model would only invent things of it. Shrinking it first takes the noise out."""
    small = cv2.resize(picture, _JUDGED_PX, interpolation=cv2.INTER_AREA)
    if (brightest := np.percentile(small.max(axis=2), _BRIGHTEST_PERCENT)) < _DARK_LEVEL:
        return DARK
    edges = np.abs(cv2.Laplacian(small, cv2.CV_32F)).max(axis=2)
    if np.percentile(edges, _SHARPEST_PERCENT) < _LEAST_EDGE * brightest:
        return "The view is too blurred or bare to make anything out."
    return None


def cropped(picture: Picture, region: Region) -> Picture:
    """A region that reaches past an edge is moved back inside."""

    def span(middle: float, share: float, size_px: int) -> slice:
        length_px = min(max(round(share * size_px), 1), size_px)
        start_px = min(max(round(middle * size_px - length_px / 2), 0), size_px - length_px)
        return slice(start_px, start_px + length_px)

    height_px, width_px = picture.shape[:2]
    rows = span(region.down, region.share * max(width_px / height_px, 1), height_px)
    return picture[rows, span(region.across, region.share, width_px)]
