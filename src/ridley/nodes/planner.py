"""The `planner` node: `goal` in, `status` and `trace` out."""

import contextlib
import math
from dataclasses import dataclass
from datetime import datetime
from typing import NoReturn

from ridley.agent.episodes import Episode, EpisodeLog
from ridley.agent.goals import Goal, GoalDesk
from ridley.agent.history import History
from ridley.agent.planner import Planner
from ridley.contract import topics
from ridley.contract.character import read_character
from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.messages import (
    ROAMING_QUESTION,
    BodyState,
    Outcome,
    Recollection,
    Status,
    Trace,
)
from ridley.contract.ports import Focus, Nobody, Robot
from ridley.contract.settings import PlannerSettings
from ridley.nodes.common import RidleyNode, run
from ridley.nodes.living import Living
from ridley.nodes.remote import RemoteRobot
from ridley.nodes.statuses import Statuses

_BETWEEN_APPOINTMENTS_S = 3.0
_LIVING_POLL_S = 0.2


@dataclass(frozen=True)
class _Asker:
    desk: GoalDesk
    goal: Goal
    timeout_s: float

    def answer(self, question: str) -> str | None:
        return self.desk.await_answer(self.goal, question, self.timeout_s)

    def take_answer_as_goal(self) -> None:
        self.desk.promote_answer(self.goal)


class PlannerNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("planner")
        self._settings = self.settings(PlannerSettings)
        self._planner: Planner | None = None
        self._focus, self._history = Focus(), History()
        self._holds = math.inf
        self._remote = RemoteRobot(self)
        self._announce_status = Statuses(self, self.keeper(self._settings)).announce
        self._episodes = EpisodeLog(self.log_folder)
        self._announce_step = self.announcer(topics.TRACE)
        self._desk = GoalDesk(self._report, self._remote.halt)
        self.take_requests(topics.GOAL, self._desk.receive)
        self.listen(topics.BODY, self._on_body)
        self._is_moving, self._offered_s = True, -math.inf
        self.listen(topics.MEMORY, self._on_memory)
        character = read_character(self._settings.character)
        self._living = character and Living(self, character, self._settings, self._desk)
        self.start_model(self._work, niceness=10)

    def close(self) -> None:
        self._desk.cancel("the planner shut down")

    def _on_body(self, body: BodyState) -> None:
        """A `stop` ends the goal, even between drives.

        The planner does not subscribe to `stop`: `ros2 topic pub --once` waits for one subscriber,
        and that must be one with the wheels.
        """
        if body.holds > self._holds:
            self._desk.cancel("stopped by `stop`")
        self._holds, self._is_moving = body.holds, body.moving
        if body.may_roam:
            self._desk.agree_to(ROAMING_QUESTION)

    def _on_memory(self, memory: Recollection) -> None:
        """The agenda waits for a list of moves too."""
        is_rested = not 0 <= self.now_s() - self._offered_s < _BETWEEN_APPOINTMENTS_S
        if memory.due and is_rested and not self._is_moving and self._desk.offer(memory.due):
            self._offered_s = self.now_s()

    def _report(self, status: Status) -> None:
        self._announce_status(status)
        self.log.info(f"{status.state}: {status.detail or status.goal}")

    def _loaded(self) -> Planner:
        """Tried again for each goal, so that fetching a missing model needs no restart."""
        if self._planner is None:
            self._planner = Planner(self._settings)
            self.report_problem(None)
            self.log.info("ready for goals")
        return self._planner

    def _work(self) -> NoReturn:
        try:
            self._loaded()
            if self._living:
                self._living.loaded()
        except RidleyError as error:
            self.report_problem(str(error))
        remote = self._remote
        while True:
            if goal := self._desk.take(_LIVING_POLL_S if self._living else None):
                episode = Episode(id=goal.id, goal=goal.text, began=datetime.now())
                with contextlib.suppress(CancelledError):
                    self._desk.finish(goal, self._pursue(goal, episode))
                episode.outcome = goal.outcome
                self._episodes.add(episode)
            elif self._living:
                remote.check_cancelled = self._living.check_free
                robot = Robot(remote, remote, remote, remote, Nobody())
                self._living.take_turn_if_due(robot, self._announce_step)

    def _pursue(self, goal: Goal, episode: Episode) -> Outcome:
        def on_step(step: Trace) -> None:
            self._announce_step(step.model_copy(update={"id": goal.id}))
            episode.note_step(step)
            if self._living:
                self._living.note_step(step)

        try:
            planner = self._loaded()
        except RidleyError as error:
            return Outcome(state="failed", detail=str(error))
        planner.deliberation.on_decision = episode.note_choice
        remote = self._remote
        remote.check_cancelled = goal.check_cancelled
        person = _Asker(self._desk, goal, self._settings.answer_timeout_s)
        robot = Robot(remote, remote, remote, remote, person, self._focus)
        if self._living:
            robot = self._living.lend_to(robot, goal.check_cancelled)
        return planner.pursue(
            goal.text, robot, self._history, on_step, goal.check_cancelled, goal.appointment
        )


def main() -> None:
    run(PlannerNode)


if __name__ == "__main__":
    main()
