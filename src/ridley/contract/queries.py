"""What a question can ask of memory, the calculator or the clock. Code works out the answers."""

from typing import Annotated, Literal

from pydantic import Field

from ridley.contract.phrases import Phrase, Stated
from ridley.contract.updates import ME, Attribute, Holder, Name, Quality, State

THINGS = "things"

Kind = Annotated[str, Stated((THINGS,))]
Period = Literal[
    "lately", "today", "morning", "afternoon", "evening", "night", "yesterday", "hour", "week"
]
Month = Literal[
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
]  # fmt: skip


class Where(Phrase):
    verb: Literal["where"] = "where"
    thing: Name
    example = "where did I leave my hat?", "where hat"


class Earlier(Phrase):
    verb: Literal["earlier"] = "earlier"
    thing: Name
    example = "where was the pen before?", "earlier pen"


class Holds(Phrase):
    verb: Literal["holds"] = "holds"
    holder: Name
    example = "what is in the crate?", "holds crate"


class Within(Phrase):
    verb: Literal["within"] = "within"
    thing: Name
    holder: Name
    example = "is the map in the van?", "within map | van"


class Many(Phrase):
    verb: Literal["many"] = "many"
    things: Kind
    holder: Holder
    example = "how many eggs are left?", "many eggs | anywhere"


class Richer(Phrase):
    verb: Literal["richer"] = "richer"
    way: Literal["more", "less"]
    things: Kind
    one: Name
    other: Name
    example = "who has more pens, Ann or Bob?", "richer more pens | ann | bob"


class Get(Phrase):
    verb: Literal["get"] = "get"
    thing: Name
    attribute: Attribute
    example = "what colour is the van?", "get van | colour"


class Test(Phrase):
    verb: Literal["test"] = "test"
    thing: Name
    state: State
    example = "is the gate open?", "test gate | open"


class Which(Phrase):
    verb: Literal["which"] = "which"
    kind: Kind
    state: State
    example = "which cups are dirty?", "which cups | dirty"


class Who(Phrase):
    verb: Literal["who"] = "who"
    tie: str
    other: Name
    example = "who likes tea?", "who likes | tea"


class Does(Phrase):
    verb: Literal["does"] = "does"
    thing: Name
    tie: str
    other: Name
    example = "does Bob like jam?", "does bob | like | jam"


class Whether(Phrase):
    verb: Literal["whether"] = "whether"
    thing: Name
    way: Literal["more", "less", "same"]
    quality: Quality
    other: Name
    example = "is the cat heavier than the dog?", "whether cat | more weight | dog"


class Most(Phrase):
    """Among things of a kind, or among those named."""

    verb: Literal["most"] = "most"
    way: Literal["more", "less"]
    quality: Quality
    among: Annotated[list[str], Stated((THINGS, ME))]
    example = "which box is the smallest?", "most less size | box"


class About(Phrase):
    verb: Literal["about"] = "about"
    thing: Name
    example = "what do you know about Ann?", "about ann"


class Did(Phrase):
    verb: Literal["did"] = "did"
    period: Period
    example = "what did you do this morning?", "did morning"


class Saw(Phrase):
    verb: Literal["saw"] = "saw"
    period: Period
    example = "what did you see yesterday?", "saw yesterday"


class Heard(Phrase):
    verb: Literal["heard"] = "heard"
    period: Period
    example = "what did I tell you today?", "heard today"


class Seen(Phrase):
    verb: Literal["seen"] = "seen"
    thing: str
    example = "when did you last see the cat?", "seen cat"


class When(Phrase):
    verb: Literal["when"] = "when"
    deed: str
    example = "when did you last go to the hall?", "when go to the hall"


class Why(Phrase):
    verb: Literal["why"] = "why"
    deed: Literal["skip", "stop", "other"]
    topic: Kind
    example = "why did you skip the bathroom?", "why skip bathroom"


class Show(Phrase):
    verb: Literal["show"] = "show"
    what: Literal["routines", "agenda", "insights", "time"]
    example = "what time is it?", "show time"


class Date(Phrase):
    verb: Literal["date"] = "date"
    way: Literal["after", "before"]
    amount: Annotated[float, Field(ge=0, le=100_000), Stated((0, 1, 2))]
    unit: Literal["minutes", "hours", "days", "weeks"]
    example = "what day is it tomorrow?", "date after 1 days"


class Until(Phrase):
    verb: Literal["until"] = "until"
    day: int
    month: Month
    example = "how many days until 3 May?", "until 3 may"


class Number(Phrase):
    """The first of a sum."""

    verb: Literal["number"] = "number"
    value: float
    example = "take 3 from 10", "number 10 ; then minus 3"


class Then(Phrase):
    verb: Literal["then"] = "then"
    operation: Literal["plus", "minus", "times", "over", "power", "root", "percent"]
    value: Annotated[float, Stated((2, 3, 4), unsigned=True)]
    example = "what is 6 times 7?", "number 6 ; then times 7"


class Lookup(Phrase):
    """It fits no other query, so notes and statements are searched for it."""

    verb: Literal["lookup"] = "lookup"
    example = "how do I reset the boiler?", "lookup"


Query = (
    Where | Earlier | Holds | Within | Many | Richer | Get | Test | Which | Who | Does | Whether
    | Most | About | Did | Saw | Heard | Seen | When | Why | Show | Date | Until | Number | Then
    | Lookup
)  # fmt: skip
