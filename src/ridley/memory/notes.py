"""A user's notes as knowledge, and the passage of a note or a statement that answers a question."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from ridley.contract.english import key_words, sentences, stem, words
from ridley.contract.errors import RidleyError
from ridley.contract.files import read_text
from ridley.contract.requests import tidy
from ridley.inference.sense import common_sense
from ridley.memory.store import Store
from ridley.memory.stream import Entry, Stream, gist_of

MAX_NOTE_BYTES, MAX_NOTES = 1_000_000, 10_000
SUFFIXES = (".md", ".markdown", ".txt")

_PASSAGE_CHARS = 300
_RELEVANT, _SAME_WORD = 0.4, 0.66
_WORDS_FOR_A_MISS = 4


def add_notes(path: Path, store: Store, stream: Stream, now_s: float) -> int:
    """Notes that have changed or gone since the last time are replaced. Returns the passages."""
    path = path.resolve()
    files = sorted(
        f for f in (path, *path.rglob("*")) if f.suffix.lower() in SUFFIXES and f.is_file()
    )
    if not 0 < len(files) <= MAX_NOTES:
        raise RidleyError(f"{path} holds {len(files)} notes, and must hold 1 to {MAX_NOTES:,}")
    wanted = {
        f"{f} {gist_of(text)}": (f, text)
        for f in files
        for text in _passages(read_text(f, MAX_NOTE_BYTES))
    }
    held = store.rows("SELECT id, gist, origin FROM memories WHERE kind = 'note'")
    with store.transaction():
        ours = (row for row in held if Path(row["origin"]).is_relative_to(path))
        stream.delete(row["id"] for row in ours if row["gist"] not in wanted)
    new = sorted(wanted.keys() - {row["gist"] for row in held})
    # In batches, so that a running robot can write in between.
    for start in range(0, len(new), 100):
        with store.transaction():
            for gist in new[start : start + 100]:
                stream.add("note", wanted[gist][1], now_s, gist=gist, origin=str(wanted[gist][0]))
    return len(wanted)


def best_passage(question: str, subjects: str, found: Sequence[Entry]) -> Entry | None:
    """Relevance alone would answer for the oven from a note on the boiler, so words must match too.

    Every word of `subjects` must. Of a long question's, one may be missing.
    """
    asked = [word for word in words(question) if key_words(word)]
    for entry in found:
        held = [word for word in words(entry.text) if key_words(word)]
        if entry.relevance >= _RELEVANT and set(key_words(subjects)) <= set(map(stem, held)):
            missing = [word for word in asked if not _is_among(word, held)]
            if len(missing) <= (bool(subjects) or len(asked) >= _WORDS_FOR_A_MISS):
                return entry
    return None


def _is_among(word: str, held: list[str]) -> bool:
    if stem(word) in map(stem, held):
        return True
    return max(common_sense().likeness(word, held), default=0) >= _SAME_WORD


def _passages(note: str) -> Iterator[str]:
    """Paragraphs and items, in a few sentences at most, each under its heading."""
    heading = ""
    for block in re.split(r"\n\s*\n|^(?= *#)|^ *(?:[-*+]|\d+\.) +", note, flags=re.MULTILINE):
        body = block
        if block.lstrip().startswith("#"):
            heading, _, body = block.strip().lstrip("#").partition("\n")
        passage = ""
        for sentence in sentences(tidy(re.sub(r"\*\*|`", "", body))):
            for piece in textwrap.wrap(sentence, _PASSAGE_CHARS):
                if len(passage) + len(piece) > _PASSAGE_CHARS:
                    yield from _headed(heading, passage)
                    passage = ""
                passage += f" {piece}"
        yield from _headed(heading, passage)


def _headed(heading: str, passage: str) -> Iterator[str]:
    if words(passage):
        yield tidy(f"{heading.strip()[:100]}:{passage}" if heading else passage)
