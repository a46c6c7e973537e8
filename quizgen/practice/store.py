"""The history in SQLite: an append-only log, beside its folded record and the open questions."""

import os
import sqlite3
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path

import msgspec

from quizgen.errors import QuizgenError
from quizgen.practice.events import Event
from quizgen.practice.record import Record, replay
from quizgen.practice.sittings import Bookmark, Label, Sitting
from quizgen.practice.upgrading import old_sittings

FORMAT = 2
_APPLICATION = int.from_bytes(b"quiz")
_MOST_NAME = 100
_WAIT_SECONDS = 20
_UNTOUCHED = "It has been left as it is."

_TABLES = {
    "events": "id INTEGER PRIMARY KEY, learner TEXT, course TEXT, event TEXT",
    "records": "learner TEXT, course TEXT, record TEXT, PRIMARY KEY (learner, course)",
    "work": "id TEXT PRIMARY KEY, learner TEXT, course TEXT, label TEXT, sitting TEXT",
    "places": "learner TEXT PRIMARY KEY, place TEXT",
    "exam_days": "learner TEXT, course TEXT, day TEXT, PRIMARY KEY (learner, course)",
    "banks": "learner TEXT, course TEXT, bank TEXT, PRIMARY KEY (learner, course)",
}
_FIRST_TABLES = {"events", "records", "sittings", "banks"}
_EVENT = msgspec.json.Decoder(Event)
_LABEL = msgspec.json.Decoder(Label)


class HistoryError(QuizgenError):
    """The history cannot be read or written."""

    def __init__(self, path: Path | None, fault: str, cure: str) -> None:
        super().__init__(f"{path}: {fault}. {cure}")
        self.fault = fault


def history_path() -> Path:
    from platformdirs import user_data_path  # a browser has no such folder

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

    def sitting(self, label: Label) -> Sitting:
        (row,) = self._column("sitting FROM work WHERE id = ?", label.id)
        return msgspec.json.decode(row, type=Sitting)

    def drop_sitting(self, label: Label) -> None:
        self._db.execute("DELETE FROM work WHERE id = ?", (label.id,))

    def banks(self, learner: str) -> dict[str, str]:
        """Each course's bank, by name or path, the one used last coming last."""
        query = "SELECT course, bank FROM banks WHERE learner = ? ORDER BY rowid"
        return dict(self._db.execute(query, (learner,)))

    def place(self, learner: str) -> Bookmark | None:
        rows = self._column("place FROM places WHERE learner = ?", learner)
        return msgspec.json.decode(rows[0], type=Bookmark) if rows else None

    def set_place(self, learner: str, place: Bookmark) -> None:
        self._put("places", learner, place)

    def note_place(self, learner: str, course: str, place: Bookmark) -> None:
        if self.place(learner) != place:
            self.set_place(learner, place)
        if list(self.banks(learner).items())[-1:] != [(course, place.bank)]:
            self._put("banks", learner, course, place.bank)

    def learners(self) -> list[str]:
        return self._column("DISTINCT learner FROM banks ORDER BY learner")

    def _column(self, query: str, *values: str) -> list[str]:
        return [str(row[0]) for row in self._db.execute(f"SELECT {query}", values)]

    def _put(self, table: str, *values: str | msgspec.Struct) -> None:
        row = [value if isinstance(value, str) else _text(value) for value in values]
        self._db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def _prepare(self) -> None:
        """Sets up a new file. Any other is checked before a byte of it is changed."""
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        (application,) = self._db.execute("PRAGMA application_id").fetchone()
        tables = set(self._column("name FROM sqlite_master WHERE type = 'table'"))
        is_old = "sittings" in tables
        expected = _FIRST_TABLES if is_old else set(_TABLES)
        # SQLite would take a file of one byte for an empty one, and overwrite it.
        if not (version or application or tables or (self.path and self.path.stat().st_size)):
            self._create_tables()
        elif application == _APPLICATION and version > FORMAT:
            fault = f"this practice history has format {version}, from a newer quizgen"
            raise HistoryError(self.path, fault, f"{_UNTOUCHED} Upgrade quizgen to open it.")
        elif application != _APPLICATION or version < 1 or not tables >= expected:
            raise self._damaged("it does not have quizgen's tables")
        elif self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self._damaged("it fails SQLite's integrity check")
        for row in self._column("record FROM records"):
            msgspec.json.decode(row, type=Record)
        if is_old:
            self._upgrade()
        for label, sitting in self._db.execute("SELECT label, sitting FROM work").fetchall():
            if not _LABEL.decode(label).done:
                msgspec.json.decode(sitting, type=Sitting)

    def _create_tables(self) -> None:
        for table, columns in _TABLES.items():
            self._db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        self._db.execute(f"PRAGMA user_version = {FORMAT}")
        self._db.execute(f"PRAGMA application_id = {_APPLICATION}")

    def _upgrade(self) -> None:
        self._create_tables()
        self._db.execute("DELETE FROM records")
        for learner in self.learners():
            for course, bank in self.banks(learner).items():
                _ = History(self, learner, course).record  # a damaged log stops the upgrade here
                self.set_place(learner, Bookmark(bank))
        for learner, course, chosen, labelled, sitting in old_sittings(self._db):
            History(self, learner, course).save(sitting.label(labelled, 0), sitting)
            if (last := self.place(learner)) and last.bank == chosen.bank:
                self.set_place(learner, chosen)
        self._db.execute("DROP TABLE sittings")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = getattr(error, "sqlite_errorname", "").split("_")[1:2]
            if cause and cause[0] in ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "READONLY"):
                raise HistoryError(
                    self.path,
                    f"cannot use the practice history ({error})",
                    "Check that its folder is writable, the disk has room and no other program "
                    "holds the file, or set QUIZGEN_HOME to another folder.",
                ) from None
            raise self._damaged(ascii(str(error))[1:-1][:100]) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self._damaged("an entry cannot be read") from None

    def _damaged(self, how: str) -> HistoryError:
        cure = f"{_UNTOUCHED} Put a backup in its place, or move it elsewhere to start afresh."
        return HistoryError(self.path, f"this practice history is damaged ({how})", cure)


