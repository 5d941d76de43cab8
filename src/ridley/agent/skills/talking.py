"""Skills that speak."""

from typing import Annotated, Literal

from ridley.agent.skill import Quoted, Stated, skill, succeeded
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot

_INSTEAD = "I can drive to a cell or a named place, look, find things, follow and speak."
_REASONS = {
    "hands": f"I have no arms, so I cannot handle things. {_INSTEAD}",
    "unable": f"That is not something I can do. {_INSTEAD}",
    "unclear": 'I did not understand that. Try "go to 3, 4", "turn left" or "what do you see?"',
}
_SMALL_TALK = (
    "Hello!",
    "My name is Ridley. I am a small robot.",
    "Fine, thank you.",
    "Glad to help.",
    "Goodbye!",
    "I can drive, turn, look and speak.",
)


@skill("say", {"say good evening": 'say("good evening")', "thanks": 'say("Glad to help.")'})
def say(robot: Robot, text: Annotated[str, Quoted(), Stated(_SMALL_TALK)]) -> Outcome:
    """Speaks."""
    robot.voice.say(text)
    return succeeded(f'said "{text}"')


@skill("ask", {"ask me where to go": 'ask("where to go")'})
def ask(robot: Robot, question: Annotated[str, Quoted()]) -> Outcome:
    """Asks, and waits for the answer."""
    spoken = question if question.endswith(("?", ".")) else f"{question}?"
    robot.voice.say(spoken)
    if (answer := robot.person.answer(spoken)) is None:
        raise RidleyError(f'I asked "{spoken}" and nobody answered')
    return succeeded(answer)


@skill(
    "decline",
    {
        "bring me a fork": 'decline("hands")',
        "switch the heater off": 'decline("hands")',
        "book me a taxi": 'decline("unable")',
        "go to": 'decline("unclear")',
    },
    ends_goal=True,
)
def decline(robot: Robot, reason: Literal["hands", "unable", "unclear"]) -> Outcome:
    """Says why it cannot, and what it can do instead. It has no arms."""
    raise BeyondMeError(_REASONS[reason])
