import contextlib
import json
import math
import socket
import tempfile
import threading
import time
import uuid
from pathlib import Path

import rclpy
from nav_msgs.msg import Odometry
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import LaserScan
from std_msgs.msg import String

from ridley.launching.processes import processes_of
from ridley.launching.supervisor import Supervisor, running


def eventually(condition, timeout_s=60):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


class Probe:
    """A node of the test's own, in the launch's namespace."""

    def __init__(self, node, children, log_path):
        self.node = node
        self.children = children
        self.namespace = node.get_namespace().rstrip("/")
        self._log_path = log_path
        self._publishers = {}
        names = ("status", "trace", "scene", "sim/truth", "ridley/body", "sim/ridley/body")
        self.heard = {name: [] for name in names}
        for name, heard in self.heard.items():
            node.create_subscription(
                String, name, lambda text, heard=heard: heard.append(json.loads(text.data)), 1000
            )

    @property
    def log(self):
        return self._log_path.read_text()

    def publish(self, topic, message):
        if isinstance(message, str):
            message = String(data=message)
        if topic not in self._publishers:
            self._publishers[topic] = self.node.create_publisher(type(message), topic, 1000)
            eventually(self._publishers[topic].get_subscription_count)
            # Discovery is not symmetric, and the other end may be a moment behind.
            time.sleep(1)
        self._publishers[topic].publish(message)

    def begin(self, topic, text):
        request_id = uuid.uuid4().hex
        self.publish(topic, json.dumps({"id": request_id, "text": text}))
        return request_id

    def states(self, request_id):
        return [status["state"] for status in self.heard["status"] if status["id"] == request_id]

    def final(self, request_id):
        def finals():
            statuses = self.heard["status"]
            return [s for s in statuses if s["id"] == request_id and s["state"] != "running"]

        return eventually(finals, 120)[0]

    def ask(self, topic, text):
        return self.final(self.begin(topic, text))

    def insist(self, topic, text):
        """Repeats a request until it is heard, for a node that has only just started."""
        request_id = uuid.uuid4().hex
        while not self.states(request_id):
            self.publish(topic, json.dumps({"id": request_id, "text": text}))
            time.sleep(0.3)
        return self.final(request_id)

    def under_way(self, goal):
        before = self.truth()["distance_m"]
        goal_id = self.begin("goal", goal)
        eventually(lambda: self.truth()["distance_m"] > before + 0.05)
        return goal_id

    def is_still(self):
        return abs(self.truth()["distance_m"] - self.truth()["distance_m"]) < 0.003

    def body(self):
        return eventually(lambda: self.heard["ridley/body"] or self.heard["sim/ridley/body"])[-1]

    def truth(self):
        truths = self.heard["sim/truth"]
        seen = len(truths)
        eventually(lambda: len(truths) > seen + 1)
        return truths[-1]


class Base:
    """A base that is not the simulator: exact wheels, no time-out, and NaN for no return."""

    def __init__(self, node, velocity_type):
        self.commands = []
        self.pose = [3.0, -2.0, 1.0]
        self._at = time.monotonic()
        self._odom = node.create_publisher(Odometry, "odom", 10)
        self._scan = node.create_publisher(LaserScan, "scan", qos_profile_sensor_data)
        node.create_subscription(velocity_type, "cmd_vel", self._on_velocity, 10)
        node.create_timer(0.05, self._tick)

    @property
    def velocity(self):
        return self.commands[-1] if self.commands else (0.0, 0.0)

    def _on_velocity(self, message):
        twist = getattr(message, "twist", message)
        self.commands.append((twist.linear.x, twist.angular.z))

    def _tick(self):
        now = time.monotonic()
        elapsed, self._at = now - self._at, now
        (x, y, yaw), (linear, angular) = self.pose, self.velocity
        x, y = x + linear * elapsed * math.cos(yaw), y + linear * elapsed * math.sin(yaw)
        self.pose = [x, y, yaw + angular * elapsed]
        odom = Odometry()
        pose = odom.pose.pose
        pose.position.x, pose.position.y = x, y
        pose.orientation.z, pose.orientation.w = (
            math.sin(self.pose[2] / 2),
            math.cos(self.pose[2] / 2),
        )
        self._odom.publish(odom)
        self._scan.publish(
            LaserScan(angle_increment=0.025, range_max=100.0, ranges=[math.nan] * 251)
        )


@contextlib.contextmanager
def launched(launch, only=None, namespace=None, restarts=False, **arguments):
    namespace = namespace or f"test_{uuid.uuid4().hex[:8]}"
    arguments = {name: str(value) for name, value in arguments.items()}
    nodes = processes_of(launch, arguments | {"namespace": namespace})
    nodes = [node for node in nodes if not only or node.name in only]
    with probed(nodes, restarts) as probe:
        yield probe


@contextlib.contextmanager
def probed(nodes, restarts=False):
    context = rclpy.Context()
    rclpy.init(args=[], context=context)
    node = rclpy.create_node("probe", namespace=nodes[0].namespace, context=context)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)
    done = threading.Event()

    def spin():
        while not done.is_set():
            executor.spin_once(timeout_sec=0.05)
            if restarts:
                supervisor.tend()

    thread = threading.Thread(target=spin)
    with tempfile.NamedTemporaryFile() as log, running(nodes, log) as children:
        supervisor = Supervisor(nodes, children, log)
        probe = Probe(node, children, Path(log.name))
        thread.start()
        try:
            yield probe
        finally:
            print(probe.log)
            done.set()
            thread.join()
            node.destroy_node()
            rclpy.try_shutdown(context=context)


@contextlib.contextmanager
def body_and_base(velocity_type):
    with launched("body", only=("motion", "watchdog")) as robot:
        base = Base(robot.node, velocity_type)
        eventually(lambda: robot.node.count_publishers(f"{robot.namespace}/cmd_vel") == 2)
        yield robot, base
