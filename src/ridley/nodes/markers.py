"""What RViz shows beside the map: the robot, its goal, names, and the present thought."""

import textwrap
from collections.abc import Iterator

from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from ridley.contract import topics
from ridley.contract.grid import Pose
from ridley.contract.labels import labels_of
from ridley.contract.messages import Recollection, Status, Trace
from ridley.nodes.common import RidleyNode
from ridley.nodes.geometry import fill_pose

_COLOURS = {
    "robot": (0.1, 0.4, 0.9),
    "goal": (0.9, 0.2, 0.2),
    "place": (0.0, 0.5, 0.2),
    "room": (0.5, 0.2, 0.7),
    "thing": (0.8, 0.4, 0.0),
    "thought": (0.0, 0.0, 0.0),
}
_THOUGHT_COLUMNS, _THOUGHT_LINES, _THOUGHT_AHEAD_M = 40, 4, 0.6


class Markers:
    def __init__(self, node: RidleyNode) -> None:
        self._node = node
        self._publisher = node.create_publisher(MarkerArray, topics.MARKERS, 1)
        self._thought = ""

    def note(self, news: Status | Trace) -> None:
        if isinstance(news, Trace):
            self._thought = news.thought or f"{news.call.in_words()}: {news.observation}"
        else:
            self._thought = f"{news.goal} ({news.state}) {news.detail}"

    def show(self, held: Recollection) -> None:
        if held.body and self._publisher.get_subscription_count():
            cleared = self._node.stamped(Marker(action=Marker.DELETEALL), "map")
            markers = [cleared, *self._markers(held)]
            for number, marker in enumerate(markers):
                marker.id = number
            self._publisher.publish(MarkerArray(markers=markers))

    def _markers(self, held: Recollection) -> Iterator[Marker]:
        assert held.body is not None
        pose = held.body.pose
        yield self._marker("robot", Marker.CYLINDER, pose, (0.2, 0.2, 0.1))
        yield self._marker("robot", Marker.ARROW, pose, (0.3, 0.05, 0.05))
        if held.body.goal_m:
            yield self._marker("goal", Marker.SPHERE, Pose(*held.body.goal_m, 0), (0.15,) * 3)
        for label in labels_of(held):
            yield self._text(label.kind, label.name, label.x_m, label.y_m)
        lines = textwrap.wrap(self._thought, _THOUGHT_COLUMNS, max_lines=_THOUGHT_LINES)
        if lines:
            yield self._text("thought", "\n".join(lines), pose.x_m, pose.y_m + _THOUGHT_AHEAD_M)

    def _text(self, kind: str, text: str, x_m: float, y_m: float) -> Marker:
        # RViz takes the width of a space from the x of the scale.
        marker = self._marker(kind, Marker.TEXT_VIEW_FACING, Pose(x_m, y_m, 0), (0.06, 0.0, 0.16))
        marker.text, marker.pose.position.z = text, 0.3
        return marker

    def _marker(self, kind: str, shape: int, pose: Pose, size_m: tuple[float, ...]) -> Marker:
        red, green, blue = _COLOURS[kind]
        marker = Marker(ns=kind, type=shape, color=ColorRGBA(r=red, g=green, b=blue, a=1.0))
        fill_pose(marker.pose, pose)
        marker.scale.x, marker.scale.y, marker.scale.z = size_m
        return self._node.stamped(marker, "map")
