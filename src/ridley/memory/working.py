"""Working memory: the pose, the latest scene and recent actions. It lasts until the node exits."""

from collections import deque

from ridley.contract.grid import Cell
from ridley.contract.messages import BodyState, Scene, Trace
from ridley.contract.settings import MemorySettings

_ACTIONS_KEPT = 8


class WorkingMemory:
    def __init__(self, settings: MemorySettings) -> None:
        start = Cell(settings.start_x, settings.start_y)
        self.places = {"start": start, "home": start, **settings.places}
        self.body: BodyState | None = None
        self.scene: Scene | None = None
        self.actions: deque[Trace] = deque(maxlen=_ACTIONS_KEPT)
        self.topic = ""
        """What "it" means, if a question has come since the last statement."""
        self._configured = settings.places
        self._rested_at: Cell | None = None

    @property
    def frame(self) -> str:
        """Empty until the robot knows which map it is on."""
        return self.body.frame if self.body else ""

    def note_body(self, body: BodyState) -> None:
        if body.frame != self.frame:
            self._rested_at = None
            self.places.pop("previous", None)
        self.body = body
        if body.start is not None:
            self.places |= {"start": body.start, "home": body.start} | self._configured
        if not body.moving and body.cell != self._rested_at:
            if self._rested_at is not None:
                self.places["previous"] = self._rested_at
            self._rested_at = body.cell

    def note_step(self, step: Trace) -> None:
        if step.call.skill != "recall" and step.state != "running":
            self.actions.append(step)
