"""Drives to a room that has not been visited, by the lidar alone."""

import numpy as np

from ridley.seeking.prospects import frontiers
from ridley.seeking.scout import Scout
from ridley.seeking.search import MAX_RADIUS_M

_MOST_DRIVES = 40
_BARRED_M, _NEAR_THE_MIDDLE_M = 0.5, 0.7


def enter_next_room(scout: Scout, visited: list[complex], barred: list[complex]) -> bool:
    """It adds to the points in the rooms that it has `visited`, and to those not to try again."""
    for _ in range(_MOST_DRIVES):
        layout = scout.layout
        done = [0, *layout.corridors, *map(layout.room_at, visited)]
        allowed = layout.stands & (
            np.abs(layout.points - (visited or [layout.here])[0]) < MAX_RADIUS_M
        )
        for point in barred:
            allowed &= np.abs(layout.points - point) > _BARRED_M
        in_new_rooms = allowed & ~np.isin(layout.rooms, done)
        ahead = in_new_rooms if in_new_rooms.any() else frontiers(layout, layout.open, allowed)
        if not ahead.any():
            return False
        point = complex(layout.points[ahead][layout.travel_m[ahead].argmin()])
        if in_new_rooms.any():
            middle = layout.middle_of(room := layout.room_at(point))
            # The way there shows more of the room, and moves its middle.
            if (
                abs(middle - layout.here) < _NEAR_THE_MIDDLE_M
                and layout.room_at(layout.here) == room
            ):
                visited.append(layout.here)
                return True
            stands = layout.points[in_new_rooms & (layout.rooms == room)]
            point = complex(stands[np.abs(stands - middle).argmin()])
        if not scout.drive(point) or not in_new_rooms.any() or scout.layout.here == layout.here:
            barred.append(point)
    return False
