"""Trains a LoRA adapter on a CPU or GPU. It runs in the toolchain, so it imports no Ridley code.

Usage: train.py JOB.json
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from tqdm import tqdm
from transformers import AutoModelForCausalLM, AutoTokenizer

RANK = 16
# The lowest layers learn little, and sparing them the backward pass buys more lessons an hour.
FROZEN_SHARE = 0.27
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Where the processor lacks it, bfloat16 is emulated and far slower.
HAS_BFLOAT16 = (
    torch.cuda.is_bf16_supported(including_emulation=False)
    if DEVICE == "cuda"
    else torch.cpu.get_capabilities().get("avx512_bf16", False)
)
BATCH_TOKENS = 420
SORTED_TOGETHER = 512
WARM_UP_STEPS = 20
CHOICE_WEIGHT = 2.5
IGNORED = -100
GGUF_NAMES = {
    "q_proj": "attn_q",
    "k_proj": "attn_k",
    "v_proj": "attn_v",
    "o_proj": "attn_output",
    "gate_proj": "ffn_gate",
    "up_proj": "ffn_up",
    "down_proj": "ffn_down",
}

Row = list[tuple[int, int]]


def read_rows(base: str, lessons: list[list[tuple[str, str | None]]]) -> list[Row]:
    """Each lesson as (token, label) pairs, tokenised piece by piece as the planner does."""
    texts = list({text for lesson in lessons for piece in lesson for text in piece if text})
    encoded = AutoTokenizer.from_pretrained(base)(texts, add_special_tokens=False)
    tokens = dict(zip(texts, encoded["input_ids"], strict=True))

    def pairs(shown: str, taught: str | None) -> Row:
        labels = tokens[taught] if taught else [IGNORED] * len(tokens[shown])
        return list(zip(tokens[shown], labels, strict=True))

    return [[pair for piece in lesson for pair in pairs(*piece)] for lesson in lessons]


def batches_of(rows: list[Row]) -> list[list[Row]]:
    """Rows of like length share a batch, so that little time goes on padding."""
    batches: list[list[Row]] = []
    for start in range(0, len(rows), SORTED_TOGETHER):
        batches.append([])
        for row in sorted(rows[start : start + SORTED_TOGETHER], key=len):
            if batches[-1] and len(row) * (len(batches[-1]) + 1) > BATCH_TOKENS:
                batches.append([])
            batches[-1].append(row)
    random.shuffle(batches)
    return batches


def load_adapter(adapted: Any, path: str) -> None:
    """Undoes what llama.cpp's converter did."""
    from gguf import GGUFReader

    tensors = {each.name: torch.tensor(each.data) for each in GGUFReader(path).tensors}
    config = adapted.config
    heads = {"q_proj": config.num_attention_heads, "k_proj": config.num_key_value_heads}
    for name, weight in adapted.named_parameters():
        if weight.requires_grad:
            layer, _, module, half = name.partition(".layers.")[2].split(".")[:4]
            saved = tensors[f"blk.{layer}.{GGUF_NAMES[module]}.weight.{half.lower()}"]
            if half == "lora_B" and module in heads:
                saved = saved.reshape(heads[module], -1, 2, RANK).swapaxes(1, 2)
            weight.data.copy_(saved.reshape(weight.shape))


def loss_of(network: Any, batch: list[Row]) -> Any:
    width = max(map(len, batch))
    padded = torch.tensor([row + [(0, IGNORED)] * (width - len(row)) for row in batch])
    padded = padded.to(network.device)
    # The sum that runs through the layers needs more precision than their weights do.
    vectors = network.model.embed_tokens(padded[:, :-1, 0]).float()
    hidden = network.model(inputs_embeds=vectors, use_cache=False).last_hidden_state
    labels = padded[:, 1:, 1]
    # The vocabulary is a fifth of the model, so score it only where the model writes.
    written = labels != IGNORED
    logits = network.lm_head(hidden[written])
    losses = torch.nn.functional.cross_entropy(logits, labels[written], reduction="none")
    # A call's first token picks the skill, which is harder to learn than copying arguments.
    opens_call = (padded[:, :-1, 1] == IGNORED)[written]
    return (losses * torch.where(opens_call, CHOICE_WEIGHT, 1.0)).sum() / BATCH_TOKENS


def train(job: dict[str, Any]) -> None:
    random.seed(job["seed"])
    torch.manual_seed(job["seed"])
    network = AutoModelForCausalLM.from_pretrained(
        job["base"],
        dtype=torch.bfloat16 if HAS_BFLOAT16 else torch.float32,
        # Lessons are short, and on a CPU the fused kernel's backward pass is the slower.
        attn_implementation="sdpa" if DEVICE == "cuda" else "eager",
    ).to(DEVICE)
    depth = network.config.num_hidden_layers
    shape = LoraConfig(
        r=RANK,
        lora_alpha=2 * RANK,
        target_modules=list(GGUF_NAMES),
        layers_to_transform=list(range(round(FROZEN_SHARE * depth), depth)),
    )
    adapted = get_peft_model(network, shape)
    for layer in adapted.modules():
        # Autocast does this already, and peft would copy each input to float32 and back.
        layer.cast_input_dtype_enabled = False
    if job["start"]:
        load_adapter(adapted, job["start"])
    batches = batches_of(read_rows(job["base"], job["lessons"]))
    weights = [weight for weight in adapted.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, lr=job["rate"], betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / len(batches))
    )
    progress = tqdm(batches, desc="training", mininterval=5)
    mean_loss = 0.0
    for batch in progress:
        with torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BFLOAT16):
            loss = loss_of(network, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 0.25)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        mean_loss += (loss.item() - mean_loss) * 0.02
        progress.set_postfix(loss=f"{mean_loss:.4f}", refresh=False)
    adapted.save_pretrained(job["output"])


if __name__ == "__main__":
    job = json.loads(Path(sys.argv[1]).read_text())
    sys.path.append(job["gguf_library"])
    train(job)
