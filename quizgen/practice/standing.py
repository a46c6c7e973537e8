"""Where a learner stands in each skill, for `progress` and the map."""

from datetime import date, datetime
from math import ceil
from typing import Literal

from msgspec import Struct

from quizgen.english import counted
from quizgen.practice import BUILT_IN_COURSE
from quizgen.practice.courses import opened
from quizgen.practice.exam_day import countdown
from quizgen.practice.record import DAY, Record
from quizgen.practice.shelf import Shelf
from quizgen.practice.sittings import Label
from quizgen.practice.store import History, Store
from quizgen.practice.summary import Summary, summarise_all_time
from quizgen.practice.syllabus import Ladder, Syllabus

State = Literal["later", "new", "learning", "mastered", "due"]


class Standing(Struct, frozen=True):
    id: str
    title: str
    needs: tuple[str, ...]
    state: State
    status: str  # the state in a few words
    levels: tuple[int, ...]
    climbed: int  # how many of the levels are behind the learner
    right: int
    asked: int


class Progress(Struct, frozen=True):
    title: str
    skills: tuple[Standing, ...]
    summary: Summary
    plan: str = ""  # when the exam is, if there is one
    exam_on: date | None = None

    @property
    def mastered(self) -> int:
        return sum(skill.state in ("mastered", "due") for skill in self.skills)

    @property
    def due(self) -> list[Standing]:
        return [skill for skill in self.skills if skill.state == "due"]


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
                (name, [progress_of(history, each, now) for each in syllabuses], history.exams)
            )
    return found


def progress_of(history: History, syllabus: Syllabus, now: datetime) -> Progress:
    """Progress in the syllabus's own skills. Other banks may share the history."""
    record, day, exam_at = history.record, history.exam_day(now), history.exam_at(now)
    skills = (
        _standing(each, syllabus, record, now.timestamp(), exam_at) for each in syllabus.teachable()
    )
    plan = countdown(day, now.date()) if day else ""
    return Progress(syllabus.title, tuple(skills), summarise_all_time(syllabus, record), plan, day)


def _covering(shelf: Shelf, course: str, last: str, met: set[str]) -> list[Syllabus]:
    """A few banks that between them hold the skills that were met."""
    bank = opened(shelf, last)
    if bank is None:
        ladders = {skill: Ladder(skill, skill) for skill in met}
        return [Syllabus(f"{last} (this bank no longer opens)", ladders)]
    if course != BUILT_IN_COURSE or met <= bank.skills.keys():
        return [Syllabus.of(bank)]
    chosen, left = [], met | bank.skills.keys()
    banks = [*map(shelf.open, shelf.built_in)]
    # Of two banks that hold as many of them, the smaller lists fewer skills that were never chosen.
    banks.sort(key=lambda each: (-len(left & each.skills.keys()), len(each.skills)))
    for each in banks:
        if left & each.skills.keys():
            chosen.append(Syllabus.of(each))
            left -= each.skills.keys()
    return chosen


def _standing(
    ladder: Ladder, syllabus: Syllabus, record: Record, now: float, exam_at: float | None
) -> Standing:
    skill = record.skill(ladder.id)
    levels = ladder.levels
    state: State
    if (due := skill.due_at(exam_at)) is not None:
        climbed = len(levels)
        days = counted(ceil((due - now) / DAY), "day")
        state, status = "mastered", f"Mastered, review in {days}"
        if due <= now:
            state, status = "due", "Mastered, review due"
    else:
        level = ladder.level_of(skill)
        climbed = levels.index(level)
        if skill.level:
            state, status = "learning", f"At level {level} of {levels[-1]}"
        elif syllabus.is_waiting(ladder, record):
            state, status = "later", "Comes later"
        else:
            state, status = "new", "Ready to start"
    return Standing(
        id=ladder.id,
        title=ladder.title,
        needs=ladder.needs,
        state=state,
        status=status,
        levels=tuple(levels),
        climbed=climbed,
        right=skill.right,
        asked=skill.asked,
    )
