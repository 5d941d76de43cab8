"""Working memory: the pose, the latest scene, recent actions and named places."""

from collections import deque

from ridley.contract.grid import Cell
from ridley.contract.messages import BodyState, Recollection, Scene, Trace
from ridley.contract.settings import MemorySettings

_ACTIONS_KEPT = 8


class WorkingMemory:
    def __init__(self, settings: MemorySettings) -> None:
        start = Cell(settings.start_x, settings.start_y)
        self._places = {"start": start, "home": start, **settings.places}
        self._body: BodyState | None = None
        self._rested_at: Cell | None = None
        self._scene: Scene | None = None
        self._actions: deque[Trace] = deque(maxlen=_ACTIONS_KEPT)

    def note_body(self, body: BodyState) -> None:
        self._body = body
        if not body.moving and body.cell != self._rested_at:
            if self._rested_at is not None:
                self._places["previous"] = self._rested_at
            self._rested_at = body.cell

    def learn_place(self, name: str, cell: Cell) -> None:
        self._places[name] = cell

    def note_scene(self, scene: Scene) -> None:
        self._scene = scene

    def note_step(self, step: Trace) -> None:
        if step.call.skill != "recall":
            self._actions.append(step)

    def recall(self) -> Recollection:
        return Recollection(
            body=self._body, scene=self._scene, actions=list(self._actions), places=self._places
        )
