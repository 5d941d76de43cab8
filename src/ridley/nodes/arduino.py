"""The turntable, where `motion` would have wheels. It never publishes `cmd_vel`."""

from collections.abc import Callable

from ridley.contract.sensing import Velocity
from ridley.contract.settings import MotionSettings
from ridley.devices.turntable import Turntable
from ridley.navigation.driver import Driver
from ridley.nodes.common import RidleyNode

_POLL_S = 0.05


class Arduino:
    is_heard = True

    def __init__(
        self,
        node: RidleyNode,
        settings: MotionSettings,
        driver: Driver,
        tick: Callable[[], None],
    ) -> None:
        self._node, self._driver, self._tick = node, driver, tick
        self._table = Turntable(settings)
        if settings.arduino_port:
            node.every(_POLL_S, self._poll)

    def send(self, velocity: Velocity) -> None:
        self._table.turn(velocity, self._node.now_s())

    def stop(self) -> None:
        self.send(Velocity())

    def _poll(self) -> None:
        now_s = self._node.now_s()
        odometry = self._table.poll(now_s)
        self._driver.on_base_fault(self._table.problem, now_s)
        self._node.report_problem(None if self._table.is_starting else self._table.problem)
        self._driver.on_odometry(odometry, now_s)
        self._tick()
