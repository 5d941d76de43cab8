"""The clock and the calculator. No date or sum is left to a model."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import get_args

from ridley.contract import queries as q
from ridley.contract.arithmetic import value_of
from ridley.contract.english import counted
from ridley.contract.errors import RidleyError
from ridley.contract.numbers import with_plain_numbers

_HOURS = {
    "today": (0, 24),
    "morning": (0, 12),
    "afternoon": (12, 18),
    "evening": (18, 24),
    "night": (-6, 6),
    "yesterday": (-24, 0),
    "week": (-6 * 24, 24),
}
_STEPS = {"plus": "+ {}", "minus": "- {}", "times": "* {}", "over": "/ {}", "power": "** {}"}
_STEPS |= {"root": "** (1 / {})", "percent": "/ 100 * {}"}
_SIGNS = str.maketrans({"\u00d7": "*", "\u00f7": "/", "\u2212": "-", "^": "**"})
_FORMULA = re.compile(r"\D*?([-(.\d][-+*/().\d ]*[\d)])\W*")


def span_of(period: q.Period, now_s: float) -> tuple[float, float]:
    if period in ("lately", "hour"):
        return (now_s - 3600 if period == "hour" else 0.0), float("inf")
    midnight = datetime.fromtimestamp(now_s).replace(hour=0, minute=0, second=0, microsecond=0)
    since, until = (midnight + timedelta(hours=hours) for hours in _HOURS[period])
    return since.timestamp(), until.timestamp()


def moment(at_s: float, now_s: float) -> str:
    at = datetime.fromtimestamp(at_s)
    days = (at.date() - datetime.fromtimestamp(now_s).date()).days
    day = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days, f"on {day_of(at)}")
    return f"{day} at {at:%H:%M}"


def day_of(at: datetime) -> str:
    return f"{at:%A} {at.day} {at:%B %Y}"


def date(query: q.Date, now_s: float) -> str:
    amount = query.amount if query.way == "after" else -query.amount
    at = datetime.fromtimestamp(now_s) + timedelta(**{query.unit: amount})
    tense = "will be" if amount > 0 else "was" if amount < 0 else "is"
    return f"It {tense} {f'{at:%H:%M} on ' * (query.unit in ('minutes', 'hours'))}{day_of(at)}."


def until(query: q.Until, now_s: float) -> str:
    today = datetime.fromtimestamp(now_s).replace(hour=0, minute=0, second=0, microsecond=0)
    month = get_args(q.Month).index(query.month) + 1
    # The 29th of February can be eight years off.
    for days in range(8 * 366):
        if ((at := today + timedelta(days)).month, at.day) == (month, query.day):
            return f"It is {counted(days, 'day')} until {day_of(at)}."
    raise RidleyError(f"there is no {query.day} {query.month.title()}")


def calculate(question: str, parts: Sequence[q.Query]) -> str:
    """A formula in signs is taken as it was typed, brackets and all."""
    typed = _FORMULA.fullmatch(with_plain_numbers(question).translate(_SIGNS))
    value = value_of(typed[1]) if typed and re.search(r"[\d)] *[-+*/]", typed[1]) else None
    if value is None:
        steps = (
            _STEPS.get(getattr(part, "operation", ""), "{}").format(f"({part.value})")
            for part in parts
            if isinstance(part, q.Number | q.Then)
        )
        value = value_of(" ".join(steps))
    return f"It is {value:.12g}."
