import re
from pathlib import Path

import pytest

from ridley.agent.planner import Planner
from ridley.agent.skills.loading import load_skills
from ridley.contract.errors import RidleyError
from ridley.contract.settings import PlannerSettings
from support.offline import offline_robot, planned, scripted

OPENING = "from ridley.agent.skill import skill, succeeded\n"


def test_the_manuals_example_works_at_once_beside_the_other_skills(models, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "skills.md").read_text()
    (file := tmp_path / "mine.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    planner = Planner(PlannerSettings(skills=str(file)))
    assert offline_robot().carry_out("could you beep twice?", planner).said == ["beep beep"]
    assert planned(planner, "go to 3, 4 and turn left") == "go_to(3, 4); turn('left')"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "defines 0 skills"),
        ("def f(:", "SyntaxError"),
        ("@skill('go', {'a': 'go()'})\ndef f(robot): ...", "'go' is taken"),
        ("@skill('hop', {})\ndef f(robot): ...", "needs an example"),
        ("@skill('hop', {'hop': 'hop(3)'})\ndef f(robot, n: int): ...", "must stand in its goal"),
        ("@skill('hop', {'hop': 'hop(x'})\ndef f(robot): ...", "must look like"),
        ("@skill('hop', {'hop': 'hop()'})\ndef f(robot, n): ...", "must be an int"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, source, cause):
    (file := tmp_path / "mine.py").write_text(OPENING + source)
    with pytest.raises(RidleyError, match=cause):
        load_skills(str(file))


def test_a_skill_that_breaks_fails_only_its_goal(tmp_path):
    source = "@skill('hop', {'hop': 'hop()'})\ndef hop(robot):\n    return 1 / 0"
    (file := tmp_path / "mine.py").write_text(OPENING + source)
    report = offline_robot().carry_out("hop", scripted("hop .", "done .", skills=str(file))[0])
    assert report.state == "failed"
    assert "ZeroDivisionError" in report.detail
