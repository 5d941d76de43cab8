import itertools
from datetime import datetime
from random import Random

from ridley.agent.character.life import Life
from ridley.contract.character import Character
from ridley.contract.language import Reply
from ridley.contract.settings import Living
from ridley.inference.sense import common_sense

NOON = datetime(2027, 5, 1, 12)


class ScriptedTalker:
    """A test double that loves one action, and writes the given lines in a ring, or new ones."""

    def __init__(self, loves="joke", lines=()):
        self.loves, self.prompts = loves, []
        rng, things = Random(0), common_sense().things
        fresh = iter(lambda: f"{' '.join(rng.sample(things, 4))}.", None)
        self._lines = itertools.cycle(lines) if lines else fresh

    def replies(self, prompt, ways, check_cancelled):
        self.prompts.append(prompt)
        return (Reply(way.meaning, float(way.meaning == self.loves)) for way in ways)

    def write(self, prompt, max_tokens, seed, check_cancelled):
        self.prompts.append(prompt)
        yield next(self._lines)


def life_of(model, now=NOON, settings=None, **character):
    living = Living(**settings or {})
    return Life(Character(name="Pip", **character), living, model, lambda: now, seed=0)


def turns(life, robot, count):
    robot.look()
    return [step for _ in range(count) if (step := life.take_turn(robot.ports))]
