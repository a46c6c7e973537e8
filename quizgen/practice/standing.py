"""Where a learner stands in each skill, for `progress` and the map."""

from math import ceil
from typing import Literal

from msgspec import Struct

from quizgen.english import counted
from quizgen.practice.record import DAY, Record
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

    @property
    def mastered(self) -> int:
        return sum(skill.state in ("mastered", "due") for skill in self.skills)

    @property
    def due(self) -> list[Standing]:
        return [skill for skill in self.skills if skill.state == "due"]


def progress_of(
    syllabus: Syllabus, record: Record, now: float, exam_at: float | None, plan: str
) -> Progress:
    """Progress in the syllabus's own skills. Other banks may share the record."""
    skills = (_standing(each, syllabus, record, now, exam_at) for each in syllabus.teachable())
    return Progress(syllabus.title, tuple(skills), summarise_all_time(syllabus, record), plan)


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
