import contextlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.agent import notations
from ridley.contract.consulting import Ask, Forget, Locate, Tell
from ridley.contract.errors import RidleyError
from support.memories import Remembering

UNKNOWN = "I don't know."


@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        (
            ["put keys | in box", "put box | in hall", "put box | in garage"],
            "where keys",
            "The keys are in the box, as you told me, and so in the garage.",
        ),
        (
            ["put pen | in box", "put map | on desk", "swap pen | map"],
            "where pen",
            "The pen is on the desk, as I worked out.",
        ),
        (["put pen | in box", "swap pen | map"], "where pen", UNKNOWN),
        (
            ["put ball | under cup 1", "swap cups 1 | 2", "swap cup 2 | cup 3"],
            "where ball",
            "The ball is under cup 3, as I worked out.",
        ),
        (
            ["put ball | under red cup", "swap red | blue cups"],
            "where ball",
            "The ball is under the red cup, as you told me.",
        ),
        (
            ["put lamp | near sofa", "put sofa | in den", "put sofa | in attic"],
            "where lamp",
            "The lamp is in the den, as I worked out.",
        ),
        (
            ["put milk | with anna", "put she | in hall", "drop milk", "put anna | in den"],
            "where milk",
            "The milk is in the hall, as I worked out.",
        ),
        (
            ["put pen , map | in bag", "pour bag | on bed"],
            "holds bed",
            "On the bed: the pen and the map.",
        ),
        (
            ["put pen | in bag", "pour bag | on bed"],
            "holds bag",
            "Nothing is left in the bag, as far as I know.",
        ),
        (["put pen | in bag", "lose pen"], "where pen", UNKNOWN),
        (["put pen | in bag", "put it | on desk"], "earlier pen", "Before that: in the bag."),
        (["put pen | in bag"], "within pen | kitchen", UNKNOWN),
        (["put pen | in bag"], "within pen | box", "No. The pen is in the bag, as you told me."),
        (["put red pen | in bag"], "where blue pen", UNKNOWN),
        (["put red pen | in bag"], "where pen", "The red pen is in the bag, as you told me."),
        (["put glasses | in bag"], "where glass", UNKNOWN),
        (["put pen | on couch"], "holds sofa", "On the couch: the pen."),
        (
            ["put pen | in bag", "meant box | last"],
            "where pen",
            "The pen is in the box, as you told me.",
        ),
        (["put pen | in bag", "meant map | pen"], "where pen", UNKNOWN),
        (
            ["put pen | in bag", "put pen | in box", "undo"],
            "where pen",
            "The pen is in the bag, as you told me.",
        ),
        (
            ["count 5 eggs | tin", "add 2 them | tin", "take 3 eggs | anna", "meant 4 | last"],
            "many eggs | tin",
            "There are 3 eggs in the tin, as I worked out.",
        ),
        (
            [
                "count 5 eggs | tin",
                "count 1 egg | jar",
                "shift 2 eggs | tin | jar",
                "put jar | in shed",
            ],
            "many eggs | shed",
            "There are 3 eggs in the shed, as I worked out.",
        ),
        (["count 2 eggs | tin", "take 3 eggs | tin"], "many eggs | tin", UNKNOWN),
        (["count 2 eggs | tin"], "many plums | tin", UNKNOWN),
        (
            ["count 2 pens | anna", "count 3 pens | bob"],
            "richer more pens | anna | bob",
            "Bob has 3 pens, as I worked out.",
        ),
        (
            ["is gate | open", "is gate | closed"],
            "test gate | open",
            "No. The gate is closed, as you told me.",
        ),
        (["is gate | open"], "test gate | locked", UNKNOWN),
        (
            ["is van | red", "set van | colour | blue"],
            "get van | colour",
            "The van is blue, as you told me.",
        ),
        (
            ["set wifi | password | abc"],
            "get wifi password | is",
            "The wifi's password is abc, as you told me.",
        ),
        (
            ["link anna | likes | tea , jam", "unlink anna | like | tea"],
            "get anna | like",
            "Anna likes jam, as you told me.",
        ),
        (
            ["rank cat | more weight | bird", "scale cat | 0.5 weight | dog"],
            "most more weight | things",
            "The dog, as I worked out.",
        ),
        (
            ["rank cat | more weight | bird", "rank dog | more weight | bird"],
            "most more weight | things",
            UNKNOWN,
        ),
        (
            ["rank cat | more weight | dog", "rank dog | more weight | cat"],
            "most less weight | cat , dog",
            "The cat, as I worked out.",
        ),
        (
            ["set cat | weight | 4 kg", "set hen | weight | 900 g", "scale dog | 2 weight | cat"],
            "whether hen | less weight | dog",
            "Yes. The hen is lighter than the dog, as I worked out.",
        ),
    ],
)
def test_the_reader_answers_from_the_present_state(mind, told, asked, answer):
    mind.tell(*told)
    assert mind.ask(asked) == answer


