"""All that the robot knows of where it is and what is round it, kept up by its sensors."""

import math
from pathlib import Path

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.maps import FREE, UNKNOWN, FloorMap, read_map
from ridley.contract.messages import Place
from ridley.contract.sensing import Scan
from ridley.contract.settings import MotionSettings
from ridley.navigation import matching, placing
from ridley.navigation.charts import Chart
from ridley.navigation.drawing import draw
from ridley.navigation.homing import Homing
from ridley.navigation.keep_out import KeepOut
from ridley.navigation.locator import Locator
from ridley.navigation.nearby import Nearby
from ridley.navigation.occupancy import FULL_TRUST, Occupancy, Trust
from ridley.navigation.points import (
    NO_POINTS,
    Points,
    Surfaces,
    between,
    box_round,
    gaps,
    joined,
    placed,
    position,
)
from ridley.navigation.profiles import PROFILES
from ridley.navigation.shelf import Shelf
from ridley.navigation.sweep import MAPPING_RANGE_M, Sweep
from ridley.navigation.sweep_order import SweepOrder

_MAPPING_PERIOD_S, _RESTING_PERIOD_S = 0.15, 2.0
_USUAL_SWEEP_S, _LONGEST_SWEEP_S = 0.1, 0.3
_FIRST_SCANS = 4
_STILL = 0.01
_LEAP_M, _LEAP_RAD = 0.3, 0.3
_CHECK_PERIOD_S, _SEARCH_PERIOD_S = 1.0, 5.0
_DOES_NOT_FIT = 0.5
_MISFITS_WHEN_LOST = 3
_ON_CHART_M = 0.15
_UNDERFOOT_M = 0.6


