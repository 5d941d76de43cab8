"""The occupancy grid as one picture, for RViz and for searches."""

import numpy as np

from ridley.contract.maps import FLOOR_WITHIN_M, FREE, OCCUPIED, UNKNOWN, FloorMap
from ridley.navigation.charts import Chart
from ridley.navigation.occupancy import TILE_CELLS, Occupancy
from ridley.navigation.points import CELL_M, Points, between, box_round, pairs


def draw(
    occupancy: Occupancy,
    chart: Chart | None,
    obstacles: Points,
    centre: complex,
    within_m: float = FLOOR_WITHIN_M,
) -> FloorMap:
    tile_m = TILE_CELLS * CELL_M
    here = np.array([centre])
    obstacles = obstacles[between(obstacles, *box_round(here, within_m))]
    tiles = np.array([complex(*tile) for tile in occupancy.floor], np.complex128)
    tiles = tiles[between(tiles * tile_m, *box_round(here, within_m))]
    shown = np.concatenate([here, obstacles, (tiles + 0.5 + 0.5j) * tile_m])
    low, high = np.floor(pairs(np.array(box_round(shown, CELL_M))) / tile_m).astype(int)
    width, height = (high - low + 1) * TILE_CELLS
    corner = complex(*low) * tile_m
    cells = np.full((height, width), UNKNOWN, np.int8)
    if chart:
        centres = corner + CELL_M * (
            np.arange(width) + 0.5 + 1j * (np.arange(height)[:, None] + 0.5)
        )
        cells = chart.at(centres)

    def index(points: Points) -> list[list[int]]:
        return list(np.floor(pairs(points - corner) / CELL_M + 1e-6).astype(int).T.tolist())

    for tile, column, row in zip(tiles, *index(tiles * tile_m), strict=True):
        patch = cells[row : row + TILE_CELLS, column : column + TILE_CELLS]
        patch[occupancy.floor[int(tile.real), int(tile.imag)] & (patch == UNKNOWN)] = FREE
    columns, rows = index(obstacles)
    cells[rows, columns] = OCCUPIED
    return FloorMap(cells, corner.real, corner.imag, CELL_M)
