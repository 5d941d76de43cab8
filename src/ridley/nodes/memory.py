"""The `memory` node: listens to the others, answers the planner, and reflects when all is quiet."""

import contextlib
import math
import queue
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import NoReturn, TypeVar

from ridley.contract import topics
from ridley.contract.consulting import Consultation, Locate, Sightings
from ridley.contract.errors import RidleyError
from ridley.contract.messages import BodyState, Recollection, Reply, Scene, Status, Trace
from ridley.contract.settings import MemorySettings
from ridley.memory.whole import WholeMemory
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, run
from ridley.nodes.markers import Markers

T = TypeVar("T")

_IDLE_AFTER_S = 20.0


class MemoryNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("memory")
        self._settings = self.settings(MemorySettings)
        self._path = self.keeper(self._settings).folder.memory
        self._inbox = queue.SimpleQueue[Callable[[], None]]()
        self._held: Recollection | None = None
        self._reply: Reply | None = None
        self._damage: str | None = None
        self._goal_id, self._idle_from_s = "", time.monotonic()
        self._reflecting: Iterator[None] | None = None
        self._announce = self.announcer(topics.MEMORY)
        self._markers = Markers(self)
        self.listen(topics.BODY, self._queued(self._on_body))
        self.listen(topics.SCENE, self._queued(self._on_scene))
        self.listen(topics.STATUS, self._queued(self._on_status))
        self.listen(topics.TRACE, self._queued(self._on_step))
        self.listen(topics.CONSULTATION, self._queued(self._on_consultation))
        self.every(2 * HEARTBEAT_S, self._beat)
        self.start_model(self._work, niceness=5)

    def _queued(self, handle: Callable[[T], None]) -> Callable[[T], None]:
        return lambda message: self._inbox.put(partial(handle, message))

    def _beat(self) -> None:
        """From the executor, so that a slow disk does not pass for a dead node."""
        if self._held is not None:
            self._announce(self._held)

    def _work(self) -> NoReturn:
        try:
            self._memory = WholeMemory(
                self._settings, self._path, time.time, self.report_problem, self.log_folder
            )
        except RidleyError as error:
            # It still knows the configured places, and refuses whatever it could not keep.
            self.report_problem(damage := str(error))
            self._memory = WholeMemory(self._settings, None, time.time, self.report_problem)
            self._damage = damage
        self._inbox.put(lambda: None)
        while True:
            try:
                if self._inbox.empty() and self._reflect():
                    continue
                with contextlib.suppress(queue.Empty):
                    self._inbox.get(timeout=2 * HEARTBEAT_S)()
                self._tell()
            except RidleyError as error:
                self._reflecting = None
                self.report_problem(str(error))
                time.sleep(HEARTBEAT_S)

    def _reflect(self) -> bool:
        """One short step, if any is due."""
        if self._reflecting is None and time.monotonic() > self._idle_from_s + _IDLE_AFTER_S:
            self._reflecting, self._idle_from_s = self._memory.idle_work(), math.inf
        if self._reflecting is not None and next(self._reflecting, True):
            self._reflecting = None
        return self._reflecting is not None

    def _tell(self) -> None:
        """A moving robot's poses come too fast to pass each one on."""
        held, self._held = self._held, self._memory.recall()
        self._held = self._held.model_copy(update={"reply": self._reply})
        self._markers.show(self._held)
        is_moving = self._held.body and self._held.body.moving
        if not (is_moving and held and held.reply is self._reply):
            self._announce(self._held)

    def _on_body(self, body: BodyState) -> None:
        self._memory.working.note_body(body)

    def _on_scene(self, scene: Scene) -> None:
        self._memory.note_scene(scene)

    def _on_step(self, step: Trace) -> None:
        self._markers.note(step)
        self._memory.note_step(step)

    def _on_status(self, status: Status) -> None:
        self._markers.note(status)
        is_open = status.state in ("running", "waiting")
        self._reflecting, self._idle_from_s = None, math.inf if is_open else time.monotonic()
        if is_open and status.id != self._goal_id and status.answers is None:
            self._goal_id = status.id
            self._memory.begin_goal(status.goal)

    def _on_consultation(self, consultation: Consultation) -> None:
        if self._reply and self._reply.id == consultation.id:
            return
        try:
            if self._damage and not isinstance(consultation.request, Sightings | Locate):
                raise RidleyError(self._damage)
            self._reply = self._memory.consult(consultation.request, consultation.id)
        except RidleyError as error:
            self._reply = Reply(id=consultation.id, problem=str(error))


def main() -> None:
    run(MemoryNode)


if __name__ == "__main__":
    main()
