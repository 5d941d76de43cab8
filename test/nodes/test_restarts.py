"""A node is killed and started again with the same command line, as a supervisor would."""

import contextlib
import signal
import subprocess
import time

import pytest
from geometry_msgs.msg import Twist
from std_msgs.msg import Bool

from support.ros import Base, body_and_base, eventually, launched


@contextlib.contextmanager
def restarted(robot, name, meanwhile=lambda: None):
    old = robot.children[name]
    old.kill()
    old.wait()
    meanwhile()
    runs = {body["boot_id"] for body in robot.heard["ridley/body"]}
    with subprocess.Popen(old.args) as new:
        try:
            eventually(lambda: robot.body()["boot_id"] not in runs)
            time.sleep(1)
            yield
        finally:
            new.terminate()


def test_motion_keeps_its_place_and_does_not_repeat_a_stream_of_moves():
    with body_and_base(Twist) as (robot, base):
        start = list(base.pose)
        robot.publish("moves", "up," * 20)
        stream = robot.node.create_timer(1, lambda: robot.publish("moves", "up," * 20))
        eventually(lambda: robot.body()["pose"][1] > 0.3)
        with restarted(robot, "motion"):
            time.sleep(3)
            assert base.velocity == (0, 0)
            driven_m = abs(complex(*base.pose[:2]) - complex(*start[:2]))
            assert robot.body()["pose"][:2] == pytest.approx([0, driven_m], abs=0.02)
            eventually(lambda: len(robot.heard["status"]) > 1)
            assert [status["state"] for status in robot.heard["status"]] == ["running", "failed"]
            stream.cancel()
            assert robot.ask("moves", "turn left")["state"] == "succeeded"


def test_a_stop_that_comes_while_motion_is_down_holds():
    with body_and_base(Twist) as (robot, _base):
        robot.publish("stop", Bool(data=False))
        eventually(lambda: robot.node.count_subscribers(f"{robot.namespace}/stop") == 2)
        with restarted(robot, "motion", lambda: robot.publish("stop", Bool(data=True))):
            assert "held" in robot.insist("moves", "up")["detail"]
            robot.publish("stop", Bool(data=False))
            time.sleep(0.3)
            assert robot.ask("moves", "up")["state"] == "succeeded"


def test_a_real_robot_keeps_a_hold_and_the_leave_to_roam_from_launch_to_launch(tmp_path):
    arguments = {"only": ("motion",), "state_dir": tmp_path, "namespace": "kept"}
    with launched("body", **arguments) as robot:
        assert not robot.body()["may_roam"]
        robot.publish("stop", Bool(data=True))
        robot.publish("allow_roaming", Bool(data=True))
        eventually(lambda: robot.body()["may_roam"] and robot.body()["holds"])
    with launched("body", **arguments) as robot:
        assert "held" in robot.insist("moves", "up")["detail"]
        assert robot.body()["may_roam"]
    with launched("sim", **arguments | {"only": ("motion", "sim")}) as robot:
        assert robot.insist("moves", "up")["state"] == "succeeded"


def test_a_watchdog_that_never_heard_motion_still_stops_the_base():
    with launched("body", only=("motion", "watchdog")) as robot:
        base, watchdog = Base(robot.node, Twist), robot.children["watchdog"]
        watchdog.kill()
        robot.begin("moves", "up," * 100)
        eventually(lambda: base.velocity[0] > 0.15)
        robot.children["motion"].kill()
        with subprocess.Popen(watchdog.args) as late:
            try:
                eventually(lambda: base.velocity == (0, 0), timeout_s=20)
            finally:
                late.terminate()


def test_motion_does_not_set_off_again_after_a_hang():
    with body_and_base(Twist) as (robot, base):
        moves_id = robot.begin("moves", "up," * 100)
        eventually(lambda: base.velocity[0] > 0.15)
        robot.children["motion"].send_signal(signal.SIGSTOP)
        eventually(lambda: base.velocity == (0, 0), timeout_s=5)
        time.sleep(1)
        sent = len(base.commands)
        robot.children["motion"].send_signal(signal.SIGCONT)
        assert "hung" in robot.final(moves_id)["detail"]
        assert set(base.commands[sent:]) <= {(0, 0)}
