"""When the planner's character may take a turn: never over a goal, a voice or a `stop`."""

import contextlib
import math
import time
from collections.abc import Callable

from ridley.agent.character.life import Life
from ridley.agent.goals import GoalDesk
from ridley.contract import topics
from ridley.contract.character import Character
from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.messages import BodyState, EarsState, Trace, VoiceState
from ridley.contract.ports import Robot
from ridley.contract.settings import PlannerSettings
from ridley.inference.models import open_talk_model
from ridley.nodes.common import RidleyNode
from ridley.nodes.latest import Latest

_LEAST_REST_AFTER_TROUBLE_S = 5.0


class Living:
    def __init__(
        self, node: RidleyNode, character: Character, settings: PlannerSettings, desk: GoalDesk
    ) -> None:
        self._node, self._character, self._settings, self._desk = node, character, settings, desk
        self._life: Life | None = None
        self._body, self._voice = Latest[BodyState](), Latest[VoiceState]()
        self._ears = Latest[EarsState]()
        self._due_s, self._holds, self._is_preparing = -math.inf, math.inf, False
        node.listen(topics.BODY, self._on_body)
        node.listen(topics.VOICE, self._voice.put)
        node.listen(topics.EARS, self._ears.put)

    def lend_to(self, robot: Robot, check_cancelled: Callable[[], None]) -> Robot:
        if self._life is None:
            return robot
        self._life.check_cancelled = check_cancelled
        return self._life.lend_to(robot)

    def note_step(self, step: Trace) -> None:
        """Of a goal. Only another goal undoes a stop."""
        self._due_s = time.monotonic() + self._settings.rest_s
        if self._life:
            self._life.was_told_to_stop = step.call.skill == "stop"

    def check_free(self) -> None:
        body = self._body.get()
        is_interrupted = self._is_hearing() and not self._is_preparing
        if not self._desk.is_idle or is_interrupted or (body and body.is_held):
            raise CancelledError

    def take_turn_if_due(self, robot: Robot, on_step: Callable[[Trace], None]) -> None:
        self._is_preparing = self._is_hearing()
        if self._is_preparing:
            self._prepare_to_reply(robot)
            return
        if time.monotonic() < self._due_s:
            return
        rest_s, body, voice = self._settings.rest_s, self._body.get(), self._voice.get()
        try:
            life = self.loaded()
            if not body or body.moving or not voice or voice.is_speaking:
                return
            life.check_cancelled = self.check_free
            with contextlib.suppress(CancelledError):
                self.check_free()
                if step := life.take_turn(robot):
                    on_step(step)
                    self._node.log.info(f"{step.call.skill}: {step.observation}")
            self._node.report_problem(None)
        except RidleyError as error:
            self._node.report_problem(str(error))
            rest_s = max(rest_s, _LEAST_REST_AFTER_TROUBLE_S)
        self._due_s = time.monotonic() + rest_s

    def loaded(self) -> Life:
        if self._life is None:
            self._life = Life(self._character, self._settings, open_talk_model(self._settings))
            self._life.was_told_to_stop = bool((body := self._body.get()) and body.holds)
        return self._life

    def _is_hearing(self) -> bool:
        return bool((ears := self._ears.get()) and ears.is_hearing)

    def _prepare_to_reply(self, robot: Robot) -> None:
        """While the person still speaks. A server is not sent requests for this."""
        if self._life and not self._settings.talk_endpoint:
            self._life.check_cancelled = self.check_free
            with contextlib.suppress(CancelledError, RidleyError):
                self._life.prepare_to_reply(robot)

    def _on_body(self, body: BodyState) -> None:
        self._body.put(body)
        if self._life and body.holds > self._holds:
            self._life.was_told_to_stop = True
        self._holds = body.holds
