"""The `describer` node: turns frames into `scene`s, at its own pace and whenever it is asked."""

import math
import time
from typing import NoReturn

from sensor_msgs.msg import CompressedImage

from ridley.contract import topics
from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.messages import (
    BodyState,
    CameraState,
    EarsState,
    EyesState,
    FrameRequest,
    LookRequest,
    Scene,
    View,
)
from ridley.contract.pictures import read_picture
from ridley.contract.sensing import Picture
from ridley.contract.settings import CameraMount, DescriberSettings
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, run, seconds_of
from ridley.nodes.latest import Latest
from ridley.vision.album import keep_picture
from ridley.vision.describer import Describer

_FRAME_TIMEOUT_S = 3.0
_RETRY_S = 3.0
_HELD_FOR_S = 20.0
_REST_IN_A_SEARCH_S = 30.0
# Even at the lowest priority, a glance slows the model that works out an answer.
_QUIET_FOR_AN_ANSWER_S = 2.5


class DescriberNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("describer")
        self._settings = self.settings(DescriberSettings)
        self._camera = Latest[CameraState]()
        self._body = Latest[BodyState]()
        self._frame = Latest[CompressedImage]()
        self._request = Latest[LookRequest]()
        self._answered: str | None = None
        self._in_hand: LookRequest | None = None
        self._last: tuple[Picture, Scene] | None = None
        """The picture that was last read, and when and where it was taken."""
        self._checked_s = -math.inf
        self._heard_s, self._was_hearing = -math.inf, False
        self._announce_unseen = self.announcer(topics.UNSEEN)
        self.listen(topics.EARS, self._on_ears)
        self._model_problem: str | None = None
        self._announce_scene = self.announcer(topics.SCENE)
        self._announce_eyes = self.announcer(topics.EYES)
        self._ask_for_frame = self.announcer(topics.FRAME_REQUEST)
        self.listen(topics.CAMERA, self._camera.put)
        self.listen(topics.BODY, self._body.put)
        self.listen(topics.LOOK, self._request.put)
        self.create_subscription(CompressedImage, topics.FRAME, self._frame.put, 1)
        self.every(HEARTBEAT_S, self._tell)
        # It takes only the time that the planner and the control loop leave over.
        self.start_model(self._work, niceness=19)

    def _tell(self) -> None:
        if camera := self._camera.get():
            self._announce_eyes(EyesState(problem=camera.problem or self._model_problem))

    def _on_ears(self, ears: EarsState) -> None:
        """It comes each second, and also when hearing begins or ends."""
        if ears.is_hearing or self._was_hearing:
            self._heard_s = time.monotonic()
        self._was_hearing = ears.is_hearing

    def _working_camera(self) -> CameraState:
        while not (camera := self._camera.wait(1, until=lambda camera: camera.problem is None)):
            pass
        return camera

    def _load(self) -> Describer:
        """Only once there is a camera: a robot without one is spared the memory."""
        while True:
            self._working_camera()
            try:
                describer = Describer(self._settings, self._gives_way)
            except RidleyError as error:
                self.report_problem(str(error))
                self._model_problem = f"I cannot look: {error}."
                time.sleep(_RETRY_S)
            else:
                self._model_problem = None
                self.report_problem(None)
                return describer

    def _work(self) -> NoReturn:
        describer = self._load()
        period_s, rest_s = self._settings.period_s, 0.0
        while True:
            request = self._request.wait(rest_s, until=lambda request: request.id != self._answered)
            rest_s = period_s or _RETRY_S
            if request and request.aim.sought and not request.aim.is_held:
                # An unasked glance would hold up the search's next one.
                rest_s = max(rest_s, _REST_IN_A_SEARCH_S)
            self._in_hand = request
            try:
                if self._gives_way():
                    raise CancelledError
                if request and request.aim.is_dream:
                    picture, view = describer.dream(request.question)
                    keep_picture(self.folder.dreams, picture, time.time())
                    self._answer_unseen(request, view)
                elif request or period_s:
                    self._describe(describer, request)
            except CancelledError:
                rest_s = 0.0
                self._request.wait(HEARTBEAT_S, until=self._is_new)
            except RidleyError as error:
                self.log.error(str(error))
                if request:
                    self._answer_unseen(request, View(description=""), str(error))

    def _is_new(self, request: LookRequest) -> bool:
        return request.id not in (self._answered, self._in_hand and self._in_hand.id)

    def _gives_way(self) -> bool:
        """To someone who is speaking, or who waits for an answer from the last picture."""
        request, in_hand = self._request.get(), self._in_hand
        if request and self._is_new(request):
            return request.aim.is_urgent and self._held() is not None
        is_unasked = in_hand is None or in_hand.aim.yields
        return is_unasked and time.monotonic() < self._heard_s + _QUIET_FOR_AN_ANSWER_S

    def _answer_unseen(self, request: LookRequest, view: View, problem: str | None = None) -> None:
        self._answered = request.id
        nowhere = {"frame_stamp": 0, "pose": None, "camera": CameraMount()}
        self._announce_unseen(
            Scene(**dict(view), **nowhere, request_id=request.id, problem=problem)
        )

    def _describe(self, describer: Describer, request: LookRequest | None) -> None:
        camera, checked_s = self._working_camera(), self._checked_s
        if request and request.aim.is_held and (held := self._held()):
            picture, scene = held
        else:
            self._frame.clear()
            self._ask_for_frame(FrameRequest())
            if (frame := self._frame.wait(_FRAME_TIMEOUT_S)) is None:
                return
            body, picture = self._body.get(), read_picture(bytes(frame.data))
            checked_s = time.monotonic()
            if request is None and describer.has_read(picture):
                self._checked_s = checked_s
                return
            taken = {"frame_stamp": seconds_of(frame.header.stamp), "pose": body and body.pose}
            scene = Scene(description="", camera=camera.mount, **taken)
        view = describer.look(picture, *((request.question, request.aim) if request else ()))
        self._last, self._checked_s = (picture, scene), checked_s
        if request:
            self._answered = request.id
        self._announce_scene(
            scene.model_copy(update=dict(view) | {"request_id": request and request.id})
        )

    def _held(self) -> tuple[Picture, Scene] | None:
        """The last picture, if it is recent and the robot has not moved since."""
        last, is_recent = self._last, time.monotonic() - self._checked_s < _HELD_FOR_S
        return last if last and is_recent and last[1].was_taken_from(self._body.get()) else None


def main() -> None:
    run(DescriberNode)


if __name__ == "__main__":
    main()
