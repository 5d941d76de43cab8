"""The `motion` node's answers to the planner's questions about distances and the map."""

from concurrent.futures import Future, ThreadPoolExecutor

from ridley.contract import topics
from ridley.contract.messages import Survey, SurveyRequest
from ridley.navigation.driver import Driver
from ridley.nodes.common import RidleyNode


class Surveyor:
    """The planner repeats its request until it is answered."""

    def __init__(self, node: RidleyNode, driver: Driver) -> None:
        self._driver = driver
        # A thread of its own, so that a drive never waits for its path behind a survey.
        self._worker = ThreadPoolExecutor(1)
        self._id = ""
        self._work: Future[list[float | None]] | None = None
        self._announce = node.announcer(topics.SURVEY)
        node.listen(topics.SURVEY_REQUEST, self._on_request)

    def _on_request(self, request: SurveyRequest) -> None:
        if self._work is not None and not self._work.done():
            return
        if self._work is None or request.id != self._id:
            self._id = request.id
            self._work = self._worker.submit(self._driver.survey(request.start, request.ends))
        else:
            floor = self._driver.around.floor().packed() if request.wants_floor else None
            self._announce(Survey(id=request.id, distances_m=self._work.result(), floor=floor))
