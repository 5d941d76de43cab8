import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from ridley.cli.main import main
from ridley.cli.reference import reference
from ridley.contract.settings import SimSettings
from ridley.launching.parameters import gather
from ridley.sim.simulator import Simulator


@pytest.fixture
def ridley(models, capfd):
    def run(*argv):
        status = main([*map(str, argv), "--json"])
        out, err = capfd.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_run_reports_each_goal_from_the_simulators_truth(ridley):
    status, (first, second), _ = ridley(
        "run", "go to 1, 2", "say done", "--world", "home", "--start", "-1,0,East"
    )
    assert status == 0
    assert first["calls"] == [{"skill": "go_to", "args": {"x": 1, "y": 2}}]
    assert (first["cell"], first["heading"], first["room"]) == ([1, 2], "northeast", "hall")
    assert (first["distance_m"], first["collisions"]) == (pytest.approx(0.5 * 2**0.5, abs=0.04), 0)
    assert (second["said"], second["distance_m"]) == (["done"], 0)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["run", "go", "--start", "3"], "--start must look like"),
        (["run", "go", "--seed", "x"], "seed"),
        (["run", "go", "--picture", "run.mp4"], "name a .png"),
        (["replay", "--namespace", "nobody"], "no goals are logged"),
        (["models", "fetch", "smol"], "unknown model"),
        (["up", "simm"], "did you mean 'sim'"),
        (["up", "sim", "world=home"], "name:=value"),
        (["tune", "a.gguf", "--start", "b.gguf"], "b.gguf is missing"),
        (["bench", "commands", __file__], "line 1"),
        (["send", "go", "--wait", "1"], "no planner answered"),
    ],
)
def test_a_mistake_is_one_line_on_standard_error(ridley, argv, cause):
    status, records, err = ridley(*argv)
    assert (status, records, err.count("\n")) == (1, [], 1)
    assert cause in err


def test_plan_answers_each_line_as_it_comes(models):
    command = [sys.executable, "-m", "ridley.cli", "plan", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as plan:
        answers = []
        for line in (b"\xef\xbb\xbfTurn left\r\n", b"\xff\n", b"go to 3, 4\n"):
            plan.stdin.write(line)
            plan.stdin.flush()
            answers.append(json.loads(plan.stdout.readline()))
    assert [[call["skill"] for call in a["calls"]] for a in answers] == [["turn"], [], ["go_to"]]
    assert answers[0]["text"] == "Turn left"
    assert "unreadable" in answers[1]["error"]


def test_a_reader_that_leaves_early_causes_no_traceback(models):
    command = [sys.executable, "-m", "ridley.cli", "run", "turn left"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 141)


def test_look_goes_on_past_an_unreadable_picture(ridley, tmp_path):
    Image.fromarray(Simulator(SimSettings(world="home")).picture()).convert("LA").save(
        tmp_path / "a.png"
    )
    (tmp_path / "b.jpg").write_text("not a picture")
    status, (view,), err = ridley(
        "look", tmp_path / "b.jpg", tmp_path / "a.png", "--ask", "Is it dark?"
    )
    assert status == 1
    assert "b.jpg: it is not a picture" in err
    assert view["room"]
    assert view["answer"]


def test_bench_drives_and_judges_goals(ridley):
    _, (row,), _ = ridley("bench", "grid", "--goals", 3, "--baseline-goals", 0, "--seed", 5)
    assert (row["method"], row["goals"], row["reached"]) == ("ridley", 3, 3)


def test_bench_scores_commands_by_their_calls(ridley, tmp_path):
    lines = [
        {"text": "find my keys", "expect": [{"skill": "find", "mentions": "key"}]},
        {"text": "turn left", "expect": [{"skill": "go_to"}]},
        {"text": "bring me tea", "expect": [{"skill": "decline"}]},
    ]
    (file := tmp_path / "c.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, lines)))
    _, (right, declined, *_), _ = ridley("bench", "commands", file, "--baseline-goals", 0)
    assert (right["value"], declined["value"]) == (50, 100)


def test_run_takes_the_next_text_for_an_answer(ridley):
    status, reports, _ = ridley("run", "go to the attic", "it's at 1, 2")
    assert (status, [report["state"] for report in reports]) == (0, ["waiting", "succeeded"])


def test_the_search_for_an_instruction_writes_a_config_that_loads(ridley, tmp_path, monkeypatch):
    # Most of its time would go on reading the examples.
    monkeypatch.setattr("ridley.agent.prompt.MAX_SHOWN_EXAMPLES", 0)
    config = tmp_path / "found.yaml"
    _, (found,), _ = ridley("tune", config, "--instruction", "--proposals", 1, "--goals", 3)
    assert found["right"] >= found["before"]
    assert gather("sim", str(config), {})["planner"]["instruction"] == found["instruction"]


@pytest.mark.parametrize(("name", "is_animated"), [("run.png", False), ("run.GIF", True)])
def test_run_saves_a_picture_that_shows_the_path(ridley, tmp_path, name, is_animated):
    assert ridley("run", "go to 3, 2", "--picture", tmp_path / name)[0] == 0
    with Image.open(tmp_path / name) as picture:
        assert picture.is_animated == is_animated
        picture.seek(picture.n_frames - 1)
        colours = picture.convert("RGB").crop((0, 0, 480, 480)).getcolors(10**6)
    assert sum(count for count, (red, _, blue) in colours if blue > 200 and red < 80) > 100


def test_the_reference_is_up_to_date():
    assert (Path(__file__).parents[2] / "docs" / "reference.md").read_text() == reference() + "\n"
