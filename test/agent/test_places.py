import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.agent.errands import REST, best_order
from ridley.agent.places import loose_matches, siblings, sure_matches
from support.offline import converse, interrupt_after, offline_robot, scripted

NAMES = [
    "kitchen",
    "kitchen table",
    "front door",
    "back door",
    "lab 1",
    "lab 2",
    "zone a",
    "bedroom",
]


@pytest.mark.parametrize(
    ("phrase", "names"),
    [
        ("kitchen", ["kitchen"]),
        ("kitchn", ["kitchen"]),
        ("table in the kitchen", ["kitchen table"]),
        ("door", ["front door", "back door"]),
        ("lab 3", []),
        ("zone b", []),
        ("bathroom", []),
        ("other kitchen", []),
    ],
)
def test_a_phrase_surely_means_only_places_that_have_all_its_words(phrase, names):
    assert sure_matches(phrase, NAMES) == names


def test_a_part_of_a_phrase_is_only_a_loose_match():
    assert loose_matches("bedroom next to the kitchen", NAMES) == ["bedroom", "kitchen"]


def test_siblings_are_of_one_kind():
    assert [siblings(name, NAMES) for name in ("lab 1", "back door", "kitchen")] == [
        ["lab 2"],
        ["front door"],
        [],
    ]


@given(
    st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=6, max_size=6),
    st.lists(st.sampled_from([*"abcde", REST]), unique=True),
)
def test_the_order_is_the_shortest_that_keeps_the_rule(points, rule):
    stops, metres = "abcde", [[math.dist(a, b) for b in points[1:]] for a in points]

    def keeps(order):
        ranked = [stop if stop in rule else REST for stop in order]
        ranks = [rule.index(name) for name in ranked if name in rule]
        return ranks == sorted(ranks)

    def length(order):
        way = [points[0], *(points[1 + stops.index(stop)] for stop in order)]
        return sum(itertools.starmap(math.dist, itertools.pairwise(way)))

    order, length_m = best_order(list(stops), rule, metres)
    assert keeps(order)
    assert length_m == pytest.approx(min(map(length, filter(keeps, itertools.permutations(stops)))))


def test_an_errand_goes_by_the_map_and_resumes_at_the_stop_that_it_had_not_reached():
    robot = offline_robot(places={"a": [0, 2], "b": [0, 6]}, keep_out={"pit": [0, 4, 3, 4]})
    interrupt_after(robot, 0.8)
    planner, _ = scripted("tour b , (4, 2) , a | rest .", "resume .")
    _, resumed = converse(robot, planner, "b, (4, 2) and a", "go on")
    assert resumed.detail.startswith("visited a, (4, 2), b; now at (0, 6)")
    assert resumed.distance_m < 3


def test_unless_it_is_sure_that_any_order_will_do_it_keeps_the_one_given():
    planner, _ = scripted({"tour b , a | rest .": 0.8})
    report = offline_robot(places={"a": [0, 1], "b": [0, 2]}).carry_out("b, a", planner)
    assert report.detail.startswith("visited b, a")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("tour a , (70, 2) | rest .", "no way to (70, 2)"),
        ("tour a , b | rest .", "no place called 'b'"),
        ("route a , b .", "no place called 'b'"),
    ],
)
def test_an_errand_that_cannot_be_finished_is_not_begun(call, cause):
    planner, _ = scripted(call, "done .")
    report = offline_robot(places={"a": [0, 2]}, camera="none").carry_out("a b (70, 2)", planner)
    assert (report.state, report.distance_m) == ("failed", 0)
    assert cause in report.detail
