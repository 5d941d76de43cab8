from random import Random

import numpy as np
import pytest

from ridley.bench.facts import OWN_WORDINGS, is_right
from ridley.bench.routines import OWN_REQUESTS, Request, follows
from ridley.bench.stories import Question, Vocabulary, story
from ridley.contract.files import read_lines, read_yaml


def test_stories_have_five_to_fifteen_statements_and_a_question():
    words, rng = read_yaml(OWN_WORDINGS, Vocabulary), Random(1)
    for each in (story(words, rng, number) for number in range(120)):
        assert 5 <= len(each.statements) <= 15
        assert all(question.right for question in each.questions)


@pytest.mark.parametrize(
    ("answer", "right"), [("There are 7.", True), ("seven", True), ("17", False), ("7 or 8", False)]
)
def test_an_answer_must_name_the_right_thing_and_no_rival(answer, right):
    assert is_right(Question("", ("7",), ("8",)), answer) == right


def test_a_path_is_judged_by_its_shape_way_round_and_laps():
    square = np.array([0, 1j, 1 + 1j, 1, 0])
    clockwise = Request(text="", laps=4, lap=[(1, -90)])
    assert follows(square, clockwise)
    for wrong in (-square.conj(), square[:-1], np.r_[square, square], 0.8 * square, 0 * square):
        assert not follows(wrong, clockwise)
    assert follows(-2 * square.conj(), clockwise.model_copy(update={"mirror": True, "scale": True}))
    assert len(read_lines(OWN_REQUESTS, Request)) == 50
