"""Answers one question from the world state, the diary, the clock or the notes."""

from datetime import datetime
from pathlib import Path

from ridley.contract import queries as q
from ridley.contract.consulting import UNKNOWN, Ask
from ridley.contract.english import capital, listed, one
from ridley.contract.messages import Recollection
from ridley.contract.updates import ANYWHERE, ITSELF, ME
from ridley.memory import clock, notes
from ridley.memory.diary import Diary
from ridley.memory.names import key_of
from ridley.memory.reader import Reader
from ridley.memory.records import Records
from ridley.memory.stream import Entry

_SUBJECTS = ("thing", "things", "holder", "attribute", "other", "state", "quality", "tie", "kind")
_MOST_INSIGHTS = 4


class Answering:
    def __init__(self, records: Records, held: Recollection, topic: str, now_s: float) -> None:
        self.reader = Reader(records.facts, records.names, topic)
        self._records, self._held, self._now_s = records, held, now_s
        self._read: list[Entry] = []

    @property
    def cited(self) -> set[int]:
        sources = (self._records.stream.memory_of(fact.moment) for fact in self.reader.used)
        return {*filter(None, sources), *(entry.id for entry in self._read)}

    def answer(self, asked: Ask) -> str | None:
        if isinstance(asked.queries[0], q.Number):
            return clock.calculate(asked.text, asked.queries)
        answers = [self._answer(asked.text, query) for query in asked.queries]
        return (
            " ".join(each or f"{UNKNOWN} the rest." for each in answers) if any(answers) else None
        )

    def _answer(self, text: str, query: q.Query) -> str | None:
        match query:
            case q.Show():
                return self._shown(query.what)
            case q.Date():
                return clock.date(query, self._now_s)
            case q.Until():
                return clock.until(query, self._now_s)
            case q.Where():
                found = [self.reader.answer(query), self._on_the_map(query.thing)]
                return " ".join(filter(None, found)) or self._quoted(text, query)
            case q.Seen() if seen := self._last_confirmed(query.thing):
                return seen
        if told := Diary(self._records.stream).answer(query, self._now_s):
            self._read += told[1]
            return told[0]
        if isinstance(query, q.Seen | q.When | q.Why):
            return None
        return self.reader.answer(query) or self._quoted(text, query)

    def _on_the_map(self, thing: str) -> str | None:
        """What was seen is kept apart from what was told, since it may be another of the kind."""
        told_s = max((fact.at_s for fact in self.reader.used), default=0.0)
        for name, cell in self._held.places.items():
            if key_of(name) == key_of(thing):
                return f"{capital(name)} is at {cell}, as you told me."
        if key_of(thing) in map(key_of, self._held.places_elsewhere):
            return f"I knew {thing} on a map that I do not recognise from here."
        if (seen := self._last_confirmed(thing, told_s)) or told_s or not self._held.body:
            return seen
        for each in self._held.landmarks:
            if key_of(each.name) == key_of(thing):
                cell = self._held.body.cell_of(each.point)
                return f"I saw what looked like {one(each.name)} at {cell}."
        return None

    def _last_confirmed(self, thing: str, since_s: float = 0.0) -> str | None:
        records = self._records
        fact = records.facts.one(records.names.exactly(thing) or "", "sighting")
        if not fact or not fact.value or fact.at_s < since_s:
            return None
        glimpsed = Diary(records.stream).answer(q.Seen(thing=thing), self._now_s)
        if glimpsed and glimpsed[1][0].at_s > fact.at_s + 60:
            self._read += glimpsed[1]
            return glimpsed[0]
        self.reader.used.append(fact)
        is_mapped = self._held.body and fact.frame == self._held.body.frame
        where = f", at {fact.value}" * bool(is_mapped) + f", in the {fact.relation}" * bool(
            fact.relation
        )
        return f"I last saw {one(fact.thing)} {clock.moment(fact.at_s, self._now_s)}{where}."

    def _quoted(self, text: str, query: q.Query) -> str | None:
        """A statement that came to updates may be out of date, and is then not quoted."""
        parts = (getattr(query, name, "") for name in _SUBJECTS)
        subjects = " ".join(p for p in parts if p not in (ME, ITSELF, ANYWHERE, q.THINGS))
        found = self._records.stream.search(text, self._now_s, ("statement", "note"))
        sound = [e for e in found if not e.gist.startswith("[") or self._still_holds(e, query)]
        if not (best := notes.best_passage(text, subjects.strip(), sound)):
            return None
        self._read.append(best)
        source = f"{Path(best.origin).name} says" if best.kind == "note" else "You told me"
        return f'{source}: "{best.text}"'

    def _still_holds(self, statement: Entry, query: q.Query) -> bool:
        if not isinstance(query, q.Get | q.Lookup | q.About | q.Who):
            return False
        facts = self._records.facts
        moment = self._records.store.value(
            "SELECT max(id) FROM moments WHERE memory = ?", statement.id
        )
        return facts.now(moment=moment) == facts.ever(moment=moment)

    def _shown(self, what: str) -> str:
        procedures = self._records.procedures
        if what == "time":
            return f"It is {datetime.fromtimestamp(self._now_s):%H:%M}."
        if what == "routines":
            return f"My routines: {listed(procedures.names()) or 'none yet'}."
        if what == "agenda":
            return f"My agenda: {'; '.join(procedures.agenda(self._now_s)) or 'nothing'}."
        self._read += (
            entry for _, entry in self._records.stream.latest("reflection", _MOST_INSIGHTS)
        )
        return " ".join(entry.text for entry in self._read) or "I have drawn no conclusions yet."
