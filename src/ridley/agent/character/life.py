"""One turn of a character's life: take stock, choose, act. And its replies to small talk."""

import contextlib
import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Literal

from ridley.agent.character.briefs import brief_for
from ridley.agent.character.eyes import HeldEyes, present_scene
from ridley.agent.character.menu import SPOKEN, TURNS, WORDS, Action, Menu
from ridley.agent.character.talker import Brief, State, Talker
from ridley.contract.character import Character
from ridley.contract.consulting import Muse, Reminisce
from ridley.contract.errors import RidleyError
from ridley.contract.language import CheckCancelled, LanguageModel, Turn
from ridley.contract.messages import OWN_LIFE, Aim, Call, Recollection, Scene, Spin, Trace
from ridley.contract.ports import Robot
from ridley.contract.settings import Living
from ridley.inference.sense import common_sense

Form = Literal["utterance", "thought", "core", "dream"]

_TURN_RAD = math.pi / 4
# A mains lead may run to it.
_MOST_TURNS_ONE_WAY = 4
_DRAWS = 3
_OF_WHAT_IT_SEES = 0.5
_TALK_LASTS_S = 120.0
_AT_A_LOSS = "I can't think what to say to that."
_DID: dict[str, str] = {"left": "turned left", "right": "turned right", "joke": "told a joke"}
_DID |= {"poem": "recited a poem", "say": "spoke", "think": "had a thought", "dream": "dreamt"}
_DID |= {"remember": "made a memory", "look": "looked closer"}


