"""Which known thing a phrase means, and how each is spoken of."""

import re

from ridley.contract.english import capital, is_plural, key_words, stem, words
from ridley.contract.updates import ME
from ridley.inference.sense import common_sense
from ridley.memory.facts import Facts
from ridley.memory.store import Store

_ARTICLES = ("the", "a", "an", "my", "our", "your", "his", "her", "their", "some", "that", "this")
_SAME_IN_OTHER_WORDS = 0.82
_SYNONYMS_TRIED = 60
_POSITIONS = ("left", "middle", "centre", "center", "right", "first", "second", "third", "fourth")


def key_of(phrase: str) -> list[str]:
    said = words(phrase)
    # A closing "a" is a label, as in "box a".
    return [
        *map(stem, (word for word in said[:-1] if word not in _ARTICLES)),
        *map(stem, said[-1:]),
    ]


def is_label(word: str) -> bool:
    return len(word) == 1 or word.isdecimal()


def head_of(phrase: str) -> str:
    """The kind of thing that it is."""
    return next((word for word in key_of(phrase)[::-1] if not is_label(word)), phrase)


def are_positions(one: str, other: str) -> bool:
    """Like "left cup" and "right cup", or "cup 1" and "cup 2", which may name places in a row."""
    differing = set(key_of(one)) ^ set(key_of(other))
    return bool(differing) and all(is_label(word) or word in _POSITIONS for word in differing)


def completed(part: str, whole: str) -> str:
    """ "Red" beside "blue cups" is "red cups", and "2" beside "cups 1" is "cups 2"."""
    *start, end = words(whole)
    if len(words(part)) > 1 or not start:
        return part
    if is_label(stem(end)):
        return " ".join([*start, part]) if is_label(stem(part)) else part
    return f"{part} {end}" if is_plural(end) else part


class Names:
    def __init__(self, store: Store, facts: Facts) -> None:
        self._store, self._facts = store, facts

    def matches(self, phrase: str) -> list[str]:
        """The name itself, or else those that it is short for, or another way to say."""
        key = key_of(phrase)
        if name := self.exactly(phrase):
            return [name]
        if words(phrase)[1:] == ["one"]:
            return self._store.column("SELECT name FROM things WHERE key LIKE ?", f"{key[0]} %")
        kindred = [name for name in self.of_kind(head_of(phrase)) if key_of(name)[-1:] == key[-1:]]
        fuller = [n for n in kindred if set(key) < set(key_of(n)) and ("'" in n) == ("'" in phrase)]
        described = [n for n in kindred if set(key_of(n)) < set(key) <= self._known_words(n)]
        return fuller or described or self._synonyms(phrase)

    def exactly(self, phrase: str) -> str | None:
        key = " ".join(key_of(phrase))
        name: str | None = self._store.value("SELECT name FROM things WHERE key = ?", key)
        return name

    def of_kind(self, kind: str) -> list[str]:
        names = self._store.column("SELECT name FROM things WHERE head = ?", head_of(kind))
        wanted = set(key_of(kind))
        return [
            name
            for name in names
            if wanted <= set(key_of(name)) or wanted <= self._known_words(name)
        ]

    def named(self, phrase: str, sentence: str, is_exact: bool = False) -> str:
        """Learns the name, unless the phrase means one known thing."""
        found = list(filter(None, [self.exactly(phrase)])) if is_exact else self.matches(phrase)
        if len(found) == 1:
            return found[0]
        name = phrase.removesuffix("'s")
        row = {"name": name, "key": " ".join(key_of(name)), "head": head_of(name)}
        self._store.insert("things", "IGNORE", shown=_as_spoken(name, sentence), **row)
        return name

    def shown(self, name: str) -> str:
        return str(self._store.value("SELECT shown FROM things WHERE name = ?", name) or name)

    def is_(self, name: str) -> str:
        """With its verb, as in "the keys are"."""
        shown = self.shown(name)
        is_many = name == ME or (is_plural(name.partition(" of ")[0]) and not shown.istitle())
        return f"{shown} {'are' if is_many else 'is'}"

    def is_person(self, name: str) -> bool:
        return name == ME or self.shown(name).istitle()

    def prune(self) -> None:
        """Drops the names that no fact has any more."""
        self._store.rows(
            "DELETE FROM things WHERE name NOT IN (SELECT thing FROM facts UNION SELECT value "
            "FROM facts UNION SELECT substr(other, instr(other, '|') + 1) FROM facts)"
        )

    def _known_words(self, name: str) -> set[str]:
        """With these, "the red ball" is the ball that is red."""
        traits = (f for f in self._facts.now(thing=name) if f.aspect in ("attribute", "state"))
        return {*key_of(name), *(word for fact in traits for word in key_words(fact.value))}

    def _synonyms(self, phrase: str) -> list[str]:
        """Names that share a word differ on purpose, as the red box and the blue box do."""
        recent = self._store.column(
            "SELECT name FROM things WHERE shown LIKE 'the %' ORDER BY rowid DESC LIMIT ?",
            _SYNONYMS_TRIED,
        )
        others = [name for name in recent if " " not in name + phrase]
        likeness = common_sense().likeness(phrase, others)
        return [
            n for n, alike in zip(others, likeness, strict=True) if alike >= _SAME_IN_OTHER_WORDS
        ]


def _as_spoken(name: str, sentence: str) -> str:
    """A name that was said without an article is a proper one."""
    if name == ME:
        return "you"
    found = re.search(rf"(\w+ )?\b{re.escape(name)}\b", sentence, re.IGNORECASE)
    has_article = not found or (found[1] or "").strip().lower() in _ARTICLES
    if "'" in name:
        return f"the {name}" if has_article else capital(name)
    if is_label(key_of(name)[-1]) or name in ("upstairs", "outside"):
        return name
    return f"the {name}" if has_article or (is_plural(name) and name in sentence) else name.title()
