"""A local vision-language model that encodes a picture once and then answers questions on it."""

import contextlib
import ctypes
import re
from collections.abc import Iterator
from typing import Any

import cv2
import llama_cpp
import numpy as np
from llama_cpp import mtmd_cpp
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from ridley.contract.errors import RidleyError
from ridley.contract.sensing import Picture
from ridley.contract.settings import DescriberSettings
from ridley.inference.catalogue import existing, locate
from ridley.inference.llama import BATCH_TOKENS, load, read, vocabulary

_CONTEXT_TOKENS = 2048
_SIDE_PX = 512
_IMAGE_TOKENS = 64
_SENTENCE_END = re.compile(rb"(?<=[.!?]) |\n")
_QUESTION = "<<question>>"
_SMOLVLM_OVERVIEW = b"<fake_token_around_image><global-img>"


_DISCARD_LOG = llama_cpp.llama_log_callback(lambda _level, _text, _data: None)


class LocalVisionModel:
    def __init__(self, settings: DescriberSettings) -> None:
        files = locate(settings.vision_model)
        mmproj = existing(settings.mmproj) if settings.mmproj else files.mmproj
        if mmproj is None:
            raise RidleyError(f"{settings.vision_model} has no vision half; name one in `mmproj`")
        self._llama = llama = load(files.model, _CONTEXT_TOKENS, settings.threads)
        self._before_question, self._after_question = self._chat_turn()
        self._overview = llama.tokenize(_SMOLVLM_OVERVIEW, add_bos=False, special=True)
        self._tiles = len(self._overview) == 2
        self._picture_end = 0

        mtmd_cpp.mtmd_helper_log_set(_DISCARD_LOG, ctypes.c_void_p())
        options = mtmd_cpp.mtmd_context_params_default()
        options.n_threads, options.use_gpu, options.warmup = llama.n_threads, False, False
        options.print_timings = False
        if self._tiles:
            # Left to itself, SmolVLM's preprocessor enlarges every picture to 2048 px.
            options.image_max_tokens = _IMAGE_TOKENS
        encoder = mtmd_cpp.mtmd_init_from_file(bytes(mmproj), llama.model, options)
        if not encoder:
            raise RidleyError(
                f"cannot load {mmproj}: it is not the vision half of {files.model.name}"
            )
        self._encoder = encoder

    def show(self, picture: Picture) -> None:
        llama = self._llama
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(llama.ctx), False)
        llama.n_tokens = 0
        with self._chunks(picture) as chunks:
            if self._tiles:
                # Its one tile and its overview are the same picture, so only the overview is read.
                opening = self._before_question.partition(mtmd_cpp.mtmd_default_marker())[0]
                llama.eval([*llama.tokenize(opening.rstrip(), special=True), *self._overview])
            for chunk in chunks[-2:] if self._tiles else chunks:
                end = llama_cpp.llama_pos(llama.n_tokens)
                if mtmd_cpp.mtmd_helper_eval_chunk_single(
                    *(self._encoder, llama.ctx, chunk, llama_cpp.llama_pos(llama.n_tokens)),
                    *(llama_cpp.llama_seq_id(0), BATCH_TOKENS, False, ctypes.pointer(end)),
                ):
                    raise RidleyError("the vision model could not read the picture")
                llama.n_tokens = end.value
        self._picture_end = llama.n_tokens

    def ask(self, question: str, max_tokens: int, begin_with: str = "") -> str:
        """Answers a question about the picture last shown, in one sentence."""
        llama = self._llama
        llama.n_tokens = self._picture_end
        unread = [
            *llama.tokenize(question.encode(), add_bos=False, special=False),
            *llama.tokenize(
                self._after_question + begin_with.encode(), add_bos=False, special=True
            ),
        ]
        if llama.n_tokens + len(unread) + max_tokens > llama.n_ctx():
            raise RidleyError("the question is too long for the vision model")
        answer = b""
        for _ in range(max_tokens):
            token = int(read(llama, unread).argmax())
            answer += llama.detokenize([token])
            if llama_cpp.llama_vocab_is_eog(vocabulary(llama), token) or _SENTENCE_END.search(
                answer.lstrip()
            ):
                break
            unread = [token]
        return _SENTENCE_END.split(answer.strip())[0].decode(errors="replace")

    def _chat_turn(self) -> tuple[bytes, bytes]:
        """The model's own chat template, split where a question goes."""
        llama = self._llama
        if "tokenizer.chat_template" not in llama.metadata:
            raise RidleyError(f"{llama.model_path} has no chat template")
        formatter = Jinja2ChatFormatter(llama.metadata["tokenizer.chat_template"], "", "")
        text = mtmd_cpp.mtmd_default_marker().decode() + _QUESTION
        turn = formatter(messages=[{"role": "user", "content": [{"type": "text", "text": text}]}])
        before, _, after = turn.prompt.partition(_QUESTION)
        return before.encode(), after.encode()

    @contextlib.contextmanager
    def _chunks(self, picture: Picture) -> Iterator[list[Any]]:
        """The prompt up to the question, as libmtmd's chunks of text and image."""
        scale = _SIDE_PX / max(picture.shape[:2])
        height, width = (max(1, round(side * scale)) for side in picture.shape[:2])
        if self._tiles:
            height = width = _SIDE_PX
        small = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
        rgb = np.ascontiguousarray(small[..., ::-1], np.uint8)
        bitmap: Any = mtmd_cpp.mtmd_bitmap_init(width, height, np.ctypeslib.as_ctypes(rgb.ravel()))
        chunks: Any = mtmd_cpp.mtmd_input_chunks_init()
        try:
            prompt = self._before_question
            text = mtmd_cpp.mtmd_input_text(prompt, len(prompt), True, True)
            bitmaps = (mtmd_cpp.mtmd_bitmap_p_ctypes * 1)(bitmap)
            if mtmd_cpp.mtmd_tokenize(self._encoder, chunks, ctypes.pointer(text), bitmaps, 1):
                raise RidleyError("the vision model could not prepare the picture")
            count = mtmd_cpp.mtmd_input_chunks_size(chunks)
            yield [mtmd_cpp.mtmd_input_chunks_get(chunks, index) for index in range(count)]
        finally:
            mtmd_cpp.mtmd_input_chunks_free(chunks)
            mtmd_cpp.mtmd_bitmap_free(bitmap)
