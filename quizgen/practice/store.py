"""The history in SQLite: an append-only log, beside its folded record and the open questions."""

import os
import sqlite3
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from quizgen.errors import QuizgenError
from quizgen.practice.attempt import Sitting
from quizgen.practice.events import Event
from quizgen.practice.record import Record, replay

FORMAT = 2  # which only adds fields to format 1
_APPLICATION = int.from_bytes(b"quiz")
_MOST_NAME = 100
_WAIT_SECONDS = 20

_TABLES = {
    "events": "id INTEGER PRIMARY KEY, learner TEXT, course TEXT, event TEXT",
    "records": "learner TEXT, course TEXT, record TEXT, PRIMARY KEY (learner, course)",
    "sittings": "learner TEXT, scope TEXT, sitting TEXT, PRIMARY KEY (learner, scope)",
    "banks": "learner TEXT, course TEXT, bank TEXT, PRIMARY KEY (learner, course)",
}
_EVENT = msgspec.json.Decoder(Event)


class HistoryError(QuizgenError):
    """The history cannot be read or written."""


def history_path() -> Path:
    home = os.environ.get("QUIZGEN_HOME")
    folder = Path(home).expanduser() if home else user_data_path("quizgen", appauthor=False)
    return folder / "history.sqlite3"


def learner_key(name: str) -> str:
    """`Ada` and ` ada` are one learner."""
    key = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    if not key or len(key) > _MOST_NAME or not key.isprintable():
        raise QuizgenError(f"A learner's name needs 1 to {_MOST_NAME} printable characters.")
    return key


class Store:
    """One history file, or with no path a history in memory. Use it within `transaction`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.Lock()
        if path:
            with suppress(OSError):  # connecting then fails, with the cure
                path.parent.mkdir(parents=True, exist_ok=True)
        with self._explained():
            self._db = sqlite3.connect(
                path or ":memory:",
                timeout=_WAIT_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        try:
            with self.transaction():
                self._prepare()
        except HistoryError:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and one at a time across threads and processes."""
        with self._lock, self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def record(self, learner: str, course: str) -> Record:
        rows = self._column("record FROM records WHERE learner = ? AND course = ?", learner, course)
        if rows:
            return msgspec.json.decode(rows[0], type=Record)
        # The record is only a cache of the log.
        record = replay(self.events(learner, course))
        self._put("records", learner, course, record)
        return record

    def events(self, learner: str, course: str) -> list[Event]:
        query = "event FROM events WHERE learner = ? AND course = ? ORDER BY id"
        return [_EVENT.decode(row) for row in self._column(query, learner, course)]

    def append(self, learner: str, course: str, events: Sequence[Event]) -> Record:
        record = replay(events, self.record(learner, course))
        rows = [(learner, course, _text(event)) for event in events]
        self._db.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?)", rows)
        self._put("records", learner, course, record)
        return record

    def sitting(self, learner: str, scope: str) -> Sitting:
        rows = self._column("sitting FROM sittings WHERE learner = ? AND scope = ?", learner, scope)
        return msgspec.json.decode(rows[0], type=Sitting) if rows else Sitting()

    def save_sitting(self, learner: str, scope: str, sitting: Sitting) -> None:
        self._put("sittings", learner, scope, sitting)
        self._db.execute(f"PRAGMA user_version = {FORMAT}")  # only looking leaves it as it was

    def banks(self, learner: str) -> dict[str, str]:
        """Each course's bank, by name or path, the one used last coming last."""
        query = "SELECT course, bank FROM banks WHERE learner = ? ORDER BY rowid"
        return dict(self._db.execute(query, (learner,)))

    def note_bank(self, learner: str, course: str, bank: str) -> None:
        if list(self.banks(learner).items())[-1:] != [(course, bank)]:
            self._db.execute("REPLACE INTO banks VALUES (?, ?, ?)", (learner, course, bank))

    def learners(self) -> list[str]:
        return self._column("DISTINCT learner FROM banks ORDER BY learner")

    def _column(self, query: str, *values: str) -> list[str]:
        return [str(row[0]) for row in self._db.execute(f"SELECT {query}", values)]

    def _put(self, table: str, learner: str, key: str, value: msgspec.Struct) -> None:
        self._db.execute(f"REPLACE INTO {table} VALUES (?, ?, ?)", (learner, key, _text(value)))

    def _prepare(self) -> None:
        """Sets up a new file. Any other is checked before a byte of it is changed."""
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        (application,) = self._db.execute("PRAGMA application_id").fetchone()
        tables = set(self._column("name FROM sqlite_master WHERE type = 'table'"))
        # SQLite would take a file of one byte for an empty one, and overwrite it.
        if not (version or application or tables or (self.path and self.path.stat().st_size)):
            for table, columns in _TABLES.items():
                self._db.execute(f"CREATE TABLE {table} ({columns})")
            self._db.execute(f"PRAGMA user_version = {FORMAT}")
            self._db.execute(f"PRAGMA application_id = {_APPLICATION}")
        elif application == _APPLICATION and version > FORMAT:
            raise HistoryError(
                f"{self.path}: this practice history has format {version}, from a newer quizgen. "
                "It has been left as it is. Upgrade quizgen to open it."
            )
        elif application != _APPLICATION or version < 1 or not tables >= _TABLES.keys():
            raise self._damaged("it does not have quizgen's tables")
        elif self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self._damaged("it fails SQLite's integrity check")
        for column, kind in (("record", Record), ("sitting", Sitting)):
            for row in self._column(f"{column} FROM {column}s"):
                msgspec.json.decode(row, type=kind)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = getattr(error, "sqlite_errorname", "").split("_")[1:2]
            if cause and cause[0] in ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "READONLY"):
                raise HistoryError(
                    f"{self.path}: cannot use the practice history ({error}). Check that its "
                    "folder is writable, the disk has room and no other program holds the file, "
                    "or set QUIZGEN_HOME to another folder."
                ) from None
            raise self._damaged(ascii(str(error))[1:-1][:100]) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self._damaged("an entry cannot be read") from None

    def _damaged(self, how: str) -> HistoryError:
        return HistoryError(
            f"{self.path}: this practice history is damaged ({how}). It has been left as it is. "
            "Put a backup in its place, or move it elsewhere to start afresh."
        )


def _text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode("utf-8")
