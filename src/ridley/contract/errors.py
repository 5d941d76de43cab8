"""Errors that are a person's to mend. A program's mistake raises something else."""

import difflib
import reprlib
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

    from ridley.contract.messages import Outcome


class RidleyError(Exception):
    """Its message names the cause, and is shown without a traceback."""


class BeyondMeError(RidleyError):
    """The request is sound, but this robot lacks what it takes, so the goal is declined."""


class DoubtError(RidleyError):
    """A call failed for a reason that a person could clear up."""

    def __init__(self, message: str, question: str, is_ambiguous: bool = False) -> None:
        super().__init__(message)
        self.question = question
        self.is_ambiguous = is_ambiguous


class HaltedError(RidleyError):
    """A drive within a skill ended early, and the skill ends as it did."""

    def __init__(self, outcome: "Outcome") -> None:
        super().__init__(outcome.detail)
        self.outcome = outcome


class CancelledError(Exception):
    """The goal in hand was cancelled."""


class ReplacedError(CancelledError):
    """A new goal took its place."""


def unknown(kind: str, name: str, known: Iterable[str]) -> RidleyError:
    names = sorted(known)
    close = difflib.get_close_matches(name[:80], names, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return RidleyError(f"unknown {kind} {reprlib.repr(name)}; {hint}")


def explain(error: "ValidationError") -> str:
    """The first fault, on one line."""
    fault = error.errors()[0]
    where = ".".join(map(str, fault["loc"]))
    message = fault["msg"].removeprefix("Value error, ")
    if not where:
        return message
    # An address may hold a password.
    is_shown = fault["type"] != "missing" and not where.endswith("endpoint")
    given = f" (got {reprlib.repr(fault['input'])})" if is_shown else ""
    return f"{where}: {message}{given}"
