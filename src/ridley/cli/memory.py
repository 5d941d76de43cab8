"""Shows, searches, exports, imports and forgets what a robot remembers."""

import argparse
import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

from ridley.cli.options import add_config, parameters_of
from ridley.cli.output import emit
from ridley.contract.errors import RidleyError

if TYPE_CHECKING:
    from ridley.memory.records import Records
    from ridley.memory.stream import Entry

_ACTIONS = {
    "show": "[WORDS]: the world state, places, routines, agenda and latest memories",
    "search": "WORDS: the memories that a question would draw on",
    "export": "[FILE]: all of it as JSON lines",
    "import": "PATH: an export, or a note or a folder of notes",
    "forget": "WORDS or #ID: that, and all that was derived from it",
    "routine": "NAME [FILE]: print a routine, or replace it with the file's",
}
_LATEST = 10
_MAX_EXPORT_BYTES = 2_000_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = "; ".join(f"{name} {text}" for name, text in _ACTIONS.items())
    parser.add_argument("action", choices=_ACTIONS, nargs="?", default="show", help=actions)
    parser.add_argument("given", metavar="ARGUMENT", nargs="*")
    parser.add_argument("--state-dir", metavar="D")
    parser.add_argument("--namespace", default="")
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument(
        "--sim", action="store_true", help="the simulated robot's; the default if it alone has one"
    )
    whose.add_argument("--robot", action="store_true", help="the real robot's")
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.contract.requests import tidy
    from ridley.contract.state import StateFolder
    from ridley.memory.records import Records

    text = tidy(" ".join(args.given))
    if not text and args.action not in ("show", "export"):
        raise RidleyError(
            f"usage: ridley memory {args.action} {_ACTIONS[args.action].partition(':')[0]}"
        )
    state_dir = parameters_of(args, state_dir=args.state_dir)["memory"].get("state_dir", "")
    real, simulated = (
        StateFolder(state_dir, args.namespace, each).memory for each in (False, True)
    )
    is_simulated = args.sim or (not args.robot and simulated.exists() and not real.exists())
    path, args.sim = simulated if is_simulated else real, is_simulated
    adds = args.action == "import" or (args.action == "routine" and len(args.given) > 1)
    if not path.exists() and not adds:
        raise RidleyError(f"there is no memory at {path}")
    actions = {"show": _show, "search": _search, "export": _export, "import": _import}
    (actions | {"forget": _forget, "routine": _routine})[args.action](args, text, Records(path))
    return 0


def _show(args: argparse.Namespace, text: str, records: "Records") -> None:
    from ridley.contract.english import key_words
    from ridley.memory import clock, wording
    from ridley.memory.index import KINDS

    def show(kind: str, line: str, **fields: object) -> None:
        if set(key_words(text)) <= set(key_words(line)):
            emit(args.json, {"kind": kind, "text": line, **fields}, f"{kind:8} {line}")

    now_s = time.time()
    for fact in records.facts.now():
        known = f"{fact.source} {clock.moment(fact.at_s, now_s)}"
        line = f"{wording.stated(fact, records.names)} ({known})"
        show("fact", line, **fact._asdict())
    for row in records.store.rows("SELECT * FROM places"):
        show(
            "place",
            f"{row['name']} at {row['x_m']:g} m, {row['y_m']:g} m on map {row['frame']}",
            **row,
        )
    for name in records.procedures.names():
        show("routine", name, program=records.procedures.program(name))
    for line in records.procedures.agenda(now_s):
        show("agenda", line)
    for entry in [] if text else records.stream.between(KINDS, 0, float("inf"), _LATEST):
        _show_entry(args, entry, records)


def _search(args: argparse.Namespace, text: str, records: "Records") -> None:
    for entry in records.stream.search(text, time.time()):
        _show_entry(args, entry, records)


def _show_entry(args: argparse.Namespace, entry: "Entry", records: "Records") -> None:
    from ridley.memory import clock

    cites = records.stream.cited_by(entry.id)
    cited = f" [from {' '.join(f'#{each}' for each in cites[:_LATEST])}]" * bool(cites)
    line = (
        f"#{entry.id:<7} {entry.kind}, {clock.moment(entry.at_s, time.time())}: {entry.text}{cited}"
    )
    emit(args.json, entry._asdict() | {"cites": cites}, line)


def _export(args: argparse.Namespace, text: str, records: "Records") -> None:
    from ridley.memory.archive import exported

    with records.store.transaction("DEFERRED"):
        lines = "".join(json.dumps(line, sort_keys=True) + "\n" for line in exported(records))
    if not text:
        print(lines, end="")
        return
    try:
        with Path(args.given[0]).open("x") as file:
            file.write(lines)
    except OSError as error:
        raise RidleyError(f"cannot write {text}: {error.strerror}") from None
    emit(args.json, {"file": text}, f"Wrote {text}")


def _import(args: argparse.Namespace, _text: str, records: "Records") -> None:
    from ridley.contract.files import read_lines
    from ridley.memory import archive, notes

    for path in map(Path, args.given):
        if path.is_dir() or path.suffix.lower() in notes.SUFFIXES:
            count, what = (
                notes.add_notes(path, records.store, records.stream, time.time()),
                "passages",
            )
        else:
            lines: list[archive.Line] = read_lines(path, archive.Line, _MAX_EXPORT_BYTES)  # type: ignore[arg-type]
            with records.store.transaction():
                archive.merge(lines, records)
            count, what = len(lines), "lines"
        emit(args.json, {"file": str(path), what: count}, f"Took in {count} {what} from {path}")


def _forget(args: argparse.Namespace, text: str, records: "Records") -> None:
    from ridley.contract.logs import log_folder
    from ridley.launching.namespaces import checked_namespace
    from ridley.memory.forgetting import forget_memory, forget_subject

    logs = log_folder(checked_namespace(args.namespace), args.sim)
    with records.store.transaction():
        is_an_id = text.startswith("#") and text[1:].isdecimal() and len(text) < 19
        if is_an_id:
            count = forget_memory(records, int(text[1:]), logs)
        else:
            count = forget_subject(records, text, logs)
    if not count:
        raise RidleyError(f"nothing in {records.store.path} matches {text!r}")
    emit(args.json, {"forgotten": count}, f"Forgot {count} records")


def _routine(args: argparse.Namespace, _text: str, records: "Records") -> None:
    from ridley.agent.routines.parsing import MAX_PROGRAM_CHARS, parse
    from ridley.agent.skills.loading import load_skills
    from ridley.contract.files import read_text
    from ridley.contract.requests import checked_text

    name = checked_text(args.given[0], "name").lower()
    if args.given[1:]:
        program = read_text(Path(args.given[1]), 4 * MAX_PROGRAM_CHARS)
        parsed = parse(program, load_skills(parameters_of(args)["planner"].get("skills", "")))
        with records.store.transaction():
            records.procedures.edit(name, program, parsed.names_cells)
    program = records.procedures.program(name)
    emit(args.json, {"name": name, "program": program}, program.rstrip())
