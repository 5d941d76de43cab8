import sqlite3

from ridley.contract.logs import log_folder
from support.ros import eventually, launched

NODES = ("sim", "motion", "planner", "memory", "voice")


def logged(namespace):
    return [path.read_text() for path in log_folder(namespace, is_simulated=True).iterdir()]


def test_what_was_acknowledged_outlasts_a_kill_and_the_agenda_yields(models, tmp_path):
    with launched("sim", NODES, "keeper", state_dir=tmp_path) as robot:
        assert robot.insist("goal", "my keys are in the drawer")["state"] == "succeeded"
        assert robot.ask("goal", "the dock is at 1, 1")["state"] == "succeeded"
        robot.children["memory"].kill()
    with launched("sim", NODES, "keeper", state_dir=tmp_path) as robot:
        assert "in the drawer" in robot.insist("goal", "where are my keys?")["detail"]
        assert "(1, 1)" in robot.ask("goal", "where is the dock?")["detail"]
        assert "planned" in robot.ask("goal", "in 1 second, go to 0, 30")["detail"]
        statuses = robot.heard["status"]
        (due,) = eventually(lambda: [s for s in statuses if s["detail"] == "from the agenda"])
        eventually(lambda: robot.body()["moving"])
        robot.ask("goal", "stop")
        assert robot.final(due["id"])["state"] == "cancelled"
        assert robot.ask("goal", "what is on the agenda?")["detail"] == "My agenda: nothing."
        assert any("drawer" in text for text in logged("keeper"))
        assert "forgotten" in robot.ask("goal", "forget about my keys")["detail"]
        assert not any("drawer" in text for text in logged("keeper"))


def test_with_a_newer_file_it_still_drives_and_says_why_it_cannot_remember(models, tmp_path):
    (tmp_path / "newer").mkdir()
    with sqlite3.connect(path := tmp_path / "newer" / "sim-memory.sqlite") as db:
        db.executescript(
            f"PRAGMA application_id = {int.from_bytes(b'RDLY', 'big')}; PRAGMA user_version = 2"
        )
    before = path.read_bytes()
    with launched("sim", NODES, "newer", state_dir=tmp_path) as robot:
        assert "format 2" in robot.insist("goal", "my keys are in the drawer")["detail"]
        assert robot.ask("goal", "go home")["state"] == "succeeded"
    assert path.read_bytes() == before
