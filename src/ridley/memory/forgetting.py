"""Forgets a subject or one memory, with all that was derived from it."""

from collections.abc import Iterable

from ridley.contract.english import key_words
from ridley.contract.errors import RidleyError
from ridley.memory.facts import Fact
from ridley.memory.records import Records

_NAMED = ("places", "landmarks", "routines", "agenda")


def forget_subject(records: Records, subject: str) -> int:
    """All that has every word of it. Returns how many records went."""
    store, wanted = records.store, set(key_words(subject)) - {"routine"}
    if not wanted:
        raise RidleyError(f"{subject!r} does not say what to forget")
    if wanted == {"agenda"}:
        return len(store.rows("DELETE FROM agenda RETURNING id"))

    def mentions(*texts: str) -> bool:
        return wanted <= set(key_words(" ".join(texts)))

    count = 0
    for table in _NAMED:
        for name in filter(mentions, store.column(f"SELECT DISTINCT name FROM {table}")):
            count += len(store.rows(f"DELETE FROM {table} WHERE name = ? RETURNING name", name))
    facts = [f for f in records.facts.ever() if mentions(f.thing, f.other, f.relation, f.value)]
    rows = store.rows("SELECT id, text, origin, kind FROM memories")
    memories = [r["id"] for r in rows if mentions(r["text"], r["origin"] * (r["kind"] != "note"))]
    return count + _forget(records, facts, memories)


def forget_memory(records: Records, memory: int) -> int:
    moments = records.store.column("SELECT id FROM moments WHERE memory = ?", memory)
    return _forget(
        records, [f for each in moments for f in records.facts.ever(moment=each)], [memory]
    )


def _forget(records: Records, facts: Iterable[Fact], memories: list[int]) -> int:
    """The other facts of a statement that goes stay, without it."""
    gone = records.facts.delete(facts)
    sources = (records.stream.memory_of(fact.moment) for fact in gone)
    count = len(gone) + records.stream.delete([*memories, *filter(None, sources)])
    records.names.prune()
    records.store.rows("DELETE FROM last_reply")
    return count
