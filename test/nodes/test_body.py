"""The body's nodes, with no model, beside a base that is not the simulator."""

import math
import os
import select
import signal
import time
from pathlib import Path

import pytest
from geometry_msgs.msg import Twist, TwistStamped

from support.ros import body_and_base, eventually, launched


@pytest.mark.parametrize("velocity_type", [Twist, TwistStamped])
def test_moves_drive_a_base_in_its_own_type_and_then_leave_it_free(velocity_type):
    with body_and_base(velocity_type) as (robot, base):
        x, y, yaw = base.pose
        assert robot.ask("moves", "step forward, turn right, step forward")["state"] == "succeeded"
        cos, sin = math.cos(yaw) / 4, math.sin(yaw) / 4
        assert base.pose == pytest.approx(
            [x + cos + sin, y + sin - cos, yaw - math.pi / 2], abs=0.02
        )
        assert max(abs(linear) + 0.08 * abs(angular) for linear, angular in base.commands) < 0.2097
        time.sleep(1)
        sent = len(base.commands)
        time.sleep(1)
        assert (len(base.commands), base.velocity) == (sent, (0, 0))
        assert "llama" not in Path(f"/proc/{robot.children['motion'].pid}/maps").read_text()


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "SIGSTOP"])
def test_every_end_of_motion_stops_the_base(how):
    with body_and_base(Twist) as (robot, base):
        orderly = how not in ("SIGKILL", "SIGSTOP")
        if orderly:
            robot.children["watchdog"].kill()
        moves_id = robot.begin("moves", "up," * 100)
        eventually(lambda: base.velocity[0] > 0.15)
        robot.children["motion"].send_signal(signal.Signals[how])
        eventually(lambda: base.velocity == (0, 0), timeout_s=5)
        if orderly:
            assert robot.final(moves_id)["state"] == "cancelled"
            assert robot.children["motion"].wait(10) == 0
        robot.children["motion"].kill()


def test_after_a_rest_it_notices_being_driven_and_sets_off_when_told():
    with body_and_base(Twist) as (robot, base):
        time.sleep(6)
        assert robot.body()["problem"] is None
        base.commands.append((0.1, 0.0))
        eventually(lambda: robot.body()["pose"][1] > 0.05, 5)
        base.commands.append((0.0, 0.0))
        assert robot.ask("moves", "turn left")["state"] == "succeeded"


def test_the_voice_speaks_a_repeated_text_once():
    box, port = os.openpty()
    with launched("body", only=("voice",), voice="accent", voice_port=os.ttyname(port)) as robot:
        for text in ("one", "one", "\x1b=R two"):
            robot.publish("say", text)
        heard = b""
        while not heard.endswith(b"two.\r") and select.select([box], [], [], 30)[0]:
            heard += os.read(box, 1000)
    assert heard == b"\x1b=F\x1b=M\x1bT2\rone.\r=R two.\r"
