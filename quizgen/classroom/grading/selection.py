"""Decides which of a student's rows counts: the latest on time, or a late one worth more."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from quizgen.classroom.grading.deadlines import DAY, Deadlines, days_late
from quizgen.classroom.messages import quoted
from quizgen.classroom.owners.matching import Match
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.times import DateOrder, doubt_about_lateness, is_after
from quizgen.errors import QuizgenError

COUNTS = "counts"
REPLACED = "replaced by another row"
LATE = "late"
WAITING = "waits for review"
LEFT_OUT = "left out"


@dataclass
class Selection:
    counting: dict[Student, Submission] = field(default_factory=dict)
    days_late: dict[Student, int] = field(default_factory=dict)  # of the row that counts
    fates: list[tuple[Submission, Match, str]] = field(default_factory=list)  # one for every row

    def having(self, fate: str) -> list[tuple[Submission, Match]]:
        return [(row, match) for row, match, own in self.fates if own == fate]


def select(
    rows: Sequence[Submission],
    matches: Sequence[Match],
    deadlines: Deadlines,
    order: DateOrder | None,
    worth: Callable[[Student, Submission], float],
) -> Selection:
    """`worth` gives a row's points before any penalty."""
    last = deadlines.last()
    groups: dict[Student, list[int]] = defaultdict(list)
    fates = [WAITING if match.doubt else LEFT_OUT for match in matches]
    for index, (row, match) in enumerate(zip(rows, matches, strict=True)):
        if match.student:
            groups[match.student].append(index)
        elif match.doubt and _is_late(row, last, 0) and _is_late(row, last, -1):
            fates[index] = LATE
    readings = {"month-first": [0], "day-first": [-1], None: [0, -1]}[order]
    selection = Selection()
    for student, indexes in groups.items():
        own, due = [rows[index] for index in indexes], deadlines.of(student)
        if due or len(own) > 1:
            _require_times(own)
        (best, days), *others = (
            _choice(own, due, deadlines, reading, partial(worth, student)) for reading in readings
        )
        if any(other is not best or its_days != days for other, its_days in others):
            raise _ambiguous(own)
        for index, row in zip(indexes, own, strict=True):
            late = _is_late(row, due, readings[0])
            fates[index] = COUNTS if row is best else LATE if late else REPLACED
        if best:
            selection.counting[student] = best
            selection.days_late[student] = days
    selection.fates = list(zip(rows, matches, fates, strict=True))
    return selection


def _is_late(row: Submission, due: datetime | None, reading: int) -> bool:
    if not due or not row.times:
        return False
    if doubt := doubt_about_lateness(row.time, row.times[reading], due):
        raise QuizgenError(f"{row.place}: {doubt}")
    return is_after(row.times[reading], due)


def _choice(
    rows: list[Submission],
    due: datetime | None,
    deadlines: Deadlines,
    reading: int,
    worth: Callable[[Submission], float],
) -> tuple[Submission | None, int]:
    """The row that counts, and its days late.

    With a penalty, each day's latest row competes, so answering again late never lowers a mark.
    """
    if due is None or deadlines.penalty is None:
        return _best(rows, due, reading), 0
    lateness = {days_late(row.times[reading], due) if row.times else 0 for row in rows}
    # The day before is tried too, so that a time which may fall on either day is asked about.
    days = sorted(lateness | {day - 1 for day in lateness if day})
    rivals = [(row, day) for day in days if (row := _best(rows, due + day * DAY, reading))]
    if len(rivals) == 1:
        return rivals[0]
    return max(rivals, key=lambda rival: worth(rival[0]) * (100 - deadlines.percent_off(rival[1])))


def _best(rows: list[Submission], due: datetime | None, reading: int) -> Submission | None:
    """Times rank the rows that have them. Otherwise the row given last wins."""
    in_time = [row for row in rows if not _is_late(row, due, reading)]
    timed: Submission | None = None
    for row in in_time:
        if row.times and not (timed and is_after(timed.times[reading], row.times[reading])):
            timed = row
    finalists = [row for row in in_time if row is timed or not row.times]
    return finalists[-1] if finalists else None


def _require_times(rows: list[Submission]) -> None:
    for row in rows:
        if row.time and not row.times:
            fault = row.time_doubt or (
                f"{quoted(row.time)} is not a date and time that quizgen can read in full. Write "
                "it like 2026-10-05 13:05, or empty the cell. If its column is not the time of "
                "submission, name it with --ignore-column."
            )
            raise QuizgenError(f"{row.place}: {fault} The time decides whether the row counts.")


def _ambiguous(rows: list[Submission]) -> QuizgenError:
    row = next(row for row in rows if len(row.times) > 1)
    year = " %Y" if row.times[0].year != row.times[1].year else ""
    first, second = (f"{time.day} {time:%B{year}}" for time in row.times)
    return QuizgenError(
        f"{row.place}: {quoted(row.time)} could be {first} or {second}, and that changes which "
        f"answers count. Add --dates month-first for {first}, or --dates day-first for {second}."
    )
