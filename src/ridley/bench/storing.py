"""The store: retrieval among many memories, and what survives `kill -9`."""

import contextlib
import itertools
import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import numpy as np

from ridley.agent.planner import Planner
from ridley.bench.figures import Figure, on_every_core
from ridley.contract.consulting import Tell
from ridley.contract.sensing import Floats
from ridley.contract.settings import MemorySettings
from ridley.contract.updates import Add
from ridley.inference.sense import Embedder, Vectors
from ridley.launching.parameters import Parameters
from ridley.memory.facts import Fact
from ridley.memory.index import score
from ridley.memory.records import Records
from ridley.memory.stream import Stream
from ridley.memory.whole import WholeMemory
from ridley.offline.robot import OfflineRobot

_PARTS = (
    (
        "I saw",
        "I passed",
        "I found",
        "I looked for",
        "I waited by",
        "I missed",
        "I checked",
        "I heard",
    ),
    (
        "a red",
        "a blue",
        "an old",
        "a small",
        "a broken",
        "a wet",
        "a new",
        "a tall",
        "a dusty",
        "a green",
    ),
    (
        *("cup", "cat", "chair", "lamp", "book", "shoe", "plant", "box", "clock", "towel", "ball"),
        *("radio", "coat", "kettle", "bicycle", "pillow", "bottle", "ladder", "guitar", "basket"),
    ),
    ("in the kitchen", "in the hall", "in the garage", "by the stairs", "in the study", "outside"),
)
_QUERIES, _FEW, _DAYS, _FACTS_SHARE = 100, 100, 300, 0.1
_GOALS = ("where are my keys?", "how do I reset the boiler?", "when did you last see the zebra?")


def _embedded(texts: list[str]) -> Vectors:
    return Embedder()(texts)


def retrieval(count: int, seed: int, parameters: Parameters, planner: Planner) -> Iterator[Figure]:
    rng, now_s = Random(seed), time.time()
    texts = [f"{' '.join(map(rng.choice, _PARTS))}, {number}" for number in range(count)]
    batches = [texts[start : start + 5000] for start in range(0, count, 5000)]
    vectors = np.concatenate(on_every_core(_embedded, batches, "embedding"))
    ages_s = np.linspace(_DAYS * 86_400, 0, count)
    for size in dict.fromkeys((min(_FEW, count), count)):
        with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
            kept = {node: values | {"state_dir": folder} for node, values in parameters.items()}
            robot = OfflineRobot(kept, keeps_state=True)
            _fill(robot.memory.records, texts[:size], vectors, now_s - ages_s)
            figures = _searched(
                robot.memory.records.stream, vectors[:size], ages_s[:size], now_s, rng
            )
            for name, value, unit in (*figures, *_asked(robot, planner)):
                target = "30 ms" * (unit == "ms")
                yield Figure(
                    suite="retrieval",
                    measure=f"{size:,}: {name}",
                    value=value,
                    unit=unit,
                    target=target,
                )


def _fill(records: Records, texts: list[str], vectors: Vectors, times_s: Floats) -> None:
    each_vector = iter(vectors)
    stream = Stream(records.store, lambda _texts: next(each_vector)[None])
    with records.store.transaction():
        for number, (text, at_s) in enumerate(zip(texts, times_s.tolist(), strict=False)):
            stream.add("observation", text, at_s, gist=f'["{number}"]')
            if number < _FACTS_SHARE * len(texts):
                thing = records.names.named(f"item {number}", "", is_exact=True)
                records.facts.add(Fact(thing, "place", "", "in", f"bin {number % 50}"))


def _searched(
    stream: Stream, vectors: Vectors, ages_s: Floats, now_s: float, rng: Random
) -> Iterator[tuple[str, float, str]]:
    embed, took_ms, best = Embedder(), [], 0
    stream.search("warm up", now_s)
    for _ in range(_QUERIES):
        query = f"where was {' '.join(map(rng.choice, _PARTS[1:3]))} {rng.choice(_PARTS[3])}?"
        began_s = time.perf_counter()
        found = stream.search(query, now_s)
        took_ms.append(1000 * (time.perf_counter() - began_s))
        exact = score(vectors @ embed([query])[0], np.zeros(1, np.float32), ages_s)
        best += int(exact.argmax()) + 1 in [entry.id for entry in found]
    yield "a search, with its embedding: median", float(np.median(took_ms)), "ms"
    yield "a search, with its embedding: p95", float(np.percentile(took_ms, 95)), "ms"
    yield f"searches with the exact best memory, of {_QUERIES}", best, ""


def _asked(robot: OfflineRobot, planner: Planner) -> Iterator[tuple[str, float, str]]:
    robot.carry_out("my keys are in the drawer", planner)
    before, took_s = planner.deliberation.usage(), []
    for goal in _GOALS * 5:
        began_s = time.perf_counter()
        robot.carry_out(goal, planner)
        took_s.append(time.perf_counter() - began_s)
    yield "prompt tokens a question", (planner.deliberation.usage() - before).read / len(took_s), ""
    yield "from question to answer: median", float(np.median(took_s)), "s"


def _write_until_killed(path: Path, round_: int, acknowledged: Connection) -> None:
    memory = WholeMemory(MemorySettings(), path, time.time, print)
    for number in itertools.count():
        text = f"coin {round_} {number}"
        both = [Add(amount=1, things="coins", holder=holder) for holder in ("jar", "tin")]
        memory.consult(
            Tell(text=text, updates=[*both, Add(amount=1, things=text, holder="log")]), text
        )
        acknowledged.send(text)


def kills(count: int, seed: int) -> Iterator[Figure]:
    """Each statement adds a coin to two holders, so one that is half written shows too."""
    rng, context = Random(seed), multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    heard: list[str] = []
    lost = torn = mid_write = 0
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        path = Path(folder, "memory.sqlite")
        for round_ in range(count):
            ours, theirs = context.Pipe(duplex=False)
            writer = context.Process(target=_write_until_killed, args=(path, round_, theirs))
            writer.start()
            theirs.close()
            heard.append(ours.recv())
            time.sleep(rng.uniform(0, 0.05))
            os.kill(writer.pid or 0, signal.SIGKILL)
            writer.join()
            with contextlib.suppress(EOFError), ours:
                while True:
                    heard.append(ours.recv())
            mid_write += path.with_name(f"{path.name}-journal").exists()
            records = Records(path)
            held = set(records.store.column("SELECT text FROM memories"))
            lost = max(lost, len(set(heard) - held))
            torn += {fact.value for fact in records.facts.now(thing="coins")} != {str(len(held))}
    for name, value, target in (
        (f"kills that fell inside a transaction, of {count}", mid_write, ""),
        (f"acknowledged statements lost, of {len(heard)}", lost, "0"),
        ("kills that left a statement half written", torn, "0"),
    ):
        yield Figure(suite="kills", measure=name, value=value, target=target)
