"""What Ridley's nodes share: settings, JSON topics, clocks, workers and an orderly exit."""

import ctypes
import logging
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import psutil
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from pydantic import ValidationError
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.duration import Duration
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node, PublisherEventCallbacks, SubscriptionEventCallbacks
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String

from ridley.contract import topics
from ridley.contract.errors import RidleyError, explain
from ridley.contract.logs import log_folder, to_file
from ridley.contract.messages import Health
from ridley.contract.settings import S, Stateful, read_settings
from ridley.contract.state import StateFolder
from ridley.contract.topics import JsonTopic, M
from ridley.launching.restarts import REFUSED
from ridley.nodes.diagnostics import array_of
from ridley.nodes.keeping import Keeper
from ridley.nodes.logs import ToRos
from ridley.nodes.streams import Streams

HEARTBEAT_S = 0.5
INPUTS = QoSProfile(depth=1000)
SENSORS = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)

_ACKNOWLEDGE_S = 0.3
_WARNS_EVERY_S = 5.0
_TRIMS_EVERY_S = 10.0
_M_ARENA_MAX = -8
_WARNS_OF_WRONG_QOS = (topics.GOAL, topics.MOVES, topics.STOP, topics.SAY, topics.CMD_VEL)
"""Each such warning costs time at every waking of the executor, so the other topics go without."""


def _qos(topic: JsonTopic[Any], with_history: bool) -> QoSProfile:
    durability = DurabilityPolicy.TRANSIENT_LOCAL if with_history else DurabilityPolicy.VOLATILE
    return QoSProfile(depth=topic.depth, durability=durability)


def seconds_of(stamp: Any) -> float:
    return float(stamp.sec + stamp.nanosec / 1e9)


