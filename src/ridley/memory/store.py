"""The SQLite file. A write is on the disk before it is acknowledged."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ridley.contract.errors import RidleyError

FORMAT = 1
_RIDLEY = int.from_bytes(b"RDLY", "big")
_LOCKED_FOR_S = 20.0

_SCHEMA = f"""
PRAGMA application_id = {_RIDLEY};
PRAGMA user_version = {FORMAT};
CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, gist TEXT NOT NULL,
    text TEXT NOT NULL, origin TEXT NOT NULL, importance REAL NOT NULL, last_s REAL NOT NULL,
    vector BLOB NOT NULL, UNIQUE (kind, gist));
CREATE INDEX memories_by_origin ON memories (kind, origin);
CREATE TABLE moments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    kind TEXT NOT NULL, at_s REAL NOT NULL);
CREATE INDEX moments_by_memory ON moments (memory);
CREATE INDEX moments_by_kind ON moments (kind);
CREATE INDEX moments_by_time ON moments (kind, at_s);
CREATE TABLE citations (
    memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    cited INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE, PRIMARY KEY (memory, cited));
CREATE INDEX citations_by_cited ON citations (cited);
CREATE TABLE things (
    name TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, head TEXT NOT NULL, shown TEXT NOT NULL);
CREATE INDEX things_by_head ON things (head);
CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT, thing TEXT NOT NULL, aspect TEXT NOT NULL,
    other TEXT NOT NULL, relation TEXT NOT NULL, value TEXT NOT NULL, source TEXT NOT NULL,
    at_s REAL NOT NULL, frame TEXT NOT NULL, moment INTEGER REFERENCES moments ON DELETE SET NULL,
    basis INTEGER REFERENCES facts ON DELETE SET NULL);
CREATE INDEX facts_by_thing ON facts (thing, aspect, other);
CREATE INDEX facts_by_other ON facts (aspect, other);
CREATE INDEX facts_by_value ON facts (aspect, value);
CREATE INDEX facts_by_moment ON facts (moment);
CREATE INDEX facts_by_basis ON facts (basis);
CREATE TABLE places (
    frame TEXT NOT NULL, name TEXT NOT NULL, x_m REAL NOT NULL, y_m REAL NOT NULL,
    PRIMARY KEY (frame, name));
CREATE TABLE landmarks (
    frame TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, x_m REAL NOT NULL,
    y_m REAL NOT NULL, certainty REAL NOT NULL, PRIMARY KEY (frame, name, kind, x_m, y_m));
CREATE TABLE routines (name TEXT PRIMARY KEY, program TEXT NOT NULL, frame TEXT NOT NULL);
CREATE TABLE agenda (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, program TEXT NOT NULL,
    frame TEXT NOT NULL, timing TEXT NOT NULL, due_s REAL NOT NULL, UNIQUE (program, timing));
CREATE TABLE last_reply (reply TEXT NOT NULL);
"""


class Store:
    def __init__(self, path: Path | None) -> None:
        """Without a path, it lasts as long as the object does."""
        self.path = path
        self._rollbacks = 0
        with self._explained():
            if path and not path.exists():
                _create(path)
            self._db = sqlite3.connect(path or ":memory:", _LOCKED_FOR_S, isolation_level=None)
            self._db.row_factory = sqlite3.Row
            if path:
                self._check()
            else:
                self._db.executescript(_SCHEMA)
            for pragma in ("foreign_keys = ON", "synchronous = EXTRA", "secure_delete = ON"):
                self._db.execute(f"PRAGMA {pragma}")

    @property
    def epoch(self) -> tuple[int, int]:
        """It changes when what was read before may no longer hold."""
        return self.value("PRAGMA data_version"), self._rollbacks

    def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._explained():
            return self._db.execute(sql, values).fetchall()

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def value(self, sql: str, *values: object) -> Any:
        return next(iter(self.column(sql, *values)), None)

    def insert(self, table: str, on_conflict: str = "ABORT", /, **row: object) -> int:
        """The table and the columns are the code's own, never a user's."""
        sql = f"INSERT OR {on_conflict} INTO {table} ({', '.join(row)}) VALUES ({marks(row)})"
        with self._explained():
            return self._db.execute(sql, tuple(row.values())).lastrowid or 0

    @contextlib.contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        self.rows(f"BEGIN {kind}")
        try:
            yield
            self.rows("COMMIT")
        except BaseException:
            self._rollbacks += 1
            self._db.rollback()
            raise

    def _check(self) -> None:
        if self.value("PRAGMA application_id") != _RIDLEY:
            raise sqlite3.DatabaseError("it is not a memory of Ridley's")
        if (found := self.value("PRAGMA user_version")) != FORMAT:
            raise RidleyError(
                f"{self.path} has format {found}, and this release reads format {FORMAT}; "
                "upgrade Ridley. The file is left as it is"
            )
        if (verdict := self.value("PRAGMA quick_check(1)")) != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split()))

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            hint = " (the disk may be full)" * ("I/O" in cause)
            raise RidleyError(f"cannot use the memory {self.path}: {cause}{hint}") from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise RidleyError(
                f"the memory {self.path} is damaged: {error}. It is left as it is; "
                "restore it, or move it away to begin a new one"
            ) from None


def marks(values: Any) -> str:
    return ", ".join("?" * len(values))


def _create(path: Path) -> None:
    """It appears whole, so that an empty file is a sign of damage. Only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
        with contextlib.closing(sqlite3.connect(draft.name)) as db:
            db.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
        with contextlib.suppress(FileExistsError):
            os.link(draft.name, path)
