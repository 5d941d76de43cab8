"""The `dashboard` node. It listens to the others only while a page is open."""

import math
from typing import Any

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from nav_msgs.msg import OccupancyGrid, Path
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import Bool, String

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell, Pose
from ridley.contract.maps import FloorMap
from ridley.contract.messages import BodyState, Recollection, new_id
from ridley.contract.requests import Request
from ridley.contract.settings import DashboardSettings
from ridley.dashboard.board import Board
from ridley.dashboard.server import Dashboard, Go, Goal, Order
from ridley.nodes.common import HEARTBEAT_S, INPUTS, SENSORS, RidleyNode, run
from ridley.nodes.diagnostics import healths_in
from ridley.nodes.geometry import fill_pose
from ridley.nodes.latest import Latest


class DashboardNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("dashboard")
        settings = self.settings(DashboardSettings)
        self._board, self._body = Board(), Latest[BodyState]()
        self._goals = self.create_publisher(String, topics.GOAL, INPUTS)
        self._poses = self.create_publisher(PoseStamped, topics.GOAL_POSE, INPUTS)
        self._stop = self.create_publisher(Bool, topics.STOP, INPUTS)
        self._watching: list[Any] = []
        server = Dashboard(settings, self._board, self._obey)
        self.log.info(f"the dashboard is at http://{settings.dashboard_address}:{server.port}/")
        self.every(HEARTBEAT_S, self._follow_the_page)
        self.start_worker(lambda: server.serve_forever(poll_interval=60))

    def _obey(self, order: Order) -> None:
        if isinstance(order, Goal):
            request = Request(id=new_id(), text=order.text).model_dump_json(exclude_unset=True)
            _deliver(self._goals, String(data=request), "planner")
        elif isinstance(order, Go):
            _deliver(self._poses, self._pose_at(complex(order.x_m, order.y_m)), "motion")
        else:
            _deliver(self._stop, Bool(data=order.is_held), "motion")

    def _pose_at(self, point: complex) -> PoseStamped:
        """The middle of the cell, facing the way that it came."""
        if (body := self._body.get()) is None:
            raise RidleyError("the motion node is silent")
        x_m, y_m = Cell.holding(point, body.cell_size).centre(body.cell_size)
        message = self.stamped(PoseStamped(), "map")
        fill_pose(
            message.pose, Pose(x_m, y_m, math.atan2(y_m - body.pose.y_m, x_m - body.pose.x_m))
        )
        return message

    def _follow_the_page(self) -> None:
        board, subscribe = self._board, self.create_subscription
        while self._watching and not board.is_watched:
            self.destroy_subscription(self._watching.pop())
        if board.is_watched and not self._watching:
            self._watching = [
                self.listen(topics.BODY, self._on_body),
                self.listen(topics.MEMORY, self._on_memory),
                self.listen(topics.STATUS, board.note_news, with_history=True),
                self.listen(topics.TRACE, board.note_news, with_history=True),
                subscribe(OccupancyGrid, topics.GRID, self._on_grid, 1),
                subscribe(Path, topics.PATH, self._on_path, 1),
                subscribe(CompressedImage, topics.PREVIEW_JPEG, self._on_frame, SENSORS),
                subscribe(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 20),
            ]

    def _on_body(self, body: BodyState) -> None:
        self._body.put(body)
        self._board.note_body(body)

    def _on_memory(self, held: Recollection) -> None:
        self._board.held = held

    def _on_grid(self, grid: OccupancyGrid) -> None:
        info, corner = grid.info, grid.info.origin.position
        cells = np.frombuffer(grid.data, np.int8).reshape(info.height, info.width)
        self._board.note_floor(FloorMap(cells, corner.x, corner.y, info.resolution))

    def _on_path(self, path: Path) -> None:
        self._board.path = [(each.pose.position.x, each.pose.position.y) for each in path.poses]

    def _on_frame(self, frame: CompressedImage) -> None:
        self._board.note_frame(bytes(frame.data))

    def _on_diagnostics(self, array: DiagnosticArray) -> None:
        for health in healths_in(array):
            self._board.note_health(health)


def _deliver(publisher: Any, message: Any, node: str) -> None:
    if not publisher.get_subscription_count():
        raise RidleyError(f"the {node} node is not listening")
    publisher.publish(message)


def main() -> None:
    run(DashboardNode)


if __name__ == "__main__":
    main()
