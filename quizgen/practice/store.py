"""The history in SQLite: an append-only log, beside its folded record and the open questions."""

import os
import unicodedata
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path

import msgspec

from quizgen.errors import QuizgenError
from quizgen.practice.database import UNTOUCHED, Database, HistoryError
from quizgen.practice.events import Event
from quizgen.practice.record import Record, replay
from quizgen.practice.sittings import Bookmark, Label, Sitting
from quizgen.practice.upgrading import old_sittings

FORMAT = 2
_APPLICATION = int.from_bytes(b"quiz")
_MOST_NAME = 100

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
        self.db = Database(path)
        try:
            with self.transaction():
                self._prepare()
        except HistoryError:
            self.close()
            raise

    def close(self) -> None:
        self.db.close()

    def transaction(self) -> AbstractContextManager[None]:
        return self.db.transaction()

    def sitting(self, label: Label) -> Sitting:
        (row,) = self.db.column("sitting FROM work WHERE id = ?", label.id)
        return msgspec.json.decode(row, type=Sitting)

    def drop_sitting(self, label: Label) -> None:
        self.db.execute("DELETE FROM work WHERE id = ?", (label.id,))

    def banks(self, learner: str) -> dict[str, str]:
        """Each course's bank, by name or path, the one used last coming last."""
        query = "SELECT course, bank FROM banks WHERE learner = ? ORDER BY rowid"
        return dict(self.db.execute(query, (learner,)))

    def place(self, learner: str) -> Bookmark | None:
        rows = self.db.column("place FROM places WHERE learner = ?", learner)
        return msgspec.json.decode(rows[0], type=Bookmark) if rows else None

    def set_place(self, learner: str, place: Bookmark) -> None:
        self.db.put("places", learner, place)

    def note_place(self, learner: str, course: str, place: Bookmark) -> None:
        if self.place(learner) != place:
            self.set_place(learner, place)
        if list(self.banks(learner).items())[-1:] != [(course, place.bank)]:
            self.db.put("banks", learner, course, place.bank)

    def learners(self) -> list[str]:
        return self.db.column("DISTINCT learner FROM banks ORDER BY learner")

    def _prepare(self) -> None:
        """Sets up a new file. Any other is checked before a byte of it is changed."""
        path = self.db.path
        (version,) = self.db.execute("PRAGMA user_version").fetchone()
        (application,) = self.db.execute("PRAGMA application_id").fetchone()
        tables = set(self.db.column("name FROM sqlite_master WHERE type = 'table'"))
        is_old = "sittings" in tables
        expected = _FIRST_TABLES if is_old else set(_TABLES)
        # SQLite would take a file of one byte for an empty one, and overwrite it.
        if not (version or application or tables or (path and path.stat().st_size)):
            self._create_tables()
        elif application == _APPLICATION and version > FORMAT:
            fault = f"this practice history has format {version}, from a newer quizgen"
            raise HistoryError(path, fault, f"{UNTOUCHED} Upgrade quizgen to open it.")
        elif application != _APPLICATION or version < 1 or not tables >= expected:
            raise self.db.damaged("it does not have quizgen's tables")
        elif self.db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self.db.damaged("it fails SQLite's integrity check")
        for row in self.db.column("record FROM records"):
            msgspec.json.decode(row, type=Record)
        if is_old:
            self._upgrade()
        for label, sitting in self.db.execute("SELECT label, sitting FROM work").fetchall():
            if not _LABEL.decode(label).done:
                msgspec.json.decode(sitting, type=Sitting)

    def _create_tables(self) -> None:
        for table, columns in _TABLES.items():
            self.db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        self.db.execute(f"PRAGMA user_version = {FORMAT}")
        self.db.execute(f"PRAGMA application_id = {_APPLICATION}")

    def _upgrade(self) -> None:
        self._create_tables()
        self.db.execute("DELETE FROM records")
        for learner in self.learners():
            for course, bank in self.banks(learner).items():
                _ = History(self, learner, course).record  # a damaged log stops the upgrade here
                self.set_place(learner, Bookmark(bank))
        for learner, course, chosen, labelled, sitting in old_sittings(self.db):
            History(self, learner, course).save(sitting.label(labelled, 0), sitting)
            if (last := self.place(learner)) and last.bank == chosen.bank:
                self.set_place(learner, chosen)
        self.db.execute("DROP TABLE sittings")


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
        for event in events:
            self.store.db.put("events", None, self.learner, self.course, event)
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
        self.store.db.put("work", label.id, self.learner, self.course, label, sitting)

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
        return self.store.db.column(query, self.learner, self.course)

    def _put(self, table: str, value: str | msgspec.Struct) -> None:
        self.store.db.put(table, self.learner, self.course, value)
