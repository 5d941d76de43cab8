"""Skills that go to places by name."""

from functools import partial
from typing import Annotated

from pydantic import Field

from ridley.agent import places, wants
from ridley.agent.errands import REST, best_order
from ridley.agent.plain_cells import BRACKETED_CELL
from ridley.agent.quest import Quest
from ridley.agent.skill import Stated, skill, succeeded
from ridley.agent.skills.driving import can_reach, go_to_cell
from ridley.contract.consulting import Locate
from ridley.contract.errors import DoubtError, RidleyError
from ridley.contract.grid import Cell
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot

MAX_STOPS = 10

_MOST_NAMES_LISTED = 12


def _knows_the_way(robot: Robot, place: str) -> bool:
    known = robot.memory.recall().places
    return any(can_reach(robot, *known[name]) for name in places.sure_matches(place, known))


@skill(
    "go_to",
    {"please go to the garage": 'go_to("garage")'},
    verb="go",
    moves=True,
    is_feasible=_knows_the_way,
)
def go_to_place(robot: Robot, place: Annotated[str, Stated(("start", "previous"))]) -> Outcome:
    """Drives to a named place or thing. It searches for a room that it has not seen."""
    return go_as_told(robot, place) or _go_to_known(robot, place)


def go_as_told(robot: Robot, thing: str) -> Outcome | None:
    """To the innermost of a thing's holders that it can find. None if it has been told of none."""
    known = robot.memory.recall().places
    if thing in known or BRACKETED_CELL.fullmatch(thing):
        return None
    told = robot.memory.consult(Locate(thing=thing))
    if not told.holders:
        return None
    placed = (
        h for h in told.holders if BRACKETED_CELL.fullmatch(h) or places.sure_matches(h, known)
    )
    robot.announce(told.text)
    outcome = _go_to_known(robot, next(placed, told.holders[-1].removeprefix("the ")))
    return Outcome(state=outcome.state, detail=f"{told.text.rstrip('.')}; {outcome.detail}")


def _go_to_known(robot: Robot, place: str) -> Outcome:
    try:
        return go_to_cell.run(robot, *_locate(robot, place))
    except DoubtError as error:
        if error.is_ambiguous or robot.eyes.problem():
            raise
        target = wants.for_name(place)
        # With no walls in sight there is no room to find, and without leave it is better to ask.
        quest = Quest(robot)
        may_search = robot.body.state().may_roam and quest.scout.layout.walls.any()
        if where := quest.reach(target, explores=bool(may_search) and not target.things):
            return succeeded(where)
        raise


@skill(
    "go_to",
    {"visit the shed, the gate and the lab in any order, the lab last": (
        'tour(["shed", "gate", "lab"], ["rest", "lab"])'
    )},
    verb="tour",
    moves=True,
)  # fmt: skip
def tour(
    robot: Robot,
    stops: Annotated[list[str], Field(max_length=MAX_STOPS), Stated(("start",))],
    order: Annotated[list[str], Stated((REST, "start"))],
) -> Outcome:
    """Visits stops in the shortest order that keeps a rule, in which `rest` is all the others."""
    named = {stop: locate_listed(robot, stop) for stop in [*stops, *order] if stop != REST}
    names = {cell: stop for stop, cell in reversed(named.items())}
    cells, body = list(names), robot.body.state()
    metres = [robot.body.distances(start, cells) for start in (body.cell, *cells)]
    if barred := [names[cell] for cell, m in zip(cells, metres[0], strict=True) if m is None]:
        raise RidleyError(f"my map shows no way to {', '.join(barred)}")
    rule = list(dict.fromkeys(REST if stop == REST else names[named[stop]] for stop in order))
    best = best_order(list(names.values()), rule, metres)
    if best is None:
        raise RidleyError(f"no order of the stops keeps the rule {', '.join(order)}")
    plan, length_m = best
    if body.range_m is not None and length_m > body.range_m:
        raise RidleyError(f"the battery may not last the errand's {length_m:.0f} m; charge it")
    return visit([(stop, named[stop]) for stop in plan], 0, robot)


def visit(stops: list[tuple[str, Cell]], first: int, robot: Robot) -> Outcome:
    for at, (name, cell) in enumerate(stops[first:], first):
        robot.focus.finish = partial(visit, stops, at)
        outcome = go_to_cell.run(robot, *cell)
        if outcome.state != "succeeded":
            detail = f"stop {at + 1} of {len(stops)}, {name}: {outcome.detail}"
            return Outcome(state=outcome.state, detail=detail)
    visited = ", ".join(name for name, _ in stops)
    return succeeded(f"visited {visited}; now {robot.body.state().whereabouts()}")


def locate_listed(robot: Robot, phrase: str) -> Cell:
    """An answer about one of several stops would stand for them all, so none is asked for."""
    try:
        return _locate(robot, phrase)
    except DoubtError as error:
        raise RidleyError(str(error)) from None
    finally:
        robot.focus.other = None


def _locate(robot: Robot, phrase: str) -> Cell:
    if cell := BRACKETED_CELL.fullmatch(phrase):
        return Cell(int(cell[1]), int(cell[2]))
    memory, focus = robot.memory.recall(), robot.focus
    known = memory.places
    sure = [phrase] if phrase in known else places.sure_matches(phrase, known)
    options = sure or places.loose_matches(phrase, known)
    focus.wanted, focus.offered, focus.other = "", "", None
    if not options:
        focus.wanted = phrase
        listed = ", ".join(list(known)[:_MOST_NAMES_LISTED])
        doubt = f"I know no place called {phrase!r}"
        if places.sure_matches(phrase, memory.places_elsewhere):
            doubt = f"I knew {phrase!r} on a map that I do not recognise from here"
        raise DoubtError(f"{doubt}; I know {listed}", f"{doubt}. Where is it?")
    if len(sure) > 1:
        here = robot.body.state().cell
        options.sort(key=lambda name: (known[name].x - here.x) ** 2 + (known[name].y - here.y) ** 2)
    focus.offered = options[0]
    if others := options[1:] or places.siblings(options[0], known):
        focus.other = partial(_go_to_one_of, others)
    if len(sure) != 1:
        raise _which(options)
    return known[options[0]]


def _go_to_one_of(options: list[str], robot: Robot) -> Outcome:
    if len(options) == 1:
        return go_to_place.run(robot, options[0])
    robot.focus.offered, robot.focus.other = options[0], partial(_go_to_one_of, options[1:])
    raise _which(options)


def _which(options: list[str]) -> DoubtError:
    others = ", ".join(options[1:_MOST_NAMES_LISTED])
    return DoubtError(
        f"I am not sure which place is meant: {', '.join(options[:_MOST_NAMES_LISTED])}",
        f"Do you mean {options[0]}?" + (f" I also know {others}." if others else ""),
        is_ambiguous=True,
    )
