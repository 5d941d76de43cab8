"""The rooms for needs, and the landmarks in directions, by the code that `ridley plan` runs."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field

from ridley.agent.planner import Planner
from ridley.agent.skills.finding import target_of
from ridley.agent.wants import likeliest_rooms
from ridley.bench.figures import Figure
from ridley.contract.files import read_lines

OWN_NEEDS = Path(__file__).with_name("needs.jsonl")
OWN_ROUTES = Path(__file__).with_name("routes.jsonl")


class Need(BaseModel):
    text: str
    room: str


class Directions(BaseModel):
    text: str
    landmarks: list[str] = Field(min_length=1)


def measure_needs(files: Sequence[Path], planner: Planner) -> Iterator[Figure]:
    """A need that is not taken for a search counts as wrong."""
    needs = [need for file in files or [OWN_NEEDS] for need in read_lines(file, Need)]
    targets = [target_of(planner.plan(need.text)[0].call) for need in needs]
    firsts = [target and likeliest_rooms(target)[0] for target in targets]
    by_room = [
        np.mean([first == room for first, n in zip(firsts, needs, strict=True) if n.room == room])
        for room in {need.room for need in needs}
    ]
    searches = 100 * np.mean([target is not None for target in targets])
    yield Figure(
        suite="needs", measure=f"taken for a search, of {len(needs)}", value=searches, unit="%"
    )
    right = 100 * float(np.mean(by_room))
    yield Figure(
        suite="needs", measure="likeliest room, balanced", value=right, unit="%", target="80"
    )


def measure_routes(files: Sequence[Path], planner: Planner) -> Iterator[Figure]:
    given = [each for file in files or [OWN_ROUTES] for each in read_lines(file, Directions)]
    published, strict = [], []
    for directions in given:
        first = planner.plan(directions.text)[0].call
        named = first.args["landmarks"] if first.skill == "route" else []
        assert isinstance(named, list)
        matched = in_common(list(map(str, named)), directions.landmarks)
        published.append(matched / len(directions.landmarks))
        strict.append(matched / max(len(directions.landmarks), len(named)))
    for measure, scores in (
        (f"LM-Nav's measure, on {len(given)}", published),
        ("with extra landmarks counted", strict),
    ):
        yield Figure(suite="routes", measure=measure, value=float(np.mean(scores)), target="0.95")


def in_common(named: Sequence[str], true: Sequence[str]) -> int:
    """The length of the longest common subsequence, with articles dropped."""

    def bare(landmark: str) -> list[str]:
        return re.sub(r"\b(an?|the)\b", "", landmark.lower()).split()

    longest = np.zeros((len(named) + 1, len(true) + 1), int)
    for row, column in np.ndindex(len(named), len(true)):
        matched = longest[row, column] + (bare(named[row]) == bare(true[column]))
        longest[row + 1, column + 1] = max(
            matched, longest[row, column + 1], longest[row + 1, column]
        )
    return int(longest[-1, -1])
