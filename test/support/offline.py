from ridley.agent.planner import Planner
from ridley.contract.ports import Completion
from ridley.contract.settings import PlannerSettings
from ridley.launching.parameters import gather
from ridley.offline.robot import OfflineRobot


class ScriptedModel:
    """A test double that writes the given calls in turn, and then the last for ever."""

    is_tuned = True

    def __init__(self):
        self.script = ["stop()"]
        self.probability = 1.0
        self.prompts = []
        self.grammars = []

    def complete(self, prompt, grammar, max_tokens, check_cancelled):
        self.prompts.append(prompt)
        self.grammars.append(grammar)
        text = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        return Completion(text, self.probability)


def scripted(*script, probability=1.0, **settings):
    model = ScriptedModel()
    planner = Planner(model, PlannerSettings(**settings))
    model.script, model.probability = list(script), probability
    return planner, model


def offline_robot(**arguments):
    return OfflineRobot(gather("sim", None, arguments))
