"""Which model a character should talk with: its fluency, beside its time and its size."""

import time
from collections.abc import Iterator
from datetime import datetime
from random import Random

import numpy as np
from llama_cpp import Llama
from scipy.special import log_softmax

from ridley.agent.character.briefs import brief_for
from ridley.agent.character.talker import State, Talker
from ridley.bench.baselines import STOCK_MODEL
from ridley.bench.figures import Figure, figures_of
from ridley.contract.character import Character
from ridley.contract.settings import PlannerSettings
from ridley.inference.fetch import fetch
from ridley.inference.models import FLUENT_MODEL, open_talk_model
from ridley.inference.sense import common_sense

_FORMS = ("joke", "poem", "say", "think")
_STATE = State(datetime(2027, 5, 1, 12), None, "I see a fence and a tree.", (), ())
_figure = figures_of("talk")


def measure(count: int, seed: int) -> Iterator[Figure]:
    """Each gets the same briefs. The largest is the judge, and so flatters itself."""
    judge = Llama(str(fetch(STOCK_MODEL).model), n_ctx=128, logits_all=True, verbose=False)
    rng, things = Random(seed), common_sense().things
    briefs = [brief_for(_FORMS[n % len(_FORMS)], rng.choice(things), rng) for n in range(count)]
    for name in (PlannerSettings().model, FLUENT_MODEL, STOCK_MODEL):
        yield _figure(f"{name}: size", fetch(name).model.stat().st_size // 10**6, "MB")
        model = open_talk_model(PlannerSettings(talk_model=name))
        talker = Talker(model, Character(name="Pip"), Random(seed))
        lines, seconds = list[str](), list[float]()
        for brief in briefs:
            began_s = time.perf_counter()
            lines += filter(None, [talker.write(_STATE, brief, lambda: None)])
            seconds.append(time.perf_counter() - began_s)
        yield _figure(f"{name}: whole lines in character, of {count}", len(lines))
        perplexities = [_perplexity(judge, line) for line in lines]
        yield _figure(f"{name}: their perplexity, median", np.median(perplexities))
        yield _figure(f"{name}: a line, median", np.median(seconds), "s")


def _perplexity(judge: Llama, line: str) -> float:
    tokens = judge.tokenize(f"\n{line}".encode())
    judge.n_tokens = 0
    judge.eval(tokens)
    places = np.arange(len(tokens) - 1)
    return float(np.exp(-log_softmax(judge.scores[places], axis=1)[places, tokens[1:]].mean()))
