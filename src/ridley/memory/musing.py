"""A character's own words, core memories and dreams. None of them is ever given as a fact."""

from difflib import SequenceMatcher

from ridley.contract.consulting import Muse, Reminisce
from ridley.contract.english import words
from ridley.memory.records import Records
from ridley.memory.stream import Entry, Stream

_SAME_MEANING = {"utterance": 0.82, "thought": 0.85, "core": 0.7, "dream": 0.95}
_SAME_WORDING = 0.6
_SAME_RUN_WORDS = 8
_COMPARED_TOKENS = 2000
_HALVES_IN_S = 7 * 86_400.0
_MOST_CORE, _LATELY = 100, 200


def keep(musing: Muse, records: Records, now_s: float) -> bool:
    """False if it is too like one that is kept already."""
    stream, form = records.stream, musing.form
    alike = stream.search(musing.text, now_s, (form,), _COMPARED_TOKENS)
    if any(_repeats(musing, earlier) for earlier in alike):
        return False
    if form == "core":
        # Importance fades, or the first few great days would hold their places for ever.
        rows = records.store.rows("SELECT id, importance, last_s FROM memories WHERE kind = 'core'")
        rows.sort(
            key=lambda r: -r["importance"] * 0.5 ** (max(now_s - r["last_s"], 0) / _HALVES_IN_S)
        )
        stream.delete(row["id"] for row in rows[max(musing.room - 1, 0) :])
    stream.add(form, musing.text, now_s, importance=musing.importance)
    return True


def core_memories(stream: Stream) -> list[str]:
    return [entry.text for _, entry in stream.latest("core", _MOST_CORE)][::-1]


def reminisce(request: Reminisce, stream: Stream) -> str:
    latest = sorted(each for kind in request.among for each in stream.latest(kind, _LATELY))
    texts = list(dict.fromkeys(entry.text for _, entry in reversed(latest)))
    return texts[int(request.share * len(texts))] if texts else ""


def _repeats(musing: Muse, earlier: Entry) -> bool:
    """An old joke with a new ending is an old joke."""
    if earlier.relevance >= _SAME_MEANING[musing.form]:
        return True
    matcher = SequenceMatcher(None, words(musing.text), words(earlier.text), autojunk=False)
    return musing.form != "dream" and (
        matcher.ratio() >= _SAME_WORDING or matcher.find_longest_match().size >= _SAME_RUN_WORDS
    )
