"""What the glances so far add up to: which floor has been seen, and what each room is."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from scipy import ndimage

from ridley.contract.messages import Landmark, Scene
from ridley.contract.rooms import ROOMS
from ridley.contract.sensing import Floats
from ridley.navigation.points import Mask, position
from ridley.seeking.layout import STEP_M, Layout, rays_from
from ridley.seeking.sightings import Lead, camera_of

SIGHT_M = 4.6
NAMES_A_ROOM = 0.45

_RANGES_M, _CHANCES = (0.3, 0.6, 2.0, 3.5, SIGHT_M), (0.0, 0.8, 0.8, 0.5, 0.35)
_BARE_FLOOR, _UNMAPPED, _BY_A_WALL, _BY_FURNITURE = 0.07, 0.6, 0.15, 2.5
_TELLING_M2 = 1.2
_BOLDNESS = 1.6
"""The eyes and the common sense both hedge, so their odds are raised to this power."""
_DOUBT, _KNOWN = 0.1, 0.4


def chance_at(ranges_m: Floats) -> Floats:
    """Of making out a thing at that range."""
    return np.asarray(np.interp(ranges_m, _RANGES_M, _CHANCES))


class Impressions:
    def __init__(self, layout: Layout, scenes: Sequence[Scene], known: Sequence[Landmark]) -> None:
        """`known` are the rooms that memory holds."""
        self.layout = layout
        self.interest = _interest_of(layout)
        """How much each cell is worth seeing, whatever its room."""
        self.seen: Floats = np.zeros(layout.solid.shape)
        self.glances = Counter[int]()
        self._evidence = np.zeros((layout.rooms.max() + 1, len(ROOMS)))
        for room in known:
            odds = np.where(np.array(ROOMS) == room.name, room.certainty, 0)
            self._evidence[layout.room_at(room.point)] += odds + (1 - room.certainty) / len(ROOMS)
        self.unexamined: list[Lead] = []
        """The furniture that has had no close look, if a thing is what is wanted."""
        self.last_room = 0
        for scene in scenes:
            self.last_room = self._add(scene)
        self._evidence[0] = 0

    @property
    def odds(self) -> Floats:
        """Of each kind, for each room of the layout."""
        evidence = self._evidence + _DOUBT / len(ROOMS)
        evidence = evidence**_BOLDNESS
        return np.asarray(evidence / evidence.sum(axis=1, keepdims=True))

    def promise(self, likely: Mapping[str, float]) -> Floats:
        """Each room's chance of holding a thing, given each kind's."""
        chances = np.array([likely.get(kind, 0) for kind in ROOMS]) ** _BOLDNESS
        return np.asarray(self.odds @ chances / chances.sum())

    @property
    def is_known(self) -> Mask:
        return np.asarray(self._evidence.sum(axis=1) > _KNOWN)

    def kind_of(self, room: int) -> Landmark | None:
        if not self._evidence[room].any():
            return None
        middle, kind = self.layout.middle_of(room), int(self.odds[room].argmax())
        certainty = float(self.odds[room, kind])
        return Landmark(
            name=ROOMS[kind], kind="room", x_m=middle.real, y_m=middle.imag, certainty=certainty
        )

    def _add(self, scene: Scene) -> int:
        """Returns the room that it shows."""
        layout, camera = self.layout, camera_of(scene)
        half_rad = math.radians(scene.camera.fov_deg) / 2
        yaws_rad = camera.yaw_rad + np.linspace(-half_rad, half_rad, 90)
        rays = rays_from(position(camera), yaws_rad, SIGHT_M, STEP_M / 2)
        shown = np.zeros(layout.solid.shape, bool)
        shown[layout.index(rays[layout.unblocked(rays, layout.walls)])] = True
        shown = ndimage.binary_dilation(shown, mask=~layout.walls)
        chances = chance_at(np.abs(layout.points[shown] - position(camera)))
        self.seen[shown] = np.maximum(self.seen[shown], chances)
        by_room = np.bincount(layout.rooms[shown], self.interest[shown], len(self._evidence))
        by_room[[0, *layout.corridors]] = 0
        room = int(by_room.argmax())
        if room and scene.rooms and layout.solid.any():
            weight = min(by_room[room] * STEP_M**2 / _TELLING_M2, 1)
            self._evidence[room] += weight * np.array([scene.rooms[kind] for kind in ROOMS])
            self.glances[room] += 1
        return room


def _interest_of(layout: Layout) -> Floats:
    """Things are mostly on or beside something that the lidar sees."""
    by_furniture = ndimage.binary_dilation(layout.pieces > 0, iterations=2)
    worth = np.select(
        [by_furniture, ~layout.open, layout.clearance_m < 0.5],
        [_BY_FURNITURE, _UNMAPPED, _BY_A_WALL],
        _BARE_FLOOR,
    )
    return np.asarray(worth * (layout.rooms > 0))
