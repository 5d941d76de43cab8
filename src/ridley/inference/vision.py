"""A local vision-language model that encodes a picture once and then answers questions on it."""

import ctypes
import re
import weakref
from collections.abc import Callable, Sequence
from typing import NamedTuple

import llama_cpp
import numpy as np
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from numpy.typing import NDArray

from ridley.contract.errors import RidleyError
from ridley.contract.sensing import Picture
from ridley.inference.catalogue import existing, locate
from ridley.inference.encoder import GRID, MARKER, Encoder
from ridley.inference.llama import Logits, load, read, shares_of, vocabulary

# SmolVLM reads a picture in 64 tokens, where others take a thousand.
_CONTEXT_TOKENS, _SMOLVLM_CONTEXT_TOKENS = 2048, 1280
_SENTENCE_END = re.compile(rb"(?<=[.!?]) |\n")
_QUESTION = "<<question>>"
_SMOLVLM_OPENS, _SMOLVLM_CLOSES = (
    b"<fake_token_around_image><global-img>",
    b"<fake_token_around_image>",
)
# llama.cpp keeps room for all the scores of its largest batch, at 0.4 MB a token.
_TOKENS_A_BATCH = 16
_WHOLE = slice(0, GRID)
_STRIPS = (slice(0, 3), slice(3, 5), slice(5, 8))
_MIDDLES = (np.arange(GRID) + 0.5) / GRID

Grid = NDArray[np.float32]


class Answer(NamedTuple):
    text: str
    sureness: float
    """The probability of its least likely token."""
    is_whole: bool


class Spot(NamedTuple):
    """Shares of a picture's width and height, from its top left."""

    across: float
    down: float


