"""The robot's memory as the planner meets it. Time is the wall clock's, and is passed in."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from ridley.contract import consulting as c
from ridley.contract.english import counted, listed
from ridley.contract.errors import RidleyError
from ridley.contract.messages import OWN_LIFE, Landmark, Recollection, Reply, Scene, Trace
from ridley.contract.ports import Memory
from ridley.contract.settings import MemorySettings
from ridley.memory import musing, wording
from ridley.memory.answering import Answering
from ridley.memory.diary import Diary
from ridley.memory.facts import Fact
from ridley.memory.forgetting import forget_subject
from ridley.memory.procedures import program_on
from ridley.memory.reader import Reader
from ridley.memory.records import Records
from ridley.memory.reflection import reflect
from ridley.memory.telling import take_in
from ridley.memory.working import WorkingMemory

_CONFIRMED = 0.75
_SHOWN = 20
_IN_A_ROOM_WITHIN_M = 2.5


class WholeMemory(Memory):
    def __init__(
        self,
        settings: MemorySettings,
        path: Path | None,
        now_s: Callable[[], float],
        complain: Callable[[str], None],
        logs: Path | None = None,
    ) -> None:
        """`complain` hears when what nobody waits for cannot be written.

        What it forgets is cleared from the folder of `logs` too.
        """
        self._logs = logs
        self.working, self.records = WorkingMemory(settings), Records(path)
        self._diary, self._now_s, self._complain = Diary(self.records.stream), now_s, complain
        self._stored: tuple[object, Recollection] | None = None
        self._last_answer = ""
        self.begin_goal = self._diary.begin_goal

    def recall(self) -> Recollection:
        working, stored = self.working, self._on_this_map()
        present = {
            "body": working.body,
            "scene": working.scene,
            "actions": list(working.actions),
            "places": working.places | stored.places,
            "due": self.records.procedures.due(self._now_s()),
        }
        return stored.model_copy(update=present)

    def routine_names(self) -> list[str]:
        return self.records.procedures.names()

    def consult(self, request: c.Request, id: str = "") -> Reply:
        """A request that is repeated under its id, even across a restart, is carried out once."""
        if isinstance(request, c.Ask | c.Locate | c.Fetch):
            return self._read(request).model_copy(update={"id": id})
        if isinstance(request, c.Reminisce):
            return Reply(id=id, text=musing.reminisce(request, self.records.stream))
        if isinstance(request, c.Sightings):
            # A full disk must not end a search.
            with self._quietly():
                self._stored = None
                self._note_sightings(request)
            return Reply(id=id)
        store = self.records.store
        with store.transaction():
            last = store.value("SELECT reply FROM last_reply")
            if id and last and (reply := Reply.model_validate_json(last)).id == id:
                return reply
            self._stored = None
            if isinstance(request, c.Muse):
                reply = Reply(id=id, is_known=musing.keep(request, self.records, self._now_s()))
            else:
                reply = Reply(id=id, text=self._write(request))
            store.rows("DELETE FROM last_reply")
            if not isinstance(request, c.Forget):
                store.insert("last_reply", reply=reply.model_dump_json())
        return reply

    def note_step(self, step: Trace) -> None:
        if step.id == OWN_LIFE:
            # It has kept what is worth keeping of these itself, and a dream is no deed.
            return
        self.working.note_step(step)
        # A look that memory answered is a conversation already.
        if step.observation != self._last_answer:
            with self._quietly():
                self._diary.note_step(step, self._now_s())
                if step.state == "succeeded" and (place := step.call.args.get("place")):
                    self._note_fact(str(place), Fact("", "visit", source="done"))

    def note_scene(self, scene: Scene) -> None:
        self.working.scene = scene
        with self._quietly():
            self._diary.note_scene(scene, self._now_s())

    def idle_work(self) -> Iterator[None]:
        return reflect(self.records.store, self.records.stream, self._now_s())

    def rest(self) -> None:
        """Does all the idle work."""
        try:
            deque(self.idle_work(), maxlen=0)
        except RidleyError as error:
            self._complain(str(error))

    def _read(self, request: c.Ask | c.Locate | c.Fetch) -> Reply:
        records, working = self.records, self.working
        if isinstance(request, c.Fetch):
            return Reply(text=records.procedures.program(request.routine, working.frame))
        if isinstance(request, c.Locate):
            reader = Reader(records.facts, records.names, working.topic)
            thing = next(iter(found), "") if len(found := reader.meant(request.thing)) == 1 else ""
            chain = [
                f for f in reader.chain(thing) if f.frame == working.frame or f.value[0] != "("
            ]
            return Reply(text=reader.where(thing) or "", holders=[fact.value for fact in chain])
        answering = Answering(records, self.recall(), working.topic, self._now_s())
        if (answer := answering.answer(request)) is None:
            return Reply(text=f"{c.UNKNOWN}.", is_known=False)
        working.topic, self._last_answer = answering.reader.topic, answer
        with self._quietly():
            talk = f'Asked "{request.text}", I said: {answer}'
            records.stream.add("conversation", talk, self._now_s(), cites=answering.cited)
        return Reply(text=answer)

    def _write(self, request: c.Request) -> str:
        records, working, now_s = self.records, self.working, self._now_s()
        match request:
            case c.Tell():
                return take_in(request, records, working, now_s)
            case c.Forget():
                working.actions.clear()
                working.scene, working.topic = None, ""
                if count := forget_subject(records, request.subject, self._logs):
                    return f"I have forgotten {counted(count, 'record')} about {request.subject}."
                return f"I knew nothing about {request.subject}."
            case c.NamePlace():
                if not (working.body and working.frame):
                    raise RidleyError("I do not know yet where I am, so I cannot place that")
                centre = request.cell.centre(working.body.cell_size)
                records.atlas.name_place(working.frame, request.name, *centre)
                if records.facts.place_of(request.name):
                    self._note_fact(request.name, Fact("", "place"))
            case c.Teach():
                procedures = records.procedures
                for routine in request.routines:
                    procedures.save(routine, working.frame)
                parts = [f'learnt "{routine.name}"' for routine in request.routines]
                for timing, routine in request.appointments:
                    parts.append(
                        f"planned {procedures.appoint(timing, routine, working.frame, now_s)}"
                    )
                return f"I have {listed(parts)}."
            case c.Claim():
                row = records.procedures.claim(request.appointment, now_s)
                # It must leave the agenda even if it cannot run, so the error is not raised here.
                with contextlib.suppress(RidleyError):
                    return program_on(row, working.frame)
        return ""

    def _note_sightings(self, news: c.Sightings) -> None:
        frame, body, atlas = self.working.frame, self.working.body, self.records.atlas
        if not (frame and body):
            return
        atlas.note(frame, news.seen, news.gone)
        rooms = [each for each in atlas.landmarks(frame) if each.kind == "room"]
        for each in news.seen:
            if each.kind == "thing" and each.certainty >= _CONFIRMED:
                room, cell = _room_of(each, rooms), str(body.cell_of(each.point))
                self._note_fact(each.name, Fact("", "sighting", "", room, cell, "seen"))

    def _note_fact(self, phrase: str, fact: Fact) -> None:
        thing = self.records.names.named(phrase, "", is_exact=True)
        stamped = fact._replace(thing=thing, at_s=self._now_s(), frame=self.working.frame)
        self.records.facts.add(stamped)

    def _on_this_map(self) -> Recollection:
        records, body, frame = self.records, self.working.body, self.working.frame
        key = records.store.epoch, frame, body and body.cell_size
        if self._stored is None or self._stored[0] != key:
            points, elsewhere = records.atlas.places(frame), records.atlas.places_elsewhere(frame)
            stored = Recollection(
                places={name: body.cell_of(point) for name, point in points.items()}
                if body
                else {},
                places_elsewhere=[name for name in elsewhere if name not in points],
                landmarks=records.atlas.landmarks(frame),
                routines=records.procedures.names(),
                latest_facts=[
                    wording.stated(fact, records.names) for fact in records.facts.newest(_SHOWN)
                ],
                core_memories=musing.core_memories(records.stream),
            )
            self._stored = key, stored
        return self._stored[1]

    @contextlib.contextmanager
    def _quietly(self) -> Iterator[None]:
        try:
            with self.records.store.transaction():
                yield
        except RidleyError as error:
            self._complain(str(error))


def _room_of(thing: Landmark, rooms: list[Landmark]) -> str:
    near = [room for room in rooms if abs(room.point - thing.point) < _IN_A_ROOM_WITHIN_M]
    return min(near, key=lambda room: abs(room.point - thing.point)).name if near else ""
