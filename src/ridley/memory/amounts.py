"""The reader's answers on how many there are, and on which has more."""

from collections.abc import Callable

from ridley.contract import queries as q
from ridley.contract.english import capital, listed
from ridley.contract.updates import ANYWHERE, ME
from ridley.memory import wording
from ridley.memory.facts import GONE, Fact, Facts
from ridley.memory.names import Names
from ridley.memory.ordering import Ordering


class Amounts:
    def __init__(
        self, facts: Facts, names: Names, meant: Callable[[str], list[str]], used: list[Fact]
    ) -> None:
        """It adds the facts that an answer rests on to `used`."""
        self._facts, self._names, self._meant, self._used = facts, names, meant, used

    def count(self, things: str, holder: str) -> float | None:
        facts, kinds = self._facts, self._names.of_kind(things)
        holders = self._names.matches(holder)
        if holder == ANYWHERE:
            found = [fact for name in kinds for fact in self._all_of(name)]
        else:
            loose = [f for name in holders for f in facts.inside(name) if f.aspect == "place"]
            within = (*holders, *(fact.thing for fact in loose))
            found = loose + [f for name in within for f in facts.now(aspect="count", other=name)]
            found = [fact for fact in found if things == q.THINGS or fact.thing in kinds]
        if not found and holder == ME:
            shared = [f for name in kinds for f in facts.now(thing=name, aspect="count")]
            found = [fact for fact in shared if not self._names.is_person(fact.other)]
        if not found:
            # None is there, if each of them is known to be elsewhere.
            return 0 if kinds and holders and all(map(facts.place_of, kinds)) else None
        if not all(fact.value for fact in found if fact.aspect == "count"):
            return None
        self._used += found
        return sum(float(fact.value) if fact.aspect == "count" else 1 for fact in found)

    def _all_of(self, name: str) -> list[Fact]:
        """Its counts, or else one fact that shows that it exists."""
        known = [f for f in self._facts.now(thing=name) if f.aspect not in ("sighting", "visit")]
        is_gone = any(fact.relation == GONE for fact in known)
        return [fact for fact in known if fact.aspect == "count"] or known[: not is_gone]

    def many(self, things: str, holder: str) -> str | None:
        if (count := self.count(things, holder)) is None:
            return None
        name = next(iter(self._names.matches(holder)), holder) * (holder != ANYWHERE)
        source = self._used[0].source if [f.aspect for f in self._used] == ["count"] else "inferred"
        held = wording.held_by(count, things, name, self._names)
        return f"{capital(held)}, {wording.SOURCES[source]}."

    def richer(self, query: q.Richer) -> str | None:
        first, second = (self.count(query.things, each) for each in (query.one, query.other))
        if first is None or second is None:
            return None
        if first == second:
            return f"Each has {wording.amount_of(first, query.things)}."
        holder = query.one if (first > second) == (query.way == "more") else query.other
        return self.many(query.things, holder)

    def whether(self, query: q.Whether) -> str | None:
        ordering = Ordering(query.quality, self._facts)
        ones, others = self._meant(query.thing), self._names.matches(query.other)
        if (
            len(ones) != 1
            or len(others) != 1
            or (sign := ordering.sign(ones[0], others[0])) is None
        ):
            return None
        self._used += ordering.used
        verdict = "Yes" if sign == {"more": 1, "less": -1, "same": 0}[query.way] else "No"
        it_is, other = capital(self._names.is_(ones[0])), self._names.shown(others[0])
        return (
            f"{verdict}. {it_is} {wording.compared(query.quality, sign)} {other}, as I worked out."
        )

    def most(self, query: q.Most) -> str | None:
        ordering, among = Ordering(query.quality, self._facts), query.among
        if len(among) > 1:
            rivals = [next(iter(self._names.matches(each)), each) for each in among]
        else:
            kind = self._names.of_kind(among[0])
            rivals = [name for name in ordering.things if name in kind or not kind]
        wanted = 1 if query.way == "more" else -1
        best = [a for a in rivals if all(ordering.sign(a, b) in (0, wanted) for b in rivals)]
        if len(rivals) < 2 or not best:
            return None
        self._used += ordering.used
        tie = ", equally" * (len(best) > 1)
        return (
            f"{capital(listed([self._names.shown(name) for name in best]))}{tie}, as I worked out."
        )
