"""Greedy choice of tokens under a GBNF grammar."""

import ctypes

import llama_cpp
import numpy as np

from ridley.inference.llama import Logits, vocabulary

_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])


class Constraint:
    """Checking a whole vocabulary costs more than a small model's forward pass.

    So the model's favourite is checked alone first, and it nearly always fits.
    """

    def __init__(self, llama: llama_cpp.Llama, grammar: str) -> None:
        self._end = llama.token_eos()
        self._sampler = llama_cpp.llama_sampler_init_grammar(
            vocabulary(llama), grammar.encode(), b"root"
        )
        if not self._sampler:
            raise ValueError(f"llama.cpp cannot parse this grammar: {grammar}")

    def close(self) -> None:
        llama_cpp.llama_sampler_free(self._sampler)

    def is_complete(self) -> bool:
        return bool(self._allowed([self._end]))

    def choose(self, logits: Logits) -> int:
        allowed = self._allowed([int(logits.argmax())]) or self._allowed(range(len(logits)))
        token = max(allowed, key=logits.__getitem__)
        llama_cpp.llama_sampler_accept(self._sampler, token)
        return token

    def _allowed(self, tokens: list[int] | range) -> list[int]:
        candidates = np.zeros(len(tokens), _CANDIDATE)
        candidates["id"] = tokens
        pointer = candidates.ctypes.data_as(llama_cpp.llama_token_data_p)
        array = llama_cpp.llama_token_data_array(pointer, len(candidates), -1, False)
        llama_cpp.llama_sampler_apply(self._sampler, ctypes.pointer(array))
        return list(candidates["id"][np.isfinite(candidates["logit"])].tolist())
