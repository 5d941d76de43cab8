"""The little grammar that the robot's own sentences and its records need."""

import re
from collections.abc import Sequence

from ridley.contract.numbers import spell

_UNCOUNTED = (
    *("water", "milk", "juice", "tea", "coffee", "soda", "food", "fruit", "bread", "meat"),
    *("cheese", "butter", "rice", "pasta", "soup", "cereal", "sugar", "flour", "honey", "jam"),
    *("chocolate", "ice", "cutlery", "soap", "shampoo", "toothpaste", "medicine", "paper"),
)
_DIGITS = {spell(number): str(number) for number in range(13)}
_LITTLE = re.compile(
    "a|an|the|my|our|your|his|her|their|its|i|we|you|me|us|it|he|she|they|them|this|that|these|"
    "those|is|are|was|were|be|been|am|do|does|did|have|has|had|can|could|should|would|will|shall|"
    "may|might|what|which|who|whom|whose|when|where|why|how|to|of|in|on|at|for|from|by|with|about|"
    "and|or|if|so|there|please|now|just|again|some|any|tell|know|remember|remind"
)


def is_plural(thing: str) -> bool:
    return thing.endswith("s") and not thing.endswith(("ss", "us"))


def one(thing: str) -> str:
    """As in "I see ..."."""
    if is_plural(thing) or thing.rpartition(" ")[2] in _UNCOUNTED:
        return thing
    return f"an {thing}" if thing.startswith(tuple("aeiou")) else f"a {thing}"


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def singular(word: str) -> str:
    if word.endswith("ves") and not word.endswith(("oves", "ives")):
        return word[:-3] + "f"
    if word.endswith(("ches", "shes", "sses", "xes", "atoes")):
        return word if word == "glasses" else word[:-2]
    return word[:-1] if is_plural(word) and len(word) > 2 else word


def stem(word: str) -> str:
    """The same for a word's forms. It need not be a word."""
    word = _DIGITS.get(word, word.removesuffix("'s")).replace("olor", "olour")
    return re.sub(r"(?<=..)(ie|y)$", "i", singular(word).replace("knive", "knife"))


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'[a-z]+)?", text.lower().replace("\u2019", "'"))


def key_words(text: str) -> list[str]:
    """The stems of the words that say what a text is about."""
    return [stem(word) for word in words(text) if not _LITTLE.fullmatch(word.removesuffix("'s"))]


def sentences(text: str) -> list[str]:
    return re.split(
        r"(?<!\b[A-Za-z]\.)(?<!\b[DdMm][rs]\.)(?<!\b[Mm]rs\.)(?<=[.!?]) +", text.strip()
    )


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: float, unit: str) -> str:
    return f"{count:.15g} {unit}{'s' * (count != 1)}"
