"""Procedural memory: routines by name, and the agenda that runs them at their times."""

from datetime import datetime, timedelta
from typing import get_args

from pydantic import TypeAdapter

from ridley.contract.consulting import Routine
from ridley.contract.errors import RidleyError, unknown
from ridley.contract.messages import Appointment
from ridley.contract.teachings import At, Days, Timer
from ridley.memory import clock
from ridley.memory.store import Store

MAX_ROUTINES, MAX_APPOINTMENTS = 500, 100
SHORTEST_PERIOD_S = 10.0
LATE_S = 1800.0
"""An appointment that has waited so long, as when the robot was off, is passed over."""

_TIMING = TypeAdapter[At | Timer](At | Timer)
_WEEK = get_args(Days)[-7:]
_WEEKDAYS = {"weekdays": _WEEK[:5], "weekends": _WEEK[5:], **{day: (day,) for day in _WEEK}}


def next_time(timing: At | Timer, after_s: float) -> float:
    if isinstance(timing, Timer):
        return after_s + timedelta(**{timing.unit: timing.amount}).total_seconds()
    hours = {"am": [timing.hour % 12], "pm": [timing.hour % 12 + 12]}.get(
        timing.half, [timing.hour]
    )
    if timing.half == "any" and 0 < timing.hour < 12:
        # Said once it means the next such time, and otherwise the one by daylight.
        daytime = timing.hour + 12 * (timing.hour < 6)
        hours = sorted({daytime, timing.hour + 12}) if timing.days == "once" else [daytime]
    midnight = datetime.fromtimestamp(after_s).replace(hour=0, minute=0, second=0, microsecond=0)
    times = (
        midnight + timedelta(day, hours=hour, minutes=timing.minutes)
        for day in range(timing.days == "tomorrow", 9)
        for hour in hours
    )
    days = _WEEKDAYS.get(timing.days, _WEEK)
    return next(
        at.timestamp() for at in times if at.timestamp() > after_s and _WEEK[at.weekday()] in days
    )


def _period_of(timing: At | Timer) -> str:
    if isinstance(timing, Timer):
        return f"every {timing.amount:g} {timing.unit}" * (timing.way == "every")
    return {"once": "", "tomorrow": "", "daily": "daily"}.get(timing.days, f"on {timing.days}")


class Procedures:
    def __init__(self, store: Store) -> None:
        self._store = store

    def names(self) -> list[str]:
        return self._store.column("SELECT name FROM routines ORDER BY name")

    def save(self, routine: Routine, frame: str) -> None:
        if routine.name not in (names := self.names()) and len(names) >= MAX_ROUTINES:
            raise RidleyError(f"I know {MAX_ROUTINES} routines, and can learn no more")
        self._store.insert("routines", "REPLACE", **_row_of(routine, frame))

    def edit(self, name: str, program: str, names_cells: bool) -> None:
        """An edited routine stays tied to its map. A new one from a file is tied to none."""
        frame = self._store.value("SELECT frame FROM routines WHERE name = ?", name) or ""
        self.save(Routine(name=name, program=program, names_cells=names_cells), frame)

    def program(self, name: str, frame: str | None = None) -> str:
        rows = self._store.rows("SELECT * FROM routines WHERE name = ?", name)
        if not rows:
            raise unknown("routine", name, self.names() or ["none yet"])
        return program_on(dict(rows[0]), frame)

    def appoint(self, timing: At | Timer, routine: Routine, frame: str, now_s: float) -> str:
        due_s = next_time(timing, now_s)
        if isinstance(timing, Timer) and _period_of(timing) and due_s < now_s + SHORTEST_PERIOD_S:
            raise RidleyError(f"a routine may come round every {SHORTEST_PERIOD_S:g} s at most")
        if self._store.value("SELECT count(*) FROM agenda") >= MAX_APPOINTMENTS:
            raise RidleyError(f"my agenda holds {MAX_APPOINTMENTS} entries, and is full")
        row = _row_of(routine, frame) | {"timing": timing.model_dump_json(), "due_s": due_s}
        self._store.insert("agenda", "REPLACE", **row)
        return _described(row, now_s)

    def agenda(self, now_s: float) -> list[str]:
        rows = self._store.rows("SELECT * FROM agenda ORDER BY due_s")
        return [_described(dict(row), now_s) for row in rows]

    def due(self, now_s: float) -> Appointment | None:
        rows = self._store.rows(
            "SELECT * FROM agenda WHERE due_s <= ? ORDER BY due_s LIMIT 1", now_s
        )
        return Appointment(**rows[0], is_late=now_s > rows[0]["due_s"] + LATE_S) if rows else None

    def claim(self, appointment: int, now_s: float) -> dict[str, object]:
        rows = self._store.rows(
            "SELECT * FROM agenda WHERE id = ? AND due_s <= ?", appointment, now_s
        )
        if not rows:
            raise RidleyError("that is no longer on my agenda")
        if _period_of(timing := _TIMING.validate_json(rows[0]["timing"])):
            due_s = next_time(timing, now_s)
            self._store.rows("UPDATE agenda SET due_s = ? WHERE id = ?", due_s, appointment)
        else:
            self._store.rows("DELETE FROM agenda WHERE id = ?", appointment)
        return dict(rows[0])


def _row_of(routine: Routine, frame: str) -> dict[str, object]:
    return {"name": routine.name, "program": routine.program, "frame": frame * routine.names_cells}


def program_on(row: dict[str, object], frame: str | None) -> str:
    if frame is not None and row["frame"] not in ("", frame):
        raise RidleyError(f"{row['name']!r} names cells of a map that I do not recognise from here")
    return str(row["program"])


def _described(row: dict[str, object], now_s: float) -> str:
    period = _period_of(_TIMING.validate_json(str(row["timing"])))
    when = clock.moment(float(str(row["due_s"])), now_s)
    return f'"{row["name"]}" {when}{f", and then {period}" * bool(period)}'
