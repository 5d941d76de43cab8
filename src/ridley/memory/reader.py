"""The world-state reader: answers from the facts that hold now, and says how it knows."""

import itertools

from ridley.contract import queries as q
from ridley.contract.english import capital, key_words, listed
from ridley.contract.updates import ITSELF, ME
from ridley.inference.sense import common_sense
from ridley.memory import wording
from ridley.memory.amounts import Amounts
from ridley.memory.facts import GONE, MOVES_ALONG, Fact, Facts
from ridley.memory.names import Names, head_of, key_of
from ridley.memory.ordering import Ordering
from ridley.memory.pen import antecedent
from ridley.memory.writer import attribute_of, is_colour, state_name, tie_of

_MOST_LISTED = 12


class Reader:
    """For one question. Each answer is None if the facts do not settle it."""

    def __init__(self, facts: Facts, names: Names, topic: str) -> None:
        self.used: list[Fact] = []
        self.topic = topic
        self._facts, self._names = facts, names
        self._amounts = Amounts(facts, names, self.meant, self.used)

    def answer(self, query: q.Query) -> str | None:
        match query:
            case q.Where():
                return _joined([self.where(name) for name in self.meant(query.thing)])
            case q.Earlier():
                return _joined([self._earlier(name) for name in self.meant(query.thing)])
            case q.Holds():
                return _joined([self._holds(name) for name in self.meant(query.holder)])
            case q.Within():
                return _joined(
                    [self._within(name, query.holder) for name in self.meant(query.thing)]
                )
            case q.Many():
                return self._amounts.many(query.things, query.holder)
            case q.Richer():
                return self._amounts.richer(query)
            case q.Get():
                return self._get(query.thing, query.attribute)
            case q.Test():
                return _joined([self._test(name, query.state) for name in self.meant(query.thing)])
            case q.Which():
                return self._which(query.kind, query.state)
            case q.Who():
                return self._who(query.tie, query.other)
            case q.Does():
                return self._does(query)
            case q.Whether():
                return self._amounts.whether(query)
            case q.Most():
                return self._amounts.most(query)
            case q.About():
                held = [f for name in self.meant(query.thing) for f in self._facts.now(thing=name)]
                return self._told([fact for fact in held if fact.aspect != "visit"])
        return None

    def meant(self, phrase: str) -> list[str]:
        pronoun = antecedent(phrase, self._facts, self._names, self.topic)
        found = [pronoun] if pronoun else self._names.matches(phrase)[:_MOST_LISTED]
        self.topic = found[0] if found else self.topic
        return found

    def chain(self, thing: str) -> list[Fact]:
        """The kitchen table is in the kitchen, though nobody has said so."""
        chain = self._facts.chain(thing)
        room = (last := chain[-1].value if chain else thing).rpartition(" ")[0]
        if chain and room and common_sense().room_meant(room):
            chain.append(Fact(last, "place", "", "in", self._names.exactly(room) or f"the {room}"))
        return chain

    def where(self, thing: str) -> str | None:
        if not (chain := self.chain(thing)):
            if (last := self._facts.one(thing, "place")) and last.relation == GONE:
                return self._told([last])
            stocks = self._facts.now(thing=thing, aspect="count")
            return self._told(
                [fact for fact in stocks if fact.other and fact.value not in ("", "0")]
            )
        self.used += chain
        further = [
            wording.whereabouts(fact._replace(relation=_onward(inner, fact)), self._names)
            for inner, fact in itertools.pairwise(chain)
        ]
        return f"{self._sentence(chain[0])}{''.join(f', and so {part}' for part in further)}."

    def _earlier(self, thing: str) -> str | None:
        """It may have been its holder that moved."""
        moves = [
            past[-2:]
            for name in (thing, *(fact.value for fact in self._facts.chain(thing)))
            if len(past := self._facts.ever(thing=name, aspect="place")) > 1
        ]
        if not moves or not (before := max(moves, key=lambda move: move[1].id or 0)[0]).value:
            return None
        self.used.append(before)
        return f"Before that: {wording.whereabouts(before, self._names)}."

    def _holds(self, holder: str) -> str | None:
        shown, facts = self._names.shown(holder), self._facts
        if inside := facts.inside(holder):
            self.used += inside
            parts = [
                self._names.shown(f.thing)
                if f.aspect == "place"
                else wording.amount_of(float(f.value), f.thing)
                for f in inside
            ]
            more = [f"{len(parts) - _MOST_LISTED} more"] * (len(parts) > _MOST_LISTED)
            relation = capital(inside[0].relation or "in")
            return f"{relation} {shown}: {listed(parts[:_MOST_LISTED] + more)}."
        has_held = facts.ever(aspect="place", value=holder) or facts.now(
            aspect="count", other=holder
        )
        if has_held and all(fact.value for fact in has_held):
            return f"Nothing is left in {shown}, as far as I know."
        return self._told([f for f in facts.now(thing=holder, aspect="state") if f.other == "full"])

    def _within(self, thing: str, holder: str) -> str | None:
        holders = {*self._names.matches(holder), f"the {holder}"}
        if count := self._amounts.count(thing, holder) if not self.chain(thing) else None:
            return f"Yes. {capital(wording.held_by(count, thing, holder, self._names))}."
        if not (where := self.where(thing)):
            return None
        chain = self.chain(thing)
        if holders & {fact.value for fact in chain}:
            return f"Yes. {where}"
        # Keys that are in a drawer may be in any room, until the drawer's is known.
        is_a_room = common_sense().room_meant
        is_open = (
            chain and is_a_room(holder) and not is_a_room(chain[-1].value.removeprefix("the "))
        )
        return None if is_open else f"No. {where}"

    def _get(self, thing: str, attribute: str) -> str | None:
        names = self.meant(thing)
        if fact := attribute_of(names[0] if names else thing, attribute, self._facts, self._names):
            return self._told([fact])
        for name in names:
            links = self._facts.now(thing=name, aspect="link")
            if liked := [
                f for f in links if f.value and f.other.startswith(f"{tie_of(attribute)}|")
            ]:
                return self._told(liked)
            if measure := (ordering := Ordering(attribute, self._facts)).measure(name):
                self.used += ordering.used
                return self._told([Fact(name, "attribute", attribute, "", measure, "inferred")])
        if attribute != ITSELF and attribute_of(
            ME, f"{thing} {attribute}", self._facts, self._names
        ):
            return self._get(ME, f"{thing} {attribute}")
        return None

    def _test(self, thing: str, state: str) -> str | None:
        key = ("attribute", "colour") if is_colour(state) else ("state", state_name(state))
        if not (
            fact := next(iter(self._facts.now(thing=thing, aspect=key[0], other=key[1])), None)
        ):
            return None
        return f"{'Yes' if fact.value.lower() == state else 'No'}. {self._told([fact])}"

    def _which(self, kind: str, state: str) -> str | None:
        key = ("attribute", "colour") if is_colour(state) else ("state", state_name(state))
        known = self._facts.now(aspect=key[0], other=key[1])
        known = [f for f in known if kind == q.THINGS or head_of(kind) == head_of(f.thing)]
        return self._told([f for f in known if f.value == state]) or (
            "None that I know of." if known else None
        )

    def _who(self, tie: str, other: str) -> str | None:
        names = self._names.matches(other)
        links = [
            f for n in names for f in self._facts.now(aspect="link", other=f"{tie_of(tie)}|{n}")
        ]
        if tie == "own":
            owned = self._facts.now(aspect="attribute", other="owner")
            links += [fact for fact in owned if key_of(fact.value) == key_of(other)]
        return self._told([fact for fact in links if fact.value])

    def _does(self, query: q.Does) -> str | None:
        for name in self.meant(query.thing):
            for fact in self._facts.now(thing=name, aspect="link"):
                if key_words(fact.other) == key_words(f"{query.tie} {query.other}"):
                    return f"{'Yes' if fact.value else 'No'}. {self._told([fact])}"
        return None

    def _told(self, facts: list[Fact]) -> str | None:
        self.used += facts
        return _joined([f"{self._sentence(fact)}." for fact in facts[-_MOST_LISTED:]])

    def _sentence(self, fact: Fact) -> str:
        source = f", {wording.SOURCES[fact.source]}" * (fact.aspect != "sighting")
        return capital(wording.stated(fact, self._names)) + source


def _onward(inner: Fact, outer: Fact) -> str:
    """What is beside a thing on a table is only near the table."""
    is_loose = inner.relation not in MOVES_ALONG and outer.relation != "in"
    return "near" if is_loose else outer.relation


def _joined(answers: list[str | None]) -> str | None:
    return " ".join(filter(None, answers)) or None
