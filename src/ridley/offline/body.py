"""The real driver on the simulated base, on a clock that runs as fast as the computer can."""

from collections.abc import Callable

from ridley.contract.messages import Action, BodyState, Command, Outcome, new_id
from ridley.contract.settings import MotionSettings
from ridley.navigation.driver import Driver
from ridley.sim.simulator import ODOMETRY_PERIOD_S, TICKS_PER_SCAN, Simulator


class SimulatedBody:
    def __init__(
        self,
        simulator: Simulator,
        settings: MotionSettings,
        on_rest: Callable[[BodyState], None] = lambda _state: None,
    ) -> None:
        self.simulator = simulator
        self.driver = Driver(
            settings.model_copy(update={"bounds": settings.bounds or simulator.bounds})
        )
        self._on_rest = on_rest
        self._ticks = 0
        self.tick()
        self.state()

    @property
    def now_s(self) -> float:
        return self._ticks * ODOMETRY_PERIOD_S

    def tick(self) -> None:
        base = self.simulator.base
        self.driver.on_odometry(base.odometry(), self.now_s)
        if self._ticks % TICKS_PER_SCAN == 0:
            self.driver.on_scan(self.simulator.scan(), self.now_s)
        if (velocity := self.driver.tick(self.now_s)) is not None:
            base.command(velocity)
        base.advance(ODOMETRY_PERIOD_S)
        self._ticks += 1

    def state(self) -> BodyState:
        while self.driver.moving:
            self.tick()
        self._on_rest(state := self.driver.state())
        return state

    def perform(self, action: Action) -> Outcome:
        command = Command(id=new_id(), boot_id=self.driver.boot_id, action=action)
        while command.id not in self.driver.finished:
            self.driver.obey(command, self.now_s)
            self.tick()
        return self.state().finished[command.id]

    def follow_moves(self, moves: list[str]) -> Outcome:
        outcomes: list[Outcome] = []
        self.driver.follow_moves(new_id(), moves, outcomes.append, self.now_s)
        self.state()
        return outcomes[0]
