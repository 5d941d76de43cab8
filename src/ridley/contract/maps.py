"""Maps that an owner supplies: Nav2's files, or an OccupancyGrid."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, Field, model_validator

from ridley.contract.errors import RidleyError
from ridley.contract.files import Lenient, in_eight_bits, open_image, read_yaml
from ridley.contract.messages import PackedFloor
from ridley.contract.settings import AnyCase

FREE, OCCUPIED, UNKNOWN = 0, 100, -1
MAX_MAP_PIXELS = 25_000_000
MAX_MAP_SIDE_M = 1000.0
FLOOR_WITHIN_M = 20.0
"""How much of its map the robot shows, each way."""

Cells = NDArray[np.int8]


@dataclass(frozen=True)
class FloorMap:
    cells: Cells
    """FREE, OCCUPIED or UNKNOWN. Rows run south to north."""
    west_m: float
    south_m: float
    resolution_m: float

    def packed(self) -> PackedFloor:
        placing = {
            "west_m": self.west_m,
            "south_m": self.south_m,
            "resolution_m": self.resolution_m,
        }
        return PackedFloor(
            cells=zlib.compress(self.cells.tobytes(), 1), width=self.cells.shape[1], **placing
        )

    @classmethod
    def unpacked(cls, floor: PackedFloor) -> "FloorMap":
        cells = np.frombuffer(zlib.decompress(floor.cells), np.int8).reshape(-1, floor.width)
        return cls(cells, floor.west_m, floor.south_m, floor.resolution_m)


class MapFile(Lenient):
    model_config = ConfigDict(extra="ignore", allow_inf_nan=False)

    image: Path
    resolution: float
    origin: tuple[float, float, float]
    negate: bool = False
    occupied_thresh: float = Field(0.65, ge=0, le=1)
    free_thresh: float = Field(0.196, ge=0, le=1)
    mode: AnyCase[Literal["trinary", "scale", "raw"]] = "trinary"

    @model_validator(mode="after")
    def _thresholds_in_order(self) -> "MapFile":
        if self.free_thresh > self.occupied_thresh:
            raise ValueError("free_thresh is above occupied_thresh")
        return self


def is_map_file(path: Path) -> bool:
    return path.is_file() and "image" in map(str.lower, read_yaml(path, dict[str, Any]))


def read_map(path: Path) -> FloorMap:
    described = read_yaml(path, MapFile)
    with open_image(path.parent / described.image) as image:
        _check_shape(str(path), image.width, image.height, described.resolution, described.origin)
        pixels = np.asarray(in_eight_bits(image).convert("LA"))
    grey, opaque = pixels[..., 0], pixels[..., 1] > 0
    shades = np.arange(256)
    if described.mode == "raw":
        occupancy = np.where(shades <= 100, shades / 100, np.nan)
    else:
        occupancy = shades / 255 if described.negate else 1 - shades / 255
    meanings = _classify(occupancy, described.free_thresh, described.occupied_thresh)
    cells = np.where(opaque, meanings[grey], np.int8(UNKNOWN))
    return FloorMap(np.flipud(cells), *described.origin[:2], described.resolution)


def map_from_grid(
    percents: Cells, width: int, height: int, resolution_m: float, origin: tuple[float, ...]
) -> FloorMap:
    name = "the map on `map`"
    _check_shape(name, width, height, resolution_m, origin)
    if len(percents) != width * height:
        raise RidleyError(f"{name} is {width} x {height}, but has {len(percents)} cells")
    by_byte = np.arange(256)
    meanings = _classify(np.where(by_byte <= 100, by_byte / 100, np.nan), 0.5, 0.645)
    cells = meanings[percents.view(np.uint8)].reshape(height, width)
    return FloorMap(cells, origin[0], origin[1], resolution_m)


def _classify(occupancy: NDArray[Any], free_below: float, occupied_above: float) -> Cells:
    kinds = np.select(
        [occupancy > occupied_above, occupancy < free_below], [OCCUPIED, FREE], UNKNOWN
    )
    return np.asarray(kinds, np.int8)


def _check_shape(
    name: str, width: int, height: int, resolution_m: float, origin: tuple[float, ...]
) -> None:
    if not 0 < width * height <= MAX_MAP_PIXELS:
        raise RidleyError(
            f"{name} is {width} x {height}; a map has from 1 to {MAX_MAP_PIXELS:,} pixels"
        )
    if not 0.004 < resolution_m <= 5:
        raise RidleyError(f"{name} has a resolution of {resolution_m:g} m, outside 0.005 to 5")
    if (side_m := max(width, height) * resolution_m) > MAX_MAP_SIDE_M:
        raise RidleyError(f"{name} is {side_m:g} m across, and the limit is {MAX_MAP_SIDE_M:g} m")
    if not all(abs(coordinate) < 1e5 for coordinate in origin):
        raise RidleyError(f"{name} has its origin at {origin}, which is not within 100 km")
    if abs(origin[2]) > 1e-6:
        raise RidleyError(f"{name} has a yaw in its origin, which Nav2 ignores too; set it to 0")
