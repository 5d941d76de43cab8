"""The real driver on the simulated base, on a clock that runs as fast as the computer can."""

from collections.abc import Callable, Sequence

from ridley.contract.errors import CancelledError
from ridley.contract.grid import Cell
from ridley.contract.maps import FloorMap
from ridley.contract.messages import Action, BodyState, Command, Outcome, new_id
from ridley.contract.sensing import Velocity
from ridley.contract.settings import MotionSettings
from ridley.launching.parameters import owners_knowledge
from ridley.navigation.driver import Driver
from ridley.navigation.shelf import Shelf
from ridley.sim.simulator import ODOMETRY_PERIOD_S, Simulator

_STANDS_FIRST_S = 1.0


class SimulatedBody:
    def __init__(
        self,
        simulator: Simulator,
        settings: MotionSettings,
        on_rest: Callable[[BodyState], None] = lambda _state: None,
        shelf: Shelf | None = None,
    ) -> None:
        self.simulator = simulator
        told = owners_knowledge(simulator.settings.world, simulator.bounds, dict(settings))
        self.driver = Driver(settings.model_copy(update=told), shelf=shelf)
        self.driver.may_roam = True
        self.on_tick: Callable[[Velocity], None] = lambda _velocity: None
        self._on_rest = on_rest
        self._ticks = 0
        self.wait(_STANDS_FIRST_S)
        self.state()

    @property
    def now_s(self) -> float:
        return self._ticks * ODOMETRY_PERIOD_S

    def tick(self) -> None:
        base = self.simulator.base
        self.driver.on_odometry(base.odometry(), self.now_s)
        if self._ticks % self.simulator.ticks_per_scan == 0:
            self.driver.around.on_scan(self.simulator.scan(), self.now_s)
            self.driver.guard.battery.note(base.voltage, self.now_s)
        if (velocity := self.driver.tick(self.now_s)) is not None:
            base.command(velocity)
            self.on_tick(velocity)
        base.advance(ODOMETRY_PERIOD_S)
        self._ticks += 1

    def state(self) -> BodyState:
        while self.driver.moving:
            self.tick()
        self.driver.around.keep_map()
        self._on_rest(state := self.driver.state())
        return state

    def perform(self, action: Action) -> Outcome:
        command = Command(id=new_id(), boot_id=self.driver.boot_id, action=action)
        try:
            while command.id not in self.driver.finished:
                self.driver.obey(command, self.now_s)
                self.tick()
        except CancelledError:
            self.driver.abandon("cancelled", "halted on request", self.now_s)
            self.state()
            raise
        return self.state().finished[command.id]

    def distances(self, start: Cell, ends: Sequence[Cell]) -> list[float | None]:
        return self.driver.survey(start, ends)()

    def floor(self) -> FloorMap:
        return self.driver.around.floor()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / ODOMETRY_PERIOD_S)):
            self.tick()

    def follow_moves(self, moves: list[str]) -> Outcome:
        outcomes: list[Outcome] = []
        self.driver.follow_moves(new_id(), moves, outcomes.append, self.now_s)
        self.state()
        return outcomes[0]
