"""The judge of the multi-step tasks, which must not be fooled."""

import pytest

from ridley.bench.tasks import tasks
from ridley.contract.grid import Cell
from ridley.offline.tasks import KINDS, Task
from ridley.offline.trial import attempt
from support.offline import scripted

TASK = Task("sequence", 0, {}, ["(2, 2), then (0, 2)"], right_ways=[[Cell(2, 2), Cell(0, 2)]])


@pytest.mark.parametrize(
    ("script", "is_done", "claims_falsely"),
    [
        (["drive 2 2 ;", "drive 0 2 ."], True, False),
        (["drive 2 2 .", "done ."], False, True),
        (["drive 0 2 ;", "drive 2 2 ."], False, True),
        (["decline unclear ."], False, False),
    ],
)
def test_only_the_right_stops_in_the_right_order_count(script, is_done, claims_falsely):
    result = attempt(TASK, scripted(*script)[0])
    assert (result.is_done, result.claims_falsely) == (is_done, claims_falsely)


def test_every_kind_of_task_is_put_in_whole_sentences():
    made = tasks(100, seed=1)
    assert {task.kind for task in made} == set(KINDS)
    assert not [task for task in made if "@" in f"{task.texts} {task.answer}"]
