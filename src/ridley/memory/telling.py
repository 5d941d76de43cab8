"""Takes in one statement: keeps it as it was said, applies its updates, and says what changed."""

from pydantic import TypeAdapter, ValidationError

from ridley.contract import updates as u
from ridley.contract.consulting import Tell
from ridley.contract.english import listed
from ridley.contract.errors import RidleyError
from ridley.contract.numbers import stated_numbers
from ridley.inference.sense import common_sense
from ridley.memory import wording, writer
from ridley.memory.facts import MOVES_ALONG, Fact
from ridley.memory.names import key_of
from ridley.memory.pen import Pen
from ridley.memory.records import Records
from ridley.memory.working import WorkingMemory

_UPDATES = TypeAdapter(list[u.Update])
_MOST_REPEATED = 6
_IN_A_PLACE_WITHIN_M = 3.0
_LIKELIEST_WRONG = ("value", "holder", "state", "others", "other", "things", "thing")


def take_in(told: Tell, records: Records, working: WorkingMemory, now_s: float) -> str:
    text = told.text
    updates: list[u.Update] = [
        each for each in told.updates if each.verb not in ("keep", "nothing")
    ]
    if updates and isinstance(amend := updates[0], u.Undo | u.Meant):
        moment, last = next(records.stream.latest("statement", 1), (0, None))
        if last is None:
            raise RidleyError("I have been told nothing that could be corrected")
        records.facts.retract(moment)
        records.stream.retract(moment)
        if isinstance(amend, u.Undo):
            return f'I have taken back "{last.text}".'
        earlier = _UPDATES.validate_json(last.gist) if last.gist.startswith("[") else []
        text, updates = f"{last.text} ({text})", [*_corrected(earlier, amend), *updates[1:]]
    gist = _UPDATES.dump_json(updates).decode() if updates else ""
    moment = records.stream.add("statement", text, now_s, gist=gist)
    stamp = Fact("", "place", at_s=now_s, frame=working.frame, moment=moment)
    here = working.body.cell if working.body and working.frame else None
    pen = Pen(records.facts, records.names, text, stamp, here, working.topic)
    for update in updates:
        writer.apply(update, pen)
    working.topic = ""
    for fact in pen.written:
        if fact.aspect == "place" and _has_left_its_pin(fact, records, working.frame):
            records.atlas.unname_place(working.frame, fact.thing)
    changed = {fact[:3]: wording.stated(fact, records.names) for fact in pen.written}
    if not changed:
        return f'I will remember that you said "{text}".'
    return f"Noted: {listed(list(changed.values())[:_MOST_REPEATED])}."


def _has_left_its_pin(fact: Fact, records: Records, frame: str) -> bool:
    """ "The sofa is in the lounge" may only describe where it was pinned, and may mean a move."""
    places = records.atlas.places(frame)
    if fact.thing not in places or fact.relation not in MOVES_ALONG:
        return False
    if common_sense().room_meant(fact.thing):
        return False
    holders = (places.get(each.value) for each in records.facts.chain(fact.thing))
    if (holder := next((point for point in holders if point is not None), None)) is not None:
        return abs(holder - places[fact.thing]) > _IN_A_PLACE_WITHIN_M
    earlier = records.facts.ever(thing=fact.thing, aspect="place")[-2:-1]
    return any(each.value not in ("", fact.value) for each in earlier)


def _corrected(updates: list[u.Update], meant: u.Meant) -> list[u.Update]:
    for at in reversed(range(len(updates))):
        if changes := _changes(dict(updates[at]), meant):
            try:
                righted = updates[at].model_validate(dict(updates[at]) | changes)
            except ValidationError:
                break
            return [*updates[:at], righted, *updates[at + 1 :]]
    raise RidleyError("I cannot tell which part was wrong; please say the whole fact again")


def _changes(fields: dict[str, object], meant: u.Meant) -> dict[str, object]:
    numbers = stated_numbers(meant.right.lower().partition(" ")[0])
    if numbers and "amount" in fields:
        return {"amount": max(numbers)}
    for name in (*_LIKELIEST_WRONG, "source", "one"):
        held = fields.get(name)
        for old in held if isinstance(held, list) else [held] * isinstance(held, str):
            if meant.wrong == u.LATEST or set(key_of(meant.wrong)) <= set(key_of(str(old))):
                new = meant.right if name == "value" else meant.right.lower()
                return {
                    name: [new if each == old else each for each in held]
                    if isinstance(held, list)
                    else new
                }
    return {}
