"""The changes to the world state that a statement can come to. Code applies them."""

from typing import Annotated, Literal

from pydantic import Field

from ridley.contract.phrases import Phrase, Quoted, Stated

ME, HERE, ANYWHERE, ITSELF, LATEST = "me", "here", "anywhere", "is", "last"
OPPOSITES = (
    *(("open", "closed"), ("on", "off"), ("clean", "dirty"), ("full", "empty"), ("wet", "dry")),
    *(("locked", "unlocked"), ("broken", "working"), ("hot", "cold"), ("asleep", "awake")),
)
QUALITIES = ("weight", "size", "height", "length", "age", "speed", "price", "warmth")

Relation = Literal[
    "in", "on", "under", "with", "at", "near", "behind", "above", "opposite",
    "in front of", "left of", "right of",
]  # fmt: skip
Name = Annotated[str, Stated((ME,))]
Holder = Annotated[str, Stated((ME, HERE, ANYWHERE))]
State = Annotated[str, Stated(tuple(word for pair in OPPOSITES for word in pair))]
Attribute = Annotated[str, Stated((ITSELF, "colour", "owner", "name", "material", *QUALITIES))]
Quality = Annotated[str, Stated(QUALITIES)]
Amount = Annotated[float, Field(ge=0, le=1e12), Stated((0, 1, 2))]
Counted = Annotated[str, Stated(("them",))]
Names = Annotated[list[str], Stated((ME,))]


class Put(Phrase):
    verb: Literal["put"] = "put"
    things: Names
    relation: Relation
    holder: Holder
    example = "I left the pen and the map on the desk", "put pen , map | on desk"


class Lose(Phrase):
    """Where it is now is not known."""

    verb: Literal["lose"] = "lose"
    things: Names
    example = "the hat is no longer in the van", "lose hat"


class Drop(Phrase):
    """It stays where its holder is."""

    verb: Literal["drop"] = "drop"
    thing: str
    example = "Tom put down the ball", "drop ball"


class Gone(Phrase):
    verb: Literal["gone"] = "gone"
    things: Names
    example = "I threw the jar away", "gone jar"


class Swap(Phrase):
    verb: Literal["swap"] = "swap"
    one: str
    other: str
    example = "we swapped the lamp and the vase", "swap lamp | vase"


class Trade(Phrase):
    """Their contents change places."""

    verb: Literal["trade"] = "trade"
    one: str
    other: str
    example = "I exchanged the contents of the tin and the jug", "trade tin | jug"


class Pour(Phrase):
    """All that it holds moves."""

    verb: Literal["pour"] = "pour"
    source: str
    relation: Relation
    holder: Holder
    example = "I emptied the bag onto the bed", "pour bag | on bed"


class Is(Phrase):
    verb: Literal["is"] = "is"
    things: Names
    state: State
    example = "Ann shut the gate", "is gate | closed"


class IsNot(Phrase):
    verb: Literal["not"] = "not"
    things: Names
    state: State
    example = "the soup is not ready", "not soup | ready"


class Set(Phrase):
    verb: Literal["set"] = "set"
    thing: Name
    attribute: Attribute
    value: Annotated[str, Quoted(), Stated((ME,))]
    example = "the van is blue", "set van | colour | blue"


class Link(Phrase):
    """Unlike an attribute, one link does not replace another."""

    verb: Literal["link"] = "link"
    thing: Name
    tie: str
    others: Names
    example = "Bob likes tea", "link bob | likes | tea"


class Unlink(Phrase):
    verb: Literal["unlink"] = "unlink"
    thing: Name
    tie: str
    others: Names
    example = "Bob does not like jam", "unlink bob | like | jam"


class Count(Phrase):
    verb: Literal["count"] = "count"
    amount: Amount
    things: Counted
    holder: Holder
    example = "there are six eggs in the fridge", "count 6 eggs | fridge"


class Add(Phrase):
    verb: Literal["add"] = "add"
    amount: Amount
    things: Counted
    holder: Holder
    example = "I put 2 more pears in the bowl", "add 2 pears | bowl"


class Take(Phrase):
    verb: Literal["take"] = "take"
    amount: Amount
    things: Counted
    holder: Holder
    example = "Sam ate a plum", "take 1 plum | anywhere"


class Shift(Phrase):
    verb: Literal["shift"] = "shift"
    amount: Amount
    things: Counted
    source: Holder
    holder: Holder
    example = "I moved 3 coins from the jar to the tin", "shift 3 coins | jar | tin"


class Rank(Phrase):
    verb: Literal["rank"] = "rank"
    thing: Name
    way: Literal["more", "less", "same"]
    quality: Quality
    other: Name
    example = "the cat is lighter than the dog", "rank cat | less weight | dog"


class Scale(Phrase):
    verb: Literal["scale"] = "scale"
    thing: Name
    times: Annotated[float, Field(gt=0, le=1e12), Stated((0.5, 2, 3))]
    quality: Quality
    other: Name
    example = "the rope is twice as long as the pole", "scale rope | 2 length | pole"


class Meant(Phrase):
    """Corrects one part of the statement before."""

    verb: Literal["meant"] = "meant"
    right: Annotated[str, Quoted()]
    wrong: Annotated[str, Stated((LATEST,))]
    example = "sorry, I meant the attic", "meant attic | last"


class Undo(Phrase):
    verb: Literal["undo"] = "undo"
    example = "scratch that, I was wrong", "undo"


class Keep(Phrase):
    """It fits no other update, and is kept only as it was said."""

    verb: Literal["keep"] = "keep"
    example = "the bins go out whenever it is full moon", "keep"


class Nothing(Phrase):
    verb: Literal["nothing"] = "nothing"
    example = "drive to the porch", "nothing"


Update = (
    Put | Lose | Drop | Gone | Swap | Trade | Pour | Is | IsNot | Set | Link | Unlink
    | Count | Add | Take | Shift | Rank | Scale | Meant | Undo | Keep | Nothing
)  # fmt: skip
