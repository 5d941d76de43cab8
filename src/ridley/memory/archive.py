"""A memory as JSON lines, and those lines merged into a memory."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from ridley.contract.errors import RidleyError
from ridley.contract.messages import Landmark
from ridley.contract.teachings import At, Timer
from ridley.memory.facts import Fact
from ridley.memory.index import KINDS
from ridley.memory.records import Records
from ridley.memory.store import FORMAT

Time = Annotated[float, Field(ge=0, le=1e11)]
_GISTS: dict[str, TypeAdapter[Any]] = {
    "action": TypeAdapter(tuple[str, str, str]),
    "observation": TypeAdapter(Annotated[list[str], Field(min_length=1)]),
}


class _Line(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Header(_Line):
    table: Literal["header"]
    format: int


class _Memory(_Line):
    table: Literal["memories"]
    id: int
    kind: Annotated[str, Field(pattern=f"^({'|'.join(KINDS)})$")]
    gist: str
    text: str
    origin: str
    importance: float

    @model_validator(mode="after")
    def _has_its_kinds_gist(self) -> "_Memory":
        if shape := _GISTS.get(self.kind):
            shape.validate_json(self.gist)
        return self


class _Moment(_Line):
    table: Literal["moments"]
    id: int
    memory: int
    at_s: Time


class _Citation(_Line):
    table: Literal["citations"]
    memory: int
    cited: int


class _Thing(_Line):
    table: Literal["things"]
    name: str
    key: str
    head: str
    shown: str


class _Fact(_Line):
    table: Literal["facts"]
    fact: Fact

    @model_validator(mode="after")
    def _has_a_number_if_it_needs_one(self) -> "_Fact":
        if self.fact.aspect == "rank" or (self.fact.aspect == "count" and self.fact.value):
            float(self.fact.value)
        return self


class _Place(_Line):
    table: Literal["places"]
    frame: str
    name: str
    x_m: float
    y_m: float


class _Landmark(Landmark):
    table: Literal["landmarks"]
    frame: str


class _Routine(_Line):
    table: Literal["routines"]
    name: str
    program: str
    frame: str


class _Appointment(_Line):
    table: Literal["agenda"]
    name: str
    program: str
    frame: str
    timing: Annotated[
        str, AfterValidator(lambda text: TypeAdapter(At | Timer).validate_json(text) and text)
    ]
    due_s: Time


Line = Annotated[
    _Header
    | _Memory
    | _Moment
    | _Citation
    | _Thing
    | _Fact
    | _Place
    | _Landmark
    | _Routine
    | _Appointment,
    Field(discriminator="table"),
]


def exported(records: Records) -> Iterator[dict[str, Any]]:
    """Vectors are left out, since they follow from the text."""
    yield {"table": "header", "format": FORMAT}
    for table in (
        "memories",
        "moments",
        "citations",
        "things",
        "places",
        "landmarks",
        "routines",
        "agenda",
    ):
        for row in records.store.rows(f"SELECT * FROM {table} ORDER BY rowid"):
            yield {"table": table} | {key: row[key] for key in set(row.keys()) - {"vector"}}
    for fact in records.facts.ever():
        yield {"table": "facts", "fact": fact._asdict()}


def merge(lines: Iterable[Line], records: Records) -> None:
    """What the memory holds already wins, so a second import changes nothing."""
    store, stream = records.store, records.stream
    memories: dict[int, _Memory] = {}
    new_memories: dict[int, int | None] = {}
    new_moments: dict[int | None, int] = {}
    new_facts: dict[int | None, int | None] = {}
    settled = {fact[:3] for fact in records.facts.now()}
    for line in lines:
        match line:
            case _Header() if line.format != FORMAT:
                raise RidleyError(
                    f"the export has format {line.format}, and this release reads {FORMAT}"
                )
            case _Memory():
                memories[line.id] = line
            case _Moment() if held := memories.get(line.memory):
                new_moments[line.id] = store.value(
                    "SELECT moments.id FROM memories JOIN moments ON memory = memories.id "
                    "WHERE memories.kind = ? AND gist = ? AND at_s = ?",
                    *(held.kind, held.gist, line.at_s),
                ) or stream.add(
                    held.kind,
                    held.text,
                    line.at_s,
                    **held.model_dump(include={"gist", "origin", "importance"}),
                )
                new_memories[held.id] = stream.memory_of(new_moments[line.id])
            case _Citation():
                ends = {
                    "memory": new_memories.get(line.memory),
                    "cited": new_memories.get(line.cited),
                }
                store.insert("citations", "IGNORE", **ends)
            case _Fact(fact=fact) if fact[:3] not in settled:
                moment, basis = new_moments.get(fact.moment), new_facts.get(fact.basis)
                added = records.facts.add(fact._replace(id=None, moment=moment, basis=basis))
                new_facts[fact.id] = added.id
            case _Thing() | _Place() | _Landmark() | _Routine() | _Appointment():
                store.insert(line.table, "IGNORE", **line.model_dump(exclude={"table"}))
