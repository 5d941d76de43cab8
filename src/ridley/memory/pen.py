"""Writes the facts of one statement, and settles who and what its words mean."""

from typing import Any

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell
from ridley.contract.updates import ANYWHERE, HERE, ME
from ridley.inference.sense import common_sense
from ridley.memory.facts import Aspect, Fact, Facts
from ridley.memory.names import Names

_FOR_THINGS = ("it", "it's", "they", "they're", "them", "that", "this", "those", "these")
_FOR_PEOPLE = ("he", "she", "him", "her")
_LOOKS_BACK = 30
_TOLD: tuple[Aspect, ...] = ("place", "state", "attribute", "link", "count", "rank")


def antecedent(phrase: str, facts: Facts, names: Names, topic: str = "") -> str | None:
    """What a pronoun stands for. `topic` is what has been asked about since the last statement."""
    if phrase not in (*_FOR_THINGS, *_FOR_PEOPLE):
        return None
    recent = [fact for fact in facts.latest(_LOOKS_BACK, *_TOLD) if fact.moment]
    # A statement is about the first thing that it names.
    recent.sort(key=lambda fact: (-(fact.moment or 0), fact.id))
    mentioned = [topic] * bool(topic) + [fact.thing for fact in recent]
    if phrase in _FOR_PEOPLE:
        mentioned = [name for fact in recent for name in (fact.thing, fact.value, fact.other)]
        holders = {fact.value for fact in recent if fact.relation == "with"}
        people = [n for n in mentioned if names.exactly(n) and (n in holders or names.is_person(n))]
        mentioned = [name for name in people if name != ME] or mentioned
    else:
        mentioned = [name for name in mentioned if not names.is_person(name)] or mentioned
    return mentioned[0] if mentioned else ""


class Pen:
    def __init__(
        self, facts: Facts, names: Names, sentence: str, stamp: Fact, here: Cell | None, topic: str
    ) -> None:
        """Each fact gets the time, the map and the moment of `stamp`."""
        self.facts, self.names = facts, names
        self.written: list[Fact] = []
        self._sentence, self._stamp, self._here, self._topic = sentence, stamp, here, topic

    def write(self, thing: str, aspect: Aspect, basis: Fact | None = None, /, **rest: Any) -> None:
        """With a basis it is an inference."""
        if basis:
            rest = {"source": "inferred", "basis": basis.id, "frame": basis.frame} | rest
        fact = self._stamp._replace(thing=thing, aspect=aspect, **rest)
        self.written.append(self.facts.add(fact))

    def thing(self, phrase: str, is_exact: bool = False) -> str:
        meant = antecedent(phrase, self.facts, self.names, "" if self.written else self._topic)
        if meant == "":
            raise RidleyError(f'I do not know what "{phrase}" stands for')
        return meant or self.names.named(ME if phrase == "i" else phrase, self._sentence, is_exact)

    def holder(self, phrase: str) -> str:
        """Empty for anywhere."""
        if phrase == ANYWHERE:
            return ""
        if phrase == HERE:
            if self._here is None:
                raise RidleyError('I do not know where I am, and so where "here" is')
            return str(self._here)
        if phrase in ("it", "there") and (recent := self.facts.latest(1, "place", "count")):
            last = recent[0].value if recent[0].aspect == "place" else recent[0].other
            is_a_vessel = recent[0].relation in ("in", "") and not common_sense().room_meant(last)
            if last and (phrase == "there" or is_a_vessel):
                return last
        return phrase if phrase.startswith("(") else self.thing(phrase)
