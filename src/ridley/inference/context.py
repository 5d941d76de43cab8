"""A llama.cpp context that reads only what it has not read already."""

import weakref
from collections.abc import Callable

import llama_cpp
import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.language import CheckCancelled, Usage
from ridley.inference.llama import BATCH_TOKENS, Logits


class Context:
    def __init__(self, llama: llama_cpp.Llama) -> None:
        self.usage = Usage()
        self._llama = llama
        self._memory = llama_cpp.llama_get_memory(llama.ctx)
        self._batch = llama_cpp.llama_batch_init(BATCH_TOKENS, 0, 1)
        weakref.finalize(self, llama_cpp.llama_batch_free, self._batch)
        self._held: list[int] = []
        self._rows: dict[int, int] = {}
        """For each length of text that the last pass scored, the place of its scores."""

    def begin(self, prompt: list[int], reuses: bool = True) -> None:
        shared = self._shared_with(prompt) if reuses else 0
        self.usage.read += len(prompt) - shared
        if not reuses:
            self._rewind(0)

    def scores_after(
        self, tokens: list[int], draft: Callable[[], list[int]], check_cancelled: CheckCancelled
    ) -> Logits:
        """A pass reads the draft too. If the model then writes that, it needs no further pass."""
        if len(tokens) not in self._rows or self._held[: len(tokens)] != tokens:
            room = self._llama.n_ctx() - len(tokens)
            if room <= 0:
                raise RidleyError(
                    "the goal and its steps do not fit the model's context of "
                    f"{self._llama.n_ctx()} tokens"
                )
            self._rewind(self._shared_with(tokens[:-1]))
            while len(tokens) - len(self._held) > BATCH_TOKENS // 2:
                check_cancelled()
                self._read(tokens[len(self._held) : -1][:BATCH_TOKENS], scored=0)
            check_cancelled()
            guessed = draft()[:room]
            self._read(tokens[len(self._held) :] + guessed, scored=1 + len(guessed))
        scores = llama_cpp.llama_get_logits_ith(self._llama.ctx, self._rows[len(tokens)])
        return np.asarray(np.ctypeslib.as_array(scores, (self._llama.n_vocab(),)))

    def _shared_with(self, tokens: list[int]) -> int:
        return int(self._llama.longest_token_prefix(self._held, tokens))

    def _rewind(self, length: int) -> None:
        # A recurrent model cannot forget only its latest tokens.
        if not llama_cpp.llama_memory_seq_rm(self._memory, 0, length, -1):
            llama_cpp.llama_memory_clear(self._memory, False)
            length = 0
        del self._held[length:]
        self._rows = {}

    def _read(self, tokens: list[int], scored: int) -> None:
        batch, start = self._batch, len(self._held)
        batch.n_tokens = len(tokens)
        for row, token in enumerate(tokens):
            batch.token[row], batch.pos[row] = token, start + row
            batch.n_seq_id[row], batch.seq_id[row][0] = 1, 0
            batch.logits[row] = row >= len(tokens) - scored
        if failure := llama_cpp.llama_decode(self._llama.ctx, batch):
            raise RidleyError(f"llama.cpp could not run the model (error {failure})")
        self._held += tokens
        self._rows = {start + row + 1: row for row in range(len(tokens) - scored, len(tokens))}
        self.usage.passes += 1
