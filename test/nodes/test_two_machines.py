"""`body` and `brain` in two network namespaces, with a poor link and clocks that disagree."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ridley.bench.across import bringup
from ridley.contract.topics import SIM_CAMERA
from ridley.launching.processes import processes_of
from support.link import Link
from support.ros import eventually, probed

ENCLOSED = ("unshare", "--map-root-user", "--net")


def test_a_cut_link_stops_the_robot_and_it_takes_goals_again_when_the_link_returns(models):
    if subprocess.run([*ENCLOSED, "true"], check=False).returncode:
        pytest.skip("this machine allows no network namespaces")
    # Each namespace has only the other to reach.
    reaching = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET", "ROS_LOCALHOST_ONLY": "0"}
    no_shared_memory = {"FASTDDS_BUILTIN_TRANSPORTS": "UDPv4"}
    paths = os.pathsep.join([str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")])
    environment = os.environ | reaching | no_shared_memory | {"PYTHONPATH": paths}
    subprocess.run([*ENCLOSED, sys.executable, __file__], env=environment, check=True, timeout=300)


def on_the_workstation(node, link):
    (library,) = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")
    skew = ["env", f"LD_PRELOAD={library}", "FAKETIME=-3h", "FAKETIME_DONT_FAKE_MONOTONIC=1"]
    return node.model_copy(update={"command": [*link.far_side, *skew, *node.command]})


def main():
    link = Link(delay_s=0.05, loss=0.02)
    given = {"camera": SIM_CAMERA, "dashboard_port": "0", "namespace": "split"}
    brain = [on_the_workstation(node, link) for node in processes_of("brain", given)]
    base = bringup().model_copy(update={"namespace": "/split"})
    with probed([*processes_of("body", given), base, *brain]) as robot:
        eventually(lambda: "ready for goals" in robot.log)
        status = robot.insist("goal", "turn around and tell me what you see")
        assert status["state"] == "succeeded", status
        assert time.time() - status["stamp"] > 10_000

        goal_id = robot.under_way("go to 0, 12")
        link.loss = 1
        eventually(robot.is_still, 4)
        stopped_m = robot.truth()["distance_m"]
        eventually(lambda: "the motion node does not answer" in robot.log)
        eventually(lambda: "lost contact with the planner" in robot.log)
        link.loss = 0.02
        assert robot.final(goal_id)["state"] == "failed"
        assert robot.truth()["distance_m"] < stopped_m + 0.01

        status = robot.insist("goal", "go to 0, 0")
        assert (status["state"], robot.truth()["cell"]) == ("succeeded", [0, 0]), status


if __name__ == "__main__":
    main()
