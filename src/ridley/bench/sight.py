"""The eyes: their speed beside the stock handler, their rooms, and what they invent."""

import base64
import cmath
import math
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import psutil
from llama_cpp import Llama
from llama_cpp.llama_chat_format import MTMDChatHandler
from pydantic import BaseModel

from ridley.bench.figures import Figure, figures_of
from ridley.contract.errors import RidleyError
from ridley.contract.files import read_lines
from ridley.contract.grid import Pose
from ridley.contract.messages import BELIEVED, SUSPECTED, Aim
from ridley.contract.pictures import read_picture, to_jpeg
from ridley.contract.sensing import Picture
from ridley.contract.settings import CameraMount, DescriberSettings
from ridley.inference.catalogue import locate
from ridley.launching.isolation import isolate
from ridley.launching.processes import processes_of
from ridley.launching.supervisor import running
from ridley.nodes.client import connected
from ridley.sim.camera import render
from ridley.sim.homes import lay_out_home
from ridley.sim.things import KINDS
from ridley.sim.world import load_world
from ridley.vision.describer import Describer

_FIRST_QUESTION = "What room is this? List the objects, each with left, centre or right."
_FURTHER_QUESTION = "What colour is the floor?"
_STOCK_TOKENS = 48
_ABSENT_A_FRAME = 6
_FIRST_SEED = 500
_figure = figures_of("sight")


class Photo(BaseModel):
    file: str
    room: str
    captions: list[str] = []


class _Frame(NamedTuple):
    picture: Picture
    across: dict[str, float]
    """Where each thing in view is."""
    absent: list[str]


def measure(
    count: int, baseline_count: int, seed: int, folders: list[Path], settings: DescriberSettings
) -> Iterator[Figure]:
    photos = [(f, p) for f in folders for p in read_lines(f / "labels.jsonl", Photo)]
    eyes, frames = Describer(settings), doorway_frames(count, seed)
    eyes.look(frames[-1].picture[:, ::-1])
    glances_s, questions_s, sides, present, absent = [], [], [], [], []
    for frame in frames:
        glances_s.append((view := eyes.look(frame.picture)).seconds)
        questions_s.append(eyes.look(frame.picture, _FURTHER_QUESTION).seconds)
        sides += [
            int(3 * frame.across[each.name]) == ("left", "centre", "right").index(each.side)
            for each in view.objects
            if each.name in frame.across
        ]
        present += _chances(eyes, frame.picture, list(frame.across))
        absent += _chances(eyes, frame.picture, frame.absent)
    yield _figure(f"a glance, median of {count}", glance_s := np.median(glances_s), "s")
    yield _figure("a further question, median", question_s := np.median(questions_s), "s")
    if baseline_count:
        first_s, further_s = _stock_seconds(settings, [f.picture for f in frames[:baseline_count]])
        yield _figure(f"stock handler, median of {min(baseline_count, count)}", first_s, "s")
        yield _figure("a glance is faster by", first_s / glance_s, "times", "10")
        yield _figure("a further question is faster by", further_s / question_s, "times", "50")
    yield _share("things that it listed on the right side", sides)
    yield _share("things in view that a glance suspects", [c >= SUSPECTED for c in present])
    yield from _inventions("absent things", absent)
    if photos:
        yield from _on_photos(eyes, photos, Random(seed))


