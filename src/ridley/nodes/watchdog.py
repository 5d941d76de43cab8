"""The `watchdog` node: stops the base when `motion` dies or hangs in mid-move. Otherwise silent."""

import math

from std_msgs.msg import Bool

from ridley.contract import topics
from ridley.contract.messages import BodyState, Hush
from ridley.contract.sensing import Velocity
from ridley.contract.settings import WatchdogSettings
from ridley.nodes.common import HEARTBEAT_S, INPUTS, RidleyNode, run
from ridley.nodes.keeping import LastRun
from ridley.nodes.wheels import Wheels

_SILENCE_S = 0.3
_UNHEARD_S = 1.0
_CHECK_S = 0.1


class WatchdogNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("watchdog")
        settings = self.settings(WatchdogSettings)
        self._wheels = Wheels(self, settings)
        self._kept = self.keeper(settings)
        self._run = self._kept.note("motion", LastRun)
        self._seen: LastRun | None = None
        self._heard_from: set[str] = set()
        self._due_s = math.inf
        self._hush = self.announcer(topics.HUSH)
        self.listen(topics.BODY, self._on_body)
        self.create_subscription(Bool, topics.STOP, self._on_stop, INPUTS)
        self._closely = self.steady_timer(_CHECK_S, self._check)
        self.every(HEARTBEAT_S, self._check)

    def close(self) -> None:
        if self._due_s < math.inf:
            self._wheels.stop()

    def _on_body(self, body: BodyState) -> None:
        self._heard_from.add(body.boot_id)
        self._due_s = self.now_s() + _SILENCE_S if body.moving else math.inf
        self._pace()

    def _on_stop(self, message: Bool) -> None:
        """`motion` may be busy, or down. It finds the hold on disk."""
        if message.data and self._due_s < math.inf:
            self._wheels.send(Velocity())
        if message.data and not self._kept.presence.is_claimed():
            self._hush(Hush())
        self._kept.hold.set(message.data)

    def _check(self) -> None:
        now_s = self.now_s()
        if (run := self._run.read()) and run.boot_id not in self._heard_from:
            self._watch_unheard(run, now_s)
        if now_s > self._due_s:
            self._wheels.stop()
            # A base that is not listening yet is told again.
            if self._wheels.is_heard:
                self._due_s = math.inf
                self.log.error("motion fell silent in mid-move, so the base was stopped")
        self._pace()

    def _pace(self) -> None:
        if self._due_s == math.inf:
            self._closely.cancel()
        elif self._closely.is_canceled():
            self._closely.reset()

    def _watch_unheard(self, run: LastRun, now_s: float) -> None:
        """Discovery can take seconds, and `motion` may set off and die before it is heard."""
        if run != self._seen:
            self._seen = run
            self._due_s = now_s + _UNHEARD_S if run.moving else math.inf
        if self._due_s < math.inf and not self._kept.presence.is_claimed():
            self._due_s = -math.inf


def main() -> None:
    run(WatchdogNode)


if __name__ == "__main__":
    main()
