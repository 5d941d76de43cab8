"""How far it is to places, by the map as it stands. Nothing moves."""

from collections.abc import Callable, Sequence

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell
from ridley.contract.settings import MotionSettings
from ridley.navigation.paths import Errand, length_of
from ridley.navigation.routes import check_destination
from ridley.navigation.surroundings import Surroundings
from ridley.navigation.wayfinder import errand_between


def survey(
    start: Cell, ends: Sequence[Cell], settings: MotionSettings, around: Surroundings
) -> Callable[[], list[float | None]]:
    """The work that it returns shares nothing, so any thread can do it."""
    here, obstacles = complex(*start.centre(settings.cell_size)), around.obstacles()

    def errand_to(end: Cell) -> Errand | None:
        there = complex(*end.centre(settings.cell_size))
        try:
            check_destination(there, settings, around)
        except RidleyError:
            return None
        is_walled_in = around.chart and around.chart.covers(there)
        if is_walled_in or abs(there - here) > settings.max_distance_m:
            return None
        return errand_between(here, there, obstacles, settings, around)

    errands = list(map(errand_to, ends))
    return lambda: [
        length_of(path.points) if errand and (path := errand.solve()) else None
        for errand in errands
    ]
