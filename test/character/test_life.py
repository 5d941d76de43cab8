from collections import Counter

import numpy as np
import pytest

from ridley.agent.character.life import Life
from ridley.contract.character import read_character
from ridley.contract.consulting import Muse
from ridley.contract.settings import PlannerSettings
from ridley.inference.fetch import fetch
from ridley.inference.models import open_talk_model, talk_model_of
from support.character import NOON, ScriptedTalker, life_of, turns
from support.eyes import with_keen_eyes
from support.offline import offline_robot

JOKES = (
    "Why did the hen cross the road? To get to the other side.",
    "Why did the hen cross the road? To reach the other side!",
    "What did the ocean say to the beach? Nothing, it just waved.",
)


@pytest.fixture
def robot(models):
    return with_keen_eyes(offline_robot(world="home", seed=14))


def said(steps):
    return [step.observation for step in steps if step.call.skill == "say"]


def test_a_model_with_three_jokes_tells_each_once_and_the_same_in_other_words_never(robot):
    told = said(turns(life_of(ScriptedTalker(lines=JOKES)), robot, 40))
    assert len(told) == 2
    assert sum("ocean" in joke for joke in told) == 1


def test_no_action_takes_half_the_turns_however_the_model_loves_it(robot):
    steps = turns(life_of(ScriptedTalker(loves="think")), robot, 60)
    counts = Counter(step.call.args.get("form", step.call.skill) for step in steps)
    assert len(steps) == 60
    assert counts.most_common(1)[0][0] == "think"
    assert counts["think"] <= 30


@pytest.mark.parametrize(
    ("drives", "may_roam", "was_stopped", "turned"),
    [(0, 1, 0, False), (1, 0, 0, False), (1, 1, 1, False), (1, 1, 0, True)],
)
def test_it_turns_wheels_only_by_leave(robot, drives, may_roam, was_stopped, turned):
    robot.body.driver.may_roam = bool(may_roam)
    robot.body.wait(0.5)
    life = life_of(ScriptedTalker(loves="left"), settings={"character_drives": drives})
    life.was_told_to_stop = was_stopped
    assert any(step.call.skill == "turn" for step in turns(life, robot, 12)) == turned
    assert robot.body.simulator.truth().distance_m < 0.02


def test_in_its_quiet_hours_it_only_thinks_but_answers_when_spoken_to(robot):
    life = life_of(ScriptedTalker(), quiet_hours="11pm-1pm", settings={"character_drives": True})
    skills = {step.call.skill for step in turns(life, robot, 20)}
    assert "think" in skills
    assert not skills & {"say", "turn"}
    assert life.reply("Are you awake?", robot.ports).endswith(".")


def test_the_model_is_told_the_date_battery_scene_memories_and_last_two_actions(robot):
    model = ScriptedTalker()
    robot.memory.consult(Muse(form="core", text="I met a badger.", importance=1, room=6))
    turns(life_of(model, situation="You mind a lift.", mood="glum"), robot, 4)
    menu = next(prompt for prompt in reversed(model.prompts) if prompt.begun == "I will")
    for part in ("You mind a lift.", "glum", "1 May 2027", "battery", "I see", "I met a badger."):
        assert part in str(menu)
    assert " and " in menu.heard.partition(".")[0]


def test_core_memories_refuse_the_similar_and_evict_the_least_important(robot):
    def keep(text, importance):
        musing = Muse(form="core", text=text, importance=importance, room=2)
        return robot.memory.consult(musing).is_known

    assert keep("A red fox ran across the lawn.", 0.9)
    assert not keep("A fox ran over the grass.", 1.0)
    assert keep("The postman whistled a tune.", 0.2)
    assert keep("It snowed all night.", 0.5)
    kept = robot.memory.recall().core_memories
    assert kept == ["A red fox ran across the lawn.", "It snowed all night."]


def test_in_the_dark_it_dreams_at_its_pace_and_a_dream_is_no_fact(planner):
    robot = offline_robot()
    robot.picture = lambda: np.zeros((240, 320, 3), np.uint8)
    model = ScriptedTalker(lines=["I dream of an elephant."])
    life = life_of(model, settings={"dream_rest_s": 20})
    (dream,) = turns(life, robot, 3)
    assert dream.call.skill == "dream"
    seen = dream.observation.removeprefix("I dream of an elephant.").strip()
    assert "elephant" in seen.lower()
    robot.body.wait(21)
    assert len(turns(life, robot, 3)) == 1
    assert seen in model.prompts[-1].heard
    for question in ("when did you last see an elephant?", "where is the elephant?"):
        assert robot.carry_out(question, planner).state == "declined"


def test_while_a_person_speaks_it_reads_all_but_their_words(robot):
    model = open_talk_model(PlannerSettings(talk_model=PlannerSettings().model))
    life = life_of(model)
    life.prepare_to_reply(robot.ports)
    read_ahead = model.usage.read
    life.reply("Hello there.", robot.ports)
    assert model.usage.read - read_ahead < read_ahead / 2


@pytest.mark.parametrize("unified", [False, True])
def test_real_models_take_turns_in_character(models, unified):
    settings, robot = PlannerSettings(unified=unified), offline_robot(world="home", seed=14)
    fetch(talk_model_of(settings))
    life = Life(read_character("bellamy"), settings, open_talk_model(settings), lambda: NOON, 1)
    steps = turns(life, robot, 2)
    assert len({step.observation for step in steps}) == 2
    assert unified or len(life.reply("How are you today?", robot.ports).split()) > 2
