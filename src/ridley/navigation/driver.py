"""Carries out one job at a time, closed-loop on odometry. Time is passed in."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.messages import BodyState, Command, FinalState, Halt, Outcome, new_id
from ridley.contract.sensing import Scan, Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.guard import Guard
from ridley.navigation.legs import Leg
from ridley.navigation.locator import Locator
from ridley.navigation.routes import Route

_ODOMETRY_STALE_S = 0.5
_COMMAND_LAPSES_S = 1.5
_PATIENCE_S = 3.0
"""How long a job stands and waits for a sensor, a clear way or the wheels before it fails."""
_STOPPING_S = 0.2
_PROGRESS = 0.004
_LONGEST_TICK_S = 0.1
_OUTCOMES_KEPT = 4


@dataclass
class _Job:
    id: str
    plan: Callable[[Route], None]
    report: Callable[[Outcome], None]
    progressed_s: float
    lapses_s: float = math.inf
    legs: deque[Leg] | None = None
    least_remaining: float = math.inf


class Driver:
    def __init__(self, settings: MotionSettings) -> None:
        self.boot_id = new_id()
        self._settings = settings
        self._locator = Locator(settings.start_pose)
        self._guard = Guard(settings)
        self._job: _Job | None = None
        self._held = False
        self._holds = 0
        self.finished: dict[str, Outcome] = {}
        self._velocity = Velocity()
        self._ticked_s = -math.inf
        self._stopping_until_s = -math.inf

    @property
    def moving(self) -> bool:
        return self._job is not None or self._ticked_s < self._stopping_until_s

    def state(self) -> BodyState:
        return BodyState(
            boot_id=self.boot_id,
            cell_size=self._settings.cell_size,
            pose=self._locator.pose,
            moving=self.moving,
            holds=self._holds,
            finished=self.finished,
        )

    def on_odometry(self, odom: Pose, now_s: float) -> None:
        if self._locator.update(odom, now_s):
            self.abandon("failed", "the odometry jumped", now_s)

    def on_scan(self, scan: Scan, now_s: float) -> None:
        self._guard.see(scan, self._locator.pose, now_s)

    def hold(self, held: bool, now_s: float) -> None:
        """Releasing the hold resumes nothing."""
        self._holds += held and not self._held
        self._held = held
        if held:
            self.abandon("cancelled", "stopped by `stop`", now_s)
            self._stopping_until_s = now_s + _STOPPING_S

    def follow_moves(
        self, moves_id: str, moves: list[str], report: Callable[[Outcome], None], now_s: float
    ) -> None:
        job = _Job(moves_id, lambda route: route.add_moves(moves), report, now_s)
        self._begin(job, "replaced by a list of moves", now_s)

    def obey(self, command: Command, now_s: float) -> None:
        """Starts a command, or keeps it alive. A late copy of a finished one does nothing."""
        if command.boot_id != self.boot_id or command.id in self.finished:
            return
        action = command.action

        def report(outcome: Outcome) -> None:
            kept = list(self.finished.items())[1 - _OUTCOMES_KEPT :]
            self.finished = dict([*kept, (command.id, outcome)])

        if isinstance(action, Halt):
            if self._job is not None and action.only in (None, self._job.id):
                self.abandon("cancelled", "halted on request", now_s)
            report(Outcome(state="succeeded", detail="stopped"))
            return
        if self._job is None or self._job.id != command.id:
            job = _Job(command.id, lambda route: route.add_action(action), report, now_s)
            self._begin(job, "replaced by a goal", now_s)
        if self._job is not None and self._job.id == command.id:
            self._job.lapses_s = now_s + _COMMAND_LAPSES_S

    def abandon(self, state: FinalState, reason: str, now_s: float) -> None:
        """Ends the job in hand, if there is one, and stops."""
        if self._job is None:
            return
        legs = self._job.legs
        during = f" during {legs[0].label}" if legs and legs[0].label else ""
        self._finish(state, f"{reason}{during}; stopped {self.state().whereabouts()}", now_s)

    def tick(self, now_s: float) -> Velocity | None:
        """The velocity to send, or None when idle, which leaves the base free for a joystick."""
        elapsed_s = min(max(now_s - self._ticked_s, 0.0), _LONGEST_TICK_S)
        stopping = self._ticked_s < self._stopping_until_s
        self._ticked_s = now_s
        if self._job is None:
            self._velocity = Velocity()
            return self._velocity if stopping else None
        self._velocity = self._guard.limit(self._steer(self._job, now_s), self._velocity, elapsed_s)
        return self._velocity

    def _begin(self, job: _Job, replacing: str, now_s: float) -> None:
        if self._held:
            job.report(
                Outcome(state="failed", detail="held by `stop`; publish false to release it")
            )
            return
        try:
            # A request that cannot be met must not disturb the one in hand.
            job.plan(Route(self._locator.pose, self._settings))
        except RidleyError as error:
            job.report(Outcome(state="failed", detail=str(error)))
            return
        self.abandon("cancelled", replacing, now_s)
        self._job = job

    def _steer(self, job: _Job, now_s: float) -> Velocity:
        if now_s > job.lapses_s:
            self.abandon("failed", "lost contact with the planner", now_s)
            return Velocity()
        if now_s - self._locator.heard_s > _ODOMETRY_STALE_S:
            return self._wait(job, "no odometry is arriving on `odom`", now_s)
        pose = self._locator.pose
        if job.legs is None:
            if now_s < self._stopping_until_s:
                return Velocity()
            route = Route(pose, self._settings)
            try:
                job.plan(route)
            except RidleyError as error:
                self.abandon("failed", str(error), now_s)
                return Velocity()
            job.legs = deque(route.legs)
        while job.legs:
            if (velocity := job.legs[0].steer(pose)) is not None:
                return self._checked(job, job.legs[0].remaining(pose), velocity, now_s)
            job.legs.popleft()
            job.least_remaining, job.progressed_s = math.inf, now_s
        self._finish("succeeded", self.state().whereabouts(), now_s)
        return Velocity()

    def _checked(self, job: _Job, remaining: float, velocity: Velocity, now_s: float) -> Velocity:
        if objection := self._guard.objection(velocity, self._locator.pose, now_s):
            return self._wait(job, objection, now_s)
        if remaining < job.least_remaining - _PROGRESS:
            job.least_remaining, job.progressed_s = remaining, now_s
        elif now_s - job.progressed_s > _PATIENCE_S:
            return self._wait(job, "the base does not move when told to", now_s)
        return velocity

    def _wait(self, job: _Job, reason: str, now_s: float) -> Velocity:
        # Whatever comes after the wait counts as progress, so that it gets time to speed up.
        job.least_remaining = math.inf
        if now_s - job.progressed_s > _PATIENCE_S:
            self.abandon("failed", reason, now_s)
        return Velocity()

    def _finish(self, state: FinalState, detail: str, now_s: float) -> None:
        job, self._job = self._job, None
        self._stopping_until_s = now_s + _STOPPING_S
        if job is not None:
            job.report(Outcome(state=state, detail=detail))
