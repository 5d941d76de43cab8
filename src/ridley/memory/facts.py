"""Semantic memory's rows. A fact holds until a later one of the same thing, aspect and other."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ridley.memory.store import Store

Source = Literal["told", "seen", "done", "inferred"]
Aspect = Literal["place", "sighting", "visit", "state", "attribute", "link", "count", "rank"]

MOVES_ALONG = ("in", "on", "under", "with")
"""What stands in these relations goes where its holder goes."""
GONE = "gone"


class Fact(NamedTuple):
    """
    aspect     other               relation            value
    place                          in, on ... or gone  the holder or a cell; empty if unknown
    sighting                       the room, if known  a cell
    visit
    state      the state's name                        the state; empty if it is not so
    attribute  its name                                its value
    link       tie|object          the tie as told     the object; empty if it is not so
    count      the holder, if any                      the number; empty if unknown
    rank       quality|object      more, less, times   the ratio
    """

    thing: str
    aspect: Aspect
    other: str = ""
    relation: str = ""
    value: str = ""
    source: Source = "told"
    at_s: float = 0.0
    frame: str = ""
    """The map that its cell is on."""
    moment: int | None = None
    basis: int | None = None
    """The fact that it was worked out from."""
    id: int | None = None


_COLUMNS = ", ".join(Fact._fields)
_IS_CURRENT = (
    "NOT EXISTS (SELECT 1 FROM facts AS later WHERE later.thing = facts.thing "
    "AND later.aspect = facts.aspect AND later.other = facts.other AND later.id > facts.id)"
)


class Facts:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, fact: Fact) -> Fact:
        return fact._replace(id=self._store.insert("facts", "ABORT", **fact._asdict()))

    def now(self, **equal: object) -> list[Fact]:
        """Those that hold, oldest first."""
        return self._select([_IS_CURRENT], equal)

    def newest(self, most: int) -> list[Fact]:
        """Of those that hold."""
        return self._select([_IS_CURRENT], {}, f"DESC LIMIT {most:d}")

    def ever(self, **equal: object) -> list[Fact]:
        return self._select([], equal)

    def one(self, thing: str, aspect: Aspect, other: str = "") -> Fact | None:
        equal = {"thing": thing, "aspect": aspect, "other": other}
        return next(iter(self._select([], equal, "DESC LIMIT 1")), None)

    def latest(self, most: int, *aspects: Aspect) -> list[Fact]:
        """Newest first, whether they hold or not."""
        listed = ", ".join(map(repr, aspects))
        return self._select([f"+aspect IN ({listed})"], {}, f"DESC LIMIT {most:d}")

    def place_of(self, thing: str) -> Fact | None:
        fact = self.one(thing, "place")
        return fact if fact and fact.value else None

    def chain(self, thing: str) -> list[Fact]:
        """Where it is, where that is, and so on outwards."""
        chain: dict[str, Fact] = {}
        while thing not in chain and (fact := self.place_of(thing)):
            chain[thing], thing = fact, fact.value
        return list(chain.values())

    def contents(self, holder: str) -> list[Fact]:
        """Things and counts directly in, on, under or with it."""
        things = [f for f in self.now(aspect="place", value=holder) if f.relation in MOVES_ALONG]
        return things + [
            f for f in self.now(aspect="count", other=holder) if f.value not in ("", "0")
        ]

    def inside(self, holder: str) -> list[Fact]:
        """Its contents, and theirs."""
        found = dict.fromkeys(self.contents(holder))
        pending = list(found)
        while pending:
            if (fact := pending.pop()).aspect == "place":
                pending += (new := [f for f in self.contents(fact.thing) if f not in found])
                found |= dict.fromkeys(new)
        return list(found)

    def delete(self, facts: Iterable[Fact]) -> set[Fact]:
        """With what was worked out from them, and what they replaced, lest that come back."""
        pending, gone = list(facts), set()
        while pending:
            if (fact := pending.pop()) not in gone:
                gone.add(fact)
                pending += self.ever(basis=fact.id)
        for fact in gone:
            self._store.rows(
                "DELETE FROM facts WHERE thing = ? AND aspect = ? AND other = ? AND id <= ?",
                *(fact.thing, fact.aspect, fact.other, fact.id),
            )
        return gone

    def retract(self, moment: int) -> None:
        """What they replaced holds again."""
        self._store.rows("DELETE FROM facts WHERE moment = ?", moment)

    def _select(
        self, clauses: list[str], equal: Mapping[str, object], order: str = ""
    ) -> list[Fact]:
        where = " AND ".join([*(f"{column} = ?" for column in equal), *clauses]) or "1"
        sql = f"SELECT {_COLUMNS} FROM facts WHERE {where} ORDER BY id {order}"
        return list(map(Fact._make, self._store.rows(sql, *equal.values())))
