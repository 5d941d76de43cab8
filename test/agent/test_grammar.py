from hypothesis import given
from hypothesis import strategies as st

from ridley.agent.calls import written
from ridley.agent.grounds import plain
from ridley.agent.skills import SKILLS
from ridley.agent.transcript import Transcript
from ridley.contract.language import meaning_of

PIECES = st.sampled_from(["go", "hall", "3", "-4", "2.5", "(1, 2)", "7, 8", "it's", ";", "|", "É"])
GOALS = st.lists(PIECES | st.text(max_size=5), max_size=6).map(
    lambda parts: " ".join(["x", *parts])
)


@given(GOALS.map(lambda goal: " ".join(goal.split())), st.randoms(use_true_random=False))
def test_every_way_ends_in_a_call_whose_names_are_the_goals_own(goal, rng):
    transcript = Transcript.of(goal)
    for way in transcript.grammar(SKILLS):
        while way.meaning is None:
            way = rng.choice(list(way.then()))  # noqa: PLW2901
        call = way.meaning
        assert call.args.keys() == call.skill.fields.keys()
        for name in call.args.keys() & {"place", "thing"}:
            assert call.args[name] in plain(transcript.grounds.text) + "start previous"


def test_every_example_is_a_call_that_its_goal_allows():
    for skill in SKILLS:
        for goal, example in skill.examples.items():
            call = meaning_of(f"{written(example, [skill])} .", Transcript.of(goal).grammar(SKILLS))
            assert call.skill is skill
