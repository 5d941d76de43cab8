"""A character file: who the robot is between goals."""

import re
from datetime import datetime, time
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
)

import ridley
from ridley.contract.errors import RidleyError, unknown
from ridley.contract.files import Lenient, read_yaml
from ridley.contract.requests import tidy

_SHIPPED = Path(ridley.__file__).with_name("config") / "characters"
_HOUR = r"(\d{1,2})(?:[:.](\d\d))? ?(am|pm)?"
_HOURS = re.compile(rf"(?:from )?{_HOUR} ?(?:-|\N{{EN DASH}}|to|until) ?{_HOUR}")


def _time_of(hour: str, minute: str | None, half: str | None) -> time:
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    return time(0 if hours == 24 else hours, int(minute or 0))


def _span(given: Any) -> tuple[time, time] | None:
    if not given or str(given).strip().lower() == "none":
        return None
    if isinstance(given, list):
        # YAML reads a bare 22:30 as 1350.
        ends = (f"{e // 60}:{e % 60:02}" if isinstance(e, int) and e > 24 else e for e in given)
        given = "-".join(map(str, ends))
    if not (found := _HOURS.fullmatch(tidy(str(given)).lower())):
        raise ValueError("must look like 22:00-07:00")
    return _time_of(*found.groups()[:3]), _time_of(*found.groups()[3:])


Line = Annotated[str, AfterValidator(tidy)]


class Character(Lenient):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    name: Annotated[Line, Field(max_length=40, pattern=r"\w")]
    personality: Annotated[Line, Field(max_length=1000)] = "You are a friendly robot."
    situation: Annotated[Line, Field(max_length=1000)] = ""
    mood: Annotated[Line, Field(max_length=100)] = "content"
    quiet_hours: Annotated[tuple[time, time] | None, BeforeValidator(_span)] = None
    core_memories: int = Field(6, ge=0, le=20)

    def keeps_quiet_at(self, moment: datetime) -> bool:
        if self.quiet_hours is None:
            return False
        begin, end = self.quiet_hours
        now = moment.time()
        return begin <= now < end if begin <= end else not end <= now < begin


def read_character(name: str) -> Character | None:
    """One that ships with Ridley, a file, or `none`."""
    shipped = {file.stem: file for file in _SHIPPED.glob("*.yaml")}
    if name.lower() in ("", "none"):
        return None
    if name.lower() in shipped:
        return read_yaml(shipped[name.lower()], Character)
    path = Path(name).expanduser()
    if not (path.suffix or "/" in name or path.exists()):
        raise RidleyError(f"{unknown('character', name, shipped)} Or give a file's path")
    return read_yaml(path, Character)
