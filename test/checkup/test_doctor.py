import json
import os
import subprocess
import sys

from geometry_msgs.msg import TwistStamped

from ridley.checkup.devices import check_port
from ridley.checkup.machine import check_pi
from support.ros import Base, launched


def doctor(*arguments):
    command = [sys.executable, "-m", "ridley.cli", "doctor", *arguments, "--json"]
    finished = subprocess.run(command, capture_output=True, check=False)
    findings = map(json.loads, finished.stdout.splitlines())
    return finished.returncode, {finding["check"]: finding for finding in findings}


def test_it_passes_a_sound_base_times_a_decision_and_moves_nothing(models):
    with launched("body", only=("voice",)) as robot:
        base = Base(robot.node, TwistStamped)
        status, found = doctor(f"namespace:={robot.namespace}")
    assert status == 0
    assert {found[check]["level"] for check in ("ROS", "base", "odometry", "lidar")} == {"ok"}
    assert "TwistStamped" in found["base"]["detail"]
    assert "median" in found["decision"]["detail"]
    assert not base.commands


def test_each_fault_comes_with_its_mend(tmp_path):
    status, found = doctor("body", "namespace:=empty", "voice:=emic2", f"voice_port:={tmp_path}/x")
    assert status == 1
    for check, mend in (("base", "turtlebot3_bringup"), ("lidar", "LDS_MODEL"), ("port", "plug")):
        assert found[check]["level"] == "fault"
        assert mend in found[check]["mend"]


def test_a_port_that_is_there_is_passed():
    assert check_port("voice_port", os.ttyname(os.openpty()[1])).level == "ok"


def test_a_hot_pi_on_a_weak_supply(tmp_path):
    files = {"class/thermal/thermal_zone0/temp": "82100\n"}
    files["devices/platform/soc/soc:firmware/get_throttled"] = "50000\n"
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    found = [(finding.check, finding.level) for finding in check_pi(tmp_path)]
    assert found == [("heat", "fault"), ("power", "warning")]