def test_a_correction_of_nothing_is_refused(mind):
    with pytest.raises(RidleyError, match="told nothing"):
        mind.tell("meant box | last")


def test_a_correction_that_fails_loses_nothing(mind):
    mind.tell("put pen | in bag")
    with pytest.raises(RidleyError, match="which part"):
        mind.tell("meant box | ladder")
    assert "in the bag" in mind.ask("where pen")


def test_what_fits_no_update_is_quoted_but_a_stale_statement_is_not(mind):
    mind.tell("keep", text="The bins go out on Monday")
    mind.tell("set door code | is | 1234", text="The door code is 1234")
    mind.tell("set door code | is | 99", text="The door code is 99")
    assert (
        mind.ask("lookup", "when do the bins go out?") == 'You told me: "The bins go out on Monday"'
    )
    assert mind.ask("lookup", "what was the door code?") == 'You told me: "The door code is 99"'
    assert mind.ask("lookup", "when does the post go out?") == UNKNOWN


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_model_may_write_is_taken_in_or_refused(mind, seed):
    rng, answered = Random(seed), 0
    text = "it the Anna's box a 0 2.5 30 february them she (3, 4) one 9000000000 there _ é red kg"

    def written(notation):
        ways = list(notation.grammar(text))
        while (way := rng.choice(ways)).meaning is None:
            ways = list(way.then())
        return [each.typed() for each in way.meaning]

    for _ in range(40):
        word = rng.choice(text.split())
        for request in (
            lambda: Tell(text=text, updates=written(notations.UPDATES)),
            lambda: Ask(text=text, queries=written(notations.QUERIES)),
            lambda word=word: Locate(thing=word) if rng.random() < 0.9 else Forget(subject=word),
        ):
            with contextlib.suppress(RidleyError):
                answered += bool(mind.memory.consult(request()).text)
    assert answered > 40


names = st.sampled_from(["box", "bag", "tin", "jar", "crate"])


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["put {} | in {}", "swap {} | {}", "pour {} | in {}"]), names, names
        ),
        max_size=12,
    )
)
def test_nothing_ever_ends_up_inside_itself(models, statements):
    mind = Remembering()
    for script, one, other in statements:
        mind.tell(script.format(one, other))
        for fact in mind.records.facts.now(aspect="place"):
            assert fact.thing not in [each.value for each in mind.records.facts.chain(fact.thing)]


@given(st.lists(st.tuples(st.integers(1, 3), names, names), max_size=8))
def test_shifts_keep_the_total(models, shifts):
    mind = Remembering()
    mind.tell(*(f"count 30 eggs | {name}" for name in names.elements))
    for amount, one, other in shifts:
        mind.tell(f"shift {amount} eggs | {one} | {other}")
    assert mind.ask("many eggs | anywhere").startswith("There are 150 eggs")
