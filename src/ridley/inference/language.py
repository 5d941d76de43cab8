"""A local language model that completes a prompt under a grammar, reusing what it has read."""

import contextlib
from collections.abc import Callable

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.ports import Completion
from ridley.contract.settings import PlannerSettings
from ridley.inference.catalogue import existing, locate
from ridley.inference.constraint import Constraint
from ridley.inference.llama import BATCH_TOKENS, Logits, load, read


class LocalLanguageModel:
    def __init__(self, settings: PlannerSettings) -> None:
        files = locate(settings.model)
        named = {"auto": files.adapter, "none": None}
        adapter = (
            named[settings.adapter] if settings.adapter in named else existing(settings.adapter)
        )
        self.is_tuned = adapter is not None
        self._llama = load(files.model, settings.context_tokens, settings.threads, adapter)

    def complete(
        self, prompt: str, grammar: str, max_tokens: int, check_cancelled: Callable[[], None]
    ) -> Completion:
        llama = self._llama
        # Without `special`, a goal that spells out a control token is only text.
        tokens = llama.tokenize(prompt.encode(), special=False)
        room = min(max_tokens, llama.n_ctx() - len(tokens))
        written: list[int] = []
        probability = 1.0
        with contextlib.closing(Constraint(llama, grammar)) as constraint:
            unread = self._not_yet_read(tokens)
            while len(written) < room:
                for start in range(0, len(unread), BATCH_TOKENS):
                    check_cancelled()
                    logits = read(llama, unread[start : start + BATCH_TOKENS])
                token = constraint.choose(logits)
                probability *= _probability(logits, token)
                written.append(token)
                if constraint.is_complete():
                    return Completion(
                        llama.detokenize(written).decode(errors="replace"), probability
                    )
                unread = [token]
        if room < max_tokens:
            raise RidleyError(
                f"the goal and its steps do not fit the model's context of {llama.n_ctx()} tokens"
            )
        raise RidleyError(f"the model's call ran past {max_tokens} tokens")

    def _not_yet_read(self, tokens: list[int]) -> list[int]:
        """Rewinds to what the prompt shares with the last one. One token is always left to read."""
        llama = self._llama
        held = llama.input_ids[: llama.n_tokens].tolist()
        llama.n_tokens = llama.longest_token_prefix(held, tokens[:-1])
        return tokens[llama.n_tokens :]


def _probability(logits: Logits, token: int) -> float:
    weights = np.exp(logits - logits.max())
    return float(weights[token] / weights.sum())