@dataclass(frozen=True)
class History:
    """One learner's part of the store, in one course. Use it within the store's `transaction`."""

    store: Store
    learner: str
    course: str

    @property
    def record(self) -> Record:
        if rows := self._column("record FROM records"):
            return msgspec.json.decode(rows[0], type=Record)
        # The record is only a cache of the log.
        record = replay(self.events())
        self._put("records", record)
        return record

    def events(self) -> list[Event]:
        return [_EVENT.decode(row) for row in self._column("event FROM events")]

    def log(self, events: Sequence[Event]) -> Record:
        record = replay(events, self.record)
        rows = [(self.learner, self.course, _text(event)) for event in events]
        self.store._db.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?)", rows)
        self._put("records", record)
        return record

    @property
    def labels(self) -> list[Label]:
        """The one worked on last comes last."""
        return [_LABEL.decode(row) for row in self._column("label FROM work")]

    @property
    def exams(self) -> list[Label]:
        return [label for label in self.labels if label.place.mock]

    def save(self, label: Label, sitting: Sitting) -> None:
        self.store._put("work", label.id, self.learner, self.course, label, sitting)

    def exam_day(self, now: datetime) -> date | None:
        """Once the day has passed, practice goes on as if there were none."""
        rows = self._column("day FROM exam_days")
        day = msgspec.convert(rows[0], date) if rows and rows[0] else None
        return day if day and day >= now.date() else None

    def exam_at(self, now: datetime) -> float | None:
        day = self.exam_day(now)
        return datetime.combine(day, time(), now.tzinfo).timestamp() if day else None

    def set_exam_day(self, day: date | None) -> None:
        self._put("exam_days", str(day or ""))

    def _column(self, source: str) -> list[str]:
        query = f"{source} WHERE learner = ? AND course = ? ORDER BY rowid"
        return self.store._column(query, self.learner, self.course)

    def _put(self, table: str, value: str | msgspec.Struct) -> None:
        self.store._put(table, self.learner, self.course, value)


def _text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode("utf-8")
