import itertools
import re

from ridley.agent.calls import Grounds, SkillCall
from ridley.agent.skills import SKILLS
from ridley.tuning.examples import episodes


def test_the_same_seed_gives_the_same_episodes():
    assert list(itertools.islice(episodes(1), 50)) == list(itertools.islice(episodes(1), 50))


def test_every_taught_call_is_one_that_the_planner_would_accept(monkeypatch):
    # A misspelt number is taught on purpose: the model then wants one that it may not have, and
    # the planner declines instead of driving to a part of it.
    monkeypatch.setattr("ridley.tuning.examples._MISSPELT_SHARE", 0)
    taught = set()
    for episode in itertools.islice(episodes(0), 3000):
        assert "$" not in episode.goal
        assert "|" not in episode.goal
        if re.search(r"\bx[a-z]{3,}.* y[a-z]{3,}", episode.goal):
            continue  # "xtwo yten" is as good as misspelt.
        grounds = Grounds(episode.goal)
        for text, _observation in episode.steps:
            call = SkillCall.read(text, SKILLS, episode.goal)
            call.skill.arguments.model_validate(call.args)
            assert grounds.take(call), episode
            taught.add(call.skill.signature)
    assert taught == {skill.signature for skill in SKILLS}
