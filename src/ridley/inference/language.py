"""A local language model that replies under a grammar."""

import ctypes
import heapq
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import llama_cpp
import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.language import CheckCancelled, Prompt, Rating, Reply, T, Way
from ridley.contract.settings import PlannerSettings
from ridley.inference.catalogue import existing, locate, verbs_in
from ridley.inference.chat import Speller
from ridley.inference.context import Context
from ridley.inference.llama import Logits, adapt, load, shares_of, vocabulary
from ridley.inference.walk import Walk

_LEAST_RIVAL = 0.01
_MOST_TOKENS = 1000
_TEMPERATURE = 0.7
_SAMPLED_AMONG = 40
_LABEL_BYTES = 16_384


class _Opening(NamedTuple):
    """The first tokens of a reply that has not been followed up. The likeliest sorts first."""

    minus_probability: float
    tokens: list[int]


class LocalLanguageModel:
    def __init__(self, name: str, adapter_name: str, settings: PlannerSettings) -> None:
        files = locate(name)
        named = {"auto": files.adapter, "none": None}
        adapter = named[adapter_name] if adapter_name in named else existing(adapter_name)
        self._settings = settings
        # Examples need room of their own, and every token of room costs memory.
        tokens = settings.context_tokens or 1024 * (2 + (not adapter) + bool(settings.skills))
        self._llama = load(files.model, tokens, settings.threads, flash_attention=True)
        self.verbs = self._verbs_of(adapter) if adapter else frozenset()
        self._speller = Speller(self._llama, is_tuned=adapter is not None)
        self._context = Context(self._llama)
        self.usage = self._context.usage

    def replies(
        self, prompt: Prompt, ways: Iterable[Way[T]], check_cancelled: CheckCancelled
    ) -> Iterator[Reply[T]]:
        tokens = self._begin(prompt)
        first_word = self._speller.word if prompt.begun else self._speller.first_word
        walk = Walk.over(ways, first_word, self._speller.word)
        openings = [_Opening(-1.0, [])]
        while openings:
            if reply := self._finish(tokens, walk, openings, check_cancelled):
                yield reply

    def write(
        self, prompt: Prompt, max_tokens: int, seed: int | None, check_cancelled: CheckCancelled
    ) -> Iterator[str]:
        tokens, rng = self._begin(prompt), np.random.default_rng(seed)
        text = prompt.begun.encode()
        for _ in range(max_tokens):
            scores = self._context.scores_after(tokens, list, check_cancelled)
            if seed is None:
                token = int(scores.argmax())
            else:
                best = np.argpartition(scores, -_SAMPLED_AMONG)[-_SAMPLED_AMONG:]
                token = int(rng.choice(best, p=shares_of(scores[best] / _TEMPERATURE)))
            self.usage.written += 1
            if llama_cpp.llama_vocab_is_eog(vocabulary(self._llama), token):
                return
            text += self._llama.detokenize([token])
            yield text.decode(errors="ignore")
            tokens = [*tokens, token]

    def _begin(self, prompt: Prompt) -> list[int]:
        tokens = self._speller.prompt(prompt)
        tokens += self._speller.first_word(prompt.begun) if prompt.begun else ()
        self._context.begin(tokens, self._settings.cache_prefix)
        return tokens

    def _finish(
        self, prompt: list[int], walk: Walk[T], openings: list[_Opening], check: CheckCancelled
    ) -> Reply[T] | None:
        """Carries the likeliest opening on greedily, and adds those that it passes over."""
        minus_probability, written = heapq.heappop(openings)
        probability, closing = -minus_probability, 1.0
        for token in written:
            walk = walk.after(token)
        while walk.threads:
            if len(written) > _MOST_TOKENS:
                raise RidleyError(f"the model's call ran past {_MOST_TOKENS} tokens")
            offered = walk.offered()
            token = next(iter(offered))
            if len(offered) > 1 or not self._settings.batch_forced_tokens:
                draft = walk.draft if self._settings.draft_copies else list
                scores = self._context.scores_after(prompt + written, draft, check)
            if len(offered) > 1:
                odds = _odds(scores, offered)
                token = max(offered, key=scores.__getitem__)
                for rival in odds.keys() - {token}:
                    if (chance := probability * odds[rival]) >= _LEAST_RIVAL:
                        heapq.heappush(openings, _Opening(-chance, [*written, rival]))
                probability *= odds.get(token, 1.0)
                if token in (closers := walk.closing_tokens()):
                    closing = float(shares_of(scores[list(closers)]).max())
            written, walk = [*written, token], walk.after(token)
            self.usage.written += 1
        return None if walk.meaning is None else Reply(walk.meaning, probability, closing)

    def _verbs_of(self, adapter: Path) -> frozenset[str]:
        label = ctypes.create_string_buffer(_LABEL_BYTES)
        loaded = adapt(self._llama, adapter)
        llama_cpp.llama_adapter_meta_val_str(loaded, b"general.version", label, _LABEL_BYTES)
        return verbs_in(label.value.decode(errors="replace"), adapter)


def _odds(scores: Logits, offered: dict[int, Rating]) -> dict[int, float]:
    """The probability of each token on offer that counts."""
    rated = [token for token, rating in offered.items() if rating is not Rating.UNRATED]
    if not rated:
        return {}
    if any(rating is Rating.PICKED for rating in offered.values()):
        shares = shares_of(scores[rated])
    else:
        shares = shares_of(scores)[rated]
    return dict(zip(rated, shares.tolist(), strict=True))
