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


@pytest.fixture(scope="session")
def models():
    fetch(SENSE_MODEL)
    return fetch(PlannerSettings().model), fetch(DescriberSettings().vision_model)


@pytest.fixture(scope="session")
def planner(models):
    return Planner(PlannerSettings())
