"""The planner's ports, wired straight to the objects that the nodes would hold."""

import functools
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from ridley.agent.history import History
from ridley.agent.planner import Planner
from ridley.contract.errors import BeyondMeError, ReplacedError
from ridley.contract.messages import NO_CAMERA, REPLACED, Aim, Call, FinalState, Scene, Trace
from ridley.contract.ports import Robot
from ridley.contract.sensing import Picture
from ridley.contract.settings import (
    CameraSettings,
    DescriberSettings,
    MemorySettings,
    MotionSettings,
    SimSettings,
    read_settings,
)
from ridley.contract.state import StateFolder
from ridley.memory.whole import WholeMemory
from ridley.navigation.shelf import Shelf
from ridley.offline.body import SimulatedBody
from ridley.sim.simulator import Simulator, Truth
from ridley.vision.describer import Describer


class Report(Truth):
    """How one text went. The distance and the collisions are that text's own."""

    goal: str
    state: Literal["waiting"] | FinalState
    detail: str
    calls: list[Call]
    said: list[str]


@dataclass(frozen=True)
class Listener:
    on_report: Callable[[Report], None]
    on_step: Callable[[Trace], None] = lambda _step: None
    on_text: Callable[[str], None] = lambda _text: None
    answer: Callable[[str], str | None] | None = None
    """It answers questions, in place of the next text."""


def _complain(problem: str) -> None:
    print(f"ridley: {problem}", file=sys.stderr)


class OfflineRobot:
    def __init__(
        self, parameters: Mapping[str, Mapping[str, object]], keeps_state: bool = False
    ) -> None:
        """`parameters` holds each node's, by its name."""
        remembering, began_s = read_settings(MemorySettings, parameters["memory"]), time.time()
        folder = StateFolder(remembering.state_dir, "", True) if keeps_state else None
        self.memory = WholeMemory(
            remembering,
            folder.memory if folder else None,
            lambda: began_s + self.body.now_s,
            _complain,
        )
        self._simulator = Simulator(read_settings(SimSettings, parameters["sim"]))
        motion = read_settings(MotionSettings, parameters["motion"])
        shelf = Shelf(folder.maps, _complain) if folder else None
        self.body = SimulatedBody(self._simulator, motion, self.memory.working.note_body, shelf)
        self._camera = read_settings(CameraSettings, parameters["camera"])
        self._vision = read_settings(DescriberSettings, parameters["describer"])
        self.picture: Callable[[], Picture] = self._simulator.picture
        self.looks = 0
        self._said: list[str] = []
        self._calls: list[Call] = []
        self.ports = Robot(self.body, self, self.memory, self, self)
        self._history = History()
        self._listener = Listener(lambda _report: None)
        self._texts: deque[str] = deque()
        self._text, self._before = "", self._simulator.truth()
        self._is_put_back = self.has_dropped_a_goal = False

    @functools.cached_property
    def describer(self) -> Describer:
        return Describer(self._vision)

    def problem(self) -> str | None:
        return NO_CAMERA if self._camera.camera.lower() == "none" else None

    def look(self, question: str = "", aim: Aim | None = None) -> Scene:
        if problem := self.problem():
            raise BeyondMeError(problem)
        pose, taken_s = self.body.state().pose, self.body.now_s
        if is_dream := bool(aim and aim.is_dream):
            view = self.describer.dream(question)[1]
        else:
            view = self.describer.look(self.picture(), question, aim)
        self.body.wait(view.seconds)
        self.looks += 1
        scene = Scene(**dict(view), frame_stamp=taken_s, pose=pose, camera=self._camera)
        if not is_dream:
            self.memory.note_scene(scene)
        return scene

    def say(self, text: str) -> None:
        self._said.append(text)

    def answer(self, question: str) -> str | None:
        if self._listener.answer and (answer := self._listener.answer(question)):
            self._texts.appendleft(answer)
        elif self._listener.answer or not self._texts:
            return None
        self._calls.append(Call(skill="ask", args={"question": question}))
        self._report("waiting", question)
        return self._take_text()

    def take_answer_as_goal(self) -> None:
        self._is_put_back = self.has_dropped_a_goal = True

    def converse(self, texts: Iterable[str], planner: Planner, listener: Listener) -> None:
        """Each text gets one report. One that follows a question is its answer."""

        def note(step: Trace) -> None:
            # A question that was answered is in the report of the text before.
            was_answered = step.call.skill == "ask" and step.state == "succeeded"
            if step.state != "running" and not was_answered:
                self._calls.append(step.call)
            self.memory.note_step(step)
            listener.on_step(step)

        self._texts, self._listener = deque(texts), listener
        while self._texts or self._is_put_back:
            goal = self._text if self._is_put_back else self._take_text()
            self._is_put_back, self._calls = False, []
            self.memory.begin_goal(goal)
            try:
                outcome = planner.pursue(goal, self.ports, self._history, note)
            except ReplacedError:
                outcome = REPLACED
            if not self._is_put_back:
                self._report(outcome.state, outcome.detail)
        if self.memory.records.store.path:
            self.memory.rest()

    def carry_out(
        self, goal: str, planner: Planner, on_step: Callable[[Trace], None] = lambda _step: None
    ) -> Report:
        reports: list[Report] = []
        self.converse([goal], planner, Listener(reports.append, on_step))
        return reports[0]

    def _take_text(self) -> str:
        self._text, self._before = self._texts.popleft(), self._simulator.truth()
        self._said, self._calls = [], []
        self._listener.on_text(self._text)
        return self._text

    def _report(self, state: Literal["waiting"] | FinalState, detail: str) -> None:
        truth = dict(self._simulator.truth()) | {"stamp": self.body.now_s}
        truth["distance_m"] -= self._before.distance_m
        truth["collisions"] -= self._before.collisions
        self._listener.on_report(
            Report(
                goal=self._text,
                state=state,
                detail=detail,
                calls=self._calls,
                said=self._said,
                **truth,
            )
        )
