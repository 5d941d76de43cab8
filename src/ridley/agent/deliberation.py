"""Chooses the next call, and spends more on the choice only while the model is unsure."""

import itertools
import operator
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from ridley.agent.adviser import Adviser
from ridley.agent.calls import SkillCall
from ridley.agent.errands import REST
from ridley.agent.skills.visiting import tour
from ridley.agent.transcript import Transcript
from ridley.contract.language import CheckCancelled, Reply, Usage
from ridley.contract.settings import PlannerSettings

IsFeasible = Callable[[SkillCall], bool]

_CANDIDATES = 3
_INFEASIBLE_WEIGHT = 0.25
_UNUSED_CELL_WEIGHT = 0.5
_PLANS_KEPT, _PLAN_DEPTH = 3, 6
_SURE_OF_CLOSING, _PLAUSIBLE = 0.97, 0.1
# Short of any `min_confidence` that matters, and enough to be asked about.
_OVERRULED = 0.2
_CONFIDENCE = operator.attrgetter("confidence")


@dataclass(frozen=True)
class Decision:
    call: SkillCall | None
    """None if the model could write no call at all."""
    confidence: float
    thought: str | None = None


class Deliberation:
    def __init__(
        self, adviser: Adviser, open_larger: Callable[[], Adviser] | None, settings: PlannerSettings
    ) -> None:
        self.adviser = adviser
        self.on_decision: Callable[[Transcript, Decision], None] = lambda _at, _decision: None
        self._open_larger, self._settings = open_larger, settings
        self._larger: Adviser | None = None
        self._thinks = settings.think if settings.think is not None else bool(open_larger)

    def usage(self) -> Usage:
        return sum((each.model.usage for each in (self.adviser, self._larger) if each), Usage())

    def decide(
        self, transcript: Transcript, is_feasible: IsFeasible, check: CheckCancelled
    ) -> Decision:
        settings, replies = self._settings, self.adviser.calls(transcript, check)
        candidates = list(itertools.islice(replies, 1))
        best = _decision(candidates[0]) if candidates else Decision(None, 0.0)

        if candidates and _drops_a_rule(candidates[0].meaning):
            others = itertools.islice(replies, _CANDIDATES)
            ruled = (r for r in others if r.meaning.skill is tour and not _drops_a_rule(r.meaning))
            if (reply := next(ruled, None)) and reply.probability >= _PLAUSIBLE:
                candidates, best = [reply], _decision(reply)

        def is_unsure() -> bool:
            return best.confidence < settings.think_below

        if is_unsure() and candidates and settings.rank_by_feasibility:
            candidates += itertools.islice(replies, _CANDIDATES - 1)
            weights = [1 if is_feasible(c.meaning) else _INFEASIBLE_WEIGHT for c in candidates]
            best = _weighed(candidates, weights)
        if is_unsure() and self._thinks:
            best = max(best, self._thought_out(transcript, None, check), key=_CONFIDENCE)
        if is_unsure() and settings.votes:
            best = max(best, self._voted(transcript, check), key=_CONFIDENCE)
        if is_unsure() and settings.search_plans:
            best = replace(self._searched(transcript, is_feasible, check), thought=best.thought)
        self.on_decision(transcript, best)
        return best

    @property
    def _thinker(self) -> Adviser:
        """A larger model is loaded when it is first needed."""
        if self._larger is None and self._open_larger:
            self._larger = self._open_larger()
        return self._larger or self.adviser

    def _thought_out(
        self, transcript: Transcript, seed: int | None, check: CheckCancelled
    ) -> Decision:
        thought = self._thinker.thought(transcript, seed, check)
        reply = next(self._thinker.calls(transcript.having_thought(thought), check), None)
        return replace(_decision(reply), thought=thought) if reply else Decision(None, 0.0)

    def _voted(self, transcript: Transcript, check: CheckCancelled) -> Decision:
        votes = [self._thought_out(transcript, seed, check) for seed in range(self._settings.votes)]
        texts = [vote.call and vote.call.text for vote in votes]
        text, count = Counter(texts).most_common(1)[0]
        winner = votes[texts.index(text)]
        return replace(winner, confidence=count / len(votes) if text else 0.0)

    def _searched(
        self, transcript: Transcript, is_feasible: IsFeasible, check: CheckCancelled
    ) -> Decision:
        """Grows each likely first call into whole plans, and weighs it by the best of them."""

        def grown(at: Transcript) -> list[Reply[SkillCall]]:
            return list(itertools.islice(self._thinker.calls(at, check), _CANDIDATES))

        def weight_of(first: Reply[SkillCall]) -> float:
            plans, best = [(1.0, transcript, first)], 0.0
            for _ in range(_PLAN_DEPTH):
                longer = []
                for so_far, at, reply in plans:
                    call = reply.meaning
                    weight = so_far * (1 if is_feasible(call) else _INFEASIBLE_WEIGHT)
                    if _decision(reply).call is call and (call.is_last or call.awaits_news):
                        unused = len(call.left.cells) - len(call.left.passed_over)
                        best = max(best, weight * _UNUSED_CELL_WEIGHT ** max(unused, 0))
                        continue
                    after = at.after(call, "ok")
                    longer += [(weight * each.probability, after, each) for each in grown(after)]
                longer.sort(key=lambda plan: -plan[0])
                plans = [plan for plan in longer[:_PLANS_KEPT] if plan[0] > best]
            return best

        firsts = grown(transcript)
        return _weighed(firsts, list(map(weight_of, firsts))) if firsts else Decision(None, 0.0)


def _drops_a_rule(call: SkillCall) -> bool:
    """A stop that is named a second time is one that a rule is about."""
    if call.skill is not tour or call.args["order"] not in ([REST], call.args["stops"]):
        return False
    heard = " ".join(word.text for word in call.left.words)
    listed = Counter(call.args["stops"])
    return any(len(re.findall(rf"\b{re.escape(stop)}\b", heard)) > n for stop, n in listed.items())


def _decision(reply: Reply[SkillCall]) -> Decision:
    """Unless the model is sure that a call finishes the goal, it is asked again afterwards."""
    call = reply.meaning
    if call.is_last and (reply.closing < _SURE_OF_CLOSING or call.leaves_numbers):
        call = replace(call, is_last=False)
    return Decision(call, reply.probability)


def _weighed(candidates: list[Reply[SkillCall]], weights: list[float]) -> Decision:
    """Likelihood times weight. That may settle a doubt, but never starts a drive of its own."""
    scores = [each.probability * weight for each, weight in zip(candidates, weights, strict=True)]
    unexplored = max(1 - sum(each.probability for each in candidates), 0)
    at = scores.index(max(scores))
    best = _decision(candidates[at])
    confidence = scores[at] / (sum(scores) + unexplored or 1)
    if at == 0:
        # A call that is bound to fail should still be tried, so that the person hears why.
        return replace(best, confidence=max(confidence, best.confidence))
    is_a_drive = candidates[at].meaning.moves
    return replace(best, confidence=min(confidence, _OVERRULED) if is_a_drive else confidence)
