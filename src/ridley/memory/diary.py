"""Turns what the robot does and sees into memories, and those into answers about its days."""

import json
from collections import Counter
from collections.abc import Sequence

from ridley.contract import queries as q
from ridley.contract.english import capital, key_words, listed, one
from ridley.contract.messages import Call, Scene, Trace
from ridley.memory import clock
from ridley.memory.stream import Entry, Stream

_NOT_DEEDS = ("recall", "remember", "forget")
_PAST = {"go_to": "went to", "move": "moved", "turn": "turned", "find": "looked for", "say": "said"}
_PAST |= {
    "look": "looked",
    "follow": "followed",
    "route": "passed",
    "ask": "asked",
    "stop": "stopped",
}
_PAST |= {"routine": "ran the routine", "decline": "declined", "wait": "waited"}
_MISHAP_IMPORTANCE = 0.7
_SAME_SCENE_S = 60.0
_MOST_READ, _MOST_TOLD = 2000, 8


def deed_of(call: Call) -> str:
    _, *rest = call.in_words().removeprefix("go ").split(" ", 1)
    cell = f"({call.args['x']}, {call.args['y']})" if "y" in call.args else None
    return " ".join([_PAST.get(call.skill, f"did {call.skill}"), *([cell] if cell else rest)])


def deed_in(action: Entry) -> tuple[str, str, str]:
    """What was done, how that ended, and the skill's own account."""
    deed, state, account = json.loads(action.gist)
    return deed, state, account


def summary_of(actions: Sequence[Entry]) -> str:
    """A routine stands for its steps."""
    wholes = {
        each.origin: each for each in actions if deed_in(each)[0].startswith(_PAST["routine"])
    }
    actions = [each for each in actions if wholes.get(each.origin, each).id == each.id]
    endings = {"succeeded": "", "cancelled": " (cut short)", "declined": " (beyond me)"}
    deeds = Counter(
        f"{deed}{endings.get(state, ' (which failed)')}" for deed, state, _ in map(deed_in, actions)
    )
    parts = [deed + f" ({times} times)" * (times > 1) for deed, times in deeds.items()]
    earlier = [f"did {len(parts) - _MOST_TOLD} other things"] * (len(parts) > _MOST_TOLD)
    return f"I {listed([*earlier, *parts[-_MOST_TOLD:]])}."


class Diary:
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._goal, self._is_goal_written = "", True
        self._scene = "", 0.0

    def begin_goal(self, text: str) -> None:
        self._goal, self._is_goal_written = text, False

    def note_step(self, step: Trace, now_s: float) -> None:
        """What is told or asked is written down where it is taken in."""
        if step.call.skill in _NOT_DEEDS:
            return
        stream, goal = self._stream, self._goal
        if not self._is_goal_written:
            stream.add("request", goal, now_s)
            self._is_goal_written = True
        if step.state == "running":
            stream.add("remark", step.observation, now_s, origin=goal)
            return
        deed = deed_of(step.call)
        text = f"I {deed}{f' ({step.state})' * (step.state != 'succeeded')}: {step.observation}"
        importance = None if step.state == "succeeded" else _MISHAP_IMPORTANCE
        gist = json.dumps([deed, step.state, step.observation])
        stream.add("action", text, now_s, gist=gist, origin=goal, importance=importance)

    def note_scene(self, scene: Scene, now_s: float) -> None:
        """A robot that stands and stares must not wear out its SD card."""
        gist = json.dumps([scene.room, *sorted({each.name for each in scene.objects})])
        is_stale = gist == self._scene[0] and 0 <= now_s - self._scene[1] < _SAME_SCENE_S
        if scene.is_clear and scene.objects and not is_stale:
            self._stream.add("observation", scene.description, now_s, gist=gist)
            self._scene = gist, now_s

    def answer(self, query: q.Query, now_s: float) -> tuple[str, list[Entry]] | None:
        """With the records that it rests on."""
        match query:
            case q.Did() | q.Saw() | q.Heard():
                return self._account(query, now_s)
            case q.Seen():
                return self._last_seen(query.thing, now_s)
            case q.When():
                found = self._action_about(query.deed, now_s, ("succeeded",))
                if found:
                    return f"I last {deed_in(found)[0]} {clock.moment(found.at_s, now_s)}.", [found]
            case q.Why():
                return self._reason(query, now_s)
        return None

    def _account(self, query: q.Did | q.Saw | q.Heard, now_s: float) -> tuple[str, list[Entry]]:
        kinds = {"did": ["action"], "saw": ["observation"], "heard": ["statement", "request"]}
        found = self._stream.between(
            kinds[query.verb], *clock.span_of(query.period, now_s), _MOST_READ
        )
        if not found:
            return f"I have no record that I {query.verb} anything then.", []
        if isinstance(query, q.Did):
            return summary_of(found), found
        if isinstance(query, q.Heard):
            said = [f'"{entry.text}"' for entry in found[-_MOST_TOLD:]]
            return f"You said {listed(said)}.", found[-_MOST_TOLD:]
        things = Counter(name for entry in found for name in json.loads(entry.gist)[1:])
        commonest = [one(name) for name, _ in things.most_common(_MOST_TOLD)]
        return (
            f"I saw what looked like {listed(commonest)}.",
            found,
        )

    def _last_seen(self, thing: str, now_s: float) -> tuple[str, list[Entry]] | None:
        wanted = set(key_words(thing))
        for entry in self._recalled(thing, "observation", now_s):
            room, *things = json.loads(entry.gist)
            if name := next((each for each in things if wanted <= set(key_words(each))), None):
                where = f", in what looked like {one(room)}" * (room != "unknown")
                return f"I last saw {one(name)} {clock.moment(entry.at_s, now_s)}{where}.", [entry]
        return None

    def _reason(self, query: q.Why, now_s: float) -> tuple[str, list[Entry]] | None:
        topic = "" if key_words(query.topic) in (["thing"], ["room"]) else query.topic
        if query.deed == "skip":
            for remark in self._recalled(topic, "remark", now_s):
                if "elsewhere" in remark.text and set(key_words(topic)) <= set(
                    key_words(remark.text)
                ):
                    kind = remark.text.partition(".")[0].replace("That looks", "it looked")
                    return (
                        f'{capital(kind)}, where I did not expect what "{remark.origin}" needs.',
                        [remark],
                    )
            return None
        ends = ("failed", "cancelled", "declined") + ("succeeded",) * (query.deed == "other")
        if not (action := self._action_about(topic, now_s, ends)):
            return None
        deed, state, account = deed_in(action)
        if query.deed == "other":
            return f'I {deed} because I was asked "{action.origin}".', [action]
        return f'"{action.origin}" ended as {state}: {account}'.rstrip(".") + ".", [action]

    def _action_about(self, topic: str, now_s: float, ends: Sequence[str]) -> Entry | None:
        """A question may put the verb in any way, so past the first word all must match."""
        wanted = key_words(topic)
        wanted = wanted[1:] or wanted
        for action in self._recalled(topic, "action", now_s):
            deed, state, _ = deed_in(action)
            if state in ends and set(wanted) <= set(key_words(f"{deed} {action.origin}")):
                return action
        return None

    def _recalled(self, topic: str, kind: str, now_s: float) -> list[Entry]:
        """The latest, and then those like the topic from further back."""
        recent = [entry for _, entry in self._stream.latest(kind, 100)]
        alike = self._stream.search(topic, now_s, (kind,), budget=2000) if topic else []
        return recent + sorted(alike, key=lambda entry: -entry.at_s)
