"""The world-state writer: applies typed updates, and works out what follows from them."""

from PIL import ImageColor

from ridley.contract import updates as u
from ridley.contract.english import is_plural, key_words, stem, words
from ridley.memory import tallies
from ridley.memory.facts import GONE, MOVES_ALONG, Fact, Facts
from ridley.memory.names import Names, are_positions, completed
from ridley.memory.pen import Pen


def apply(update: u.Update, pen: Pen) -> None:
    match update:
        case u.Put():
            holder = pen.holder(update.holder)
            for phrase in update.things:
                _put(phrase, update.relation, holder, pen)
        case u.Lose() | u.Gone():
            for phrase in update.things:
                _remove(phrase, isinstance(update, u.Gone), pen)
        case u.Drop():
            held = pen.facts.place_of(thing := pen.thing(update.thing))
            _move_to(thing, held and pen.facts.place_of(held.value), pen)
        case u.Swap() | u.Trade():
            phrases = update.one, update.other
            one, other = (pen.thing(completed(*pair)) for pair in (phrases, phrases[::-1]))
            (_swap if isinstance(update, u.Swap) else _trade)(one, other, pen)
        case u.Pour():
            holder = pen.holder(update.holder)
            for fact in pen.facts.contents(pen.thing(update.source)):
                _rehouse(fact, update.relation, holder, pen)
        case u.Is() | u.IsNot():
            for thing in map(pen.thing, update.things):
                _set_state(thing, update.state, isinstance(update, u.Is), pen)
        case u.Set():
            known = attribute_of(update.thing, update.attribute, pen.facts, pen.names)
            thing = known.thing if known else pen.thing(update.thing)
            value = update.value.removesuffix("'s") if update.attribute == "owner" else update.value
            pen.write(
                thing, "attribute", other=known.other if known else update.attribute, value=value
            )
        case u.Link() | u.Unlink():
            for other in update.others:
                link = {
                    "other": f"{tie_of(update.tie)}|{pen.thing(other, True)}",
                    "relation": update.tie,
                }
                pen.write(
                    pen.thing(update.thing), "link", value=other * (update.verb == "link"), **link
                )
        case u.Count() | u.Add() | u.Take() | u.Shift():
            tallies.tally(update, pen)
        case u.Rank() | u.Scale():
            way = update.way if isinstance(update, u.Rank) else "times"
            ratio = f"{update.times:.15g}" if isinstance(update, u.Scale) else "1"
            thing, other = pen.thing(update.thing), f"{update.quality}|{pen.thing(update.other)}"
            pen.write(
                thing, "rank", other=other, relation=way.replace("same", "times"), value=ratio
            )


def tie_of(verb: str) -> str:
    return " ".join(key_words(verb))


def state_name(state: str) -> str:
    """Opposites share one."""
    return next((pair[0] for pair in u.OPPOSITES if state in pair), state)


def is_colour(state: str) -> bool:
    return words(state)[-1] in ImageColor.colormap


def attribute_of(thing: str, attribute: str, facts: Facts, names: Names) -> Fact | None:
    """However the words are shared out: the wifi's password is the wifi password."""
    said = words(thing) + words(attribute) * (attribute != u.ITSELF)
    for at in range(len(said), 0, -1):
        wanted = [*map(stem, said[at:])] or [u.ITSELF]
        for name in names.matches(" ".join(said[:at])):
            for fact in facts.now(thing=name, aspect="attribute"):
                if [*map(stem, words(fact.other))] == wanted:
                    return fact
    return None


def _put(phrase: str, relation: str, holder: str, pen: Pen) -> None:
    thing = pen.thing(phrase)
    if stocks := tallies.stocks_of(thing, pen):
        if is_plural(phrase) or phrase in ("they", "them"):
            for stock in stocks:
                tallies.move_stock(stock, holder, pen)
        else:
            tallies.change(thing, holder, 1, pen)
        return
    before = pen.facts.place_of(thing)
    # Neither what held it from within nor what stood beside it can come along.
    stayers = [f for f in pen.facts.chain(holder) if f.value == thing]
    if thing != holder:
        pen.write(thing, "place", relation=relation, value=holder)
    if before and before.value != holder:
        stayers += _beside(thing, pen)
    for fact in stayers:
        _move_to(fact.thing, before, pen)


def _beside(thing: str, pen: Pen) -> list[Fact]:
    return [f for f in pen.facts.now(aspect="place", value=thing) if f.relation not in MOVES_ALONG]


def _remove(phrase: str, is_gone: bool, pen: Pen) -> None:
    thing = pen.thing(phrase)
    if not (stocks := tallies.stocks_of(thing, pen)):
        pen.write(thing, "place", relation=GONE * is_gone)
    elif is_plural(phrase):
        for stock in stocks:
            tallies.change(thing, stock.other, -float(stock.value), pen)
    else:
        tallies.change(thing, stocks[-1].other, -1, pen)


def _move_to(thing: str, place: Fact | None, pen: Pen) -> None:
    if place is None or place.value == thing:
        pen.write(thing, "place", source="inferred")
    else:
        pen.write(thing, "place", place, relation=place.relation, value=place.value)


def _swap(one: str, other: str, pen: Pen) -> None:
    first, second = pen.facts.place_of(one), pen.facts.place_of(other)
    are_apart = (first and first.value) != (second and second.value)
    is_a_game = not (first and second) and (pen.facts.contents(one) or pen.facts.contents(other))
    if are_positions(one, other) and (is_a_game or not are_apart):
        _trade(one, other, pen)
        return
    if not (first or second):
        return
    for thing, place, partner in ((one, second, other), (other, first, one)):
        # Of two things in a stack, the lower one ends on top.
        _move_to(
            thing, place._replace(value=partner) if place and place.value == thing else place, pen
        )


def _trade(one: str, other: str, pen: Pen) -> None:
    moves = [
        (fact, to) for at, to in ((one, other), (other, one)) for fact in pen.facts.contents(at)
    ]
    for fact, holder in moves:
        _rehouse(fact, fact.relation, holder, pen)


def _rehouse(fact: Fact, relation: str, holder: str, pen: Pen) -> None:
    if fact.aspect == "count":
        tallies.move_stock(fact, holder, pen)
    elif fact.thing != holder:
        pen.write(fact.thing, "place", fact, relation=relation, value=holder)


def _set_state(thing: str, state: str, holds: bool, pen: Pen) -> None:
    if holds and is_colour(state):
        pen.write(thing, "attribute", other="colour", value=state)
        return
    opposite = next((b if a == state else a for a, b in u.OPPOSITES if state in (a, b)), "")
    # What is not full need not be empty, nor what is not hot cold.
    opposite *= state_name(state) not in ("full", "hot")
    value = state if holds else opposite
    pen.write(thing, "state", other=state_name(state), value=value)
    if value == "empty":
        for fact in pen.facts.contents(thing):
            none = {"other": thing, "value": "0"} if fact.aspect == "count" else {}
            pen.write(fact.thing, fact.aspect, fact, **none)
