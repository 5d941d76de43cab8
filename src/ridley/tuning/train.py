"""Trains a LoRA adapter on a CPU or GPU. It runs in the toolchain, so it imports no Ridley code.

Usage: train.py BASE_MODEL_DIR EPISODES.jsonl OUTPUT_DIR SEED
"""

import json
import random
import sys
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model
from tqdm import tqdm
from transformers import AutoModelForCausalLM, AutoTokenizer, get_linear_schedule_with_warmup

RANK = 8
BATCH = 16
LEARNING_RATE = 1.2e-3
CHOICE_WEIGHT = 2.5
IGNORED = -100

Row = list[tuple[int, int]]


def read_rows(base: str, episodes: Path) -> list[Row]:
    """Each episode as (token, label) pairs, tokenised piece by piece as the planner does."""
    tokenizer = AutoTokenizer.from_pretrained(base)
    return [
        [
            (token, token if written else IGNORED)
            for text, written in json.loads(line)
            for token in tokenizer.encode(text, add_special_tokens=False)
        ]
        for line in episodes.read_text().splitlines()
    ]


def batches_of(rows: list[Row]) -> list[list[Row]]:
    """Rows of like length share a batch, so that little time goes on padding."""
    batches = []
    for start in range(0, len(rows), BATCH * 16):
        pool = sorted(rows[start : start + BATCH * 16], key=len)
        batches += [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
    random.shuffle(batches)
    return batches


def train(base: str, episodes: Path, output: str, seed: int) -> None:
    random.seed(seed)
    torch.manual_seed(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32).to(device)
    adapted = get_peft_model(
        network, LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear")
    )
    batches = batches_of(read_rows(base, episodes))
    weights = [weight for weight in adapted.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, lr=LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, 20, len(batches))
    progress = tqdm(batches, desc="training", mininterval=5)
    mean_loss = 0.0
    for batch in progress:
        width = max(map(len, batch))
        padded = torch.tensor([row + [(0, IGNORED)] * (width - len(row)) for row in batch]).to(
            device
        )
        hidden = network.model(padded[:, :-1, 0], use_cache=False).last_hidden_state
        labels = padded[:, 1:, 1]
        # The vocabulary is a fifth of the model, so score it only where the model writes.
        written = labels != IGNORED
        logits = network.lm_head(hidden[written])
        losses = torch.nn.functional.cross_entropy(logits, labels[written], reduction="none")
        # A call's first token picks the skill, which is harder to learn than copying arguments.
        opens_call = (padded[:, :-1, 1] == IGNORED)[written]
        loss = (losses * torch.where(opens_call, CHOICE_WEIGHT, 1.0)).sum() / BATCH
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        mean_loss += (loss.item() - mean_loss) * 0.05
        progress.set_postfix(loss=f"{mean_loss:.3f}", refresh=False)
    adapted.save_pretrained(output)


if __name__ == "__main__":
    train(sys.argv[1], Path(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
