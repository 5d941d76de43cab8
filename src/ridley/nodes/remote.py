"""The planner's ports, over topics. They are called from its worker thread, and may wait."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from std_msgs.msg import String

from ridley.contract import topics
from ridley.contract.consulting import Consultation, Request
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.grid import Cell
from ridley.contract.maps import FloorMap
from ridley.contract.messages import (
    Action,
    Aim,
    BodyState,
    Command,
    EyesState,
    Halt,
    LookRequest,
    Outcome,
    Recollection,
    Reply,
    Scene,
    Survey,
    SurveyRequest,
    new_id,
)
from ridley.contract.ports import Memory
from ridley.contract.requests import REPEAT_WINDOW_S
from ridley.nodes.common import INPUTS, RidleyNode
from ridley.nodes.latest import Latest

T = TypeVar("T")

_POLL_S = 0.1
_HALTS = 3
_ANSWER_WITHIN_S = 5.0
_LOOK_WITHIN_S = 300.0
_SURVEY_S = _CONSULTED_S = 60.0
_FIRST_SCAN_S = 2.0
_REPEAT_GAP_S = REPEAT_WINDOW_S + 1.0


def halt(send: Callable[[Command], None], body: BodyState | None, only: str | None = None) -> None:
    """Returns at once. It is sent several times, since any one command may be lost."""
    if body:
        command = Command(id=new_id(), boot_id=body.boot_id, action=Halt(only=only))
        for _ in range(_HALTS):
            send(command)


class RemoteRobot(Memory):
    def __init__(self, node: RidleyNode) -> None:
        self.check_cancelled: Callable[[], None] = lambda: None
        self._body = Latest[BodyState]()
        self._eyes = Latest[EyesState]()
        self._answer = Latest[Scene]()
        self._memory = Latest[Recollection]()
        self._survey = Latest[Survey]()
        self._ask_for_survey = node.announcer(topics.SURVEY_REQUEST)
        self._consult = node.announcer(topics.CONSULTATION)
        self._node = node
        self._said_s: dict[str, float] = {}
        self._command = node.announcer(topics.COMMAND)
        self._ask_to_look = node.announcer(topics.LOOK)
        self._speech = node.create_publisher(String, topics.SAY, INPUTS)
        node.listen(topics.BODY, self._body.put)
        node.listen(topics.EYES, self._eyes.put)
        node.listen(
            topics.SCENE, lambda scene: self._answer.put(scene) if scene.request_id else None
        )
        node.listen(topics.UNSEEN, self._answer.put)
        node.listen(topics.MEMORY, self._memory.put)
        node.listen(topics.SURVEY, self._survey.put)

    def halt(self, only: str | None = None) -> None:
        halt(self._command, self._body.get(), only)

    @property
    def now_s(self) -> float:
        return self._node.now_s()

    def wait(self, seconds: float) -> None:
        until_s = self.now_s + seconds
        while self.now_s < until_s:
            self.check_cancelled()
            time.sleep(_POLL_S)

    def state(self) -> BodyState:
        self._heard(self._body, "motion")
        # Just after start-up, the pose may be about to leap to its place on a remembered map.
        self._body.wait(_FIRST_SCAN_S, until=lambda body: bool(body.frame))
        return self._await(
            lambda: self._body.wait(_POLL_S, until=lambda body: not body.moving),
            "the robot did not come to rest",
        )

    def perform(self, action: Action) -> Outcome:
        command = Command(
            id=new_id(), boot_id=self._heard(self._body, "motion").boot_id, action=action
        )
        try:
            while (heard := self._heard(self._body, "motion")).boot_id == command.boot_id:
                self._command(command.model_copy(update={"seen_s": heard.clock_s}))
                if body := self._body.wait(_POLL_S, until=lambda body: command.id in body.finished):
                    return body.finished[command.id]
        except BaseException:
            # Whatever has taken its place is not this command's to stop.
            self.halt(only=command.id)
            raise
        raise RidleyError("the motion node restarted")

    def distances(self, start: Cell, ends: Sequence[Cell]) -> list[float | None]:
        return self._surveyed(SurveyRequest(id=new_id(), start=start, ends=list(ends))).distances_m

    def floor(self) -> FloorMap:
        request = SurveyRequest(id=new_id(), start=Cell(0, 0), ends=[], wants_floor=True)
        floor = self._surveyed(request).floor
        assert floor is not None
        return FloorMap.unpacked(floor)

    def _surveyed(self, request: SurveyRequest) -> Survey:
        def surveyed() -> Survey | None:
            self._heard(self._body, "motion")
            self._ask_for_survey(request)
            return self._survey.wait(_POLL_S, until=lambda survey: survey.id == request.id)

        return self._await(surveyed, "the search of the map took too long", _SURVEY_S)

    def problem(self) -> str | None:
        return self._heard(self._eyes, "camera or describer").problem

    def look(self, question: str = "", aim: Aim | None = None) -> Scene:
        request = LookRequest(id=new_id(), question=question, aim=aim or Aim())
        deadline_s = time.monotonic() + _LOOK_WITHIN_S
        while time.monotonic() < deadline_s:
            if problem := self.problem():
                raise BeyondMeError(problem)
            self._ask_to_look(request)
            if scene := self._answer.wait(
                _POLL_S, until=lambda scene: scene.request_id == request.id
            ):
                if scene.problem:
                    raise RidleyError(scene.problem)
                return scene
        raise RidleyError(f"the describer gave no answer in {_LOOK_WITHIN_S:g} s")

    def recall(self) -> Recollection:
        body = (
            self._body.wait(_FIRST_SCAN_S, until=lambda body: bool(body.frame))
            if self._body.get()
            else None
        )
        if body:
            self._memory.wait(
                _FIRST_SCAN_S, until=lambda held: bool(held.body and held.body.frame == body.frame)
            )
        return self._heard(self._memory, "memory")

    def routine_names(self) -> list[str]:
        return memory.routines if (memory := self._memory.get()) else []

    def consult(self, request: Request) -> Reply:
        consultation = Consultation(id=new_id(), request=request)

        def is_answered(memory: Recollection) -> bool:
            return memory.reply is not None and memory.reply.id == consultation.id

        def answered() -> Reply | None:
            self._heard(self._memory, "memory")
            self._consult(consultation)
            return memory.reply if (memory := self._memory.wait(_POLL_S, is_answered)) else None

        self.recall()
        reply = self._await(answered, "the memory node does not answer", _CONSULTED_S)
        if reply.problem:
            raise RidleyError(reply.problem)
        return reply

    def say(self, text: str) -> None:
        def voice_is_there() -> bool | None:
            if self._speech.get_subscription_count():
                return True
            time.sleep(_POLL_S)
            return None

        self._await(voice_is_there, "the voice node does not answer")
        now_s = time.monotonic()
        self._said_s = {
            said: at_s for said, at_s in self._said_s.items() if now_s < at_s + _REPEAT_GAP_S
        }
        # The voice would take the very same text again so soon for a repeat, and drop it.
        while text in self._said_s:
            text += " "
        self._said_s[text] = now_s
        self._speech.publish(String(data=text))

    def _heard(self, latest: Latest[T], node: str) -> T:
        return self._await(lambda: latest.wait(_POLL_S), f"the {node} node does not answer")

    def _await(
        self, poll: Callable[[], T | None], otherwise: str, within_s: float = _ANSWER_WITHIN_S
    ) -> T:
        deadline_s = time.monotonic() + within_s
        while time.monotonic() < deadline_s:
            self.check_cancelled()
            if (value := poll()) is not None:
                return value
        raise RidleyError(otherwise)
