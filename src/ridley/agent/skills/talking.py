"""Skills that speak."""

from typing import Annotated, Literal

from ridley.agent.skill import Quoted, skill, succeeded
from ridley.contract.errors import BeyondMeError
from ridley.contract.messages import Outcome, Recollection
from ridley.contract.ports import Robot

_INSTEAD = "I can drive to a cell or a named place, move, turn, look and speak."
REASONS = {
    "hands": f"I have no arms, so I cannot handle things. {_INSTEAD}",
    "search": f"I cannot search for things. {_INSTEAD}",
    "unable": f"That is not something I can do. {_INSTEAD}",
    "unclear": 'I did not understand that. Try "go to 3, 4", "turn left" or "what do you see?"',
}

Subject = Literal["pose", "scene", "actions", "places"]


@skill("say", {"say good evening": 'say("good evening")'})
def say(robot: Robot, text: Annotated[str, Quoted()]) -> Outcome:
    """Speaks."""
    robot.voice.say(text)
    return succeeded(f'said "{text}"')


@skill("recall", {"where are you?": 'recall("pose")'})
def recall(robot: Robot, subject: Subject) -> Outcome:
    """Says where it is, what it last saw or did, or which places it knows."""
    answer = _answer(robot.memory.recall(), subject)
    robot.voice.say(answer)
    return succeeded(answer)


@skill(
    "decline",
    {
        "bring me a fork": 'decline("hands")',
        "find my glasses": 'decline("search")',
        "what is 6 times 8?": 'decline("unable")',
        "go to": 'decline("unclear")',
    },
    ends_goal=True,
)
def decline(robot: Robot, reason: Literal["hands", "search", "unable", "unclear"]) -> Outcome:
    """Says why it cannot, and what it can do instead."""
    raise BeyondMeError(REASONS[reason])


def _answer(memory: Recollection, subject: Subject) -> str:
    if subject == "pose":
        return f"I am {memory.body.whereabouts()}." if memory.body else "I do not know where I am."
    if subject == "scene":
        return (
            f"I last saw this: {memory.scene.description}"
            if memory.scene
            else "I have seen nothing."
        )
    if subject == "places":
        return f"I know {', '.join(f'{name} at {cell}' for name, cell in memory.places.items())}."
    actions = [
        " ".join([step.call.skill.replace("_", " "), *map(str, step.call.args.values())])
        + ("" if step.state == "succeeded" else f" ({step.state})")
        for step in memory.actions[-3:]
    ]
    return f"My last actions: {'; '.join(actions)}." if actions else "I have done nothing yet."
