"""What passes between Ridley and a base or a camera, free of ROS types."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Picture = NDArray[np.uint8]
"""Rows, columns, and blue, green, red."""
Sound = NDArray[np.float32]
"""One channel, from -1 to 1."""
SAMPLE_RATE_HZ, CHUNK_SAMPLES = 16_000, 1024


class Velocity(NamedTuple):
    linear_m_s: float = 0.0
    angular_rad_s: float = 0.0


class Scan(NamedTuple):
    angle_min_rad: float
    angle_step_rad: float
    range_min_m: float
    range_max_m: float
    ranges_m: Floats
    sweep_s: float = 0.0
    """How long the beams took. A scan is published when its sweep ends."""
