"""Cheapest paths over a grid of costs, by SciPy's Dijkstra."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from ridley.contract.sensing import Floats

Index = tuple[int, int]
"""A row and a column."""

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


def cheapest_path(
    costs: Floats, start: Index, goal: Index, diagonals: bool = True
) -> NDArray[np.intp] | None:
    """The rows and columns from start to goal. No step cuts a blocked cell's corner.

    Entering a cell costs the step's length times its cost, which is infinite if it is blocked.
    """
    regions, _ = ndimage.label(np.isfinite(costs))
    if not regions[start] or regions[start] != regions[goal]:
        return None
    # Only the start's region goes into the graph. A border keeps every step inside the array.
    inside = np.pad(regions == regions[start], 1)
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
    source, node = (nodes[(row + 1) * width + column + 1] for row, column in (start, goal))
    _, before = csgraph.dijkstra(graph, indices=source, return_predecessors=True)
    backwards = [node]
    while node != source:
        backwards.append(node := before[node])
    return np.column_stack(np.divmod(cells[backwards[::-1]], width)).astype(np.intp) - 1
