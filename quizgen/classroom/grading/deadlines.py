"""Each student's due time, and what lateness costs."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from quizgen.classroom.issued import Issued
from quizgen.classroom.responses.ledger import Settings
from quizgen.classroom.review.decisions import Decisions
from quizgen.classroom.students import Student
from quizgen.classroom.tables.times import is_after, read_due

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Deadlines:
    due: datetime | None
    extended: dict[str, datetime]  # by student id; each is after `due`
    penalty: float | None  # percent a day; None: a late row does not count

    def of(self, student: Student) -> datetime | None:
        return self.extended.get(student.id, self.due)

    def last(self) -> datetime | None:
        """After this, a row cannot count for anybody."""
        if self.due is None or self.penalty is not None:
            return None
        last = self.due
        for time in self.extended.values():
            last = time if is_after(time, last) else last
        return last

    def percent_off(self, days: int) -> float:
        return min(100, days * (self.penalty or 0))


def class_due(issued: Issued, settings: Settings) -> datetime | None:
    """A quiz's own deadline is not used: the platform may have moved it, for all or for some."""
    printed = "" if issued.quiz else issued.options.style.due
    due = printed if settings.due is None else settings.due
    return read_due(due, settings.dates) if due else None


def deadlines_of(
    issued: Issued, settings: Settings, decisions: Decisions, id_now: Callable[[str], str]
) -> Deadlines:
    if not (due := class_due(issued, settings)):
        return Deadlines(None, {}, None)
    times = {id_now(each.student): extended_time(each.due, due) for each in decisions.extensions}
    # If the whole class has since been given longer, an extension takes none of that away.
    later = {id: time for id, time in times.items() if is_after(time, due)}
    return Deadlines(due, later, settings.late_penalty)


def extended_time(stored: str, due: datetime) -> datetime:
    """In the zone of the class's due time, since rows with no zone are read in that one."""
    time = read_due(stored, None)
    if not time.tzinfo:
        return time.replace(tzinfo=due.tzinfo)
    return time.astimezone(due.tzinfo or time.tzinfo)


def stored_time(time: datetime) -> str:
    """As `read_due` reads it. A place is kept, since its clocks may change within the week."""
    if isinstance(time.tzinfo, ZoneInfo):
        return f"{time.replace(tzinfo=None).isoformat(' ')} {time.tzinfo.key}"
    return time.isoformat(" ")


def days_late(time: datetime, due: datetime) -> int:
    """A part of a day counts as a whole one."""
    days = max(0, (time.date() - due.date()).days - 2)  # two zones' dates differ by two at most
    while is_after(time, due + days * DAY):
        days += 1
    return days
