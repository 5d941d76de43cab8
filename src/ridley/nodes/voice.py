"""The `voice` node: logs `say`, and speaks it through a box or the speaker."""

import time

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.messages import Hush, VoiceState
from ridley.contract.requests import checked_text, read_request
from ridley.contract.settings import VoiceSettings
from ridley.devices.voices.speech import Speech
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, run

_POLL_S = 0.05


class VoiceNode(RidleyNode):
    """It hears of a `stop` from the nodes with the wheels, which must be the first to get one."""

    def __init__(self) -> None:
        super().__init__("voice")
        settings = self.settings(VoiceSettings)
        self._speech = Speech(settings) if settings.voice != "none" else None
        self._state = VoiceState(is_speaking=False, text="")
        self._announce = self.announcer(topics.VOICE)
        self._polling = self.steady_timer(_POLL_S, self._poll)
        self.take_requests(topics.SAY, self._on_say)
        self.listen(topics.HUSH, self._on_hush)
        self.every(2 * HEARTBEAT_S, self._beat)

    def close(self) -> None:
        if self._speech:
            self._speech.close(time.monotonic())

    def _on_say(self, payload: str) -> None:
        try:
            text = checked_text(read_request(payload).text, "text to say")
            self.log.info(f"says: {text}")
            if self._speech:
                self._speech.say(text, time.monotonic())
                self._state = VoiceState(is_speaking=True, text=text)
                self._announce(self._state)
                self._polling.reset()
        except RidleyError as error:
            self.log.warning(str(error))

    def _on_hush(self, _hush: Hush) -> None:
        if self._speech:
            self._speech.hush(time.monotonic())
            self._polling.reset()

    def _poll(self) -> None:
        speech, now_s = self._speech, time.monotonic()
        if speech:
            speech.poll(now_s)
            self.report_problem(speech.problem and f"{speech.problem}; speech is only logged")
        if not (speech and speech.is_speaking(now_s)):
            self._polling.cancel()
            if self._state.is_speaking:
                self._state = VoiceState(is_speaking=False, text=self._state.text)
                self._announce(self._state)

    def _beat(self) -> None:
        self._poll()
        self._announce(self._state)


def main() -> None:
    run(VoiceNode)


if __name__ == "__main__":
    main()