class Life:
    def __init__(
        self,
        character: Character,
        settings: Living,
        model: LanguageModel,
        now: Callable[[], datetime] = datetime.now,
        seed: int | None = None,
    ) -> None:
        self.check_cancelled: CheckCancelled = lambda: None
        self.was_told_to_stop = False
        """It then makes no turn of its own."""
        self._character, self._settings, self._now = character, settings, now
        self._rng = Random(seed)
        self._talker, self._menu = Talker(model, character, self._rng), Menu(self._rng)
        self._last_actions = deque[str](maxlen=2)
        self._twist = 0
        self._dreamt_s = self._talked_s = -math.inf
        self._dream_goes_on_from = self._noticed = ""
        self._last_talk: Turn | None = None

    def lend_to(self, robot: Robot) -> Robot:
        """For a goal: small talk is answered in character."""
        with contextlib.suppress(RidleyError):
            if (body := robot.memory.recall().body) and body.base != "wheels":
                return replace(robot, persona=self, eyes=HeldEyes(robot))
        return replace(robot, persona=self)

    def take_turn(self, robot: Robot) -> Trace | None:
        """None if it sleeps on."""
        began_s, held = time.perf_counter(), robot.memory.recall()
        scene = None if robot.eyes.problem() else present_scene(robot)
        state = self._state(held, scene)
        if scene and scene.is_dark:
            if 0 <= robot.body.now_s - self._dreamt_s < self._settings.dream_rest_s:
                return None
            self._dreamt_s = robot.body.now_s
            return self._traced("dream", self._dream(robot, state), began_s)
        self._dream_goes_on_from = ""
        offered = self._menu.offered(self._barred(held, scene, state.now))
        for action in self._menu.ranked(offered, self._odds(robot, state, scene, offered)):
            if done := self._act(action, robot, state, scene):
                self._menu.note(action)
                return self._traced(action, done, began_s)
        return None

    def reply(self, words: str, robot: Robot) -> str:
        """It tries for something new, but the answer to a question may well be an old one."""
        state, last = self._talk_so_far(robot)
        answer = ""
        for _ in range(_DRAWS - 1):
            written = self._talker.write(state, Brief(words), self.check_cancelled, last)
            if written.endswith("?"):
                # It may be the first half of a joke.
                whole = Brief(words, (written,), sentences=2)
                written = self._talker.write(state, whole, self.check_cancelled, last) or written
            answer = written or answer
            if written and self._is_kept(robot, "utterance", written):
                break
        answer = answer or _AT_A_LOSS
        self._last_talk, self._talked_s = Turn(words, answer), robot.body.now_s
        return answer

    def prepare_to_reply(self, robot: Robot) -> None:
        state, last = self._talk_so_far(robot)
        self._talker.read_ahead(state, self.check_cancelled, last)

    def _talk_so_far(self, robot: Robot) -> tuple[State, Turn | None]:
        held, is_recent = robot.memory.recall(), robot.body.now_s - self._talked_s < _TALK_LASTS_S
        return self._state(held, held.scene), self._last_talk if is_recent else None

    def _state(self, held: Recollection, scene: Scene | None) -> State:
        seen = f"{scene.description} {self._noticed}".strip() if scene else "I cannot see."
        charge, count = held.body.charge if held.body else None, self._character.core_memories
        core = held.core_memories[-count:] if count else []
        return State(self._now(), charge, seen, tuple(self._last_actions), core)

    def _barred(self, held: Recollection, scene: Scene | None, now: datetime) -> set[Action]:
        barred, body = set[Action](), held.body
        is_allowed = body and body.may_roam and not body.problem and not self.was_told_to_stop
        bases = ("turntable", "wheels") if self._settings.character_drives else ("turntable",)
        if not (is_allowed and body and body.base in bases):
            barred.update(TURNS)
        if abs(self._twist) >= _MOST_TURNS_ONE_WAY:
            barred.add("left" if self._twist > 0 else "right")
        if self._character.keeps_quiet_at(now):
            barred.update(SPOKEN, TURNS)
        if not (scene and scene.objects):
            barred.update(("look", "remember"))
        if not self._character.core_memories:
            barred.add("remember")
        return barred

    def _odds(
        self, robot: Robot, state: State, scene: Scene | None, offered: list[Action]
    ) -> dict[Action, float]:
        if not (self._settings.unified and scene and scene.is_clear):
            return self._talker.odds(state, offered, self.check_cancelled)
        aim = Aim(options=tuple(WORDS[action] for action in offered), is_held=True)
        chosen = robot.eyes.look(self._talker.question_for_eyes(state, offered), aim)
        return dict(zip(offered, chosen.odds, strict=False))

    def _act(self, action: Action, robot: Robot, state: State, scene: Scene | None) -> str:
        """What came of it. Empty if nothing did, as when it had nothing new to say."""
        in_view = [each.name for each in scene.objects] if scene else []
        if action in TURNS:
            sense = 1 if action == "left" else -1
            self._twist, self._noticed = self._twist + sense, ""
            turned = robot.body.perform(Spin(angle_rad=sense * _TURN_RAD, roams=True, yields=True))
            if turned.state != "succeeded":
                raise RidleyError(f"I could not turn: {turned.detail}")
            return turned.detail
        if action == "look":
            subject = self._rng.choice(in_view)
            aim = Aim(depth="close", sought=(subject,), is_held=True, yields=True)
            self._noticed = robot.eyes.look(f"Describe the {subject}.", aim).answer or ""
            return self._noticed
        form: Form = "thought" if action == "think" else "utterance"
        for draw in range(_DRAWS):
            # What it sees is soon talked out, and then any everyday thing will do.
            is_at_hand = action == "remember" or (
                not draw and self._rng.random() < _OF_WHAT_IT_SEES
            )
            subject = self._rng.choice(in_view if in_view and is_at_hand else common_sense().things)
            text = self._talker.write(
                state, brief_for(action, subject, self._rng), self.check_cancelled
            )
            if text and action == "remember":
                return text * self._is_kept(robot, "core", text, self._importance(text))
            if text and self._is_kept(robot, form, text):
                if action in SPOKEN:
                    robot.voice.say(text)
                return text
        return ""

    def _importance(self, memory: str) -> float:
        """How much it has to do with who the character is."""
        character = self._character
        likeness = common_sense().likeness(memory, [character.personality, character.situation])
        return max(*likeness, 0.01)

    def _dream(self, robot: Robot, state: State) -> str:
        day = Reminisce(among=["observation", "request", "utterance"], share=self._rng.random())
        # Now and then it goes back to its day, or the dream would settle on one picture.
        goes_on = self._dream_goes_on_from and self._rng.random() < 0.75
        seed = self._dream_goes_on_from if goes_on else robot.memory.consult(day).text
        brief = brief_for("dream", seed or self._character.situation, self._rng)
        for _ in range(_DRAWS):
            if dream := self._talker.write(state, brief, self.check_cancelled):
                seen = robot.eyes.look(dream, Aim(is_dream=True, yields=True)).description
                self._dream_goes_on_from = seen
                self._is_kept(robot, "dream", told := f"{dream} {seen}")
                return told
        return "A dreamless sleep."

    def _is_kept(self, robot: Robot, form: Form, text: str, importance: float = 0.1) -> bool:
        room = self._character.core_memories
        musing = Muse(form=form, text=text, importance=importance, room=room)
        return robot.memory.consult(musing).is_known

    def _traced(self, action: str, done: str, began_s: float) -> Trace:
        self._last_actions.append(_DID[action])
        call = Call(skill=action, args={})
        if action in TURNS:
            call = Call(skill="turn", args={"direction": action})
        elif action in SPOKEN:
            call = Call(skill="say", args={"text": done, "form": action})
        seconds = time.perf_counter() - began_s
        return Trace(id=OWN_LIFE, call=call, observation=done, state="succeeded", seconds=seconds)
