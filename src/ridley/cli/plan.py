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
    from ridley.contract.requests import tidy

    planner = planner_of(parameters_of(args))
    for text in map(tidy, io.TextIOWrapper(sys.stdin.buffer, "utf-8", errors="replace")):
        began_s, before = time.perf_counter(), planner.deliberation.usage()
        try:
            steps = planner.plan(text)
        except RidleyError as error:
            record = {"text": text, "calls": [], "seconds": 0.0, "error": str(error)}
            emit(args.json, record, f"error: {error}")
            continue
        seconds = time.perf_counter() - began_s
        used = planner.deliberation.usage() - before
        calls = [step.call for step in steps]
        record = {
            "text": text,
            "calls": [call.model_dump() for call in calls],
            "seconds": seconds,
            "tokens_read": used.read,
            "tokens_written": used.written,
        }
        emit(args.json, record, f"{'; '.join(map(str, calls))}  [{seconds:.2f} s]")
    return 0
