import cmath

import numpy as np
from PIL import Image

from ridley.contract.messages import Reach
from ridley.contract.settings import MotionSettings, SimSettings
from ridley.navigation.points import position
from ridley.offline.body import SimulatedBody
from ridley.sim.simulator import Simulator

RESOLUTION_M, HALF_M = 0.025, 5.0
ROOM = [(-2 - 2j, 3 - 2j), (3 - 2j, 3 + 4j), (3 + 4j, -2 + 4j), (-2 + 4j, -2 - 2j)]


def drawn_map(folder, walls, name="floor", thickness_m=0.1):
    """A Nav2 map with a square-ended wall between each pair of points."""
    across = np.arange(-HALF_M, HALF_M, RESOLUTION_M) + RESOLUTION_M / 2
    points = across + 1j * across[::-1, None]
    pixels = np.full(points.shape, 254, np.uint8)
    for begin, end in walls:
        local = (points - begin) * cmath.exp(-1j * cmath.phase(end - begin))
        along = (local.real >= 0) & (local.real <= abs(end - begin))
        pixels[along & (abs(local.imag) <= thickness_m / 2)] = 0
    Image.fromarray(pixels).save(folder / f"{name}.png")
    (folder / f"{name}.yaml").write_text(
        f"image: {name}.png\nresolution: {RESOLUTION_M}\norigin: [{-HALF_M}, {-HALF_M}, 0]"
    )
    return str(folder / f"{name}.yaml")


def body_in(world="grid", believing=None, **settings):
    """It is not given the map unless `map` says so. `believing` misleads it about its start."""
    settings = {"map": "none"} | settings
    simulator = Simulator(SimSettings(world=world, **settings))
    return SimulatedBody(simulator, MotionSettings(**settings | (believing or {})))


def go(body, goal, **more):
    return body.perform(Reach(x_m=goal.real, y_m=goal.imag, way="path", **more))


def assert_reaches(body, goal, within_m=0.03):
    outcome = go(body, goal)
    base = body.simulator.base
    assert outcome.state == "succeeded", outcome.detail
    assert abs(position(base.pose) - goal) < within_m
    assert (base.collisions, base.refused_commands) == (0, 0)


def wait(body, seconds):
    until_s = body.now_s + seconds
    while body.now_s < until_s:
        body.tick()
