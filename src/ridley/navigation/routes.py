"""Turns a request into legs for the robot's present pose."""

import itertools
import math
from collections.abc import Callable, Sequence

from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.grid import Cell, Pose, squared, wrap, yaw_of
from ridley.contract.messages import ROOTED, Follow, Reach, Spin
from ridley.contract.settings import MotionSettings
from ridley.navigation.legs import Drive, Leg, Turn
from ridley.navigation.moves import STEP_FORWARD, TURN_LEFT, TURN_RIGHT
from ridley.navigation.surroundings import Surroundings

# An offset this small is steered away while driving, and is not worth a turn.
_NEGLIGIBLE_M = 0.025
_FURTHEST_M = 1e6
_MAX_SPIN_RAD = 10 * math.tau


class Route:
    """Legs, and the pose at which they end. A leg that breaks a limit raises RidleyError."""

    def __init__(
        self,
        settings: MotionSettings,
        around: Surroundings,
        journey_to: Callable[[complex, float | None], Leg],
        following: Callable[[], Leg],
    ) -> None:
        start = around.locator.pose
        self.legs: list[Leg] = []
        self._end = start._replace(yaw_rad=squared(start.yaw_rad))
        self._settings = settings
        self._around = around
        self._journey_to = journey_to
        self._following = following
        self._length_m = 0.0

    def add_action(self, action: Reach | Spin | Follow, moves: Sequence[str] = ()) -> None:
        if self._settings.base == "turntable" and not isinstance(action, Spin):
            raise BeyondMeError(ROOTED)
        if isinstance(action, Follow):
            self.legs.append(self._following())
            return
        if isinstance(action, Spin):
            self._spin(action.angle_rad, moves)
            return
        self._check_destination(action.x_m, action.y_m)
        if action.way == "path":
            goal = complex(action.x_m, action.y_m)
            if self._around.chart and self._around.chart.covers(goal):
                cell = Cell.holding(goal, self._settings.cell_size)
                raise RidleyError(f"cell {cell} is in an obstacle on the map")
            self.legs.append(self._journey_to(goal, action.yaw_rad))
            return
        self._straight(action.x_m, action.y_m, action.way == "reverse", moves)
        yaw_rad = self._end.yaw_rad if action.yaw_rad is None else action.yaw_rad
        self._face(yaw_rad, moves[-1:])

    def add_moves(self, moves: list[str]) -> None:
        """A run of the same move is one leg, so the robot does not stop between them."""
        for move, run in itertools.groupby(enumerate(moves, 1), key=lambda entry: entry[1]):
            numbers = [number for number, _ in run]
            try:
                self._add_move(move, [f"move {number} ({move})" for number in numbers])
            except RidleyError as error:
                first, last = numbers[0], numbers[-1]
                which = f"move {first}" if first == last else f"moves {first} to {last}"
                raise type(error)(f"{which} ({move}): {error}") from None

    def _add_move(self, move: str, names: list[str]) -> None:
        if move in (TURN_LEFT, TURN_RIGHT):
            self._spin(len(names) * math.pi / (2 if move == TURN_LEFT else -2), names)
            return
        yaw_rad = self._end.yaw_rad if move == STEP_FORWARD else yaw_of(move)
        x_m, y_m = self._end.after_steps(len(names), yaw_rad, self._settings.cell_size)
        self.add_action(Reach(x_m=x_m, y_m=y_m, way="straight", yaw_rad=yaw_rad), names)

    def _straight(self, x_m: float, y_m: float, reverse: bool, moves: Sequence[str]) -> None:
        distance_m = self._end.distance_to(x_m, y_m)
        bearing_rad = math.atan2(y_m - self._end.y_m, x_m - self._end.x_m)
        about_rad = math.pi if reverse else 0.0
        # Keep to the present line or one of the grid's, if it passes close enough to the point.
        for line_rad in (self._end.yaw_rad + about_rad, yaw_of(Pose(0, 0, bearing_rad).heading)):
            off_rad = wrap(bearing_rad - line_rad)
            if abs(off_rad) < math.pi / 4 and distance_m * abs(math.sin(off_rad)) < _NEGLIGIBLE_M:
                bearing_rad = line_rad
                break
        self._face(bearing_rad + about_rad, moves[:1])
        self.legs.append(Drive(Pose(x_m, y_m, bearing_rad), distance_m, reverse, moves))
        self._end = Pose(x_m, y_m, self._end.yaw_rad)

    def _face(self, yaw_rad: float, moves: Sequence[str], angle_rad: float | None = None) -> None:
        self.legs.append(Turn(yaw_rad, angle_rad, moves))
        self._end = self._end._replace(yaw_rad=wrap(yaw_rad))

    def _spin(self, angle_rad: float, moves: Sequence[str]) -> None:
        if self._settings.base == "turntable" and not self._settings.arduino_port:
            raise BeyondMeError("I cannot turn, since no `arduino_port` is set.")
        if abs(angle_rad) > _MAX_SPIN_RAD:
            raise RidleyError("that is too many turns: the limit is ten times round")
        self._face(self._end.yaw_rad + angle_rad, moves, angle_rad)

    def _check_destination(self, x_m: float, y_m: float) -> None:
        check_destination(complex(x_m, y_m), self._settings, self._around)
        self._length_m += self._end.distance_to(x_m, y_m)
        if self._length_m > (limit_m := self._settings.max_distance_m):
            raise RidleyError(f"that is too far: the limit for one request is {limit_m:g} m")


def check_destination(point: complex, settings: MotionSettings, around: Surroundings) -> None:
    if max(abs(point.real), abs(point.imag)) > _FURTHEST_M:
        raise RidleyError("that is too far: it is more than 1,000 km from cell (0, 0)")
    cell = Cell.holding(point, settings.cell_size)
    if settings.bounds is not None:
        min_x, min_y, max_x, max_y = settings.bounds
        if not (min_x <= cell.x <= max_x and min_y <= cell.y <= max_y):
            raise RidleyError(
                f"cell {cell} is outside the world, "
                f"which runs from ({min_x}, {min_y}) to ({max_x}, {max_y})"
            )
    if zone := around.keep_out.zone_at(point):
        raise RidleyError(f"cell {cell} is in {zone}")
