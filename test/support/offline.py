from ridley.agent.planner import Planner
from ridley.contract.errors import ReplacedError
from ridley.contract.language import Reply, Usage, meaning_of
from ridley.contract.settings import PlannerSettings
from ridley.launching.parameters import gather
from ridley.offline.robot import Listener, OfflineRobot


class ScriptedModel:
    """A test double that writes the given replies in turn, and then the last for ever.

    A reply is its text, or a dict of texts and their probabilities. Like a real model, it can
    write only what the grammar allows.
    """

    verbs = frozenset({"all"})

    def __init__(self, *script):
        self.script = list(script)
        self.usage = Usage()
        self.prompts = []
        self.thoughts = 0

    def replies(self, prompt, ways, check_cancelled):
        self.prompts.append(prompt)
        entry = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        ways = list(ways)
        for text, probability in (entry if isinstance(entry, dict) else {entry: 1.0}).items():
            if (meaning := meaning_of(text, ways)) is not None:
                yield Reply(meaning, probability)

    def write(self, prompt, max_tokens, seed, check_cancelled):
        self.thoughts += 1
        yield "let me see"

    def transcript(self, index=-1):
        prompt = self.prompts[index]
        first = max(
            i
            for i, (heard, _) in enumerate([*prompt.turns, (prompt.heard, "")])
            if heard[0] in ">?"
        )
        return (
            "".join(f"{heard} {written}" for heard, written in prompt.turns[first:]) + prompt.heard
        )


def scripted(*script, **settings):
    model = ScriptedModel(*script)
    return Planner(PlannerSettings(**settings), model), model


def offline_robot(**arguments):
    return OfflineRobot(gather("sim", None, arguments))


def converse(robot, planner, *texts):
    reports = []
    robot.converse(texts, planner, Listener(reports.append))
    return reports


def interrupt_after(robot, metres):
    """As a new goal does, in mid-drive."""
    truth = robot.body.simulator.truth
    until_m = truth().distance_m + metres

    def on_tick(_velocity):
        if truth().distance_m > until_m:
            robot.body.on_tick = lambda _velocity: None
            raise ReplacedError

    robot.body.on_tick = on_tick


def planned(planner, goal):
    return "; ".join(str(step.call) for step in planner.plan(goal))
