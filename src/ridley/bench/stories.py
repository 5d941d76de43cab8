"""Episodes of changing facts. Their answers come from code that shares nothing with memory."""

from dataclasses import dataclass, field
from random import Random

from pydantic import BaseModel

from ridley.contract.numbers import spell

Wordings = dict[str, list[str]]


class Vocabulary(BaseModel):
    things: list[str]
    vessels: list[str]
    rooms: list[str]
    people: list[str]
    plurals: list[str]
    openings: list[str]
    colours: list[str]
    statements: Wordings
    questions: Wordings
    unanswerable: list[str]


@dataclass(frozen=True)
class Question:
    text: str
    right: tuple[str, ...]
    """The answer has all of these words, and none of the `wrong` ones."""
    wrong: tuple[str, ...]


@dataclass
class Story:
    words: Vocabulary
    rng: Random
    statements: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def __post_init__(self) -> None:
        pick, words = self.rng.sample, self.words
        self.things, self.vessels = pick(words.things, 4), pick(words.vessels, 3)
        self.rooms, self.people = pick(words.rooms, 3), pick(words.people, 2)
        self.plural, self.opening = self.rng.choice(words.plurals), self.rng.choice(words.openings)

    def tell(self, kind: str, **slots: object) -> None:
        self.statements.append(self._worded(self.words.statements[kind], slots))

    def ask(self, kind: str, right: list[str], among: list[str], **slots: object) -> None:
        wrong = tuple(each for each in among if each not in right)
        self.questions.append(
            Question(self._worded(self.words.questions[kind], slots), tuple(right), wrong)
        )

    def _worded(self, wordings: list[str], slots: dict[str, object]) -> str:
        text = self.rng.choice(wordings).format(**slots)
        return text[0].upper() + text[1:]


def story(words: Vocabulary, rng: Random, number: int) -> Story:
    made, length = Story(words, rng), rng.randint(5, 15)
    _KINDS[number % len(_KINDS)](made, length)
    return made


def _containers(s: Story, length: int) -> None:
    """Things go into vessels and change places, and the vessels go from room to room."""
    rng, things = s.rng, s.things[:3]
    at: dict[str, str] = {}
    for thing, vessel in zip(things, s.vessels, strict=True):
        s.tell("in", a=thing, b=vessel)
        at[thing] = vessel
    while len(s.statements) < length:
        (one, other), (vessel, second) = rng.sample(things, 2), rng.sample(s.vessels, 2)
        kind = rng.choice(["carry", "carry", "move", "swap", "pour", "correct"])
        if kind == "carry":
            at[vessel] = rng.choice(s.rooms)
            s.tell(kind, a=vessel, b=at[vessel])
        elif kind == "swap":
            at[one], at[other] = at[other], at[one]
            s.tell(kind, a=one, b=other)
        elif kind == "pour" and vessel in at.values():
            at |= {thing: second for thing in things if at[thing] == vessel}
            s.tell(kind, a=vessel, b=second)
        elif kind != "pour" and at[one] != vessel:
            s.tell(kind, a=one, b=vessel, wrong=at[one])
            at[one] = vessel
    for thing in rng.sample(things, 2):
        if at[thing] in at:
            s.ask("room", [at[at[thing]]], s.rooms, a=thing)
        else:
            s.ask("where", [at[thing]], s.vessels, a=thing)
    vessel = at[things[0]]
    s.ask("holds", [thing for thing in things if at[thing] == vessel], things, a=vessel)


def _shells(s: Story, length: int) -> None:
    cups = ["cup 1", "cup 2", "cup 3"]
    s.tell("under", a=s.things[0], b=(at := s.rng.choice(cups)))
    while len(s.statements) < length:
        one, other = s.rng.sample(cups, 2)
        at = {one: other, other: one}.get(at, at)
        s.tell("shuffle", a=one, b=other)
    s.ask("where", [at], cups, a=s.things[0])


def _counts(s: Story, length: int) -> None:
    rng, vessels = s.rng, s.vessels[:2]
    held = {vessel: rng.randint(4, 12) for vessel in vessels}
    for vessel, count in held.items():
        s.tell("count", n=_either(count, rng), a=s.plural, b=vessel)
    while len(s.statements) < length:
        (one, other), amount = rng.sample(vessels, 2), rng.randint(2, 4)
        kind = rng.choice(["add", "add", "take", "take", "shift", "recount"])
        if kind in ("take", "shift") and amount > held[one]:
            continue
        held[one] = {"add": held[one] + amount, "recount": amount + 3}.get(kind, held[one] - amount)
        held[other] += amount * (kind == "shift")
        s.tell(kind, n=_either(amount + 3 * (kind == "recount"), rng), a=s.plural, b=one, c=other)
    for vessel, count in held.items():
        s.ask("many", [str(count)], [str(each) for each in range(60)], a=s.plural, b=vessel)


def _comparisons(s: Story, length: int) -> None:
    """The weights come among other news."""
    order, deeds = s.things, [*range(3), *[-1] * (length - 3)]
    s.rng.shuffle(deeds)
    for deed in deeds:
        if deed < 0:
            s.tell("carry", a=s.rng.choice(s.vessels), b=s.rng.choice(s.rooms))
        else:
            kind = s.rng.choice(["heavier", "lighter", "double", "half"])
            one, other = order[deed : deed + 2][:: 1 if kind in ("heavier", "double") else -1]
            s.tell(kind, a=one, b=other)
    s.ask(*s.rng.choice([("heaviest", order[:1]), ("lightest", order[-1:])]), order)
    one, other = s.rng.sample(order, 2)
    is_so = order.index(one) < order.index(other)
    s.ask("outweighs", ["yes" if is_so else "no"], ["yes", "no"], a=one, b=other)


def _household(s: Story, length: int) -> None:
    """A door, a colour, and a thing that goes from hand to hand."""
    rng, now = s.rng, dict[str, str]()
    kinds = ["door", "colour", "give", "walk"]
    for kind in kinds + rng.choices(kinds, k=length - len(kinds)):
        if kind == "door":
            now[kind] = "shut" if now.get(kind) == "open" else "open"
            s.tell(now[kind], a=s.opening)
        elif kind == "colour":
            now[kind] = rng.choice(s.words.colours)
            s.tell(kind, a=s.things[0], b=now[kind])
        elif kind == "give":
            taker = next(each for each in s.people if each != now.get(kind))
            s.tell(kind if kind in now else "hold", a=s.things[1], b=taker, c=now.get(kind))
            now[kind] = taker
        else:
            now[person := rng.choice(s.people)] = rng.choice(s.rooms)
            s.tell(kind, a=person, b=now[person])
    s.ask("open", ["yes" if now["door"] == "open" else "no"], ["yes", "no"], a=s.opening)
    s.ask("colour", [now["colour"]], s.words.colours, a=s.things[0])
    if now["give"] in now:
        s.ask("room", [now[now["give"]]], s.rooms, a=s.things[1])
    else:
        s.ask("who", [now["give"]], s.people, a=s.things[1])


def _either(number: int, rng: Random) -> str:
    return rng.choice([str(number), spell(number)])


_KINDS = (_containers, _counts, _comparisons, _household, _containers, _shells)
