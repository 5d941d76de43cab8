"""The `motion` node's maps and poses: others' come in, and its own go out."""

import array
import cmath
import zlib
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped, PoseWithCovarianceStamped
from nav_msgs.msg import OccupancyGrid, Path
from rclpy.qos import DurabilityPolicy, QoSProfile

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.maps import map_from_grid
from ridley.contract.settings import MotionSettings
from ridley.navigation.charts import Chart
from ridley.navigation.driver import Driver
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, seconds_of
from ridley.nodes.frames import Transforms
from ridley.nodes.geometry import fill_pose, frame_of, planar

_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_MOST_POSES = 200


class MapTopics:
    def __init__(
        self, node: RidleyNode, driver: Driver, worker: Executor, settings: MotionSettings
    ) -> None:
        self._node, self._driver, self._worker = node, driver, worker
        self._around = driver.around
        self._charting: Future[Chart] | None = None
        self._map_digest: object = None
        self._showed_path = False
        self._transforms = Transforms(node) if settings.publish_tf else None
        self._owns_map_frame = False
        self._grid = node.create_publisher(OccupancyGrid, topics.GRID, _LATCHED)
        self._path = node.create_publisher(Path, topics.PATH, 1)
        if settings.map.lower() == "auto":
            _subscribe_with_history(node, OccupancyGrid, topics.MAP, self._on_map)
        for name in topics.LOCALISERS:
            _subscribe_with_history(node, PoseWithCovarianceStamped, name, self._on_localiser)
        node.create_subscription(PoseWithCovarianceStamped, topics.INITIAL_POSE, self._on_guess, 1)
        node.every(1.0, self._show)

    def take_new_chart(self) -> None:
        if self._charting is not None and self._charting.done():
            charting, self._charting = self._charting, None
            try:
                self._around.chart = charting.result()
            except RidleyError as error:
                self._node.report_problem(f"refused: {error}")

    def place_odometry(self, odom_frame: str) -> None:
        """`map` to `odom`, as REP 105 has it."""
        place = self._around.locator.place
        if self._transforms and self._owns_map_frame and place:
            self._transforms.send(("map", odom_frame, place.pose.then(place.reading.inverse())))

    def _on_map(self, message: OccupancyGrid) -> None:
        info, percents = message.info, np.frombuffer(message.data, np.int8)
        shape = info.width, info.height, info.resolution, planar(info.origin)
        if (digest := (shape, zlib.crc32(percents.data))) != self._map_digest:
            self._map_digest = digest
            if self._charting is not None:
                self._charting.cancel()
            self._charting = self._worker.submit(lambda: Chart(map_from_grid(percents, *shape)))

    def _on_localiser(self, message: PoseWithCovarianceStamped) -> None:
        if (pose := _pose_on_map(message)) is not None:
            stamp_s = seconds_of(message.header.stamp)
            age_s = max(self._node.stamp_s() - stamp_s, 0.0) if stamp_s else 0.0
            self._around.on_localiser(pose, self._node.now_s() - age_s)

    def _on_guess(self, message: PoseWithCovarianceStamped) -> None:
        if (pose := _pose_on_map(message)) is not None:
            self._around.on_guess(pose)

    def _show(self) -> None:
        names = map(self._node.resolve_topic_name, topics.LOCALISERS)
        has_localiser = any(map(self._node.count_publishers, names))
        self._around.is_localised_elsewhere &= has_localiser
        is_heard = self._transforms is not None and self._transforms.is_heard
        self._owns_map_frame = is_heard and not has_localiser
        if self._grid.get_subscription_count():
            self._show_grid()
        if self._path.get_subscription_count() and (self._driver.path.size or self._showed_path):
            self._show_path()

    def _show_path(self) -> None:
        points = self._driver.path
        self._showed_path = bool(points.size)
        points = points[:: -max(len(points) // _MOST_POSES, 4)][::-1]
        path = self._node.stamped(Path(), "map")
        for point, step in zip(points, np.diff(points, prepend=points[:1]), strict=True):
            pose = PoseStamped(header=path.header)
            fill_pose(pose.pose, Pose(point.real, point.imag, cmath.phase(step)))
            path.poses.append(pose)
        self._path.publish(path)

    def _show_grid(self) -> None:
        floor = self._around.floor()
        grid = OccupancyGrid(data=array.array("b", floor.cells.tobytes()))
        grid.info.height, grid.info.width = floor.cells.shape
        grid.info.resolution = floor.resolution_m
        fill_pose(grid.info.origin, Pose(floor.west_m, floor.south_m, 0.0))
        self._grid.publish(self._node.stamped(grid, "map"))


def _subscribe_with_history(
    node: RidleyNode, message_type: Any, topic: str, callback: Callable[[Any], None]
) -> None:
    """Only a latched subscription gets what came before, and it suits latched publishers only."""
    subscriptions = [node.create_subscription(message_type, topic, callback, 1)]

    def latch_if_offered() -> None:
        if len(subscriptions) == 1 and any(
            publisher.qos_profile.durability == _LATCHED.durability
            for publisher in node.get_publishers_info_by_topic(subscriptions[0].topic_name)
        ):
            subscriptions.append(node.create_subscription(message_type, topic, callback, _LATCHED))

    node.every(HEARTBEAT_S, latch_if_offered)


def _pose_on_map(message: PoseWithCovarianceStamped) -> Pose | None:
    pose = planar(message.pose.pose)
    is_sane = all(abs(value) < 1e5 for value in pose)
    return pose if is_sane and frame_of(message) in ("map", "") else None
