"""Where to go next: the glance or the unmapped corner that promises most for its time."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from ridley.contract.sensing import Floats
from ridley.navigation.points import Mask
from ridley.seeking.impressions import SIGHT_M, Impressions, chance_at
from ridley.seeking.layout import STEP_M, Layout, rays_from
from ridley.seeking.sightings import SMALL_M, Lead

_YAWS_RAD = np.linspace(0, math.tau, 72, endpoint=False)
_SPEED_M_S = 0.2
_GLANCE_S = 12.0
"""About what one costs a Raspberry Pi."""
_MOST_STANDS = 500
_WORTH_A_GLANCE_M2 = 0.4
_UNLIKELY = 0.01
_CORRIDOR_SHARE, _FIRST_GLANCE = 0.02, 2.5
_BEYOND_A_CORRIDOR_M2, _BEYOND_A_ROOM_M2 = 4.0, 0.25
_LEAST_FRONTIER_CELLS = 4
_HOP_M, _FRONTIER_M = 1.5, 0.6
_A_SMALL_PIECE_M2, _A_LARGE_PIECE_M2 = 1.1, 0.8


class Prospect(NamedTuple):
    point: complex
    yaws_rad: tuple[float, ...]
    """The ways for the camera to face, a glance each. With none, it only drives, for the lidar."""
    piece: Lead | None = None
    """Furniture to look closely at, in place of all that."""


def best_prospect(
    impressions: Impressions, likely: Mapping[str, float], allowed: Mask, fov_rad: float
) -> Prospect | None:
    """`likely` gives each kind of room's chance of holding what is wanted.

    No room's chance is nil, so unlikely rooms are searched once the likely ones have failed.
    """
    promise = impressions.promise(likely) + _UNLIKELY
    options = [
        *_best_glance(impressions, promise, allowed, fov_rad),
        *_pieces(impressions, promise),
        *_best_frontier(impressions.layout, promise, allowed),
    ]
    return max(options, key=lambda option: option[0])[1] if options else None


def frontiers(layout: Layout, known: Mask, allowed: Mask) -> Mask:
    """Where the robot could stand at the edge of what is known, less the slivers."""
    unknown = ndimage.binary_opening(~known & (layout.clearance_m > 2 * STEP_M), iterations=2)
    beside = ndimage.binary_dilation(unknown, None, round(_FRONTIER_M / STEP_M), ~layout.solid)
    edges, _ = ndimage.label(beside & known & allowed)
    return np.asarray((edges > 0) & (np.bincount(edges.ravel())[edges] >= _LEAST_FRONTIER_CELLS))


def _cost_s(travel_m: Floats) -> Floats:
    return travel_m / _SPEED_M_S + _GLANCE_S


def _best_glance(
    impressions: Impressions, promise: Floats, allowed: Mask, fov_rad: float
) -> Iterator[tuple[float, Prospect]]:
    layout = impressions.layout
    spacing = max(2, math.ceil(math.sqrt(allowed.sum() / _MOST_STANDS)))
    lattice = np.zeros_like(allowed)
    lattice[::spacing, ::spacing] = allowed[::spacing, ::spacing]
    stands = np.append(layout.points[lattice], layout.here)
    travel_m = np.append(layout.travel_m[lattice] + 3 * STEP_M, 0)
    rays = rays_from(stands, _YAWS_RAD, SIGHT_M, STEP_M)
    cells, ranges_m = layout.index(rays), np.abs(rays[0, 0] - stands[0])
    areas_m2 = ranges_m * _YAWS_RAD[1] * STEP_M * layout.unblocked(rays, layout.walls)
    news = np.maximum(chance_at(ranges_m) - impressions.seen[cells], 0) * areas_m2
    # A first glance tells what a room is, which is worth more than the part that it shows.
    weights = promise * np.where(impressions.is_known, 1, _FIRST_GLANCE)
    weights[list(layout.corridors)] *= _CORRIDOR_SHARE
    # A thing at the very edge of a picture is cut in half.
    in_view = max(round(fov_rad / _YAWS_RAD[1]) - 1, 1)
    plain_m2, weighed = (
        ndimage.convolve1d((news * worth[cells]).sum(axis=2), np.ones(in_view), mode="wrap")
        for worth in (impressions.interest, impressions.interest * weights[layout.rooms])
    )
    rates = (plain_m2 > _WORTH_A_GLANCE_M2) * weighed / _cost_s(travel_m[:, None])
    if rates.any():
        stand, yaw = np.unravel_index(rates.argmax(), rates.shape)
        yield float(rates.max()), Prospect(complex(stands[stand]), (float(_YAWS_RAD[yaw]),))


def _pieces(impressions: Impressions, promise: Floats) -> Iterator[tuple[float, Prospect]]:
    layout = impressions.layout
    for piece in impressions.unexamined:
        room = layout.room_at(piece.point)
        beside = np.abs(layout.points - piece.point) < 1
        travel_m = layout.travel_m[beside].min()
        if impressions.is_known[room] and travel_m < np.inf:
            # A glance misses small things most.
            worth_m2 = _A_SMALL_PIECE_M2 if piece.size_m <= SMALL_M else _A_LARGE_PIECE_M2
            rate = promise[room] * worth_m2 / _cost_s(travel_m)
            yield float(rate), Prospect(piece.point, (), piece)


def _best_frontier(
    layout: Layout, promise: Floats, allowed: Mask
) -> Iterator[tuple[float, Prospect]]:
    if not (edge := frontiers(layout, layout.open, allowed)).any():
        return
    beyond = np.minimum(promise, promise[0]) * _BEYOND_A_ROOM_M2
    beyond[list(layout.corridors)] = promise[0] * _BEYOND_A_CORRIDOR_M2
    rates = beyond[layout.rooms[edge]] / _cost_s(layout.travel_m[edge])
    end = complex(layout.points[edge][rates.argmax()])
    # It stops on the way, so as not to drive past a door.
    hop_m = max(layout.travel_m[layout.index(end)] - _HOP_M, _HOP_M)
    yield float(rates.max()), Prospect(layout.part_way(end, hop_m), ())
