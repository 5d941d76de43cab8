"""The character with real models: a cycle beside Grasso's design, and a long free run."""

import re
import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from difflib import SequenceMatcher

import numpy as np
from tqdm import tqdm

from ridley.agent.character.life import Life
from ridley.agent.character.menu import WORDS
from ridley.bench.baselines import Baselines
from ridley.bench.figures import Figure, figures_of
from ridley.bench.sight import StockEyes, doorway_frames
from ridley.contract.character import Character, read_character
from ridley.contract.messages import Aim, Trace, View
from ridley.contract.sensing import Picture
from ridley.contract.settings import DescriberSettings, PlannerSettings, read_settings
from ridley.inference.models import open_talk_model, talk_model_of
from ridley.inference.sense import common_sense
from ridley.launching.parameters import Parameters
from ridley.offline.robot import OfflineRobot

_ALIKE_IN_LETTERS, _ALIKE_IN_MEANING = 0.8, 0.85
_A_TURN = timedelta(seconds=20)
_DESCRIBE = "Describe this scene, with what is on the left and on the right."
_figure = figures_of("yard")


class _Lived:
    def __init__(self, parameters: Parameters, seed: int) -> None:
        given = parameters["planner"] | {"character_drives": True}
        self.settings = read_settings(PlannerSettings, given)
        character = read_character(self.settings.character) or read_character("thistle")
        assert character is not None
        self.character: Character = character.model_copy(update={"quiet_hours": None})
        home = {"world": "home", "seed": seed}
        self.robot = OfflineRobot(parameters | {"sim": parameters["sim"] | home})
        self._now = datetime.now()
        model = open_talk_model(self.settings)
        self._life = Life(self.character, self.settings, model, lambda: self._now, seed)

    def take_turn(self) -> Trace | None:
        self._now += _A_TURN
        return self._life.take_turn(self.robot.ports)


def cycles(count: int, baseline_count: int, seed: int, parameters: Parameters) -> Iterator[Figure]:
    """Each begins with a new frame. Only those that end in speech count, for either method."""
    lived, seconds = _Lived(parameters, seed), list[float]()
    frames = [frame.picture for frame in doorway_frames(12, seed)]
    lived.robot.look()
    for number in range(50 * count):
        lived.robot.picture = frames[number % len(frames)].copy
        began_s = time.perf_counter()
        lived.robot.look()
        if (step := lived.take_turn()) and step.call.skill == "say":
            seconds.append(time.perf_counter() - began_s)
        if len(seconds) == count:
            break
    yield _figure(f"see, think and speak, median of {count}", ours_s := np.median(seconds), "s")
    if not baseline_count:
        return
    eyes = StockEyes(read_settings(DescriberSettings, parameters["describer"]))
    brain, seconds = Baselines(talk_model_of(lived.settings)), []
    for picture in frames[:baseline_count]:
        began_s = time.perf_counter()
        brain.numbered_menu(lived.character, next(eyes.chat(picture, [_DESCRIBE]))[0])
        seconds.append(time.perf_counter() - began_s)
    yield _figure(f"Grasso's design, median of {len(seconds)}", np.median(seconds), "s")
    yield _figure("faster by", np.median(seconds) / ours_s, "times", "10")


def free_run(count: int, seed: int, parameters: Parameters) -> Iterator[Figure]:
    lived = _Lived(parameters, seed)
    _read_each_view_once(lived.robot)
    steps = [lived.take_turn() for _ in tqdm(range(count), "turns", leave=False, disable=None)]
    taken = [step for step in steps if step and step.observation]
    actions = Counter(
        str(step.call.args.get("form") or step.call.args.get("direction") or step.call.skill)
        for step in taken
    )
    valid = sum(actions[action] for action in WORDS)
    yield _figure(f"turns with a valid action, of {count}", 100 * valid / count, "%", "100")
    said = [step.observation for step in taken if step.call.skill == "say"]
    repeats = 100 * near_repeats(said) / max(len(said), 1)
    yield _figure(f"near-repeats among {len(said)} utterances", repeats, "%", "under 2")
    for action, times in actions.most_common():
        yield _figure(f"share of `{action}`", 100 * times / count, "%", "at most 50")
    yield _figure("a turn, median", np.median([step.seconds for step in taken]), "s")


def near_repeats(said: list[str]) -> int:
    """Those that are close to any earlier one, in their letters or in their meaning."""
    if not said:
        return 0
    vectors, plain = common_sense().embed(said), [re.sub(r"\W+", " ", s.lower()) for s in said]

    def are_alike(one: int, other: int) -> bool:
        matcher = SequenceMatcher(None, plain[one], plain[other])
        is_close = matcher.quick_ratio() >= _ALIKE_IN_LETTERS <= matcher.ratio()
        return is_close or bool(vectors[one] @ vectors[other] >= _ALIKE_IN_MEANING)

    return sum(any(are_alike(at, earlier) for earlier in range(at)) for at in range(len(said)))


def _read_each_view_once(robot: OfflineRobot) -> None:
    """It turns among eight views that never change, of which the model would say the same again."""
    look, views = robot.describer.look, dict[tuple[str, str], View]()

    def look_once(picture: Picture, question: str = "", aim: Aim | None = None) -> View:
        if (key := (robot.body.state().heading, question)) not in views:
            views[key] = look(picture, question, aim)
        return views[key]

    vars(robot.describer)["look"] = look_once
