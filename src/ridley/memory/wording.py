"""Facts in the robot's words."""

from ridley.contract.english import singular
from ridley.contract.updates import ITSELF, ME
from ridley.memory.facts import GONE, Fact
from ridley.memory.names import Names

SOURCES = {
    "told": "as you told me",
    "seen": "as I saw",
    "done": "as I found",
    "inferred": "as I worked out",
}
_COMPARATIVES = {
    "weight": ("heavier", "lighter"),
    "size": ("bigger", "smaller"),
    "height": ("taller", "shorter"),
    "length": ("longer", "shorter"),
    "age": ("older", "younger"),
    "speed": ("faster", "slower"),
    "price": ("dearer", "cheaper"),
    "warmth": ("warmer", "colder"),
}


def compared(quality: str, sign: int) -> str:
    if sign == 0:
        return f"the same {quality} as"
    if quality in _COMPARATIVES:
        return f"{_COMPARATIVES[quality][sign < 0]} than"
    if quality.endswith("er"):
        return f"{quality} than" if sign > 0 else f"not {quality} than"
    return f"{'more' if sign > 0 else 'less'} {quality} than"


def amount_of(count: float, things: str) -> str:
    kind, of, rest = things.partition(" of ")
    kind = singular(kind) if count == 1 else kind if kind.endswith("s") else f"{kind}s"
    return f"{count:.15g} {kind}{of}{rest}"


def whereabouts(fact: Fact, names: Names) -> str:
    return f"{fact.relation} {names.shown(fact.value)}"


def held_by(count: float, things: str, holder: str, names: Names) -> str:
    amount = amount_of(count, things)
    if holder and names.is_person(holder):
        return f"{names.shown(holder)} {'have' if holder == ME else 'has'} {amount}"
    return f"there {'is' if count == 1 else 'are'} {amount}" + f" in {names.shown(holder)}" * bool(
        holder
    )


def stated(fact: Fact, names: Names) -> str:
    """Without a capital or a full stop."""
    thing, it_is = names.shown(fact.thing), names.is_(fact.thing)
    first, _, second = fact.other.partition("|")
    match fact.aspect:
        case "place" if fact.value:
            return f"{it_is} {whereabouts(fact, names)}"
        case "place":
            return f"{it_is} {GONE if fact.relation == GONE else 'in an unknown place'}"
        case "sighting":
            room = f", in the {fact.relation}" * bool(fact.relation)
            return f"I saw what looked like {thing} at {fact.value}{room}"
        case "visit":
            return f"I went to {thing}"
        case "state":
            return f"{it_is} {fact.value or f'not {fact.other}'}"
        case "attribute" if fact.other in (ITSELF, "colour"):
            return f"{it_is} {fact.value}"
        case "attribute":
            whose = "your" if fact.thing == ME else f"{thing}'s".replace("s's", "s'")
            return f"{whose} {fact.other} is {'you' if fact.value == ME else fact.value}"
        case "link":
            doer = it_is if " " in fact.relation else thing
            told = f"{doer} {fact.relation} {second}"
            return told if fact.value else f"it is not so that {told}"
        case "count" if fact.value:
            return held_by(float(fact.value), fact.thing, fact.other, names)
        case "count":
            return f"the number of {fact.thing} is unknown"
        case "rank" if fact.relation == "times" and fact.value != "1":
            return f"{it_is} {fact.value} times the {first} of {names.shown(second)}"
        case "rank":
            sign = {"more": 1, "less": -1}.get(fact.relation, 0)
            return f"{it_is} {compared(first, sign)} {names.shown(second)}"
