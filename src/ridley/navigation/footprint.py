"""The robot's real outline, swept along arcs."""

import numpy as np

from ridley.contract.sensing import Floats
from ridley.navigation.points import Points
from ridley.navigation.profiles import Profile


def gaps_to_body(points: Points, profile: Profile) -> Floats:
    """From points in the robot's frame to its outline. Negative inside it."""
    middle_m = (profile.front_m - profile.rear_m) / 2
    along = np.abs(points.real - middle_m) - (profile.front_m - middle_m)
    across = np.abs(points.imag) - profile.half_width_m
    outside = np.hypot(np.maximum(along, 0), np.maximum(across, 0))
    return np.asarray(outside + np.minimum(np.maximum(along, across), 0))


def along_arc(points: Points, travel_m: float, turn_rad: float, shares: Floats) -> Points:
    """The points as the robot would find them at each share of an arc: one row a share."""
    turns = turn_rad * shares
    chords = travel_m * shares * np.sinc(turns / (2 * np.pi)) * np.exp(0.5j * turns)
    return np.asarray((points - chords[:, None]) * np.exp(-1j * turns)[:, None])
