"""That the suites measure what they say. Their figures belong to `ridley bench`."""

import json

import numpy as np
import pytest

from ridley.bench import drift, goals, speed
from ridley.bench.courses import Course, Setup
from ridley.cli.main import main
from ridley.contract.errors import RidleyError
from ridley.navigation.paths import length_of
from support.floors import drawn_map

HOME = Setup("home", 11, "burger", "lds-01", has_map=True)


def test_a_tour_has_twenty_metres_and_twenty_turns_and_leaves_its_room():
    stops, tour = drift.widest_tour(Course(HOME))
    assert (sum(steps for _, steps in tour) / 4, len(tour) - 1) == (20, 20)
    assert np.ptp(stops, axis=0).max() / 4 > 4


def test_the_shortest_path_is_taut_round_a_wall(tmp_path):
    course = Course(Setup(drawn_map(tmp_path, [(-1 + 1j, 1 + 1j)]), 0, "burger", "lds-01", True))
    assert length_of(course.shortest(0j, 2j)) == pytest.approx(3.13, abs=0.05)


def test_stepping_takes_longer_than_a_path_which_takes_longer_than_the_ideal():
    ridley, stepping = speed.time_one(HOME)
    assert 1 < ridley < stepping < np.inf


def test_goals_are_reached_among_people_and_boxes(monkeypatch):
    monkeypatch.setattr(goals, "GOALS_PER_RUN", 3)
    attempts = goals.run_goals(Setup("home", 3, "waffle", "lds-02", has_map=False))
    assert [(attempt.reached, attempt.contacts) for attempt in attempts] == [(True, 0)] * 3


def test_a_map_with_no_room_is_refused(tmp_path):
    with pytest.raises(RidleyError, match="too little free floor"):
        Course(Setup(drawn_map(tmp_path, [(-5, 5)], thickness_m=10), 0, "burger", "lds-01", True))


def test_a_scenario_counts_only_paths_of_the_stated_length(tmp_path, capsys):
    (tmp_path / "own.map").write_text("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
    problems = ["0 0 2 0 4", "0 0 2 0 2.82843", "0 1 2 1 2"]
    lines = ["version 1", *(f"0 maps/own.map 3 2 {problem}" for problem in problems)]
    (tmp_path / "own.scen").write_text("\n".join(lines), newline="\r\n")
    assert main(["bench", "paths", str(tmp_path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[0])["value"] == 2
