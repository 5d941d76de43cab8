from ridley.bench import searches
from ridley.bench.understanding import in_common
from ridley.sim.world import load_world


def test_landmarks_count_only_if_exact_and_in_order():
    true = ["a stop sign", "white building", "the tree"]
    assert in_common(["Stop sign", "bench", "white building", "tree"], true) == 3
    assert in_common(["tree", "stop sign", "building"], true) == 1
    assert in_common([], true) == 0


def test_a_third_of_the_searches_are_in_odd_homes_and_each_can_succeed():
    trials = searches.trials(12, seed=3)
    assert sum(trial.world == "odd-home" for trial in trials) == 4
    for trial in trials:
        assert {thing.name for thing in load_world(trial.world, trial.seed).things} & set(
            trial.right
        )
