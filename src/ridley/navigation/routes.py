"""Turns a request into turns and drives for the robot's present pose."""

import itertools
import math

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose, squared, wrap, yaw_of
from ridley.contract.messages import Reach, Spin
from ridley.contract.settings import MotionSettings
from ridley.navigation.legs import Drive, Leg, Turn
from ridley.navigation.moves import STEP_FORWARD, TURN_LEFT, TURN_RIGHT

# An offset this small is steered away while driving, and is not worth a turn.
_NEGLIGIBLE_M = 0.015
_MAX_SPIN_RAD = 10 * math.tau


class Route:
    """Legs, and the pose at which they end. A leg that breaks a limit raises RidleyError."""

    def __init__(self, start: Pose, settings: MotionSettings) -> None:
        self.legs: list[Leg] = []
        self.end = start._replace(yaw_rad=squared(start.yaw_rad))
        self._settings = settings
        self._length_m = 0.0
        self._label = ""

    def add_action(self, action: Reach | Spin) -> None:
        if isinstance(action, Spin):
            self._spin(action.angle_rad)
            return
        self._check_bounds(action.x_m, action.y_m)
        if action.way == "grid":
            self._along_grid(action.x_m, action.y_m)
        else:
            self._straight(action.x_m, action.y_m, reverse=action.way == "reverse")
        self._face(self.end.yaw_rad if action.yaw_rad is None else action.yaw_rad)

    def add_moves(self, moves: list[str]) -> None:
        done = 0
        for move, run in itertools.groupby(moves):
            count = len(list(run))
            numbers = f"move {done + 1}" if count == 1 else f"moves {done + 1} to {done + count}"
            self._label = f"{numbers} ({move})"
            done += count
            try:
                self._add_move(move, count)
            except RidleyError as error:
                raise RidleyError(f"{self._label}: {error}") from None

    def _add_move(self, move: str, count: int) -> None:
        if move in (TURN_LEFT, TURN_RIGHT):
            self._spin(count * math.pi / (2 if move == TURN_LEFT else -2))
            return
        cell_size = self._settings.cell_size
        yaw_rad = self.end.yaw_rad if move == STEP_FORWARD else yaw_of(move)
        x_m, y_m = self.end.after_steps(count, yaw_rad, cell_size)
        self.add_action(Reach(x_m=x_m, y_m=y_m, way="straight", yaw_rad=yaw_rad))

    def _along_grid(self, x_m: float, y_m: float) -> None:
        """A shortest path on the grid has one corner; take the one that needs less turning."""
        east_m, north_m = x_m - self.end.x_m, y_m - self.end.y_m
        if max(abs(east_m), abs(north_m)) < _NEGLIGIBLE_M:
            return
        if min(abs(east_m), abs(north_m)) >= _NEGLIGIBLE_M:
            yaw_rad = self.end.yaw_rad
            x_first = math.cos(yaw_rad) * math.copysign(1, east_m) >= (
                math.sin(yaw_rad) * math.copysign(1, north_m)
            )
            self._straight(*((x_m, self.end.y_m) if x_first else (self.end.x_m, y_m)))
        self._straight(x_m, y_m)

    def _straight(self, x_m: float, y_m: float, reverse: bool = False) -> None:
        distance_m = self.end.distance_to(x_m, y_m)
        self._length_m += distance_m
        if self._length_m > self._settings.max_distance_m:
            raise RidleyError(
                f"that is too far: the limit for one request is {self._settings.max_distance_m:g} m"
            )
        bearing_rad = math.atan2(y_m - self.end.y_m, x_m - self.end.x_m)
        about_rad = math.pi if reverse else 0.0
        # Keep to the present line or one of the grid's, if it passes close enough to the point.
        for line_rad in (self.end.yaw_rad + about_rad, yaw_of(Pose(0, 0, bearing_rad).heading)):
            off_rad = wrap(bearing_rad - line_rad)
            if abs(off_rad) < math.pi / 2 and distance_m * abs(math.sin(off_rad)) < _NEGLIGIBLE_M:
                bearing_rad = line_rad
                break
        self._face(bearing_rad + about_rad)
        self.legs.append(Drive(Pose(x_m, y_m, bearing_rad), reverse, self._label))
        self.end = Pose(x_m, y_m, self.end.yaw_rad)

    def _face(self, yaw_rad: float, angle_rad: float | None = None) -> None:
        self.legs.append(Turn(yaw_rad, angle_rad, self._label))
        self.end = self.end._replace(yaw_rad=wrap(yaw_rad))

    def _spin(self, angle_rad: float) -> None:
        if abs(angle_rad) > _MAX_SPIN_RAD:
            raise RidleyError("that is too many turns: the limit is ten times round")
        self._face(self.end.yaw_rad + angle_rad, angle_rad)

    def _check_bounds(self, x_m: float, y_m: float) -> None:
        if self._settings.bounds is None:
            return
        min_x, min_y, max_x, max_y = self._settings.bounds
        cell = Pose(x_m, y_m, 0.0).cell(self._settings.cell_size)
        if not (min_x <= cell.x <= max_x and min_y <= cell.y <= max_y):
            raise RidleyError(
                f"cell {cell} is outside the world, "
                f"which runs from ({min_x}, {min_y}) to ({max_x}, {max_y})"
            )
