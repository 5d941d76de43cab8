"""A world as rooms, doors and things, in metres. It is also the format of a world file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from ridley.contract.errors import unknown
from ridley.contract.files import Lenient
from ridley.contract.settings import AnyCase
from ridley.sim.things import KINDS

Metres = Annotated[float, Field(ge=-100, le=100)]
Span = Annotated[tuple[Metres, Metres], AfterValidator(lambda ends: tuple(sorted(ends)))]


def _known_thing(name: str) -> str:
    if name not in KINDS:
        raise ValueError(str(unknown("thing", name, KINDS)))
    return name


class Part(Lenient):
    model_config = ConfigDict(frozen=True)


class Room(Part):
    name: str
    x: Span
    y: Span

    def contains(self, x_m: float, y_m: float) -> bool:
        return self.x[0] <= x_m <= self.x[1] and self.y[0] <= y_m <= self.y[1]


class Door(Part):
    """A gap in whichever wall passes through this point."""

    x: Metres
    y: Metres
    width: float = Field(0.8, gt=0, le=100)


class Thing(Part):
    name: Annotated[AnyCase[str], AfterValidator(_known_thing)]
    x: Metres
    y: Metres


class Floorplan(Part):
    version: Literal[1] = 1
    rooms: list[Room] = Field(min_length=1, max_length=200)
    doors: list[Door] = Field([], max_length=1000)
    things: list[Thing] = Field([], max_length=2000)