def measure_process(config: str | None) -> Iterator[Figure]:
    isolate()
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        arguments = {"state_dir": folder, "config": config or "", "world": "home"}
        with running(processes_of("sim", arguments), log) as children, connected() as client:
            for goal in ("what do you see?", "turn right", "what is going on?", "what do you see?"):
                sent_s = client.stamp_s()
                status = client.send(goal, lambda _news: None, 300)
                if status.state != "succeeded":
                    raise RidleyError(f"{goal!r} {status.state}: {status.detail}")
            yield _figure("a look at an unchanged view, over topics", status.stamp - sent_s, "s")
            memory = psutil.Process(children["describer"].pid).memory_info().rss
            yield _figure("the describer's resident memory", memory // 10**6, "MB", "700")


def _on_photos(eyes: Describer, photos: list[tuple[Path, Photo]], rng: Random) -> Iterator[Figure]:
    right, absent = [], []
    for folder, photo in photos:
        picture = read_picture(folder / photo.file)
        right.append(eyes.look(picture).room == photo.room)
        unnamed = [thing for thing in KINDS if thing not in " ".join(photo.captions).lower()]
        absent += _chances(eyes, picture, rng.sample(unnamed, _ABSENT_A_FRAME))
    yield _share("photos whose room is named", right, "92")
    yield from _inventions("things that a photo's captions lack", absent)


def _inventions(what: str, chances: list[float]) -> Iterator[Figure]:
    yield _share(f"{what}: suspected", [chance >= SUSPECTED for chance in chances])
    yield _share(f"{what}: believed", [chance >= BELIEVED for chance in chances])


def _chances(eyes: Describer, picture: Picture, things: list[str]) -> list[float]:
    return [each.chance or 0 for each in eyes.look(picture, "", Aim(sought=tuple(things))).sought]


def doorway_frames(count: int, seed: int) -> list[_Frame]:
    """Each is a room of a seeded home, from its door."""
    rng, mount, frames = Random(seed), CameraMount(), []
    half_width = math.tan(math.radians(mount.fov_deg) / 2)
    for home in range(_FIRST_SEED * (seed + 1), _FIRST_SEED * (seed + 1) + count):
        plan = lay_out_home(home, odd=False)
        room, door = rng.choice(list(zip(plan.rooms[1:], plan.doors, strict=True)))
        inwards_rad = cmath.phase(complex(sum(room.x) / 2 - door.x, sum(room.y) / 2 - door.y))
        pose, across = Pose(door.x, door.y, inwards_rad), {}
        held = [thing for thing in plan.things if room.contains(thing.x, thing.y)]
        for thing in held:
            ahead_m, left_m, _ = pose.inverse().then(Pose(thing.x, thing.y, 0))
            if abs(left_m) < 0.9 * half_width * ahead_m:
                across[thing.name] = (1 - left_m / ahead_m / half_width) / 2
        lacking = sorted(set(KINDS) - {thing.name for thing in held})
        picture = render(load_world("home", home), pose, mount)
        absent = rng.sample(lacking, _ABSENT_A_FRAME)
        frames.append(_Frame(picture=picture, across=across, absent=absent))
    return frames


class StockEyes:
    def __init__(self, settings: DescriberSettings) -> None:
        files, cores = locate(settings.vision_model), len(os.sched_getaffinity(0))
        handler = MTMDChatHandler(
            clip_model_path=settings.mmproj or str(files.mmproj), verbose=False
        )
        threads: dict[str, Any] = {"n_threads": cores, "n_threads_batch": cores}
        self._llama = Llama(
            str(files.model), chat_handler=handler, n_ctx=4096, verbose=False, **threads
        )

    def chat(self, picture: Picture, questions: list[str]) -> Iterator[tuple[str, float]]:
        """Answers and their seconds, in one chat, as the binding's README has it."""
        url = f"data:image/jpeg;base64,{base64.b64encode(to_jpeg(picture)).decode()}"
        image = {"type": "image_url", "image_url": {"url": url}}
        chat: list[Any] = []
        for question in questions:
            parts = [*[image] * (not chat), {"type": "text", "text": question}]
            chat.append({"role": "user", "content": parts})
            began_s = time.perf_counter()
            reply: Any = self._llama.create_chat_completion(
                chat, temperature=0, max_tokens=_STOCK_TOKENS
            )
            said = reply["choices"][0]["message"]["content"]
            yield said, time.perf_counter() - began_s
            chat.append({"role": "assistant", "content": [{"type": "text", "text": said}]})


def _stock_seconds(settings: DescriberSettings, pictures: list[Picture]) -> tuple[float, float]:
    eyes, questions = StockEyes(settings), [_FIRST_QUESTION, _FURTHER_QUESTION]
    seconds = [took_s for picture in pictures for _, took_s in eyes.chat(picture, questions)]
    return float(np.median(seconds[::2])), float(np.median(seconds[1::2]))


def _share(what: str, marks: list[bool], target: str = "") -> Figure:
    return _figure(f"{what}, of {len(marks)}", 100 * sum(marks) / max(len(marks), 1), "%", target)
