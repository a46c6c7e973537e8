"""A history's SQLite file: transactions, rows, and its faults in words for the learner."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from quizgen.errors import QuizgenError

UNTOUCHED = "It has been left as it is."
_WAIT_SECONDS = 20


class HistoryError(QuizgenError):
    """The history cannot be read or written."""

    def __init__(self, path: Path | None, fault: str, cure: str) -> None:
        super().__init__(f"{path}: {fault}. {cure}")
        self.fault = fault


class Database:
    def __init__(self, path: Path | None) -> None:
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
        self.execute = self._db.execute

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and one at a time across threads and processes."""
        with self._lock, self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def column(self, query: str, *values: str) -> list[str]:
        return [str(row[0]) for row in self._db.execute(f"SELECT {query}", values)]

    def put(self, table: str, *values: str | msgspec.Struct | None) -> None:
        """Adds a row, in place of any with the same key."""
        row = [_text(value) if isinstance(value, msgspec.Struct) else value for value in values]
        self._db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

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
            raise self.damaged(ascii(str(error))[1:-1][:100]) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self.damaged("an entry cannot be read") from None

    def damaged(self, how: str) -> HistoryError:
        cure = f"{UNTOUCHED} Put a backup in its place, or move it elsewhere to start afresh."
        return HistoryError(self.path, f"this practice history is damaged ({how})", cure)


def _text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode("utf-8")
