from ridley.bench import week
from ridley.bench.yard import near_repeats


def test_near_repeats_are_counted_whatever_their_case(models):
    said = ["The cat sat on the mat.", "Rain is coming.", "THE CAT SAT ON A MAT!"]
    assert near_repeats(said[:2]) == 0
    assert near_repeats(said[:3]) == 1


def test_some_hours_of_unplugging_leave_no_file_open(models):
    figures = {figure.measure.split(",")[0]: figure.value for figure in week.measure(0.15, 0)}
    assert figures["unpluggings lived through"] > 3
    assert figures["open files gained"] <= 0
