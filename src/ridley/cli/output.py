"""Prints results for people, or as JSON for programs."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ridley.contract.messages import Status, Trace


def emit(as_json: bool, record: Mapping[str, object], text: str) -> None:
    print(json.dumps(record) if as_json else text, flush=True)


def show_step(step: "Trace") -> None:
    if step.state == "running":
        print(f"  ... {step.observation}".replace("\n", "\n      "), flush=True)
        return
    if step.thought:
        print(f"  thought: {step.thought}")
    print(f"  {step.call}  [chosen in {step.seconds:.2f} s]\n    {step.observation}", flush=True)


def show_news(as_json: bool, news: "Status | Trace") -> None:
    from ridley.contract.messages import Status

    if isinstance(news, Status):
        text = f"{news.state}: {news.detail}" if news.state != "running" else f"> {news.goal}"
        emit(as_json, news.model_dump(), text)
    elif not as_json:
        show_step(news)
