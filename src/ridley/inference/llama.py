"""What the language and vision models have in common: loading a GGUF, and feeding it tokens."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from ridley.contract.errors import RidleyError

# Small batches keep the working buffers small, and let a cancelled goal be noticed soon.
BATCH_TOKENS = 128

Logits = NDArray[np.float32]


def quieten() -> None:
    """Ridley reports what fails in its own words."""
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)


def default_threads() -> int:
    """Past two cores, one is left for the control loop and the base's bringup."""
    cores = len(os.sched_getaffinity(0))
    return cores if cores <= 2 else min(cores - 1, 4)


def load(
    model: Path,
    context_tokens: int,
    threads: int,
    adapter: Path | None = None,
    flash_attention: bool = False,
    embeds: bool = False,
) -> llama_cpp.Llama:
    threads = threads or default_threads()
    try:
        llama = llama_cpp.Llama(
            str(model),
            lora_path=str(adapter) if adapter else None,
            n_ctx=context_tokens,
            n_batch=BATCH_TOKENS,
            n_threads=threads,
            n_threads_batch=threads,
            flash_attn=flash_attention,
            embedding=embeds,
            verbose=False,
        )
    except ValueError:
        raise RidleyError(
            f"cannot load {model}: it is damaged, or not a GGUF language model"
        ) from None
    # The binding takes a null adapter for a loaded one.
    if adapter and not llama._lora_adapter:
        raise RidleyError(f"cannot load {adapter}: it is not an adapter for {model.name}")
    quieten()
    return llama


def read(llama: llama_cpp.Llama, tokens: Sequence[int]) -> Logits:
    """Feeds tokens in, and returns the scores of the next one. They last until the next read."""
    llama.eval(tokens)
    scores = llama_cpp.llama_get_logits_ith(llama.ctx, -1)
    return np.asarray(np.ctypeslib.as_array(scores, (llama.n_vocab(),)))


def shares_of(scores: Logits) -> Logits:
    weights = np.exp(scores - scores.max())
    return np.asarray(weights / weights.sum())


def vocabulary(llama: llama_cpp.Llama) -> llama_cpp.llama_vocab_p:
    return llama_cpp.llama_vocab_p(llama_cpp.llama_model_get_vocab(llama.model) or 0)
