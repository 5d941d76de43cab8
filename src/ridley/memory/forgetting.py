"""Forgets a subject or one memory, with all that was derived from it."""

import functools
from collections.abc import Iterable
from pathlib import Path

from ridley.contract.english import key_words, stem, words
from ridley.contract.errors import RidleyError
from ridley.contract.logs import blank_lines
from ridley.memory import wording
from ridley.memory.facts import Fact
from ridley.memory.records import Records

_NAMED = ("places", "landmarks", "routines", "agenda")


def forget_subject(records: Records, subject: str, logs: Path | None) -> int:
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
    return count + _forget(records, facts, memories, logs, wanted)


def forget_memory(records: Records, memory: int, logs: Path | None) -> int:
    moments = records.store.column("SELECT id FROM moments WHERE memory = ?", memory)
    facts = [fact for each in moments for fact in records.facts.ever(moment=each)]
    return _forget(records, facts, [memory], logs, set())


def _forget(
    records: Records,
    facts: Iterable[Fact],
    memories: list[int],
    logs: Path | None,
    subject: set[str],
) -> int:
    """The other facts of a statement that goes stay, without it."""
    gone = records.facts.delete(facts)
    sources = (records.stream.memory_of(fact.moment) for fact in gone)
    memories = [*memories, *filter(None, sources)]
    if logs:
        texts = [wording.stated(fact, records.names) for fact in gone]
        for memory in memories:
            texts += records.store.column("SELECT text FROM memories WHERE id = ?", memory)
        _clear_logs(logs, subject, texts)
    count = len(gone) + records.stream.delete(memories)
    records.names.prune()
    records.store.rows("DELETE FROM last_reply")
    return count


def _clear_logs(folder: Path, subject: set[str], texts: list[str]) -> None:
    """Of each line that has all the words of the subject, or of one of the texts."""
    others = {frozenset(key_words(text)) for text in texts}
    phrases = [subject, *(each for each in others if not subject or not subject <= each)]
    stem_of = functools.cache(stem)

    def is_unwanted(line: str) -> bool:
        said = set(map(stem_of, words(line)))
        return any(phrase and phrase <= said for phrase in phrases)

    blank_lines(folder, is_unwanted)
