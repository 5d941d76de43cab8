"""Carries out one job at a time, closed-loop, behind the guard. Time is passed in."""

import functools
import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.grid import Cell, Pose
from ridley.contract.messages import (
    ROAMING_QUESTION,
    BodyState,
    Command,
    FinalState,
    Halt,
    Outcome,
    Place,
    new_id,
)
from ridley.contract.sensing import Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.following import Following
from ridley.navigation.guard import Guard
from ridley.navigation.journey import Journey
from ridley.navigation.legs import Drive, Leg
from ridley.navigation.points import NO_POINTS, Points
from ridley.navigation.routes import Route
from ridley.navigation.shelf import Shelf
from ridley.navigation.surroundings import Surroundings
from ridley.navigation.survey import survey
from ridley.navigation.wayfinder import Submit, at_once

Plan = Callable[[Route], None]
Report = Callable[[Outcome], None]

_COMMAND_LAPSES_S = 1.5
_HELD_UP_S = 2.5
_FAULT_PATIENCE_S = 3.0
_HANG_S = 1.0
_STOPPING_S = 0.2
_PROGRESS = 0.004
_OUTCOMES_KEPT = 4


@dataclass
class _Job:
    id: str
    plan: Plan
    report: Report
    roams: bool
    lapses_s: float = math.inf
    legs: deque[Leg] | None = None
    leaps: int = 0
    frame: str | None = None
    """The map that its coordinates were meant for, if it has any."""
    least_remaining: float = math.inf
    without_progress_s: float = 0.0
    with_fault_s: float = 0.0
    objection: str | None = None


