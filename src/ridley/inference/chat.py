"""Turns a prompt into a model's tokens, through its own chat template if it is to chat."""

import functools
import re

import jinja2
import llama_cpp
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from ridley.contract.errors import RidleyError
from ridley.contract.language import Prompt, Turn

# Some tokenisers put a space before a text. After a mark that joins nothing, they do not.
_ANCHOR = "\N{WHITE SMILING FACE}"
_GAP = "<<text>>"


class Speller:
    def __init__(self, llama: llama_cpp.Llama, is_tuned: bool) -> None:
        self._llama = llama
        self._template = None if is_tuned else llama.metadata.get("tokenizer.chat_template")
        self._anchor = len(llama.tokenize(_ANCHOR.encode(), add_bos=False))
        self._opening = llama.tokenize(b"")
        self.text = functools.lru_cache(4096)(self._text)
        self._frames = functools.cache(self._frames_of)

    def word(self, word: str) -> tuple[int, ...]:
        return self.text(f" {word}")

    def first_word(self, word: str) -> tuple[int, ...]:
        return self.text(word) if self._template else self.word(word)

    def prompt(self, prompt: Prompt) -> list[int]:
        if self._template:
            texts = [message["content"] for message in prompt.messages()]
            *frames, closing = self._frames(len(texts))
            pairs = zip(frames, map(self.text, texts), strict=True)
            return [*(token for pair in pairs for part in pair for token in part), *closing]
        said = (text for heard, written in prompt.turns for text in (heard, f" {written}"))
        texts = [prompt.instruction, *said, prompt.heard]
        return [*self._opening, *(token for text in texts for token in self.text(text))]

    def _text(self, text: str) -> tuple[int, ...]:
        """Without `special`, a goal that spells out a control token is only text."""
        tokens = self._llama.tokenize((_ANCHOR + text).encode(), add_bos=False, special=False)
        return tuple(tokens[self._anchor :])

    def _frames_of(self, count: int) -> list[list[int]]:
        """What the template puts round that many messages."""
        llama = self._llama
        bos, eos = (
            llama.detokenize([token], special=True).decode(errors="replace") if token >= 0 else ""
            for token in (llama.token_bos(), llama.token_eos())
        )
        messages = Prompt("", (Turn(_GAP, _GAP),) * (count // 2), _GAP).messages()
        try:
            formatter = Jinja2ChatFormatter(str(self._template), eos, bos)
            chat = formatter(messages=messages).prompt  # type: ignore[arg-type]
        except (jinja2.TemplateError, ValueError) as error:
            raise RidleyError(f"the chat template of {llama.model_path} failed: {error}") from None
        # A call has to come at once, so a reasoning model's thought is closed before it begins.
        frames = re.sub(r"<think>\s*$", "<think>\n\n</think>\n\n", chat).split(_GAP)
        return [llama.tokenize(frame.encode(), add_bos=False, special=True) for frame in frames]
