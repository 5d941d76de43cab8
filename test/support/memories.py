from datetime import datetime

from ridley.agent import notations
from ridley.contract.consulting import Ask, Tell
from ridley.contract.grid import Pose
from ridley.contract.language import meaning_of
from ridley.contract.messages import BodyState, Call, Scene, Sighting, Trace
from ridley.contract.settings import CameraMount, MemorySettings
from ridley.memory.whole import WholeMemory


def typed(notation, script, text=""):
    """Without a text, the script stands for its own sentence."""
    written = meaning_of(f"{script} .", notation.grammar(text or script))
    return [each.typed() for each in written]


class Remembering:
    """A memory that is given updates and queries as the model would write them."""

    def __init__(self, path=None, frame="flat"):
        self.now_s = datetime(2027, 3, 1, 9, 30).timestamp()
        self.complaints = []
        self.memory = WholeMemory(
            MemorySettings(), path, lambda: self.now_s, self.complaints.append
        )
        self.records = self.memory.records
        self.stand_on(frame)

    def stand_on(self, frame, cell_size=0.25):
        still = {"moving": False, "holds": 0, "may_roam": True, "finished": {}}
        body = BodyState(boot_id="", cell_size=cell_size, pose=Pose(1, 1, 0), frame=frame, **still)
        self.memory.working.note_body(body)

    def tell(self, *scripts, text=""):
        for script in scripts:
            updates = typed(notations.UPDATES, script, text)
            reply = self.memory.consult(Tell(text=text or _with_articles(updates), updates=updates))
        return reply.text

    def ask(self, script, text=""):
        queries = typed(notations.QUERIES, script, text)
        return self.memory.consult(Ask(text=text or script, queries=queries)).text

    def do(self, goal, skill, state="succeeded", observation="done", **args):
        self.memory.begin_goal(goal)
        call = Call(skill=skill, args=args)
        self.memory.note_step(Trace(call=call, observation=observation, state=state, seconds=0))

    def see(self, room, *things):
        objects = [Sighting(name=name, across=0.5) for name in things]
        view = {"room": room, "objects": objects, "description": f"A {room}: {', '.join(things)}."}
        self.memory.note_scene(Scene(**view, frame_stamp=0, pose=None, camera=CameraMount()))


def _with_articles(updates):
    values = (value for update in updates for value in dict(update).values())
    parts = [str(each) for v in values for each in (v if isinstance(v, list) else [v])]
    return " ".join(part if part in ("anna", "bob") else f"the {part}" for part in parts)
