"""Working memory: the pose, the latest scene, recent actions, named places and landmarks."""

from collections import deque
from collections.abc import Sequence

from ridley.contract.grid import Cell
from ridley.contract.messages import BodyState, Landmark, Recollection, Scene, Trace
from ridley.contract.settings import MemorySettings

_ACTIONS_KEPT = 8
_LANDMARKS_KEPT = 300
_SAME_WITHIN_M = {"thing": 0.7, "room": 1.2}


class WorkingMemory:
    def __init__(self, settings: MemorySettings) -> None:
        start = Cell(settings.start_x, settings.start_y)
        self._places = {"start": start, "home": start, **settings.places}
        self._body: BodyState | None = None
        self._rested_at: Cell | None = None
        self._scene: Scene | None = None
        self._actions: deque[Trace] = deque(maxlen=_ACTIONS_KEPT)
        self._landmarks: list[Landmark] = []

    def note_body(self, body: BodyState) -> None:
        self._body = body
        if not body.moving and body.cell != self._rested_at:
            if self._rested_at is not None:
                self._places["previous"] = self._rested_at
            self._rested_at = body.cell

    def learn_place(self, name: str, cell: Cell) -> None:
        self._places[name] = cell

    def note_landmarks(self, seen: Sequence[Landmark], gone: Sequence[Landmark] = ()) -> None:
        """Of two sightings of one thing, the surer stays. When full, it drops the least sure."""
        held = [old for old in self._landmarks if not any(_is_same(old, each) for each in gone)]
        for new in seen:
            rivals = [old for old in held if _is_same(old, new)]
            if all(old.certainty <= new.certainty for old in rivals):
                held = [new, *(old for old in held if old not in rivals)]
        self._landmarks = sorted(held, key=lambda each: -each.certainty)[:_LANDMARKS_KEPT]

    def note_scene(self, scene: Scene) -> None:
        self._scene = scene

    def note_step(self, step: Trace) -> None:
        if step.call.skill != "recall" and step.state != "running":
            self._actions.append(step)

    def recall(self) -> Recollection:
        return Recollection(
            body=self._body,
            scene=self._scene,
            actions=list(self._actions),
            places=self._places,
            landmarks=self._landmarks,
        )


def _is_same(one: Landmark, other: Landmark) -> bool:
    is_near = abs(one.point - other.point) < _SAME_WITHIN_M[one.kind]
    return is_near and (one.kind, one.name) == (other.kind, other.name)