class Surroundings:
    def __init__(
        self, settings: MotionSettings, resumed: Place | None = None, shelf: Shelf | None = None
    ) -> None:
        self.profile = PROFILES[settings.robot_model]
        self.locator = Locator(settings.start_pose, resumed)
        self.keep_out = KeepOut(settings)
        self.occupancy = Occupancy()
        self.homing = Homing(
            shelf if settings.require_lidar else None,
            settings.bounds,
            resumed.frame if resumed else "",
        )
        self.nearby = Nearby(self.profile)
        self._order = SweepOrder(self.profile)
        self.chart: Chart | None = None
        self.sweep: tuple[Sweep, Pose] | None = None
        """The latest, and what the odometry read at it."""
        self.scanned_s = self.mapped_s = -math.inf
        self.is_lost = False
        self.is_localised_elsewhere = False
        self.leaps = 0
        """How often the pose has been moved by more than a correction of drift."""
        self._corrects_drift = settings.match_scans
        self._is_placed = self._is_told_where = False
        self._misfits = self._scans_mapped = 0
        self._check_due_s = -math.inf
        if settings.map.lower() not in ("auto", "none"):
            self.chart = Chart(read_map(Path(settings.map).expanduser()))

    @property
    def is_taking_bearings(self) -> bool:
        """The first scans fix the map's heading for good, so they are best taken standing."""
        return 0 < self._scans_mapped < _FIRST_SCANS

    def on_scan(self, scan: Scan, now_s: float, is_resting: bool = False) -> None:
        if not Sweep.is_readable(scan) or self.locator.place is None:
            return
        self.scanned_s = now_s
        # A scan that does not say how long it took may still be a little late.
        sweep_s = scan.sweep_s if 0 < scan.sweep_s <= _LONGEST_SWEEP_S else _USUAL_SWEEP_S
        odom = self.locator.odom_at(now_s - sweep_s / 2)
        began = self.locator.odom_at(self.locator.heard_s - sweep_s)
        moved = began.inverse().then(self.locator.odom)
        sweep = Sweep(scan, self.profile, moved, self._order.ages)
        if self._order.can_learn_from(moved):
            pose = self.locator.on_grid(odom)
            self._order.learn(scan, moved, pose, self._landmarks(pose).points)
        self.sweep = sweep, odom
        self.nearby.see(sweep, odom, now_s)
        if (
            not 0
            <= now_s - self.mapped_s
            < (_RESTING_PERIOD_S if is_resting else _MAPPING_PERIOD_S)
        ):
            self._locate(sweep, odom, math.hypot(*moved) < _STILL, now_s)
            self._find_map(sweep, odom, now_s)
            self._map(sweep, self.locator.on_grid(odom), now_s)
            self.mapped_s, self._scans_mapped = now_s, self._scans_mapped + 1

    def on_localiser(self, pose: Pose, taken_s: float) -> None:
        """AMCL's or slam_toolbox's pose outranks Ridley's own."""
        is_first = not self._is_told_where
        self.is_localised_elsewhere, self.is_lost, self._is_placed = True, False, True
        self._is_told_where = True
        if self._move_to(self.locator.odom_at(taken_s), pose) and is_first:
            self.homing.doubt()

    def on_guess(self, pose: Pose) -> None:
        """The owner's word on where the robot is. With a map, the next scan sharpens it."""
        if not self.is_localised_elsewhere:
            self._is_placed, self._check_due_s = False, -math.inf
            if self._move_to(self.locator.odom, pose) and not self.chart:
                self.homing.doubt()

    def floor(self) -> FloorMap:
        """The part near the robot. The borders of keep-out zones show as occupied."""
        return draw(self.occupancy, self.chart, self.obstacles(), position(self.locator.pose))

    def keep_map(self) -> None:
        """It takes longer than a tick, so it is for when the robot stands."""
        if not self.is_lost and self._scans_mapped >= _FIRST_SCANS:
            self.homing.keep(self.occupancy, self.chart, self.locator.pose)

    def obstacles(self, trust: Trust = FULL_TRUST) -> Points:
        """All that a path must avoid."""
        nearby = placed(self.nearby.points, self.locator.on_grid(Pose(0, 0, 0)))
        underfoot = nearby[np.abs(nearby - position(self.locator.pose)) < _UNDERFOOT_M]
        sensed = self.occupancy.obstacles(trust)
        return joined([self.lasting_obstacles(), sensed, underfoot])

    def lasting_obstacles(self) -> Points:
        """What the owner has drawn stays, since it may be glass that the lidar sees through."""
        walls = self.chart.outline.points if self.chart else NO_POINTS
        return joined([walls, self.keep_out.border])

    def _locate(self, sweep: Sweep, odom: Pose, is_still: bool, now_s: float) -> None:
        if self.is_localised_elsewhere or not self._corrects_drift:
            return
        is_due = not 0 < self._check_due_s - now_s < 2 * _SEARCH_PERIOD_S
        # A search takes longer than a tick, so it waits until the robot stands.
        if self.chart and is_due and sweep.sharp_m > 3 and (self._is_placed or is_still):
            self._check_due_s = now_s + _CHECK_PERIOD_S
            self._check_against(self.chart, sweep, odom)
        if self.is_lost:
            return
        pose = self.locator.on_grid(odom)
        self.locator.track(odom, matching.track(sweep, self._landmarks(pose), pose))

    def _landmarks(self, pose: Pose) -> Surfaces:
        mapped = self.occupancy.landmarks()
        in_reach = box_round(np.array([position(pose)]), MAPPING_RANGE_M)
        mapped = mapped.where(between(mapped.points, *in_reach))
        if self.chart:
            return mapped.joined(self.chart.around(position(pose), MAPPING_RANGE_M))
        return mapped

    def _check_against(self, chart: Chart, sweep: Sweep, odom: Pose) -> None:
        pose = self.locator.on_grid(odom)
        misfit = placing.misfit(sweep, chart, pose)
        if self._is_placed:
            self._misfits = self._misfits + 1 if (misfit or 0) > _DOES_NOT_FIT else 0
            self.is_lost = self._misfits >= _MISFITS_WHEN_LOST
            self._is_placed = not self.is_lost
        elif len(sweep.surfaces.points) > matching.LEAST_POINTS:
            found = placing.find(sweep, chart, pose)
            # On open floor with no mapped wall in sight, the guess stands for now.
            is_plausible = misfit is None and chart.at(np.array([position(pose)]))[0] == FREE
            self._is_placed, self.is_lost = found is not None, found is None and not is_plausible
            self._misfits = 0
            if found is None:
                self._check_due_s += _SEARCH_PERIOD_S
            else:
                if self._move_to(odom, found) and not self._is_told_where:
                    self.homing.doubt()
                self._is_told_where = True

    def _find_map(self, sweep: Sweep, odom: Pose, now_s: float) -> None:
        if self.is_lost:
            return
        pose = self.locator.on_grid(odom)
        is_free = not (self.chart or self.is_localised_elsewhere)
        if is_free and (guessed := self.homing.belied(sweep, pose, now_s)):
            self.locator.correct(odom, guessed)
            self.occupancy, self.leaps = Occupancy(), self.leaps + 1
        if found := self.homing.settle(sweep, pose, is_free, now_s):
            self._move_to(odom, found.pose)
            self.occupancy = found.occupancy

    def _map(self, sweep: Sweep, pose: Pose, now_s: float) -> None:
        if self.is_lost:
            return
        found = sweep.surfaces.placed(pose)
        intruding = self.occupancy.was_floor(found.points)
        if self.chart:
            # Only the owner's map counts where there is one: a copy would keep the pose's error.
            intruding |= self.chart.at(found.points) != UNKNOWN
            intruding |= gaps(found.points, self.chart.index, _ON_CHART_M) < _ON_CHART_M
        self.occupancy.see(sweep, pose, found, intruding, now_s)

    def _move_to(self, odom: Pose, pose: Pose) -> bool:
        """Returns whether that was far."""
        shift = self.locator.on_grid(odom).inverse().then(pose)
        self.locator.correct(odom, pose)
        if shift.distance_to(0, 0) > _LEAP_M or abs(shift.yaw_rad) > _LEAP_RAD:
            self.leaps += 1
        # What was mapped from a wrong pose is wrong.
        is_far = shift.distance_to(0, 0) > _LEAP_M / 2 or abs(shift.yaw_rad) > _LEAP_RAD / 3
        if is_far:
            self.occupancy = Occupancy()
        return is_far
