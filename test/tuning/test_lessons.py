import itertools
from random import Random

from ridley.agent.notations import notations
from ridley.agent.skill import skill
from ridley.agent.skills import SKILLS
from ridley.contract.language import meaning_of
from ridley.contract.settings import PlannerSettings
from ridley.offline.tasks import KINDS
from ridley.tuning.episodes import Author
from ridley.tuning.exercises import Exercises
from ridley.tuning.phrasebook import Phrasebook
from ridley.tuning.self_play import play
from ridley.tuning.syllabus import lessons


def first(count, skills=SKILLS, seed=0):
    return list(itertools.islice(lessons(skills, seed), count))


def taught(some):
    return [piece.taught for lesson in some for piece in lesson if piece.taught]


def test_the_same_seed_gives_the_same_lessons():
    assert first(50) == first(50) != first(50, seed=1)


def test_every_skill_is_taught():
    assert {skill.verb for skill in SKILLS} <= {call.split()[0] for call in taught(first(3000))}


def test_the_planner_would_offer_the_calls_of_nearly_every_episode():
    episodes = list(itertools.islice(Author(Phrasebook.load(), Random(0)).episodes(), 2000))
    assert not [each for each in episodes if set("$|") & set(each.goal)]
    # The rest are dropped. Most have a misspelt number.
    assert sum(each.turns(SKILLS) is None for each in episodes) < 20


def test_a_users_examples_are_taught_with_other_numbers():
    @skill("puff", {"puff 3 times": "puff(3)"})
    def puff(robot, times: int):
        """Puffs."""

    calls = [call for call in taught(first(600, (*SKILLS, puff))) if call.startswith(" puff")]
    assert len({call.split()[1] for call in calls}) > 3


def test_self_play_turns_tasks_that_went_right_into_lessons(models):
    played, at_once = play(PlannerSettings(), len(KINDS), seed=3)
    assert at_once > len(KINDS) / 2
    assert {"clarify", "resume"} <= {call.split()[0] for call in taught(played)}


def test_the_notations_allow_their_examples_and_nearly_every_exercise():
    exercises = Exercises(Phrasebook.load(), SKILLS, Random(0))
    for notation in notations(SKILLS):
        assert all(meaning_of(f"{s} .", notation.grammar(text)) for text, s in notation.examples)
        drafts = [exercises.draft(notation) for _ in range(200)]
        assert sum(not meaning_of(s, notation.grammar(text)) for text, s in drafts) < 12
