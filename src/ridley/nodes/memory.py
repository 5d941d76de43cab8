"""The `memory` node: listens to the others, and tells the planner what it holds."""

from ridley.contract import topics
from ridley.contract.messages import BodyState, LandmarkNews, NamedPlace, Scene, Trace
from ridley.contract.settings import MemorySettings
from ridley.memory.working import WorkingMemory
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, run


class MemoryNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("memory")
        self._memory = WorkingMemory(self.settings(MemorySettings))
        self._news_id = ""
        self._announce = self.announcer(topics.MEMORY)
        self.listen(topics.BODY, self._on_body)
        self.listen(topics.SCENE, self._on_scene)
        self.listen(topics.TRACE, self._on_step)
        self.listen(topics.NAMED_PLACE, self._on_place)
        self.listen(topics.LANDMARKS, self._on_landmarks)
        self.every(2 * HEARTBEAT_S, self._tell)

    def _on_body(self, body: BodyState) -> None:
        self._memory.note_body(body)
        if not body.moving:
            self._tell()

    def _on_scene(self, scene: Scene) -> None:
        self._memory.note_scene(scene)
        self._tell()

    def _on_step(self, step: Trace) -> None:
        self._memory.note_step(step)
        self._tell()

    def _on_place(self, place: NamedPlace) -> None:
        self._memory.learn_place(place.name, place.cell)
        self._tell()

    def _on_landmarks(self, news: LandmarkNews) -> None:
        self._memory.note_landmarks(news.seen, news.gone)
        self._news_id = news.id
        self._tell()

    def _tell(self) -> None:
        self._announce(self._memory.recall().model_copy(update={"news_id": self._news_id}))


def main() -> None:
    run(MemoryNode)


if __name__ == "__main__":
    main()
