"""Answers each line of standard input with the calls that it would begin with. Nothing moves."""

import argparse
import io
import sys
import time

from ridley.cli.options import add_config, parameters_of, planner_of
from ridley.cli.output import emit
from ridley.contract.errors import RidleyError

add_arguments = add_config


def main(args: argparse.Namespace) -> int:
    from ridley.agent.skills.finding import target_of
    from ridley.agent.wants import likeliest_rooms
    from ridley.contract.requests import tidy

    planner = planner_of(parameters_of(args))
    for text in map(tidy, io.TextIOWrapper(sys.stdin.buffer, "utf-8", errors="replace")):
        began_s, before = time.perf_counter(), planner.deliberation.usage()
        try:
            calls = [step.call for step in planner.plan(text)]
            target = next(filter(None, map(target_of, calls)), None)
        except RidleyError as error:
            record = {"text": text, "calls": [], "seconds": 0.0, "error": str(error)}
            emit(args.json, record, f"error: {error}")
            continue
        seconds = time.perf_counter() - began_s
        used = planner.deliberation.usage() - before
        record = {
            "text": text,
            "calls": [call.model_dump() for call in calls],
            "seconds": seconds,
            "tokens_read": used.read,
            "tokens_written": used.written,
        }
        line = "; ".join(map(str, calls))
        if target:
            rooms = likeliest_rooms(target)
            record |= {"rooms": rooms, "things": target.things}
            line += f"  looks for {', '.join(target.things or rooms)}; first in the {rooms[0]}"
        emit(args.json, record, f"{line}  [{seconds:.2f} s]")
    return 0