class RidleyNode(Node):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__(name, automatically_declare_parameters_from_overrides=True)
        self.exit_status: int | None = None
        self.log = logging.Logger(name, logging.INFO)
        self.log.addHandler(ToRos(self.get_logger()))
        self._problem: str | None = None
        self._ignored_s = -math.inf
        self._keeper: Keeper | None = None
        self._periodic: dict[float, list[Callable[[], None]]] = {}

    def create_publisher(self, msg_type: Any, topic: str, *args: Any, **options: Any) -> Any:
        events = PublisherEventCallbacks(use_default_callbacks=topic in _WARNS_OF_WRONG_QOS)
        return super().create_publisher(msg_type, topic, *args, event_callbacks=events, **options)

    def create_subscription(self, msg_type: Any, topic: str, *args: Any, **options: Any) -> Any:
        events = SubscriptionEventCallbacks(use_default_callbacks=topic in _WARNS_OF_WRONG_QOS)
        return super().create_subscription(
            msg_type, topic, *args, event_callbacks=events, **options
        )

    def settings(self, model: type[S]) -> S:
        """Reads the parameters as they were given, whatever their ROS type; then freezes them."""
        values: dict[str, Any] = {}
        for name, parameter in self.get_parameters_by_prefix("").items():
            if name == "start_type_description_service":
                continue
            group, dot, key = name.partition(".")
            if dot:
                values.setdefault(group, {})[key] = parameter.value
            else:
                values[name] = parameter.value
        settings = read_settings(model, values)
        for name, value in settings.model_dump(mode="json").items():
            if not isinstance(value, dict | None):
                if self.has_parameter(name):
                    self.undeclare_parameter(name)
                about = ParameterDescriptor(
                    description=model.model_fields[name].description, read_only=True
                )
                self.declare_parameter(name, value, about, ignore_override=True)
        if isinstance(settings, Stateful):
            self.folder = StateFolder(settings.state_dir, self.get_namespace(), self.is_simulated)
        self.log_folder = log_folder(self.get_namespace(), self.is_simulated)
        self.log.addHandler(to_file(self.log_folder / f"{self.get_name()}.log"))
        self._diagnostics = self.create_publisher(DiagnosticArray, topics.DIAGNOSTICS, 1)
        self.every(2 * HEARTBEAT_S, self._diagnose)
        return settings

    def keeper(self, settings: Stateful) -> Keeper:
        """From here on, the node's requests are remembered through a restart too."""
        self._keeper = Keeper(settings.launch_id, self.folder, self.report_problem)
        return self._keeper

    @property
    def is_simulated(self) -> bool:
        names = (prefix + topics.CMD_VEL for prefix in ("", topics.SIM_PREFIX))
        return len(set(map(self.resolve_topic_name, names))) == 1

    def stamped(self, message: Any, frame: str) -> Any:
        message.header.stamp, message.header.frame_id = self.get_clock().now().to_msg(), frame
        return message

    def stamp_s(self) -> float:
        return float(self.get_clock().now().nanoseconds / 1e9)

    def now_s(self) -> float:
        """For time-outs: a Pi has no clock battery, so its wall clock jumps on finding Wi-Fi."""
        return self.stamp_s() if self.get_clock().ros_time_is_active else time.monotonic()

    def every(self, period_s: float, callback: Callable[[], None]) -> None:
        """Callbacks of one period share a timer: each waking of the executor is costly."""
        if period_s not in self._periodic:
            callbacks = self._periodic.setdefault(period_s, [])

            def call_all() -> None:
                for each in callbacks:
                    each()

            self.steady_timer(period_s, call_all)
        self._periodic[period_s].append(callback)

    def steady_timer(self, period_s: float, callback: Callable[[], None]) -> Any:
        return self.create_timer(period_s, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def announcer(self, topic: JsonTopic[M]) -> Callable[[M], None]:
        publisher = self.create_publisher(String, topic.name, _qos(topic, topic.keeps_history))

        def announce(message: M) -> None:
            stamped = message.model_copy(update={"stamp": self.stamp_s()})
            publisher.publish(String(data=stamped.model_dump_json()))

        return announce

    def listen(
        self, topic: JsonTopic[M], callback: Callable[[M], None], with_history: bool = False
    ) -> Any:
        def decode(text: String) -> None:
            try:
                message = topic.model.model_validate_json(text.data)
            except ValidationError as error:
                if time.monotonic() > self._ignored_s + _WARNS_EVERY_S:
                    self._ignored_s = time.monotonic()
                    self.log.warning(f"ignored a message on {topic.name}: {explain(error)}")
                return
            callback(message)

        qos = _qos(topic, with_history)
        if topic.is_repeated:
            qos.reliability = ReliabilityPolicy.BEST_EFFORT
        return self.create_subscription(String, topic.name, decode, qos)

    def take_requests(self, topic: str, callback: Callable[[str], None]) -> None:
        """Hands over what people publish, once for each stream of repeats."""
        is_repeat = self.repeat_detector(topic)

        def once(serialised: bytes) -> None:
            # rclpy would raise inside the executor on bytes that are not UTF-8. They follow a
            # four-byte header and a four-byte length, and end at a NUL.
            text = serialised[8:].partition(b"\0")[0].decode(errors="replace")
            if not is_repeat(text):
                callback(text)

        self.create_subscription(String, topic, once, INPUTS, raw=True)

    def repeat_detector(self, topic: str) -> Callable[[str], bool]:
        streams = Streams(topic, self._keeper)
        self.every(HEARTBEAT_S, streams.keep)
        return streams.is_repeat

    def report_problem(self, problem: str | None) -> None:
        """Logs a lasting problem once."""
        if problem and problem != self._problem:
            self.log.error(problem)
        self._problem = problem

    def warning(self) -> str | None:
        """What is amiss, short of a problem."""
        return None

    def _diagnose(self) -> None:
        if not self._diagnostics.get_subscription_count():
            return
        health = Health(node=self.get_name(), level="ok", message="ok")
        if message := self._problem or self.warning():
            health = Health(
                node=health.node, level="error" if self._problem else "warning", message=message
            )
        values = {"memory_mb": str(psutil.Process().memory_info().rss // 10**6)}
        self._diagnostics.publish(self.stamped(array_of(health, values), ""))

    def start_worker(self, work: Callable[[], None], niceness: int = 0) -> None:
        """Runs a model or a port on its own thread. If that crashes, so does the node."""

        def guarded() -> None:
            thread = threading.get_native_id()
            os.setpriority(
                os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + niceness
            )
            try:
                work()
            except Exception:
                self.log.exception("a worker crashed")
                self.exit_status = 1

        threading.Thread(target=guarded, daemon=True).start()

    def start_model(self, work: Callable[[], None], niceness: int) -> None:
        """A model gives way to all else on the robot: for the CPU, and when memory runs out."""
        score = Path("/proc/self/oom_score_adj")
        score.write_text(str(max(810 + 10 * niceness, int(score.read_text()))))
        self.start_worker(work, niceness)

    def close(self) -> None:
        """Runs on every exit, while publishing still works."""

    def flush(self) -> None:
        if self._keeper is not None:
            self._keeper.writer.shutdown()
        for publisher in list(self.publishers):
            publisher.wait_for_all_acked(Duration(seconds=_ACKNOWLEDGE_S))


def _wake_on_signals(executor: SingleThreadedExecutor) -> None:
    """Python runs no handler while the executor waits, and to poll for one costs an idle node."""
    heard, told = os.pipe()
    os.set_blocking(told, False)
    signal.set_wakeup_fd(told)
    threading.Thread(target=lambda: os.read(heard, 1) and executor.wake(), daemon=True).start()


def run(node_class: Callable[[], RidleyNode]) -> NoReturn:
    """rclpy's own signal handlers would shut ROS down before a last stop could be published."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        signal.signal(number, lambda received, _frame: signals.append(received))
    # glibc would keep all that a search or a large map once needed, and trims only one arena well.
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)
    name = node_class.__name__.removesuffix("Node").lower()
    try:
        # ROS's own log files would grow without end.
        arguments = [*sys.argv, "--ros-args", "--disable-external-lib-logs"]
        rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
        node = node_class()
    except (RidleyError, RuntimeError) as error:
        print(f"ridley {name}: {error}", file=sys.stderr)
        sys.exit(REFUSED)
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    _wake_on_signals(executor)
    node.every(_TRIMS_EVERY_S, partial(libc.malloc_trim, 0))
    try:
        while not signals and node.exit_status is None:
            executor.spin_once(timeout_sec=2 * HEARTBEAT_S)
    finally:
        node.close()
        node.flush()
    rclpy.try_shutdown()
    # A worker may be deep in llama.cpp, and Python's own exit would free the model under it.
    os._exit(node.exit_status or 0)