class Driver:
    def __init__(
        self,
        settings: MotionSettings,
        resumed: Place | None = None,
        submit: Submit = at_once,
        shelf: Shelf | None = None,
    ) -> None:
        """`submit` runs the searches for paths, which can take longer than a tick."""
        self.boot_id = new_id()
        self.around = Surroundings(settings, resumed, shelf)
        self.guard = Guard(settings, self.around)
        self.finished: dict[str, Outcome] = {}
        self.may_roam = settings.base == "turntable"
        self._settings = settings
        is_fixed = settings.base == "turntable" and not settings.arduino_port
        self._base: Literal["wheels", "turntable", "fixed"] = "fixed" if is_fixed else settings.base
        self._journey_to = functools.partial(
            Journey, settings=settings, around=self.around, guard=self.guard, submit=submit
        )
        self._following = functools.partial(Following, self.around, self.guard)
        self._job: _Job | None = None
        self._held = False
        self._holds = 0
        self._ticked_s = -math.inf
        self._stopping_until_s = -math.inf

    @property
    def moving(self) -> bool:
        return self._job is not None or self._ticked_s < self._stopping_until_s

    @property
    def path(self) -> Points:
        legs = self._job and self._job.legs
        return legs[0].ahead if legs and isinstance(legs[0], Journey) else NO_POINTS

    @property
    def _goal_m(self) -> tuple[float, float] | None:
        legs = (self._job and self._job.legs) or ()
        if ends := [leg.end[:2] for leg in islice(legs, 2) if isinstance(leg, Drive)]:
            return ends[0]
        return (self.path[-1].real, self.path[-1].imag) if self.path.size else None

    def state(self) -> BodyState:
        return BodyState(
            boot_id=self.boot_id,
            cell_size=self._settings.cell_size,
            pose=self.around.locator.pose,
            frame=self.around.homing.frame,
            start=(start := self.around.homing.start) and start.cell(self._settings.cell_size),
            moving=self.moving,
            holds=self._holds,
            clock_s=max(self._ticked_s, 0.0),
            goal_m=self._goal_m,
            is_held=self._held,
            base=self._base,
            problem=self.guard.fault(self._ticked_s),
            charge=self.guard.battery.charge,
            may_roam=self.may_roam,
            range_m=self.guard.battery.range_m,
            finished=self.finished,
        )

    def survey(self, start: Cell, ends: Sequence[Cell]) -> Callable[[], list[float | None]]:
        return survey(start, ends, self._settings, self.around)

    def on_odometry(self, odom: Pose, now_s: float) -> None:
        if self.around.locator.update(odom, now_s):
            self.abandon("failed", "the odometry jumped", now_s)

    def on_base_fault(self, fault: str | None, now_s: float) -> None:
        """A turn is not taken up again when the base comes back."""
        if fault and not self.guard.base_fault:
            self.abandon("failed", fault, now_s)
        self.guard.base_fault = fault

    def hold(self, held: bool, now_s: float) -> None:
        """Releasing the hold resumes nothing."""
        self._holds += held and not self._held
        self._held = held
        if held:
            self.abandon("cancelled", "stopped by `stop`", now_s)
            self.brake(now_s)

    def brake(self, now_s: float) -> None:
        self._stopping_until_s = now_s + _STOPPING_S

    def begin(self, job_id: str, plan: Plan, report: Report, what: str, now_s: float) -> None:
        """Starts a job that nobody needs to keep alive."""
        self._begin(_Job(job_id, plan, report, roams=False), f"replaced by {what}", now_s)

    def follow_moves(self, moves_id: str, moves: list[str], report: Report, now_s: float) -> None:
        self.begin(moves_id, lambda route: route.add_moves(moves), report, "a list of moves", now_s)

    def obey(self, command: Command, now_s: float) -> None:
        """Starts a command, or keeps it alive. A late copy of a finished one does nothing."""
        if command.boot_id != self.boot_id or command.id in self.finished:
            return
        action = command.action
        is_stale = command.seen_s is not None and now_s - command.seen_s > _HELD_UP_S
        if is_stale and not isinstance(action, Halt):
            return

        def report(outcome: Outcome) -> None:
            kept = list(self.finished.items())[1 - _OUTCOMES_KEPT :]
            self.finished = dict([*kept, (command.id, outcome)])

        if isinstance(action, Halt):
            if self._job is not None and action.only in (None, self._job.id):
                self.abandon("cancelled", "halted on request", now_s)
            report(Outcome(state="succeeded", detail="stopped"))
            return
        if self._job is not None and self._job.id != command.id and action.yields:
            report(Outcome(state="cancelled", detail="the robot is busy"))
        elif self._job is None or self._job.id != command.id:
            job = _Job(command.id, lambda route: route.add_action(action), report, action.roams)
            job.frame, job.leaps = self.around.homing.frame, self.around.leaps
            self._begin(job, "replaced by a goal", now_s)
        if self._job is not None and self._job.id == command.id:
            self._job.lapses_s = now_s + _COMMAND_LAPSES_S

    def abandon(self, state: FinalState, reason: str | None, now_s: float) -> None:
        """Ends the job in hand, if there is one, and stops. Without a reason, its leg gives one."""
        if self._job is None:
            return
        if self._job.legs:
            reason = self._job.legs[0].explain(reason, self.around.locator.pose)
        self._finish(state, f"{reason}; stopped {self.state().whereabouts()}", now_s)

    def tick(self, now_s: float) -> Velocity | None:
        """The velocity to send, or None when idle, which leaves the base free for a joystick."""
        elapsed_s = now_s - self._ticked_s
        was_moving, self._ticked_s = self.moving, now_s
        job = self._job
        if job is not None and job.legs is not None and not 0 <= elapsed_s < _HANG_S:
            # The watchdog has stopped the base, and nobody expects it to set off again.
            self.abandon("failed", "the motion node hung, or its clock jumped", now_s)
        elapsed_s = min(max(elapsed_s, 0.0), _HANG_S)
        try:
            wanted = self._steer(self._job, elapsed_s, now_s) if self._job else Velocity()
        except RidleyError as error:
            self.abandon("failed", str(error), now_s)
            wanted = Velocity()
        velocity = self.guard.admit(wanted, now_s)
        if job is not None:
            job.objection = self.guard.objection or job.objection
        return velocity if was_moving else None

    def _route(self, job: _Job) -> Route:
        route = Route(self._settings, self.around, self._journey_to, self._following)
        job.plan(route)
        return route

    def _begin(self, job: _Job, replacing: str, now_s: float) -> None:
        try:
            # A request that cannot be met must not disturb the one in hand.
            if self._held:
                raise RidleyError("held by `stop`; publish false to release it")
            if job.roams and not self.may_roam:
                raise RidleyError(ROAMING_QUESTION)
            self._route(job)
        except RidleyError as error:
            state: FinalState = "declined" if isinstance(error, BeyondMeError) else "failed"
            job.report(Outcome(state=state, detail=str(error)))
            return
        self.abandon("cancelled", replacing, now_s)
        self.guard.begin_job()
        self._job = job

    def _steer(self, job: _Job, elapsed_s: float, now_s: float) -> Velocity:
        if now_s > job.lapses_s:
            raise RidleyError("lost contact with the planner")
        if job.roams and not self.may_roam:
            raise RidleyError("the leave to roam was withdrawn")
        if fault := self.guard.fault(now_s):
            job.with_fault_s += elapsed_s
            if job.with_fault_s > _FAULT_PATIENCE_S or self.guard.is_stalled:
                raise RidleyError(fault)
            return Velocity()
        job.with_fault_s = 0.0
        if job.frame not in (None, self.around.homing.frame) and job.leaps != self.around.leaps:
            raise RidleyError("the robot turned out to be somewhere else")
        if job.legs and job.leaps != self.around.leaps:
            # A journey's end is still where it was, but moves were meant from the old pose.
            if not isinstance(job.legs[0], Journey):
                raise RidleyError("the robot turned out to be somewhere else")
            job.legs, job.least_remaining = None, math.inf
        if job.legs is None:
            if now_s < self._stopping_until_s or self._awaits_scans(now_s):
                return Velocity()
            job.legs, job.leaps = deque(self._route(job).legs), self.around.leaps
        pose = self.around.locator.pose
        while job.legs:
            if (velocity := job.legs[0].steer(pose, now_s)) is not None:
                if _has_given_up(job, job.legs[0], pose, elapsed_s):
                    self.abandon("failed", job.objection, now_s)
                    return Velocity()
                return velocity
            job.legs.popleft()
            job.least_remaining = math.inf
        self._finish("succeeded", self.state().whereabouts(), now_s)
        return Velocity()

    def _awaits_scans(self, now_s: float) -> bool:
        return self.around.is_taking_bearings and now_s - self.around.scanned_s < _HANG_S

    def _finish(self, state: FinalState, detail: str, now_s: float) -> None:
        job, self._job = self._job, None
        self.brake(now_s)
        if job is not None:
            job.report(Outcome(state=state, detail=detail))


def _has_given_up(job: _Job, leg: Leg, pose: Pose, elapsed_s: float) -> bool:
    job.without_progress_s += elapsed_s
    if (remaining := leg.remaining(pose)) < job.least_remaining - _PROGRESS:
        job.least_remaining, job.without_progress_s, job.objection = remaining, 0.0, None
    return job.without_progress_s > leg.patience_s
