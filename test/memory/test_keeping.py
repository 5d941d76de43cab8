import json
import logging
import sqlite3

import pytest

from ridley.bench.storing import kills
from ridley.cli.main import main
from ridley.contract.consulting import Forget, Tell
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell
from ridley.contract.logs import log_folder, to_file
from ridley.contract.state import StateFolder
from ridley.contract.updates import Add
from support.memories import Remembering


@pytest.fixture
def path(models, tmp_path):
    return tmp_path / "sim-memory.sqlite"


def test_facts_and_places_outlast_the_process_and_places_keep_to_their_map(path):
    first = Remembering(path)
    first.tell("put pen | in bag")
    first.memory.learn_place("hall", Cell(4, 8))
    second = Remembering(path)
    assert "in the bag" in second.ask("where pen")
    second.stand_on("flat", cell_size=0.5)
    assert second.memory.recall().places["hall"] == (2, 4)
    second.stand_on("another")
    assert "hall" not in second.memory.recall().places
    assert "do not recognise" in second.ask("where hall")


def test_a_pinned_thing_that_is_carried_off_loses_its_pin(path):
    mind = Remembering(path)
    for name, x in (("sofa", 0), ("lounge", 4), ("garage", 40)):
        mind.memory.learn_place(name, Cell(x, 0))
    mind.tell("put sofa | in lounge")
    assert "sofa" in mind.memory.recall().places
    mind.tell("put sofa | in garage")
    assert "sofa" not in mind.memory.recall().places


def test_a_request_that_is_repeated_across_a_restart_counts_once(path):
    told = Tell(text="one more", updates=[Add(amount=1, things="eggs", holder="tin")])
    for _ in range(2):
        Remembering(path).memory.consult(told, "the same id")
    assert "is 1 egg" in Remembering(path).ask("many eggs | tin")


def test_kills_lose_nothing_that_was_acknowledged(models):
    assert [figure.value for figure in kills(4, seed=0)][1:] == [0, 0]


def test_a_full_disk_is_an_error_and_what_was_kept_can_still_be_asked(path):
    mind = Remembering(path)
    mind.tell("put pen | in bag")
    store = mind.records.store
    store.rows(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    with pytest.raises(RidleyError, match="disk is full"):
        mind.tell(*(f"put pen | in box {number}" for number in range(100)))
    kept = len(mind.records.facts.ever()) - 2
    assert f"in box {kept}," in mind.ask("where pen")


def newer(path):
    with sqlite3.connect(path) as db:
        db.execute("PRAGMA user_version = 2")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (newer, "format 2"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (
            lambda path: path.write_bytes(
                path.read_bytes()[:8192].ljust(path.stat().st_size, b"x")
            ),
            "damaged",
        ),
    ],
)
def test_a_damaged_or_newer_file_is_reported_and_left_alone(path, spoil, complaint):
    Remembering(path).tell("put pen | in bag")
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(RidleyError, match=complaint):
        Remembering(path)
    assert path.read_bytes() == before


def test_robots_do_not_share_a_memory():
    folders = [
        StateFolder("", namespace, kind) for namespace in ("", "/a") for kind in (True, False)
    ]
    assert len({each.memory for each in folders}) == len({each.maps for each in folders}) == 4


def test_forgetting_takes_what_was_derived_and_leaves_no_trace_in_the_file(path):
    mind = Remembering(path)
    mind.tell(
        "put pen | in bag", "put passport | in safe ; put hat | on hook", "swap pen | passport"
    )
    mind.ask("where passport")
    mind.memory.consult(Forget(subject="my Passport"))
    assert mind.ask("where pen") == mind.ask("where passport") == "I don't know."
    assert "on the hook" in mind.ask("where hat")
    assert b"passport" not in path.read_bytes()


def memory(capsys, folder, *arguments):
    status = main(["memory", *map(str, arguments), "--state-dir", str(folder), "--sim", "--json"])
    out, err = capsys.readouterr()
    return [json.loads(line) for line in out.splitlines()] if status == 0 else err


def test_an_export_comes_back_whole_and_a_second_import_changes_nothing(path, capsys):
    mind = Remembering(path)
    mind.tell("put pen | in bag", "put hat | on hook", "swap pen | hat")
    mind.memory.learn_place("hall", Cell(4, 8))
    mind.do("go to the hall", "go_to", place="hall")
    mind.memory.rest()
    exported, copy = path.with_name("all.jsonl"), path.with_name("copy")
    memory(capsys, path.parent, "export", exported)
    assert "exists" in memory(capsys, path.parent, "export", exported)
    for _ in range(2):
        memory(capsys, copy, "import", exported)
        assert memory(capsys, copy, "export") == memory(capsys, path.parent, "export")


def test_the_command_forgets_one_memory_under_a_running_robot(path, capsys):
    mind = Remembering(path)
    mind.tell("put pen | in bag", "put pen | on desk", "put hat | on hook")
    found = memory(capsys, path.parent, "search", "pen", "desk")[0]
    memory(capsys, path.parent, "forget", f"#{found['id']}")
    assert mind.ask("where pen") == "I don't know."
    shown = memory(capsys, path.parent, "show")
    assert [each["thing"] for each in shown if each["kind"] == "fact"] == ["hat"]


@pytest.mark.parametrize("by_id", [False, True])
def test_forgetting_reaches_a_log_that_is_still_being_written(path, capsys, monkeypatch, by_id):
    monkeypatch.setenv("ROS_LOG_DIR", str(path.parent))
    log, file = logging.Logger("planner"), log_folder("", is_simulated=True) / "planner.log"
    log.addHandler(to_file(file, "%(message)s"))
    Remembering(path).tell("put passport | in safe", text="My PASSPORT is in the safe")
    for line in ("running: My PASSPORT is in the safe", "caf\u00e9", "the passports are in a safe"):
        log.info(line)
    found = memory(capsys, path.parent, "search", "passport")[0]
    memory(capsys, path.parent, "forget", f"#{found['id']}" if by_id else "my passport")
    log.info("later")
    assert file.read_text().split() == ["caf\u00e9", "later"]


def test_a_routine_is_edited_as_text_and_a_bad_one_is_refused(path, capsys):
    file = path.with_name("hop.txt")
    file.write_bytes(b'\xef\xbb\xbffor lap in range(2):\r\n    turn("left")\r\n')
    memory(capsys, path.parent, "routine", "Hop", file)
    file.write_text("tirn('left')")
    assert "did you mean 'turn'" in memory(capsys, path.parent, "routine", "hop", file)
    assert memory(capsys, path.parent, "routine", "hop")[0]["program"].endswith('turn("left")\n')
