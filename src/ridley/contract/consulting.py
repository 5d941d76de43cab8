"""What the planner asks of memory, and what comes back."""

from typing import Annotated, Literal

from pydantic import Field

from ridley.contract.grid import Cell
from ridley.contract.messages import Landmark, Message, Record
from ridley.contract.queries import Query
from ridley.contract.teachings import At, Timer
from ridley.contract.updates import Update

UNKNOWN = "I don't know"


class Tell(Record):
    kind: Literal["tell"] = "tell"
    text: str
    updates: list[Annotated[Update, Field(discriminator="verb")]]


class Ask(Record):
    kind: Literal["ask"] = "ask"
    text: str
    queries: list[Annotated[Query, Field(discriminator="verb")]]


class Locate(Record):
    kind: Literal["locate"] = "locate"
    thing: str


class Forget(Record):
    kind: Literal["forget"] = "forget"
    subject: str


class NamePlace(Record):
    kind: Literal["name"] = "name"
    name: str
    cell: Cell


class Sightings(Record):
    kind: Literal["sightings"] = "sightings"
    seen: list[Landmark]
    gone: list[Landmark]


class Routine(Record):
    name: str
    program: str
    names_cells: bool = False
    """Then it holds only on the map that it was taught on."""


class Teach(Record):
    kind: Literal["teach"] = "teach"
    routines: list[Routine]
    appointments: list[tuple[Annotated[At | Timer, Field(discriminator="verb")], Routine]]


class Fetch(Record):
    kind: Literal["fetch"] = "fetch"
    routine: str


class Claim(Record):
    """Takes an appointment that is due off the agenda, or moves it on to its next time."""

    kind: Literal["claim"] = "claim"
    appointment: int


class Muse(Record):
    """A character's own words. They are refused if they are too like any that it has had before."""

    kind: Literal["muse"] = "muse"
    form: Literal["utterance", "thought", "core", "dream"]
    text: str
    importance: float = 0.2
    room: int = 0
    """How many core memories there may be."""


class Reminisce(Record):
    """Asks for one of the latest memories of some kinds."""

    kind: Literal["reminisce"] = "reminisce"
    among: list[Literal["observation", "request", "utterance", "dream"]]
    share: float = Field(ge=0, lt=1)
    """How far back among them. 0 is the latest."""


Request = (
    Tell | Ask | Locate | Forget | NamePlace | Sightings | Teach | Fetch | Claim | Muse | Reminisce
)


class Consultation(Message):
    """It is repeated until it is answered, and carried out once."""

    id: str
    request: Annotated[Request, Field(discriminator="kind")]
