"""What people ask of `motion` directly, with no model between: `moves` and `goal_pose`."""

import math
from collections.abc import Callable

from geometry_msgs.msg import PoseStamped

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.messages import Outcome, Reach, Status, new_id
from ridley.contract.requests import MAX_TEXT_CHARS, read_request
from ridley.navigation.driver import Driver
from ridley.navigation.moves import read_moves
from ridley.nodes.common import INPUTS, RidleyNode
from ridley.nodes.geometry import frame_of, planar
from ridley.nodes.keeping import Keeper
from ridley.nodes.statuses import Statuses


class Orders:
    def __init__(self, node: RidleyNode, driver: Driver, keeper: Keeper) -> None:
        self._node, self._driver = node, driver
        self._announce_status = Statuses(node, keeper).announce
        self._is_repeated_pose = node.repeat_detector(topics.GOAL_POSE)
        node.take_requests(topics.MOVES, self._on_moves)
        node.create_subscription(PoseStamped, topics.GOAL_POSE, self._on_goal_pose, INPUTS)

    def _on_moves(self, payload: str) -> None:
        running = Status(id=new_id(), goal=payload[:MAX_TEXT_CHARS], state="running")
        try:
            request = read_request(payload)
            running = running.model_copy(update={"id": request.id or running.id})
            moves = read_moves(request.text)
        except RidleyError as error:
            self._reporter(running, topics.MOVES)(Outcome(state="failed", detail=str(error)))
            return
        self._announce_status(running)
        report = self._reporter(running, topics.MOVES)
        self._driver.follow_moves(running.id, moves, report, self._node.now_s())

    def _on_goal_pose(self, message: PoseStamped) -> None:
        given, frame = planar(message.pose), frame_of(message)[:80] or "map"
        if self._is_repeated_pose(f"{given} {frame}"):
            return
        goal = f"go to x = {given.x_m:.2f} m, y = {given.y_m:.2f} m in {frame}"
        running = Status(id=new_id(), goal=goal, state="running")
        report = self._reporter(running, topics.GOAL_POSE)
        try:
            x_m, y_m, yaw_rad = self._on_grid(given, frame)
        except RidleyError as error:
            report(Outcome(state="failed", detail=str(error)))
            return
        reach = Reach(x_m=x_m, y_m=y_m, way="path", yaw_rad=yaw_rad)
        self._announce_status(running)
        self._driver.begin(
            running.id,
            lambda route: route.add_action(reach),
            report,
            "a goal pose",
            self._node.now_s(),
        )

    def _on_grid(self, given: Pose, frame: str) -> Pose:
        locator = self._driver.around.locator
        if not all(math.isfinite(value) and abs(value) < 1e9 for value in given):
            raise RidleyError("the pose holds a number that is not finite, or is enormous")
        if frame == "map":
            return given
        if frame in ("base_footprint", "base_link"):
            return locator.pose.then(given)
        if frame != "odom":
            raise RidleyError(f"unknown frame {frame!r}; use map, odom or base_footprint")
        if locator.place is None:
            raise RidleyError("no odometry is arriving on `odom`")
        return locator.pose.then(locator.place.reading.inverse()).then(given)

    def _reporter(self, running: Status, kind: str) -> Callable[[Outcome], None]:
        def report(outcome: Outcome) -> None:
            self._announce_status(running.model_copy(update=dict(outcome)))
            self._node.log.info(f"{kind} {outcome.state}: {outcome.detail}")

        return report
