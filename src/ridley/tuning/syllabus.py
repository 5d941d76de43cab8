"""The mix of lessons that an adapter learns from."""

import itertools
from collections.abc import Iterator, Sequence
from random import Random

from ridley.agent.calls import LAST, MORE, text_words, written
from ridley.agent.skill import Skill
from ridley.agent.skills import SKILLS
from ridley.agent.transcript import THEN_CALL, THINK, Transcript, aside
from ridley.contract.language import Turn
from ridley.tuning.episodes import Author, clauses_of
from ridley.tuning.exercises import Exercises
from ridley.tuning.lessons import Lesson, lesson_of
from ridley.tuning.phrasebook import Clause, Filler, Phrasebook, pick

_OWN_EXAMPLES_WEIGHT, _USERS_EXAMPLES_WEIGHT = 0.04, 4.0
_ASIDE_SHARE, _THOUGHT_SHARE, _NOVEL_SHARE = 0.025, 0.012, 0.035
_NOTATION_SHARE = 0.45


def lessons(skills: Sequence[Skill], seed: int) -> Iterator[Lesson]:
    book, rng = Phrasebook.load(), Random(seed)
    for skill in skills:
        weight = _OWN_EXAMPLES_WEIGHT if skill in SKILLS else _USERS_EXAMPLES_WEIGHT
        book.clauses += clauses_of(skill, weight)
    author = Author(book, rng)
    goals = ((e, turns) for e in author.episodes() if (turns := e.turns(skills)))
    exercises = Exercises(book, skills, rng)
    while True:
        if rng.random() < _NOTATION_SHARE:
            yield lesson_of([exercises.exercise()])
            continue
        chance = rng.random()
        if chance < _ASIDE_SHARE:
            clause = pick(book.asides, rng)
            question, _, answer = author.spoken(rng.choice(clause.says)).partition(" # ")
            yield lesson_of([Turn(aside(question, answer), f"{clause.calls[0]} {LAST}")])
        elif chance < _ASIDE_SHARE + _NOVEL_SHARE:
            yield _with_novel_skills(book, rng, (t for _, t in goals if len(t) <= 2), skills)
        else:
            episode, turns = next(goals)
            at = rng.randrange(len(episode.steps))
            if chance > 1 - _THOUGHT_SHARE and (words := episode.steps[at].clause):
                turns = [*turns[:at], *_thought_out(turns[at], words, skills)]
            yield lesson_of(turns)


def _thought_out(turn: Turn, clause: str, skills: Sequence[Skill]) -> list[Turn]:
    verb = turn.written.removeprefix("else ").split()[0]
    name = next((skill.name for skill in skills if skill.verb == verb), verb).replace("_", " ")
    thought = f"the words that count are: {' '.join(text_words(clause))}. so i should {name}\n"
    return [Turn(turn.heard + THINK, thought), Turn(THEN_CALL[1:], turn.written)]


def _with_novel_skills(
    book: Phrasebook, rng: Random, ordinary: Iterator[list[Turn]], skills: Sequence[Skill]
) -> Lesson:
    """Examples of made-up skills, as a user's are shown, and then goals of both kinds."""
    author, taken = Author(book, rng), {skill.verb for skill in skills}
    shown: list[Turn] = []
    # What it would otherwise decline is what a new skill is likeliest to be mistaken for.
    chore = Turn(Transcript.of(author.spoken("$carrying")).heard, f"decline hands {LAST}")
    asked = [[chore], *itertools.islice(ordinary, 2)]
    firsts = []
    for names in rng.sample(list(book.novel), rng.choice([1, 1, 2, 2, 3, 4])):
        clause = book.novel[names]
        verb = rng.choice([*names.split() * 2, author.spoken("{$word|$word_$word2}")])
        if verb in taken:
            continue
        taken.add(verb)
        firsts.append(len(shown))
        made = [_novel_call(verb, clause, book, rng) for _ in range(rng.randint(2, 4))]
        *examples, (goal, text) = made
        shown += (Turn(Transcript.of(said).heard, f"{call} {LAST}") for said, call in examples)
        parts = [(author.spoken("{$opener ||}") + goal, text)]
        if rng.random() < 0.4:
            filler = Filler(book, rng)
            parts = [
                (goal, text),
                (filler.spoken("$errand"), written(filler.meant("$errand"), skills)),
            ]
            rng.shuffle(parts)
        heard = Transcript.of(author.spoken("$then").join(said for said, _ in parts)).heard
        calls = [f"{call} {MORE}" for _, call in parts[:-1]] + [f"{parts[-1][1]} {LAST}"]
        asked.append(list(map(Turn, [heard, " ok"], calls)))
    rng.shuffle(asked)
    return lesson_of([*shown, *itertools.chain(*asked)], untaught=firsts)


def _novel_call(verb: str, clause: Clause, book: Phrasebook, rng: Random) -> tuple[str, str]:
    filler = Filler(book, rng)
    goal = filler.spoken(rng.choice(clause.says))
    return goal, " ".join([verb, *text_words(filler.meant(clause.calls[0]))])
