"""The methods that Ridley is measured against, on llama-cpp-python used the stock way."""

import json
import os
import re
from datetime import date
from typing import Any

from llama_cpp import Llama

from ridley.contract.character import Character
from ridley.contract.grid import Cell
from ridley.contract.messages import Call
from ridley.inference.fetch import fetch

STOCK_MODEL = "smollm2-1.7b"
MOVE_LIST_MODEL = "smollm2-135m"

_STOCK_PROMPT = (
    "You control a small wheeled robot on a grid. Think briefly, then choose one tool. "
    "go_to(x, y): drive to a cell; always use it when coordinates are given. "
    "move(direction, steps): step in a direction. turn(direction): turn left, right or around. "
    "look(): describe the view. say(text): speak. decline(text): explain why you cannot. "
    "Reply in JSON with your thought, the tool and its arguments."
)
_STOCK_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "thought": {"type": "string", "maxLength": 160},
        "tool": {"enum": ["go_to", "move", "turn", "look", "say", "decline"]},
        # A grid goal needs no other arguments, and writing them would only slow this method.
        "x": {"type": "integer"},
        "y": {"type": "integer"},
    },
    "required": ["thought", "tool", "x", "y"],
}
_COMMAND_PROMPT = (
    "You control a small wheeled house robot with no arms. Think briefly, then choose one tool. "
    "go_to(place), move(direction), turn(direction), find(thing), route(landmarks), "
    "follow(person), look(subject), remember(fact), recall(question), say(text), ask(question), "
    "decline(reason): for anything that needs hands. "
    "Reply in JSON with your thought, the tool and its argument."
)
_COMMAND_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "thought": _STOCK_SCHEMA["properties"]["thought"],
        "tool": {"enum": re.findall(r"(\w+)\(", _COMMAND_PROMPT)},
        "argument": {"type": "string", "maxLength": 80},
    },
    "required": ["thought", "tool", "argument"],
}
_MOVE_LIST_PROMPT = (
    "You steer a robot on a 50x50 grid, one cell at a time. 'up' adds 1 to y, 'down' takes 1 from "
    "y, 'left' takes 1 from x and 'right' adds 1 to x. Work out the shortest sequence of moves "
    "from the robot's position to the target. Begin with 'The full list is:' and give the moves as "
    "a JSON array of those four words. For example, from {'x': 0, 'y': 0} to {'x': 2, 'y': 3}: "
    'The full list is: ["right", "right", "up", "up", "up"]'
)
_MENU = (
    "Choose one:\nOption 1) Turn left\nOption 2) Turn right\nOption 3) Recite a poem or joke:\n"
    "Option 4) Say something:\nOption 5) Have a deep thought:\nOption 6) Make a core memory:\n"
    "For example:\nOption 4) Say something: What a fine morning for the sparrows!\n"
    "Option 3) Recite a poem or joke: Why did the gate blush? It saw the hose.\nYour choice:"
)
# The longest path on the grid is 98 moves, at three tokens each.
_MAX_TOKENS = 320


class Baselines:
    def __init__(self, model: str) -> None:
        cores = len(os.sched_getaffinity(0))
        self._llama = Llama(
            str(fetch(model).model),
            n_ctx=1024,
            n_threads=cores,
            n_threads_batch=cores,
            verbose=False,
        )
        self.tokens_written = 0
        # Like Ridley's planner, it is timed with its weights paged in.
        self.stock("go to 1, 1")

    def stock(self, goal: str) -> Cell | None:
        """Chat with a JSON schema and a thought."""
        call = self._tool_call(_STOCK_PROMPT, _STOCK_SCHEMA, goal)
        return Cell(call["x"], call["y"]) if call.get("tool") == "go_to" else None

    def stock_command(self, text: str) -> list[Call]:
        """The same method, with every skill on offer."""
        call = self._tool_call(_COMMAND_PROMPT, _COMMAND_SCHEMA, text)
        return [Call(skill=call["tool"], args={"argument": call["argument"]})] if call else []

    def move_list(self, goal: str, start: Cell) -> str:
        """The model works out every move itself."""
        reply = self._chat(
            _MOVE_LIST_PROMPT, f"The robot is at {start._asdict()}. {goal}", stop=["]"]
        )
        return re.split(r"\[|list is:", reply)[-1]

    def from_transcript(self, statements: list[str], question: str) -> str:
        """The model has all that was said, and no world state."""
        system = (
            "Keep track of the facts as they change. Answer in a few words, from the latest state."
        )
        return self._chat(system, "\n".join([*statements, question]), stop=["\n", "."])

    def numbered_menu(self, character: Character, scene: str) -> str:
        """Grasso's brain: a preamble, the scene, a menu and examples, answered in free text."""
        system = f"You are {character.name}. {character.personality} {character.situation}"
        state = f"You feel {character.mood}. It is {date.today()}, and you see: {scene}"
        return self._chat(system, f"{state}\n{_MENU}", stop=["\n"])

    def _tool_call(self, system: str, schema: dict[str, Any], goal: str) -> dict[str, Any]:
        reply = self._chat(system, goal, response_format={"type": "json_object", "schema": schema})
        try:
            return dict(json.loads(reply, strict=False))
        except ValueError:
            return {}

    def _chat(self, system: str, user: str, **options: Any) -> str:
        reply: Any = self._llama.create_chat_completion(
            [{"role": "system", "content": system}, {"role": "user", "content": user}],
            temperature=0,
            max_tokens=_MAX_TOKENS,
            **options,
        )
        self.tokens_written += reply["usage"]["completion_tokens"]
        return str(reply["choices"][0]["message"]["content"])
