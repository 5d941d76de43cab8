"""The planner: its models and skills, put together from its settings."""

from collections.abc import Callable
from dataclasses import replace

from ridley.agent.adviser import Adviser
from ridley.agent.deliberation import Deliberation
from ridley.agent.history import History
from ridley.agent.prompt import INSTRUCTION
from ridley.agent.pursuit import Pursuit
from ridley.agent.skills.loading import load_skills
from ridley.agent.unattended import Unattended
from ridley.contract.errors import CancelledError, ReplacedError, RidleyError
from ridley.contract.language import CheckCancelled, LanguageModel
from ridley.contract.messages import REPLACED, Appointment, Outcome, Trace
from ridley.contract.ports import Robot
from ridley.contract.requests import checked_text
from ridley.contract.settings import PlannerSettings
from ridley.inference.catalogue import locate
from ridley.inference.models import open_larger_model, open_model


class Planner:
    def __init__(self, settings: PlannerSettings, model: LanguageModel | None = None) -> None:
        self._settings = settings
        skills = load_skills(settings.skills)
        instruction = settings.instruction or INSTRUCTION
        if settings.larger_model and not settings.larger_endpoint:
            locate(settings.larger_model)

        def open_larger() -> Adviser:
            return Adviser(open_larger_model(settings), skills, instruction)

        adviser = Adviser(model or open_model(settings), skills, instruction)
        self.deliberation = Deliberation(
            adviser, open_larger if settings.larger_model else None, settings
        )
        if model is None and not settings.endpoint:
            # Reads the preamble and pages the weights in, so that the first goal need not wait.
            adviser.reading("ready?", "yes", ("yes", "no"), lambda: None)

    def pursue(
        self,
        goal: str,
        robot: Robot,
        history: History,
        on_step: Callable[[Trace], None],
        check_cancelled: CheckCancelled = lambda: None,
        appointment: Appointment | None = None,
    ) -> Outcome:
        history.begin_goal()
        if appointment:
            robot = replace(robot, body=Unattended(robot.body))
        pursuit = Pursuit(
            self.deliberation, self._settings, robot, history, on_step, check_cancelled
        )
        try:
            outcome = pursuit.run(checked_text(goal), appointment)
            if outcome.state == "cancelled":
                # The wheels may tell of it first, and not know why.
                check_cancelled()
        except RidleyError as error:
            outcome = Outcome(state="failed", detail=str(error))
        except CancelledError as error:
            if pursuit.bookmark:
                history.leave(pursuit.bookmark, isinstance(error, ReplacedError))
            raise
        if pursuit.bookmark and outcome.state in ("failed", "cancelled"):
            history.leave(pursuit.bookmark, outcome == REPLACED)
        return outcome

    def plan(self, goal: str) -> list[Trace]:
        """The steps that a goal begins with if all goes well, up to one whose result matters."""
        steps: list[Trace] = []
        pursuit = Pursuit(
            self.deliberation, self._settings, None, History(), steps.append, lambda: None
        )
        pursuit.run(checked_text(goal))
        return steps
