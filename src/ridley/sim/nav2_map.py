"""Reads a Nav2 map as solid ground."""

from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ridley.contract.errors import RidleyError
from ridley.contract.pictures import read_picture
from ridley.sim.raster import Raster


class MapFile(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    image: Path
    resolution: float = Field(ge=0.005, le=5)
    origin: tuple[float, float, float]
    negate: bool = False
    occupied_thresh: float = Field(0.65, ge=0, le=1)


def rasterise_map(described: MapFile, folder: Path) -> Raster:
    west_m, south_m, yaw_rad = described.origin
    if yaw_rad:
        raise RidleyError("the map's origin has a yaw, which Nav2 ignores too; set it to 0")
    brightness = read_picture(folder / described.image).mean(axis=2, dtype=np.float32) / 255
    occupancy = brightness if described.negate else 1 - brightness
    return Raster(
        np.flipud(occupancy > described.occupied_thresh), west_m, south_m, described.resolution
    )
