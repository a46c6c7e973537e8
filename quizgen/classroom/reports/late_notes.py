"""Says who has an extension, and what lateness has cost."""

from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.grading.selection import LATE
from quizgen.classroom.messages import decimal, listed
from quizgen.english import counted


def lateness(result: Result) -> str:
    return f"{decimal(result.percent_off)}% for {counted(result.days_late, 'day')} late"


def late_notes(marks: ClassResults) -> list[str]:
    deadlines, notes = marks.deadlines, []
    if deadlines.extended:
        until = (f"{id} ({time:%Y-%m-%d %H:%M})" for id, time in deadlines.extended.items())
        notes.append(f"Extended: {listed(until)}.")
    if deadlines.penalty is not None:
        late = [f"{each.student.id} ({lateness(each)})" for each in marks.results if each.days_late]
        rule = f"Late rows lose {decimal(deadlines.penalty)}% for each day or part of one"
        notes.append(f"{rule}: {listed(late) or 'nobody loses any'}.")
        if marks.selection.having(LATE):
            notes.append("A late row is not counted where an earlier one is worth as much.")
    return notes
