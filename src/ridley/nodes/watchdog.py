"""The `watchdog` node: stops the base when `motion` dies or hangs in mid-move. Otherwise silent."""

import math

from std_msgs.msg import Bool

from ridley.contract import topics
from ridley.contract.messages import BodyState
from ridley.contract.sensing import Velocity
from ridley.contract.settings import WatchdogSettings
from ridley.nodes.common import INPUTS, RidleyNode, run
from ridley.nodes.wheels import Wheels

_SILENCE_S = 0.3


class WatchdogNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("watchdog")
        settings = self.settings(WatchdogSettings)
        self._wheels = Wheels(self, settings)
        self._hold = self.keeper(settings).hold
        self._due_s = math.inf
        self.listen(topics.BODY, self._on_body)
        self.create_subscription(Bool, topics.STOP, self._on_stop, INPUTS)
        self.every(0.1, self._check)

    def close(self) -> None:
        if self._due_s < math.inf:
            self._wheels.stop()

    def _on_body(self, body: BodyState) -> None:
        self._due_s = self.now_s() + _SILENCE_S if body.moving else math.inf

    def _on_stop(self, message: Bool) -> None:
        """`motion` may be busy, or down. It finds the hold on disk."""
        if message.data and self._due_s < math.inf:
            self._wheels.send(Velocity())
        self._hold.set(message.data)

    def _check(self) -> None:
        if self.now_s() > self._due_s:
            self._due_s = math.inf
            self._wheels.stop()
            self.get_logger().error("motion fell silent in mid-move, so the base was stopped")


def main() -> None:
    run(WatchdogNode)


if __name__ == "__main__":
    main()
