"""The lines of a routine that are not calls of skills, as a model drafts them."""

from typing import Annotated, Literal

from ridley.contract.phrases import Phrase, Quoted, Stated

ROOMS, BLOCKED = "rooms", "blocked"

Side = Literal["left", "right"]
Unit = Literal["steps", "m", "cm", "mm", "feet", "inches"]
Length = Annotated[float, Stated((1, 2))]


class Repeat(Phrase):
    verb: Literal["repeat"] = "repeat"
    times: Annotated[int, Stated((2, 3, 4, 5, 6, 7, 8))]
    example = "drive a square of 1 m", "repeat 4 ; move forward 1 m ; turn right"


class Each(Phrase):
    """Drives to each place in turn."""

    verb: Literal["each"] = "each"
    places: Annotated[list[str], Stated((ROOMS,))]
    example = "look around in every room", "each rooms ; look"


class Condition(Phrase):
    test: Literal["see", "miss", "true", "false"]
    subject: Annotated[str, Stated((BLOCKED,))]


class If(Condition):
    verb: Literal["if"] = "if"
    example = "in every room, say hi if you see a dog", "each rooms ; if see dog ; say hi"


class Until(Condition):
    verb: Literal["until"] = "until"
    example = "drive on until you reach a wall", "until true blocked ; move forward 1 steps"


class Ensure(Condition):
    """The next line is its recovery."""

    verb: Literal["ensure"] = "ensure"
    example = "make sure you see the door; if not, turn left", "ensure see door ; turn left"


class Else(Phrase):
    verb: Literal["else"] = "else"
    example = "turn left if blocked, or else look", "if true blocked ; turn left ; else ; look"


class End(Phrase):
    verb: Literal["end"] = "end"
    example = "turn left twice, then look", "repeat 2 ; turn left ; end ; look"


class Do(Phrase):
    """Calls a saved routine, or else a helper that the model is then asked to define."""

    verb: Literal["do"] = "do"
    helper: str
    example = "drive a triangle 3 times", "repeat 3 ; do triangle"


class Corner(Phrase):
    verb: Literal["corner"] = "corner"
    side: Side
    corners: Annotated[int, Stated((3, 5, 6, 7, 8))]
    example = "triangle", "repeat 3 ; move forward 2 steps ; corner right 3"


class Arc(Phrase):
    verb: Literal["arc"] = "arc"
    side: Side
    degrees: Annotated[float, Stated((90, 180, 360))]
    measure: Literal["radius", "diameter"]
    amount: Length
    unit: Unit
    example = "go round a circle of radius 1 m", "arc right 360 radius 1 m"


class Grow(Phrase):
    """Forward, by that much more on each lap."""

    verb: Literal["grow"] = "grow"
    amount: Length
    unit: Unit
    example = "drive a spiral", "repeat 8 ; grow 1 steps ; turn right"


class Wait(Phrase):
    verb: Literal["wait"] = "wait"
    amount: Length
    unit: Literal["seconds", "minutes"]
    example = "wait 3 seconds, then look", "wait 3 seconds ; look"


class Report(Phrase):
    """Says it, and where the robot is."""

    verb: Literal["report"] = "report"
    news: Annotated[str, Quoted()]
    example = "tell me which rooms have a cat", "each rooms ; if see cat ; report cat"


LINES = (Repeat, Each, If, Until, Ensure, Else, End, Do, Corner, Arc, Grow, Wait, Report)
OPENERS = ("repeat", "each", "if", "until")
