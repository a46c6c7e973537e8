"""Says when answers were due, who has an extension, and what lateness has cost."""

from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.grading.selection import LATE
from quizgen.classroom.messages import decimal, listed
from quizgen.classroom.responses.ledger import Settings
from quizgen.classroom.tables.times import read_due
from quizgen.english import counted


def lateness(result: Result) -> str:
    return f"{decimal(result.percent_off)}% for {counted(result.days_late, 'day')} late"


def due_notes(marks: ClassResults, settings: Settings) -> list[str]:
    """The deadline that holds, and the one that students were given, if that is another."""
    due, told, notes = marks.deadlines.due, marks.issued.options.style.due, []
    if due:
        zones = {time.tzinfo is None for row, _, _ in marks.selection.fates for time in row.times}
        clock = ", on the responses' own clock" if zones - {due.tzinfo is None} else ""
        source = " That is as printed; --due gives another, or none." * (settings.due is None)
        notes.append(f"Due {due.isoformat(' ', 'seconds')}{clock}.{source}")
    if marks.issued.quiz:
        if told and settings.due is None:
            notes.append(
                f"The quiz was issued as due at {told}, but the platform may have moved that, so "
                "late attempts count. To leave them out, give --due."
            )
    elif told and due != read_due(told, None):
        notes.append(f"The papers say {told}, which your --due has replaced.")
    return notes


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
