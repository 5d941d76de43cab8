"""What a person can ask to be kept for later: a routine under a name, or at a time."""

from typing import Annotated, Literal

from pydantic import Field

from ridley.contract.phrases import Phrase, Quoted, Stated

Request = Annotated[str, Quoted()]
Days = Literal[
    "once", "tomorrow", "daily", "weekdays", "weekends",
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
]  # fmt: skip


class Save(Phrase):
    verb: Literal["save"] = "save"
    name: str
    request: Request
    example = "when I say rounds, go to the hall", "save rounds | go to the hall"


class At(Phrase):
    verb: Literal["at"] = "at"
    days: Days
    hour: Annotated[int, Field(ge=0, le=24), Stated((3, 7, 9, 10, 12))]
    minutes: Annotated[int, Field(ge=-59, le=59), Stated((0, 15, 30, -15, -10, -5, -20))]
    half: Literal["am", "pm", "any"]
    request: Request
    example = "every day at 8 am, say hello", "at daily 8 0 am say hello"


class Timer(Phrase):
    verb: Literal["timer"] = "timer"
    way: Literal["in", "every"]
    amount: Annotated[float, Field(gt=0, le=100_000), Stated((1,))]
    unit: Literal["seconds", "minutes", "hours", "days"]
    request: Request
    example = "turn around in 5 minutes", "timer in 5 minutes turn around"


Teaching = Save | At | Timer
