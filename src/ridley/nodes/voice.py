"""The `voice` node: logs `say`, and speaks it through the box if there is one."""

import queue

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.requests import checked_text, read_request
from ridley.contract.settings import VoiceSettings
from ridley.devices.accent import Accent
from ridley.nodes.common import RidleyNode, run

_QUEUED_TEXTS = 50


class VoiceNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("voice")
        settings = self.settings(VoiceSettings)
        self._box = Accent(settings) if settings.voice == "accent" else None
        self._waiting: queue.Queue[str] = queue.Queue(_QUEUED_TEXTS)
        self.take_requests(topics.SAY, self._on_say)
        if box := self._box:
            self.start_worker(lambda: self._speak(box))

    def _on_say(self, payload: str) -> None:
        try:
            text = checked_text(read_request(payload).text, "text to say")
            self.get_logger().info(f"says: {text}")
            if self._box:
                self._waiting.put_nowait(text)
        except RidleyError as error:
            self.get_logger().warning(str(error))
        except queue.Full:
            self.get_logger().warning(
                f"not spoken, since {_QUEUED_TEXTS} texts are waiting already"
            )

    def _speak(self, box: Accent) -> None:
        text = ""
        while True:
            try:
                box.open()
                box.speak(text)
                self.report_problem(None)
            except RidleyError as error:
                self.report_problem(f"{error}; speech is only logged")
            text = self._waiting.get()


def main() -> None:
    run(VoiceNode)


if __name__ == "__main__":
    main()
