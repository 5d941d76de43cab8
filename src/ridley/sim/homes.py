"""Lays out a furnished flat from a seed: rooms on both sides of a hall that runs north."""

from random import Random

from ridley.sim.floorplan import Door, Floorplan, Room, Thing

_USUAL_THINGS = {
    "kitchen": ("frying pan", "cup", "apple", "bread"),
    "bathroom": ("toilet", "bath", "toilet paper"),
    "bedroom": ("bed", "clock", "teddy bear"),
    "living room": ("sofa", "television", "plant", "cat"),
    "office": ("laptop", "chair", "books"),
    "dining room": ("plate", "chair", "banana"),
    "store room": ("box", "bicycle", "toolbox", "basket"),
}
_IN_EVERY_HOME = 4
_HALL_HALF_WIDTH_M = 0.75
_SOUTH_WALL_M = -1.0
_FROM_WALL_M = 0.6


def lay_out_home(seed: int, odd: bool) -> Floorplan:
    """An odd home has the same walls, with some things misplaced and some absent."""
    rng = Random(seed)
    kinds = list(_USUAL_THINGS)
    names = kinds[:_IN_EVERY_HOME] + rng.sample(kinds[_IN_EVERY_HOME:], rng.randint(1, 3))
    rng.shuffle(names)
    rooms, doors = [], []
    for side, row in ((1, names[::2]), (-1, names[1::2])):
        south_m = _SOUTH_WALL_M
        for name in row:
            north_m = south_m + rng.randint(11, 15) / 4
            hall_m = side * _HALL_HALF_WIDTH_M
            rooms.append(
                Room(
                    name=name,
                    x=(hall_m, hall_m + side * rng.randint(12, 16) / 4),
                    y=(south_m, north_m),
                )
            )
            doors.append(Door(x=hall_m, y=south_m + rng.randint(4, 7) / 4))
            south_m = north_m
    contents = [list(_USUAL_THINGS[room.name]) for room in rooms]
    if odd:
        _disturb(contents, rng)
    things = [
        thing
        for room, held in zip(rooms, contents, strict=True)
        for thing in _furnish(room, held, rng)
    ]
    hall = Room(
        name="hall",
        x=(-_HALL_HALF_WIDTH_M, _HALL_HALF_WIDTH_M),
        y=(_SOUTH_WALL_M, max(room.y[1] for room in rooms)),
    )
    return Floorplan(rooms=[hall, *rooms], doors=doors, things=things)


def _disturb(contents: list[list[str]], rng: Random) -> None:
    """A room's first thing tells what it is, and stays."""
    absent, *swapped = rng.sample(contents, 4)
    absent.pop(rng.randrange(1, len(absent)))
    taken = [held.pop(rng.randrange(1, len(held))) for held in swapped]
    for held, thing in zip(swapped, taken[1:] + taken[:1], strict=True):
        held.append(thing)


def _furnish(room: Room, names: list[str], rng: Random) -> list[Thing]:
    """Things stand along the walls; the first faces the door."""
    near_m, far_m = sorted(room.x, key=abs)
    back_m = far_m - _FROM_WALL_M * (1 if far_m > 0 else -1)
    south_m, north_m = room.y[0] + _FROM_WALL_M, room.y[1] - _FROM_WALL_M
    middle_m = (near_m + far_m) / 2
    others = [(back_m, south_m), (back_m, north_m), (middle_m, south_m), (middle_m, north_m)]
    spots = [(back_m, sum(room.y) / 2), *rng.sample(others, len(names) - 1)]
    return [Thing(name=name, x=x, y=y) for name, (x, y) in zip(names, spots, strict=True)]
