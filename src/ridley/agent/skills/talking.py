"""Skills that speak."""

from typing import Annotated, Literal

from ridley.agent.skill import Quoted, Stated, skill, succeeded, told
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.messages import ROOTED, Outcome
from ridley.contract.ports import Robot

_INSTEAD = "I can drive to a cell or a named place, look, find things, follow and speak."
_REASONS = {
    "hands": f"I have no arms, so I cannot handle things. {_INSTEAD}",
    "unable": f"That is not something I can do. {_INSTEAD}",
    "talk": f"I have no character to chat with. {_INSTEAD}",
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
    goal = robot.focus.whole_goal
    if robot.persona and goal and text in _SMALL_TALK and (text == goal or text not in goal):
        text = robot.persona.reply(goal, robot)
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
        "what do you think of jazz?": 'decline("talk")',
        "go to": 'decline("unclear")',
    },
    ends_goal=True,
)
def decline(robot: Robot, reason: Literal["hands", "unable", "talk", "unclear"]) -> Outcome:
    """Says why it cannot, and what it can do instead. It has no arms. A character does talk."""
    persona, goal = robot.persona, robot.focus.whole_goal
    is_rooted = persona is not None and robot.body.state().base != "wheels"
    if persona and goal and (reason == "talk" or (reason == "unclear" and is_rooted)):
        return told(robot, persona.reply(goal, robot))
    raise BeyondMeError(_REASONS[reason].replace(_INSTEAD, ROOTED if is_rooted else _INSTEAD))
