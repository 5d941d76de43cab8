"""The grid search on Moving AI scenarios, whose shortest lengths are known."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ridley.bench.figures import Figure
from ridley.contract.errors import RidleyError
from ridley.contract.sensing import Floats
from ridley.navigation.search import cheapest_path

_OPEN = list(".GS")
_PRINTED_TO = 1e-5


def measure(scenario: Path) -> Iterator[Figure]:
    try:
        rows = [line.split() for line in scenario.read_text("utf-8-sig").splitlines()[1:] if line]
        costs = _read_grid(scenario.with_name(Path(rows[0][1]).name))
        problems = [(list(map(int, row[4:8])), float(row[8])) for row in rows]
    except (OSError, ValueError, IndexError) as error:
        raise RidleyError(f"cannot read the scenario {scenario}: {error}") from None
    optimal, seconds = 0, []
    for (x, y, goal_x, goal_y), shortest in tqdm(
        problems, scenario.name, leave=False, disable=None
    ):
        began_s = time.perf_counter()
        path = cheapest_path(costs, (y, x), (goal_y, goal_x))
        seconds.append(time.perf_counter() - began_s)
        length = np.inf if path is None else np.hypot(*np.diff(path, axis=0).T).sum()
        optimal += abs(length - shortest) <= _PRINTED_TO * shortest
    name = f"{costs.shape[1]} x {costs.shape[0]}, {len(problems)} paths"
    yield Figure(suite="paths", measure=f"{name}: optimal", value=optimal, target="all")
    median_ms = 1000 * float(np.median(seconds))
    yield Figure(suite="paths", measure=f"{name}: median", value=median_ms, unit="ms", target="100")


def _read_grid(path: Path) -> Floats:
    cells = np.array([list(line) for line in path.read_text("utf-8-sig").split()[7:]])
    return np.asarray(np.where(np.isin(cells, _OPEN), 1.0, np.inf))
