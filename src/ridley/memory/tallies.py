"""Applies the updates that count things."""

from ridley.contract.updates import ME, Add, Count, Shift, Take
from ridley.memory.facts import Fact
from ridley.memory.pen import Pen


def tally(update: Count | Add | Take | Shift, pen: Pen) -> None:
    recent = pen.facts.latest(1, "count")
    is_the_last = update.things == "them" and recent
    things = recent[0].thing if is_the_last else pen.thing(update.things, isinstance(update, Count))
    holder = pen.holder(update.holder)
    if isinstance(update, Shift):
        change(things, _keeper(things, pen.holder(update.source), pen, True), -update.amount, pen)
        change(things, holder, update.amount, pen)
        return
    holder = _keeper(things, holder, pen, isinstance(update, Take))
    if isinstance(update, Count):
        pen.write(things, "count", other=holder, value=f"{update.amount:.15g}")
    else:
        change(things, holder, -update.amount if isinstance(update, Take) else update.amount, pen)


def stocks_of(things: str, pen: Pen) -> list[Fact]:
    return [fact for fact in pen.facts.now(thing=things, aspect="count") if fact.value]


def change(things: str, holder: str, by: float, pen: Pen, basis: Fact | None = None) -> None:
    """A holder that nothing has been said of is taken to have had none."""
    before = pen.facts.one(things, "count", holder)
    is_lost_track_of = before is not None and not before.value
    total = by + float(before.value if before and before.value else 0)
    value = "" if total < 0 or is_lost_track_of else f"{total:.15g}"
    pen.write(things, "count", basis or before, other=holder, value=value)


def move_stock(stock: Fact, holder: str, pen: Pen) -> None:
    if stock.other != holder:
        change(stock.thing, stock.other, -float(stock.value), pen)
        change(stock.thing, holder, float(stock.value), pen, stock)


def _keeper(things: str, holder: str, pen: Pen, is_taken: bool) -> str:
    """Who has none of their own eats from the stock that was last spoken of."""
    stocks = stocks_of(things, pen)
    if any(stock.other == holder for stock in stocks):
        return holder
    is_vague = holder in ("", ME) or (is_taken and pen.names.is_person(holder))
    shared = [s for s in stocks if not (holder and pen.names.is_person(s.other))]
    return shared[-1].other if is_vague and shared else holder
