"""One way to write a cell, whichever way the goal did."""

import re


def _axis(name: str, group: str) -> str:
    return rf"""["']?\b{name}["']?\s?[=:]?\s?(?P<{group}>-?\d+(?:\.\d+)?)"""


_AND = r"\s?(?:[,;]|,? and)?\s?"
_PAIR = f"(?:{_axis('x', 'x')}{_AND}{_axis('y', 'y')}|{_axis('y', 'y1')}{_AND}{_axis('x', 'x1')})"
_LABELLED_CELL = re.compile(
    rf"(?P<bracket>[({{\[]\s?)?{_PAIR}(?(bracket)\s?[)}}\]])", re.IGNORECASE
)

BRACKETED_CELL = re.compile(r"[(\[]\s?(-?\d{1,9})\s?,\s?(-?\d{1,9})\s?[)\]]")
# At the end of a clause no unit can follow, so two numbers there are a cell and not two amounts.
_BARE_CELL = re.compile(
    r"(?<![^ ])(?<!\d, )(?<![(\[] )"  # Not the tail of a longer list, or in brackets already.
    r"(?<![-\u2212\u2013] )(?<!minus )(?<!negative )"  # Not parted from its sign.
    r"-?\d+, ?-?\d+(?=$|[.!?;](?!\d)|, [a-z])",
    re.IGNORECASE,
)
_ONE_BY_THE_OTHER = re.compile(
    r"\b(to|at|cell|point|position|spot|square|tile) (-?\d+) by (-?\d+)\b(?![.,]\d)", re.IGNORECASE
)
_SHORT_TO = re.compile(rf"(?<=[a-z] )2 (?={BRACKETED_CELL.pattern})", re.IGNORECASE)


def with_plain_cells(goal: str) -> str:
    """Rewrites `y=7, x=15`, `to 15 by 7` and a closing `15, 7` as `(15, 7)`.

    A `2` before a cell becomes `to`.
    """
    goal = _ONE_BY_THE_OTHER.sub(r"\1 (\2, \3)", goal)
    paired = _LABELLED_CELL.sub(lambda m: f"({m['x'] or m['x1']}, {m['y'] or m['y1']})", goal)
    return _SHORT_TO.sub("to ", _BARE_CELL.sub(r"(\g<0>)", paired))
