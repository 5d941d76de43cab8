"""Cheapest paths over a grid of costs, by SciPy's Dijkstra."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from ridley.contract.sensing import Floats
from ridley.navigation.points import Mask

Index = tuple[int, int]
"""A row and a column."""
Nodes = NDArray[np.int32]

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
_FIRST_BUDGET, _FIRST_SLACK = 1.25, 30


def cheapest_path(
    costs: Floats, start: Index, goal: Index, diagonals: bool = True
) -> NDArray[np.intp] | None:
    """The rows and columns from start to goal. No step cuts a blocked cell's corner.

    Entering a cell costs the step's length times its cost: at least 1, or infinite if blocked.
    """
    region = _region(np.isfinite(costs), start, goal)
    if region is None:
        return None
    # As in A*, a cell is left out if even a free run through it costs more than the budget.
    least = _free_runs(costs.shape, start) + _free_runs(costs.shape, goal)
    budget = _FIRST_BUDGET * float(least[goal]) + _FIRST_SLACK
    while True:
        affordable = region & (least <= budget)
        if (inside := _region(affordable, start, goal)) is None:
            budget *= 2
            continue
        path, cost = _dijkstra(costs, inside, start, goal, diagonals)
        if cost <= budget or not (region & ~affordable & (least < cost)).any():
            return path
        budget = cost


def costs_from(costs: Floats, start: Index) -> Floats:
    """What the cheapest path to every cell costs. The start must not be blocked."""
    inside = np.isfinite(costs)
    graph, _, nodes = _graph(costs, inside, diagonals=True)
    spent = np.full(costs.shape, np.inf)
    spent[inside] = csgraph.dijkstra(graph, indices=nodes[start])
    return spent


def _region(passable: Mask, start: Index, goal: Index) -> Mask | None:
    regions, _ = ndimage.label(passable)
    joined = regions[start] and regions[start] == regions[goal]
    return np.asarray(regions == regions[start]) if joined else None


def _free_runs(shape: tuple[int, ...], to: Index) -> NDArray[np.float32]:
    """A shade under the length of the way from each cell, were nothing blocked."""
    down, across = (np.abs(np.arange(shape[i], dtype=np.float32) - int(to[i])) for i in (0, 1))
    down = down[:, None]
    return np.asarray(np.maximum(down, across) + 0.414 * np.minimum(down, across) - 0.001)


def _dijkstra(
    costs: Floats, inside: Mask, start: Index, goal: Index, diagonals: bool
) -> tuple[NDArray[np.intp], float]:
    graph, cells, nodes = _graph(costs, inside, diagonals)
    source, node = nodes[start], nodes[goal]
    spent, before = csgraph.dijkstra(graph, indices=source, return_predecessors=True)
    cost, backwards = float(spent[node]), [node]
    while node != source:
        backwards.append(node := before[node])
    rows_and_columns = np.divmod(cells[backwards[::-1]], inside.shape[1] + 2)
    return np.column_stack(rows_and_columns).astype(np.intp) - 1, cost


def _graph(costs: Floats, inside: Mask, diagonals: bool) -> tuple[Any, Nodes, Nodes]:
    """The graph, each node's flat place in the bordered grid, and each cell's node."""
    # A border keeps every step inside the array.
    inside = np.pad(inside, 1)
    width = inside.shape[1]
    cells = np.flatnonzero(inside).astype(np.int32)
    nodes = np.full(inside.size, -1, np.int32)
    nodes[cells] = own = np.arange(len(cells), dtype=np.int32)
    entry_costs = np.pad(costs, 1).ravel()[cells]
    steps = _STEPS if diagonals else _STEPS[:4]
    neighbours = np.empty((len(steps), len(cells)), np.int32)
    for row, (down, right) in enumerate(steps):
        neighbours[row] = nodes[cells + (down * width + right)]
    for row, (down, right) in enumerate(steps[4:], 4):
        cuts = np.minimum(neighbours[steps.index((down, 0))], neighbours[steps.index((0, right))])
        neighbours[row, cuts < 0] = -1
    # A step that is not allowed becomes a loop, so that every node has as many as the next.
    targets = np.where(neighbours < 0, own, neighbours).T.ravel()
    weights = entry_costs[targets].reshape(len(cells), -1)
    weights[:, 4:] *= math.sqrt(2)
    starts = np.arange(0, targets.size + 1, len(steps), dtype=np.int32)
    graph = sparse.csr_matrix((weights.ravel(), targets, starts), (len(cells), len(cells)))
    return graph, cells, nodes.reshape(inside.shape)[1:-1, 1:-1]
