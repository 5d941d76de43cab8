"""The planner's ports, wired straight to the objects that the nodes would hold."""

import functools
from collections.abc import Callable, Mapping

from ridley.agent.planner import Planner
from ridley.contract.errors import BeyondMeError
from ridley.contract.messages import NO_CAMERA, Call, Outcome, Scene, Trace, View
from ridley.contract.ports import Robot
from ridley.contract.settings import (
    CameraSettings,
    DescriberSettings,
    MemorySettings,
    MotionSettings,
    SimSettings,
    read_settings,
)
from ridley.memory.working import WorkingMemory
from ridley.offline.body import SimulatedBody
from ridley.sim.simulator import Simulator, Truth
from ridley.vision.describer import Describer


class Report(Outcome, Truth):
    """How one goal went. The distance and the collisions are that goal's own."""

    goal: str
    calls: list[Call]
    said: list[str]


class OfflineRobot:
    def __init__(self, parameters: Mapping[str, Mapping[str, object]]) -> None:
        """`parameters` holds each node's, by its name."""
        self._memory = WorkingMemory(read_settings(MemorySettings, parameters["memory"]))
        self._simulator = Simulator(read_settings(SimSettings, parameters["sim"]))
        motion = read_settings(MotionSettings, parameters["motion"])
        self.body = SimulatedBody(self._simulator, motion, self._memory.note_body)
        self._camera = read_settings(CameraSettings, parameters["camera"])
        self._vision = read_settings(DescriberSettings, parameters["describer"])
        self._said: list[str] = []

    @functools.cached_property
    def _describer(self) -> Describer:
        return Describer(self._vision)

    def look(self, question: str) -> View:
        if self._camera.camera.lower() == "none":
            raise BeyondMeError(NO_CAMERA)
        view = self._describer.glance(self._simulator.picture(), question)
        pose = self.body.state().pose
        self._memory.note_scene(
            Scene(**dict(view), frame_stamp=self.body.now_s, pose=pose, camera=self._camera)
        )
        return view

    def say(self, text: str) -> None:
        self._said.append(text)

    def carry_out(
        self, goal: str, planner: Planner, on_step: Callable[[Trace], None] = lambda _step: None
    ) -> Report:
        calls = []

        def note(step: Trace) -> None:
            calls.append(step.call)
            self._memory.note_step(step)
            on_step(step)

        self._said = []
        before = self._simulator.truth()
        outcome = planner.pursue(goal, Robot(self.body, self, self._memory, self), note)
        truth = dict(self._simulator.truth()) | {"stamp": self.body.now_s}
        truth["distance_m"] -= before.distance_m
        truth["collisions"] -= before.collisions
        return Report(goal=goal, calls=calls, said=self._said, **dict(outcome), **truth)
