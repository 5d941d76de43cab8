"""Skills that search, and that follow."""

from typing import Annotated

from ridley.agent import places, wants
from ridley.agent.quest import Quest
from ridley.agent.skill import Stated, WholeGoal, skill, told
from ridley.agent.skills.visiting import go_as_told, go_to_place
from ridley.contract.consulting import Locate
from ridley.contract.english import listed, one
from ridley.contract.errors import DoubtError, RidleyError
from ridley.contract.messages import Call, Follow, Outcome
from ridley.contract.ports import Robot
from ridley.inference.sense import common_sense
from ridley.seeking.search import Target


@skill("find", {"look for my glasses": 'find("glasses")'}, moves=True)
def find(robot: Robot, thing: str) -> Outcome:
    """Searches for a thing or a room, and drives up to it."""
    if places.sure_matches(thing, robot.memory.recall().places):
        return go_to_place.run(robot, thing)
    holders = robot.memory.consult(Locate(thing=thing)).holders
    # In a room it has still to be found, but in a drawer no camera would see it.
    is_loose = holders and common_sense().room_meant(holders[0]) and not robot.eyes.problem()
    try:
        if (went := go_as_told(robot, thing)) and (went.state != "succeeded" or not is_loose):
            return went
    except DoubtError:
        if robot.eyes.problem():
            raise
    return _search(robot, Quest(robot), wants.for_name(thing))


@skill("find", {"i'm thirsty": "need()"}, verb="need", moves=True)
def meet_need(robot: Robot, need: Annotated[str, WholeGoal()]) -> Outcome:
    """Searches for something that would meet a need."""
    quest, target = Quest(robot), wants.for_need(need)
    known = robot.memory.recall().places
    for thing in target.things:
        if thing in known:
            return go_to_place.run(robot, thing)
    room = wants.likeliest_rooms(target)[0]
    robot.announce(f"I will look for {_any_of(target)}, most likely in the {room}.")
    return _search(robot, quest, target)


@skill("follow", {"come along with me": 'follow("me")'}, moves=True)
def follow(robot: Robot, person: Annotated[str, Stated(("me",))]) -> Outcome:
    """Keeps behind whoever walks off from in front of it, until they stand still."""
    robot.announce("Walk slowly in front of me, and I will follow.")
    outcome = robot.body.perform(Follow())
    if outcome.state == "succeeded":
        return told(robot, f"You have stopped, so I have too, {outcome.detail}.")
    if outcome.state == "failed":
        robot.voice.say(outcome.detail.partition(";")[0])
    return outcome


def target_of(call: Call) -> Target | None:
    """What a call would search for, if it is a search."""
    if call.skill != find.name:
        return None
    ((argument, text),) = call.args.items()
    return (wants.for_need if argument in meet_need.fields else wants.for_name)(str(text))


def _search(robot: Robot, quest: Quest, target: Target) -> Outcome:
    if where := quest.reach(target):
        return told(robot, where)
    robot.voice.say(report := quest.in_vain(_any_of(target)))
    raise RidleyError(report)


def _any_of(target: Target) -> str:
    return listed([one(name) for name in target.things or target.rooms], "or")
