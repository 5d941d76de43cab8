import os
import subprocess
import sys
from pathlib import Path

import pytest

from ridley.contract.errors import RidleyError
from ridley.launching.arguments import LAUNCHES
from ridley.launching.isolation import isolate
from ridley.launching.processes import processes_of
from ridley.launching.restarts import REFUSED, restart_delay_s
from support.floors import drawn_map


def nodes_of(launch, **arguments):
    return {node.name: node for node in processes_of(launch, arguments)}


def test_the_sim_launch_cannot_reach_a_real_base_or_its_motion_node():
    for node in nodes_of("sim").values():
        assert {("cmd_vel", "sim/cmd_vel"), ("ridley/command", "sim/ridley/command")} <= set(
            node.remappings
        )
    assert nodes_of("sim")["motion"].parameters["bounds"] == [0, 0, 49, 49]
    assert "bounds" not in nodes_of("robot")["motion"].parameters


def test_the_yard_has_a_character_and_a_turntable_and_ears_only_if_given_a_microphone():
    nodes = nodes_of("yard")
    assert nodes["planner"].parameters["character"] == "thistle"
    assert nodes["motion"].parameters["base"] == "turntable"
    assert nodes_of("yard", microphone="default").keys() - nodes.keys() == {"listener"}


def test_rviz_opens_the_shipped_file_in_the_robots_namespace(tmp_path, monkeypatch):
    (tmp_path / "rviz2").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    rviz = nodes_of("sim", rviz="true", namespace="two")["rviz"]
    assert Path(rviz.command[-1]).is_file()
    assert (rviz.namespace, rviz.restarts) == ("/two", False)
    assert ("scan", "sim/scan") in rviz.remappings


def test_a_node_that_keeps_dying_waits_longer_and_one_that_refused_its_settings_stays_down():
    delays_s = [0]
    for _ in range(7):
        delays_s.append(restart_delay_s(-9, 2, delays_s[-1]))
    assert delays_s[1:] == [1, 2, 4, 8, 16, 30, 30]
    assert restart_delay_s(-9, 100, 30) == 1
    assert restart_delay_s(REFUSED, 2, 0) is None


def test_the_velocities_can_go_to_a_multiplexer():
    nodes = nodes_of("body", cmd_vel="nav_vel")
    assert nodes["motion"].remappings == nodes["watchdog"].remappings == [("cmd_vel", "nav_vel")]


def test_a_world_that_is_a_map_is_given_to_the_robot_unless_withheld(tmp_path):
    world = drawn_map(tmp_path, [(-1, 1)])
    assert nodes_of("robot", world=world)["motion"].parameters["map"] == world
    assert nodes_of("robot", world=world, map="none")["motion"].parameters["map"] == "none"


def test_a_map_is_found_beside_the_config_that_names_it(tmp_path):
    world = drawn_map(tmp_path, [])
    (tmp_path / "mine.yaml").write_text("motion: {ros__parameters: {map: floor.yaml}}")
    nodes = nodes_of("robot", config=str(tmp_path / "mine.yaml"))
    assert nodes["motion"].parameters["map"] == world


def test_arguments_outrank_a_nodes_section_which_outranks_a_wildcard(tmp_path, monkeypatch):
    monkeypatch.setenv("TURTLEBOT3_MODEL", "waffle_pi")
    config = tmp_path / "mine.yaml"
    config.write_text(
        "motion: {ros__parameters: {start_x: 2, start_y: 2}}\n"
        "/**: {ros__parameters: {start_x: 1, start_y: 1, cell_size: 1}}\n"
        "other: {motion: {ros__parameters: {start_x: 9}}}\n"
        "amcl: {ros__parameters: {alpha1: 0.2}}\n",
        "utf-8-sig",
        newline="\r\n",
    )
    nodes = nodes_of("body", config=str(config), start_y="3", start_heading=" South", camera="0")
    assert nodes["motion"].parameters == {
        "launch_id": nodes["watchdog"].parameters["launch_id"],
        "start_x": 2,
        "start_y": 3,
        "cell_size": 1,
        "start_heading": "south",
        "robot_model": "waffle_pi",
    }
    assert nodes["camera"].parameters["camera"] == "0"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"start_headng": "north"}, "did you mean 'start_heading'"),
        ({"start_heading": "sideways"}, "start_heading.*sideways"),
        ({"cell_size": "0"}, "cell_size"),
        ({"cell_size": "nan"}, "cell_size"),
        ({"start_x": "50"}, "outside the world"),
        ({"world": "hom"}, "did you mean 'home'"),
        ({"namespace": "robot-1"}, "namespace"),
        ({"cmd_vel": "cmd_vel"}, "cannot reach a real base"),
        ({"use_sim_time": "maybe"}, "use_sim_time"),
        ({"config": "gone.yaml"}, "gone.yaml: No such file"),
    ],
)
def test_a_wrong_argument_names_its_cause(arguments, cause):
    with pytest.raises(RidleyError, match=cause):
        processes_of("sim", arguments)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("motoin: {ros__parameters: {cell_size: 1}}", "did you mean 'motion'"),
        ("motion: {cell_size: 1}", "must stand under"),
        ("planner: {ros__parameters: {cell_size: 1}}", "parameter of motion, and not of planner"),
        ("/**: {ros__parameters: {cel_size: 1}}", "did you mean 'cell_size'"),
        ("- a list", "dictionary"),
        ("motion: &loop {motion: *loop}", "must stand under"),
    ],
)
def test_a_misshapen_config_names_its_cause(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(RidleyError, match=cause):
        processes_of("robot", {"config": str(tmp_path / "mine.yaml")})


def test_what_nodes_must_agree_on_is_set_once(tmp_path):
    config = tmp_path / "mine.yaml"
    config.write_text("motion: {ros__parameters: {start_x: 2, cmd_vel_type: twist}}")
    nodes = nodes_of("sim", config=str(config))
    assert nodes["sim"].parameters.items() >= {"start_x": 2, "cmd_vel_type": "twist"}.items()
    assert nodes["memory"].parameters["start_x"] == 2
    assert nodes["watchdog"].parameters["cmd_vel_type"] == "twist"


def test_each_launch_has_a_file_whose_imports_need_only_the_standard_library():
    files = {
        file.name: file.read_text() for file in (Path(__file__).parents[2] / "launch").glob("*.py")
    }
    assert len(files) == len(LAUNCHES)
    assert all(f'describe("{name}")' in files[f"{name}.launch.py"] for name in LAUNCHES)
    modules = "sys, ridley.nodes, ridley.launching.arguments, ridley.launching.restarts"
    code = f"import {modules}; print('pydantic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_isolation_leaves_the_robots_domain_and_peers(monkeypatch):
    monkeypatch.setattr(
        os, "environ", {"ROS_DOMAIN_ID": "30", "ROS_STATIC_PEERS": "robot", "ROS_DISTRO": "humble"}
    )
    isolate()
    assert int(os.environ.pop("ROS_DOMAIN_ID")) > 200
    assert not any(Path(os.environ.pop("XDG_STATE_HOME")).iterdir())
    assert "ridley-state-" in os.environ.pop("ROS_LOG_DIR")
    assert os.environ == {
        "ROS_DISTRO": "humble",
        "ROS_LOCALHOST_ONLY": "1",
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
    }
