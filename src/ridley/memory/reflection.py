"""What the robot makes of its records when it is idle. Each reflection cites what it drew on."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from ridley.contract.english import counted
from ridley.memory import clock
from ridley.memory.diary import deed_in, summary_of
from ridley.memory.store import Store
from ridley.memory.stream import Entry, Stream

_A_PATTERN, _USUALLY = 3, 0.6
_MOST_READ, _MOST_OF_A_KIND = 2000, 10


class Insight(NamedTuple):
    topic: str
    """A later reflection on it takes the place of this one."""
    text: str
    grounds: list[Entry]


def reflect(store: Store, stream: Stream, now_s: float) -> Iterator[None]:
    """In steps of a few milliseconds, after any of which it may be dropped."""
    for insights in (_days, _haunts, _troubles, _habits):
        for topic, text, grounds in list(insights(stream, now_s))[:_MOST_OF_A_KIND]:
            yield
            held = store.rows(
                "SELECT id, text FROM memories WHERE kind = 'reflection' AND origin = ?", topic
            )
            if [row["text"] for row in held] != [text]:
                with store.transaction():
                    stream.delete(row["id"] for row in held)
                    cites = {entry.id for entry in grounds}
                    stream.add("reflection", text, now_s, origin=topic, cites=cites)
        yield


def _recent(stream: Stream, kind: str) -> list[Entry]:
    return [entry for _, entry in stream.latest(kind, _MOST_READ)]


def _days(stream: Stream, now_s: float) -> Iterator[Insight]:
    for period in ("yesterday", "today"):
        if actions := stream.between(["action"], *clock.span_of(period, now_s), _MOST_READ):
            day = clock.day_of(datetime.fromtimestamp(actions[0].at_s))
            yield Insight(day, f"On {day}, {summary_of(actions)}", actions)


def _haunts(stream: Stream, _now_s: float) -> Iterator[Insight]:
    """One long stare counts once an hour."""
    views = defaultdict[str, dict[tuple[str, float], Entry]](dict)
    for entry in _recent(stream, "observation"):
        room, *things = json.loads(entry.gist)
        for thing in things * (room != "unknown"):
            views[thing][room, entry.at_s // 3600] = entry
    for thing, seen in sorted(views.items(), key=lambda each: -len(each[1])):
        room, times = Counter(room for room, _ in seen).most_common(1)[0]
        if times >= max(_A_PATTERN, _USUALLY * len(seen)):
            text = (
                f"The {thing} seems to be in the {room} mostly: {times} of {len(seen)} sightings."
            )
            yield Insight(f"where {thing}", text, list(seen.values()))


def _troubles(stream: Stream, _now_s: float) -> Iterator[Insight]:
    tries = defaultdict[str, list[Entry]](list)
    for entry in _recent(stream, "action"):
        tries[deed_in(entry)[0]].append(entry)
    for deed, made in tries.items():
        failed = [entry for entry in made if deed_in(entry)[1] == "failed"]
        if len(failed) >= max(_A_PATTERN, _USUALLY * len(made)):
            text = f"It failed {len(failed)} of the {len(made)} times that I {deed}"
            yield Insight(deed, f"{text}, last with: {deed_in(failed[0])[2].rstrip('.')}.", made)


def _habits(stream: Stream, _now_s: float) -> Iterator[Insight]:
    requests = _recent(stream, "request")
    latest = {entry.id: entry for entry in requests}
    for memory, times in Counter(entry.id for entry in requests).most_common():
        if times >= _A_PATTERN:
            text = f'I am often asked "{latest[memory].text}": {counted(times, "time")} lately.'
            yield Insight(f"asked {memory}", text, [latest[memory]])
