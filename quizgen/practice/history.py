"""One learner's part of the store, in one course. Use it within the store's `transaction`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time

from quizgen.practice import BUILT_IN_COURSE
from quizgen.practice.courses import opened
from quizgen.practice.events import Event
from quizgen.practice.exam_day import countdown
from quizgen.practice.record import Record
from quizgen.practice.shelf import Shelf
from quizgen.practice.sittings import Label, Sitting
from quizgen.practice.standing import Progress, progress_of
from quizgen.practice.store import Store
from quizgen.practice.summary import EVERY, summarise
from quizgen.practice.syllabus import Ladder, Syllabus


@dataclass(frozen=True)
class History:
    store: Store
    learner: str
    course: str

    @property
    def record(self) -> Record:
        return self.store.record(self.learner, self.course)

    @property
    def labels(self) -> list[Label]:
        return self.store.labels(self.learner, self.course)

    @property
    def exams(self) -> list[Label]:
        """In the order that they were last worked on."""
        return [label for label in self.labels if label.place.mock]

    def log(self, events: Sequence[Event]) -> Record:
        return self.store.append(self.learner, self.course, events)

    def save(self, label: Label, sitting: Sitting) -> None:
        self.store.save_sitting(self.learner, self.course, label, sitting)

    def exam_day(self, now: datetime) -> date | None:
        """Once the day has passed, practice goes on as if there were none."""
        day = self.store.exam_day(self.learner, self.course)
        return day if day and day >= now.date() else None

    def exam_at(self, now: datetime) -> float | None:
        day = self.exam_day(now)
        return datetime.combine(day, time(), now.tzinfo).timestamp() if day else None

    def progress(self, syllabus: Syllabus, now: datetime) -> Progress:
        day = self.exam_day(now)
        plan = countdown(day, now.date()) if day else ""
        return progress_of(syllabus, self.record, now.timestamp(), self.exam_at(now), plan)

    def finish(self, sitting: Sitting, syllabus: Syllabus, now: float, only: str | None) -> None:
        """An exam counts only once it is over, or progress would give its marks away."""
        before = self.record
        events = [each.as_event(syllabus, before, now) for each in sitting.attempts]
        record = self.log(events)
        attempt, skill = sitting.attempts[-1], events[-1].skill
        attempt.mastered = record.skill(skill).mastered and not before.skill(skill).mastered
        if attempt.reason == "mock":
            sitting.summary = summarise(events, syllabus, record, only)
        elif record.finished > before.finished and record.finished % EVERY == 0:
            latest = [event for event in record.latest if event.skill in syllabus.ladders]
            sitting.summary = summarise(latest[-EVERY:], syllabus, record, only)


def all_progress(
    store: Store, shelf: Shelf, learner: str, now: datetime
) -> list[tuple[str, list[Progress], list[Label]]]:
    """For each course that the learner has begun: its latest bank, progress and mock exams."""
    found = []
    with store.transaction():
        for course, name in store.banks(learner).items():
            history = History(store, learner, course)
            syllabuses = _covering(shelf, course, name, set(history.record.skills))
            found.append(
                (name, [history.progress(each, now) for each in syllabuses], history.exams)
            )
    return found


def _covering(shelf: Shelf, course: str, last: str, met: set[str]) -> list[Syllabus]:
    """A few banks that between them hold the skills that were met."""
    bank = opened(shelf, last)
    if bank is None:
        ladders = {skill: Ladder(skill, skill) for skill in met}
        return [Syllabus(f"{last} (this bank no longer opens)", ladders)]
    if course != BUILT_IN_COURSE or met <= bank.skills.keys():
        return [Syllabus.of(bank)]
    chosen, left = [], met | bank.skills.keys()
    for each in sorted(map(shelf.open, shelf.built_in), key=lambda each: -len(each.skills)):
        if left & each.skills.keys():
            chosen.append(Syllabus.of(each))
            left -= each.skills.keys()
    return chosen
