"""The little grammar that the robot's own sentences need."""

from collections.abc import Sequence

_UNCOUNTED = (
    *("water", "milk", "juice", "tea", "coffee", "soda", "food", "fruit", "bread", "meat"),
    *("cheese", "butter", "rice", "pasta", "soup", "cereal", "sugar", "flour", "honey", "jam"),
    *("chocolate", "ice", "cutlery", "soap", "shampoo", "toothpaste", "medicine", "paper"),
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
