"""A history that the page keeps, and hands to Python as a file."""

from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.practice import DEFAULT_LEARNER
from quizgen.practice.courses import course_of, opened
from quizgen.practice.shelf import Shelf
from quizgen.practice.store import History, Store


class PageStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.met: set[str] = set()  # the digests of every question that has been finished
        self._noted = 0

    def reopen(self) -> None:
        """The page has put another history in the file."""
        self.close()
        self.met.clear()
        self._noted = 0
        super().__init__(self.db.path)

    def note_what_was_met(self) -> None:
        query = "SELECT id, json_extract(event, '$.numbers') FROM events WHERE id > ? ORDER BY id"
        with self.transaction():
            for place, numbers in self.db.execute(query, (self._noted,)):
                self._noted = place
                self.met.add(numbers)

    def learner(self) -> str:
        """A history from a computer may have been kept under a name."""
        with self.transaction():
            latest = self.db.column("learner FROM banks ORDER BY rowid DESC")
        return latest[0] if latest and DEFAULT_LEARNER not in latest else DEFAULT_LEARNER

    def adopt_place(self, shelf: Shelf, learner: str) -> None:
        """A computer knows a bank file by its path, and a site by its name alone."""
        with self.transaction():
            place, used = self.place(learner), self.banks(learner)
        if not (place and shelf.first) or opened(shelf, place.bank):
            return
        course = course_of(self, shelf, learner, shelf.first, shelf.open(shelf.first))
        if used.get(course) == place.bank:
            with self.transaction():
                self.note_place(learner, course, replace(place, bank=shelf.first))


def check_history(path: Path) -> None:
    """Reads every entry of a file that a learner wants to open."""
    if not path.stat().st_size:
        raise QuizgenError("This file is empty.")
    store = Store(path)
    with closing(store), store.transaction():
        for learner in store.learners():
            store.place(learner)
            for course in store.banks(learner):
                history = History(store, learner, course)
                history.events()
                for label in history.labels:
                    store.sitting(label)
