"""What the language and vision models have in common: loading a GGUF, and feeding it tokens."""

import ctypes
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from ridley.contract.errors import RidleyError
from ridley.inference.threads import default_threads

# Small batches keep the working buffers small, and let a cancelled goal be noticed soon.
BATCH_TOKENS = 128

Logits = NDArray[np.float32]


def _without_amx() -> None:
    """GCC 12 drops the stores that set up AMX's tiles, and llama.cpp then dies on its first batch.

    The Makefile builds it without AMX. This is for a build by plain pip; the binding has no option.
    """
    usual = llama_cpp.llama_model_default_params

    def without() -> llama_cpp.llama_model_params:
        options: llama_cpp.llama_model_params = usual()
        options.use_extra_bufts = False
        return options

    vars(llama_cpp.llama_cpp)["llama_model_default_params"] = without


if b"AMX_INT8 = 1" in llama_cpp.llama_print_system_info():
    _without_amx()


def quieten() -> None:
    """Ridley reports what fails in its own words."""
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)


def load(
    model: Path,
    context_tokens: int,
    threads: int,
    flash_attention: bool = False,
    embeds: bool = False,
) -> llama_cpp.Llama:
    threads = threads or default_threads()
    try:
        llama = llama_cpp.Llama(
            str(model),
            n_ctx=context_tokens,
            n_batch=BATCH_TOKENS,
            n_threads=threads,
            n_threads_batch=threads,
            flash_attn=flash_attention,
            verbose=False,
        )
    except ValueError:
        raise RidleyError(
            f"cannot load {model}: it is damaged, or not a GGUF language model"
        ) from None
    if embeds:
        # Asked for at loading, this would set aside room for 128 texts at once.
        llama.context_params.embeddings = True
        llama_cpp.llama_set_embeddings(llama.ctx, True)
    quieten()
    return llama


def adapt(llama: llama_cpp.Llama, adapter: Path) -> Any:
    """The binding's own `lora_path` would copy the weights into memory, and the tied ones twice."""
    loaded = llama_cpp.llama_adapter_lora_init(llama.model, bytes(adapter))
    if not loaded:
        model = Path(llama.model_path).name
        raise RidleyError(f"cannot load {adapter}: it is not an adapter for {model}")
    adapters = (llama_cpp.llama_adapter_lora_p_ctypes * 1)(loaded)
    llama_cpp.llama_set_adapters_lora(llama.ctx, adapters, 1, (ctypes.c_float * 1)(1))
    return loaded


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
