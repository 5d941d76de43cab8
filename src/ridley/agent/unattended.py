"""The body, for a goal that nobody has just given."""

from collections.abc import Sequence
from dataclasses import dataclass

from ridley.contract.grid import Cell
from ridley.contract.maps import FloorMap
from ridley.contract.messages import Action, BodyState, Outcome
from ridley.contract.ports import Body


@dataclass(frozen=True)
class Unattended:
    """Nobody may be watching, so each of its motions needs the owner's leave to roam."""

    body: Body

    @property
    def now_s(self) -> float:
        return self.body.now_s

    def perform(self, action: Action) -> Outcome:
        return self.body.perform(action.model_copy(update={"roams": True}))

    def wait(self, seconds: float) -> None:
        self.body.wait(seconds)

    def state(self) -> BodyState:
        return self.body.state()

    def distances(self, start: Cell, ends: Sequence[Cell]) -> list[float | None]:
        return self.body.distances(start, ends)

    def floor(self) -> FloorMap:
        return self.body.floor()
