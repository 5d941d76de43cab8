"""The `listener` node: speech in, `goal` out."""

import contextlib
import queue
import time
from typing import NoReturn

from std_msgs.msg import String

from ridley.contract import topics
from ridley.contract.character import read_character
from ridley.contract.errors import RidleyError
from ridley.contract.messages import BodyState, EarsState, Hush, VoiceState, new_id
from ridley.contract.requests import Request
from ridley.contract.settings import ListenerSettings
from ridley.devices.microphone import listen_to
from ridley.inference.hearing import Hearing
from ridley.listening.attention import STOP, Attention
from ridley.listening.utterances import Cutter, Utterance
from ridley.nodes.common import HEARTBEAT_S, INPUTS, RidleyNode, run
from ridley.nodes.latest import Latest
from ridley.nodes.remote import halt

_RETRY_S = 3.0
_MOST_WAITING = 3


class ListenerNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("listener")
        self._settings = settings = self.settings(ListenerSettings)
        character = read_character(settings.character)
        self._name = character.name if character else "Ridley"
        self._attention = Attention(self._name)
        self._hearing = Hearing(settings.speech_model, settings.threads)
        self._body, self._voice = Latest[BodyState](), Latest[VoiceState]()
        self._waiting = queue.Queue[Utterance](_MOST_WAITING)
        self._is_hearing = self._is_making_out = False
        self._goals = self.create_publisher(String, topics.GOAL, INPUTS)
        self._command, self._hush = self.announcer(topics.COMMAND), self.announcer(topics.HUSH)
        self._announce = self.announcer(topics.EARS)
        self.listen(topics.BODY, self._body.put)
        self.listen(topics.VOICE, self._on_voice)
        self.every(2 * HEARTBEAT_S, self._tell)
        self.start_worker(self._record)
        self.start_model(self._make_out, niceness=5)

    def _on_voice(self, voice: VoiceState) -> None:
        self._voice.put(voice)
        if voice.is_speaking:
            self._attention.note_own_words(voice.text, time.monotonic())

    def _tell(self) -> None:
        self._announce(EarsState(is_hearing=self._is_hearing or self._is_making_out))

    def _record(self) -> NoReturn:
        while not self._goals.get_subscription_count():
            time.sleep(HEARTBEAT_S)
        self.log.info(f"listening, as {self._name}")
        while True:
            cutter = Cutter(self._hearing.chance_of_speech, self._settings.pause_s)
            try:
                for chunk in listen_to(self._settings.microphone):
                    self.report_problem(None)
                    voice = self._voice.get()
                    if utterance := cutter.take(chunk, bool(voice and voice.is_speaking)):
                        self._queue(utterance)
                    if cutter.is_hearing != self._is_hearing:
                        self._is_hearing = cutter.is_hearing
                        self._tell()
            except RidleyError as error:
                self._is_hearing = False
                self.report_problem(str(error))
                time.sleep(_RETRY_S)

    def _queue(self, utterance: Utterance) -> None:
        """When it cannot keep up, the oldest goes: a stale order is worse than a lost one."""
        self._is_making_out |= not utterance.is_over_its_voice
        if self._waiting.full():
            with contextlib.suppress(queue.Empty):
                self._waiting.get_nowait()
        self._waiting.put(utterance)

    def _make_out(self) -> NoReturn:
        while True:
            utterance = self._waiting.get()
            heard = self._hearing.words_in(utterance.sound, self._name)
            body = self._body.get()
            is_muddled = utterance.is_over_its_voice or utterance.is_cut_short
            can_drive = body is None or body.base == "wheels"
            goal = self._attention.goal_in(heard, is_muddled, can_drive, time.monotonic())
            if goal == STOP:
                # The wheels do not wait for the planner.
                halt(self._command, body)
                self._hush(Hush())
            if goal:
                self.log.info(f"heard: {goal}")
                request = Request(id=new_id(), text=goal).model_dump_json(exclude_unset=True)
                self._goals.publish(String(data=request))
            if self._waiting.empty():
                self._is_making_out = False
                self._tell()


def main() -> None:
    run(ListenerNode)


if __name__ == "__main__":
    main()
