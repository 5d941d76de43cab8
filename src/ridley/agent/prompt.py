"""The instruction and examples that teach a model the skills that it was not tuned on."""

from collections.abc import Collection, Sequence
from random import Random

from ridley.agent.calls import LAST, MORE, written
from ridley.agent.skill import Skill, choices_of
from ridley.agent.transcript import THEN_CALL, THINK, Transcript, aside
from ridley.contract.language import Prompt, Turn

INSTRUCTION = (
    "You steer a small wheeled robot with no arms. Answer each goal with one call, in the goal's "
    "own words. Decline whatever needs hands."
)
MAX_SHOWN_EXAMPLES = 4

_NOTATION = (
    f'End a call with " {LAST}" if it finishes the goal, and with " {MORE}" if more must follow; '
    "you then hear how it went. The calls:"
)
_SEQUENCES = (
    ("go to 8 15, then turn around", "drive 8 15 ;", " ok", "turn around ."),
    ("head for (41, 2) and say hi", "drive 41 2 ;", " failed", "done ."),
    ("if you see a dog, say hi", "spot dog ;", " no", "done ."),
    ("go to the den", "go den ;", " unknown", "clarify ;", " # at (6, 2)\n", "locate 6 2 ."),
    (
        "fetch the post",
        *("fetching needs arms, and i have none", THEN_CALL, "decline hands ."),
    ),
)
_ASIDES = (
    ("is the door open?", "the door is shut", "no"),
    ("do you want me to turn left?", "sure", "yes"),
    ("do you want me to go to 1 2?", "what do you see?", "new"),
)


def preamble(skills: Sequence[Skill], known: Collection[str], instruction: str) -> Prompt:
    """A tuned model is shown only examples, and only of the skills that are new to it."""
    new = [skill for skill in skills if skill.verb not in known]
    examples = [
        Turn(Transcript.of(goal).heard, f"{written(call, [skill])} {LAST}")
        for skill in new
        for goal, call in list(skill.examples.items())[:MAX_SHOWN_EXAMPLES]
    ]
    if known:
        return Prompt("", tuple(examples), "")
    # A small model leans towards whatever it saw last, so like calls are kept apart.
    Random(0).shuffle(examples)
    turns = [Turn(aside(question, answer), f"{word} {LAST}") for question, answer, word in _ASIDES]
    for goal, *texts in _SEQUENCES:
        texts.insert(0, Transcript.of(goal).heard + THINK * (THEN_CALL in texts))
        turns += map(Turn, texts[::2], texts[1::2])
    text = "\n".join([f"{instruction} {_NOTATION}", *map(_listed, new)])
    return Prompt(text, (*turns, *examples), "")


def _listed(skill: Skill) -> str:
    fields = skill.written_fields.items()
    arguments = ("/".join(map(str, choices_of(field))) or name.upper() for name, field in fields)
    return f"{' '.join([skill.verb, *arguments])}: {skill.summary.partition('. ')[0]}"
