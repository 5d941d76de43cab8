"""Sends goals to a running robot, and follows them."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.messages import Status, Trace, new_id
from ridley.contract.requests import Request
from ridley.nodes.common import INPUTS, RidleyNode

_RESEND_S = 0.5
_LAST_STEPS_S = 0.05


class Client(RidleyNode):
    def __init__(self) -> None:
        super().__init__(f"ridley_send_{os.getpid()}")
        self._goals = self.create_publisher(String, topics.GOAL, INPUTS)
        self._news: list[Status | Trace] = []
        # With history, a goal that ends before discovery does is still heard of.
        self.listen(topics.TRACE, self._news.append, with_history=True)
        self.listen(topics.STATUS, self._news.append, with_history=True)
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)

    def send(self, text: str, show: Callable[[Status | Trace], None], wait_s: float) -> Status:
        """Returns the goal's final status, or its question. Interrupting it cancels the goal."""
        request = Request(id=new_id(), text=text)
        try:
            self._deliver(request, wait_s)
            return self._follow(request, show)
        except KeyboardInterrupt:
            self._publish(Request(cancel=request.id))
            self.flush()
            raise

    def close(self) -> None:
        self._spinner.shutdown()

    def _publish(self, request: Request) -> None:
        self._goals.publish(String(data=request.model_dump_json(exclude_unset=True)))

    def _deliver(self, request: Request, wait_s: float) -> None:
        deadline_s, resend_s = time.monotonic() + wait_s, 0.0
        while not any(news.id == request.id for news in self._news):
            if time.monotonic() > deadline_s:
                raise RidleyError(
                    f"no planner answered on {self._goals.topic_name} in {wait_s:g} s; "
                    "is Ridley up, in this ROS domain and namespace?"
                )
            if time.monotonic() > resend_s and self._goals.get_subscription_count():
                self._publish(request)
                resend_s = time.monotonic() + _RESEND_S
            self._spinner.spin_once(timeout_sec=0.02)

    def _follow(self, request: Request, show: Callable[[Status | Trace], None]) -> Status:
        first = next((n for n in self._news if n.id == request.id and isinstance(n, Status)), None)

        def is_mine(news: Status | Trace) -> bool:
            if first and isinstance(news, Trace) and news.id == first.answers:
                return news.stamp >= first.stamp
            return news.id == request.id

        while True:
            if any(news.id == request.id and _ends_the_wait(news) for news in self._news):
                # Steps travel on another topic, and the last may be just behind.
                deadline_s = time.monotonic() + _LAST_STEPS_S
                while time.monotonic() < deadline_s:
                    self._spinner.spin_once(timeout_sec=0.01)
            mine = sorted(filter(is_mine, self._news), key=lambda news: news.stamp)
            self._news.clear()
            for news in mine:
                show(news)
                if isinstance(news, Status) and _ends_the_wait(news):
                    return news
            self._spinner.spin_once(timeout_sec=0.2)
            if not self._news and not self._planner_is_up():
                raise RidleyError("the planner went away before the goal ended")

    def _planner_is_up(self) -> bool:
        return bool(self.count_publishers(self.resolve_topic_name(topics.TRACE.name)))


def _ends_the_wait(news: Status | Trace) -> bool:
    return isinstance(news, Status) and news.state != "running"


@contextlib.contextmanager
def connected(namespace: str = "", kind: Callable[[], Any] = Client) -> Iterator[Any]:
    arguments = ["--ros-args", "--disable-external-lib-logs", "-r", f"__ns:=/{namespace}"]
    rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    try:
        with contextlib.closing(kind()) as client:
            yield client
    finally:
        rclpy.try_shutdown()