class LocalVisionModel:
    def __init__(
        self, name: str, mmproj_name: str, threads: int, gives_way: Callable[[], bool]
    ) -> None:
        files = locate(name)
        mmproj = existing(mmproj_name) if mmproj_name else files.mmproj
        if mmproj is None:
            raise RidleyError(f"{name} has no vision half; name one in `mmproj`")
        self.encodings = 0
        tokens = _SMOLVLM_CONTEXT_TOKENS if name.startswith("smolvlm-") else _CONTEXT_TOKENS
        self._llama = llama = load(files.model, tokens, threads, flash_attention=True)
        self._before_question, self._after_question = self._chat_turn()
        self.has_grid = len(self._tokens(_SMOLVLM_OPENS)) == 2
        self._encoder = Encoder(mmproj, llama, self.has_grid, gives_way)
        self._batch = llama_cpp.llama_batch_init(_TOKENS_A_BATCH, llama.n_embd(), 1)
        weakref.finalize(self, llama_cpp.llama_batch_free, self._batch)
        self._grid: Grid = np.empty(0, np.float32)
        self._lens = np.empty((GRID**2, llama.n_vocab()), np.float16)
        """How strongly each of the picture's tokens suggests each word, as a log probability."""
        self._columns, self._picture_end = _WHOLE, 0

    def show(self, picture: Picture, grid: Grid | None = None) -> Grid | None:
        """Given back with the same picture, what it returns spares the encoding.

        If it gives way, it still holds the picture that it had.
        """
        self.encodings += grid is None
        if self.has_grid:
            self._grid = self._encoder.grid_of(picture) if grid is None else grid
            self._read_grid(_WHOLE, fills_lens=True)
            return self._grid
        self._forget()
        self._encoder.read_into_context(picture, self._before_question)
        self._picture_end = self._llama.n_tokens
        return None

    def ask(self, question: str, max_tokens: int, begin_with: str = "", least: float = 0) -> Answer:
        """Answers about the picture last shown, in one sentence, or up to a less likely token."""
        llama = self._llama
        scores = self._scores(question, begin_with, max_tokens)
        answer, sureness, is_whole = b"", 1.0, False
        for _ in range(max_tokens):
            token = int(scores.argmax())
            if (share := float(shares_of(scores)[token])) < least and b"," in answer:
                break
            answer += llama.detokenize([token])
            has_ended = llama_cpp.llama_vocab_is_eog(vocabulary(llama), token)
            if is_whole := bool(has_ended or _SENTENCE_END.search(answer.lstrip())):
                break
            sureness, scores = min(sureness, share), read(llama, [token])
        text = _SENTENCE_END.split(answer.strip())[0].decode(errors="replace")
        return Answer(text, sureness, is_whole)

    def odds(self, question: str, begin_with: str, words: Sequence[str]) -> Logits:
        """How likely each word is to come next. They must differ in their first token."""
        firsts = [self._tokens(f" {word}".encode())[0] for word in words]
        return shares_of(self._scores(question, begin_with)[firsts])

    def lean_to_yes(self, question: str, columns: slice = _WHOLE) -> float:
        """The log odds of a yes against a no."""
        scores = self._scores(question, columns=columns)
        yes, no = (
            max(scores[self._tokens(form)[0]] for form in (word, b" " + word))
            for word in (b"Yes", b"No")
        )
        return float(yes - no)

    def spot(self, thing: str, is_careful: bool = False) -> Spot:
        """Where a thing is, if it is there. Neither way encodes the picture again.

        Asked where, a small model says "on the left" of nearly everything. But its tokens each
        stand for a part of the picture, and those that show a thing tend to predict its name.
        With care, it is also asked about each third of them alone.
        """
        if not self.has_grid:
            sides = self.odds(
                f"Where is the {thing}?", " It is at the", ("left", "center", "right")
            )
            return Spot((int(sides.argmax()) + 0.5) / 3, 0.5)
        words = [self._tokens(f" {word}".encode(), special=False)[0] for word in thing.split()]
        heat = self._lens[:, words].astype(np.float32).mean(axis=1).reshape(GRID, GRID)
        if is_careful:
            best = max(_STRIPS, key=lambda strip: self.lean_to_yes(f"Is there a {thing}?", strip))
            heat[:, best] += 1000
        row, column = np.unravel_index(heat.argmax(), heat.shape)
        return Spot(float(_MIDDLES[column]), float(_MIDDLES[row]))

    def _scores(
        self, question: str, begin_with: str = "", room: int = 1, columns: slice = _WHOLE
    ) -> Logits:
        llama = self._llama
        if columns != self._columns:
            self._read_grid(columns)
        llama.n_tokens = self._picture_end
        unread = [
            *self._tokens(_SMOLVLM_CLOSES * self.has_grid),
            *self._tokens(question.encode(), special=False),
            *self._tokens(self._after_question),
            *self._tokens(begin_with.encode(), special=False),
        ]
        if llama.n_tokens + len(unread) + room > llama.n_ctx():
            raise RidleyError("the question is too long for the vision model")
        return read(llama, unread)

    def _read_grid(self, columns: slice, fills_lens: bool = False) -> None:
        llama = self._llama
        self._forget()
        opening = self._before_question.partition(MARKER)[0].rstrip()
        llama.eval([*llama.tokenize(opening, special=True), *self._tokens(_SMOLVLM_OPENS)])
        tokens = np.ascontiguousarray(self._grid[:, columns]).reshape(-1, llama.n_embd())
        for first in range(0, len(tokens), _TOKENS_A_BATCH):
            self._read_part(tokens[first : first + _TOKENS_A_BATCH], first, fills_lens)
        self._columns, self._picture_end = columns, llama.n_tokens + len(tokens)

    def _read_part(self, tokens: Grid, first: int, fills_lens: bool) -> None:
        llama, batch = self._llama, self._batch
        batch.n_tokens = len(tokens)
        ctypes.memmove(batch.embd, tokens.ctypes.data, tokens.nbytes)
        for row in range(len(tokens)):
            batch.pos[row], batch.logits[row] = llama.n_tokens + first + row, fills_lens
            batch.n_seq_id[row], batch.seq_id[row][0] = 1, 0
        if failure := llama_cpp.llama_decode(llama.ctx, batch):
            raise RidleyError(f"llama.cpp could not read the picture (error {failure})")
        if fills_lens:
            lenses = self._lens[first : first + len(tokens)]
            rows = np.ctypeslib.as_array(llama_cpp.llama_get_logits(llama.ctx), lenses.shape)
            for lens, scores in zip(lenses, rows, strict=True):
                lens[:] = scores - scores.max() + np.log(shares_of(scores).max())

    def _forget(self) -> None:
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(self._llama.ctx), False)
        self._llama.n_tokens = 0

    def _tokens(self, text: bytes, special: bool = True) -> list[int]:
        return self._llama.tokenize(text, add_bos=False, special=special)

    def _chat_turn(self) -> tuple[bytes, bytes]:
        """The model's own chat template, split where a question goes."""
        llama = self._llama
        if "tokenizer.chat_template" not in llama.metadata:
            raise RidleyError(f"{llama.model_path} has no chat template")
        formatter = Jinja2ChatFormatter(llama.metadata["tokenizer.chat_template"], "", "")
        text = MARKER.decode() + _QUESTION
        turn = formatter(messages=[{"role": "user", "content": [{"type": "text", "text": text}]}])
        before, _, after = turn.prompt.partition(_QUESTION)
        return before.encode(), after.encode()
