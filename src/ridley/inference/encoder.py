"""The vision half of a model, by libmtmd: a picture in, chunks of prompt out."""

import contextlib
import ctypes
import itertools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cv2
import llama_cpp
import numpy as np
from llama_cpp import mtmd_cpp
from numpy.typing import NDArray

from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.sensing import Picture
from ridley.inference.llama import BATCH_TOKENS

GRID = 8
"""SmolVLM makes this many rows and columns of tokens of a picture."""
MARKER = mtmd_cpp.mtmd_default_marker()

_SIDE_PX = 512
_STEPS_BETWEEN_CHECKS = 16
_DISCARD_LOG = llama_cpp.llama_log_callback(lambda _level, _text, _data: None)


class Encoder:
    def __init__(
        self, mmproj: Path, llama: llama_cpp.Llama, has_grid: bool, gives_way: Callable[[], bool]
    ) -> None:
        """`gives_way` is asked several times a second, and cuts a grid's encoding short."""
        self._llama, self._has_grid, self._gives_way = llama, has_grid, gives_way
        self._steps, self._gave_way = itertools.count(), False
        self._callback = llama_cpp.ggml_backend_sched_eval_callback(self._on_step)
        mtmd_cpp.mtmd_helper_log_set(_DISCARD_LOG, ctypes.c_void_p())
        options = mtmd_cpp.mtmd_context_params_default()
        options.n_threads, options.use_gpu, options.warmup = llama.n_threads, False, False
        options.print_timings = False
        if has_grid:
            # Left to itself, SmolVLM's preprocessor enlarges every picture to 2048 px.
            options.image_max_tokens = GRID**2
            options.cb_eval = self._callback
        context = mtmd_cpp.mtmd_init_from_file(bytes(mmproj), llama.model, options)
        if not context:
            model = Path(llama.model_path).name
            raise RidleyError(f"cannot load {mmproj}: it is not the vision half of {model}")
        self._context = context

    def grid_of(self, picture: Picture) -> NDArray[np.float32]:
        """SmolVLM's tokens, by row and column."""
        with self._chunks(picture, MARKER) as chunks:
            # Its one tile and its overview are the same picture, so only the overview is encoded.
            if mtmd_cpp.mtmd_encode_chunk(self._context, chunks[-2]):
                raise RidleyError("the vision model could not read the picture")
            if self._gave_way:
                self._gave_way = False
                raise CancelledError
            tokens: Any = mtmd_cpp.mtmd_get_output_embd(self._context)
            return np.array(np.ctypeslib.as_array(tokens, (GRID, GRID, self._llama.n_embd())))

    def read_into_context(self, picture: Picture, prompt: bytes) -> None:
        """For any other model. The prompt holds the marker."""
        llama = self._llama
        with self._chunks(picture, prompt) as chunks:
            for chunk in chunks:
                end = llama_cpp.llama_pos(llama.n_tokens)
                if mtmd_cpp.mtmd_helper_eval_chunk_single(
                    *(self._context, llama.ctx, chunk, llama_cpp.llama_pos(llama.n_tokens)),
                    *(llama_cpp.llama_seq_id(0), BATCH_TOKENS, False, ctypes.pointer(end)),
                ):
                    raise RidleyError("the vision model could not read the picture")
                llama.n_tokens = end.value

    def _on_step(self, _tensor: int, is_asking: bool, _data: int) -> bool:
        """ggml asks whether to pause after each step, and in a pause whether to go on."""
        if is_asking:
            return next(self._steps) % _STEPS_BETWEEN_CHECKS == 0
        self._gave_way = self._gave_way or self._gives_way()
        return not self._gave_way

    @contextlib.contextmanager
    def _chunks(self, picture: Picture, prompt: bytes) -> Iterator[list[Any]]:
        scale = _SIDE_PX / max(picture.shape[:2])
        height, width = (max(1, round(side * scale)) for side in picture.shape[:2])
        if self._has_grid:
            height = width = _SIDE_PX
        blend = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        sized = cv2.resize(picture, (width, height), interpolation=blend)
        rgb = np.ascontiguousarray(sized[..., ::-1], np.uint8)
        bitmap: Any = mtmd_cpp.mtmd_bitmap_init(width, height, np.ctypeslib.as_ctypes(rgb.ravel()))
        chunks: Any = mtmd_cpp.mtmd_input_chunks_init()
        try:
            text = mtmd_cpp.mtmd_input_text(prompt, len(prompt), True, True)
            bitmaps = (mtmd_cpp.mtmd_bitmap_p_ctypes * 1)(bitmap)
            if mtmd_cpp.mtmd_tokenize(self._context, chunks, ctypes.pointer(text), bitmaps, 1):
                raise RidleyError("the vision model could not prepare the picture")
            count = mtmd_cpp.mtmd_input_chunks_size(chunks)
            yield [mtmd_cpp.mtmd_input_chunks_get(chunks, index) for index in range(count)]
        finally:
            mtmd_cpp.mtmd_input_chunks_free(chunks)
            mtmd_cpp.mtmd_bitmap_free(bitmap)
