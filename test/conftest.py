import os

import pytest
from hypothesis import settings

from ridley.agent.planner import Planner
from ridley.contract.settings import DescriberSettings, PlannerSettings
from ridley.inference.fetch import fetch
from ridley.inference.sense import SENSE_MODEL
from ridley.launching.isolation import isolate

# Before any test can reach ROS: on a robot's own Pi, no test may turn a wheel.
isolate()
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
os.environ.pop("TURTLEBOT3_MODEL", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


# Tests of running nodes mostly wait, so two lanes of them run beside two that compute.
FIRST_LANE = ("test_whole_robot", "test_watching", "test_yard", "test_two_machines")
COMPUTING_LANES = ("models", "rest")
CORES = sorted(os.sched_getaffinity(0))


def lane_of(item):
    folder = item.path.parent.name
    # A video plays by the wall clock, and the computing lanes can starve for seconds.
    if folder in ("nodes", "checkup") or item.path.stem == "test_capture":
        return "first" if item.path.stem in FIRST_LANE else "second"
    return "models" if folder in ("agent", "cli", "inference", "tuning", "vision") else "rest"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.xdist_group(lane_of(item)))


def pytest_runtest_setup(item):
    if (lane := lane_of(item)) in COMPUTING_LANES and "PYTEST_XDIST_WORKER" in os.environ:
        os.nice(19)
        # On a crowded machine, a model's threads would spend their time waiting for each other.
        os.sched_setaffinity(0, CORES[COMPUTING_LANES.index(lane) :: 2] or CORES)


@pytest.fixture(scope="session")
def models():
    fetch(SENSE_MODEL)
    return fetch(PlannerSettings().model), fetch(DescriberSettings().vision_model)


@pytest.fixture(scope="session")
def planner(models):
    return Planner(PlannerSettings())
