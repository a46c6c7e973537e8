"""The term's table: a row a student, and a column a worksheet."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.messages import decimal, listed, prose_line, who
from quizgen.classroom.reports.class_figures import SECURE_SHARE
from quizgen.classroom.students import Directory, Student, folded
from quizgen.classroom.tables.cells import read_grids
from quizgen.classroom.tables.write import Cell
from quizgen.classroom.term.gathering import MarkedSheet, Work
from quizgen.errors import QuizgenError

_BEFORE = ("id", "name", "email")
_AFTER = (
    *("total", "out_of", "percent", "handed_in", "missed", "status"),
    *("weak_skills", "repeated_mistakes"),
)
_MISSED_TO_STOP = 2
_MOST_NAMED = 3

Record = dict[int, Work]  # by the worksheet's place in the term
_plain = cache(prose_line)


class TermTable(NamedTuple):
    header: list[str]
    rows: list[list[Cell]]
    stopped: list[Student]
    notes: list[str]


def term_table(sheets: Sequence[MarkedSheet]) -> TermTable:
    records, notes = _records(sheets)
    names = column_names(sheets)
    skills = {skill: title for sheet in sheets for skill, title in sheet.skills.items()}
    rows, stopped = [], []
    for record in records:
        student, work = _latest(record), list(record.values())
        # With no class list, a worksheet was set for everybody.
        set_for = [at for at, sheet in enumerate(sheets) if at in record or not sheet.has_roster]
        missed = [at for at in set_for if at not in record or not record[at].handed_in]
        totals = [each.total for each in work if each.total is not None]
        counted = [at for at in set_for if at not in record or not record[at].awaits_points]
        total, out_of = round(sum(totals), 4), sum(sheets[at].out_of for at in counted)
        status = []
        if pending := [names[at] for at, each in record.items() if each.is_in_review]:
            status.append(f"review pending in {', '.join(pending)}")
        if pending := [names[at] for at in set_for if at not in counted]:
            status.append(f"points pending in {', '.join(pending)}")
        lately = list(takewhile(missed.__contains__, reversed(set_for)))
        if set_for[-1] < len(sheets) - 1:
            status.append(f"on no class list after {names[set_for[-1]]}")
        elif len(lately) >= _MISSED_TO_STOP:
            stopped.append(student)
            last = set_for[: -len(lately)][-1:]
            status.append(f"stopped after {names[last[0]]}" if last else "has handed in nothing")
        row: list[Cell] = [student.id, student.name, student.email]
        row += [record[at].total if at in record else None for at in range(len(sheets))]
        row += [total if totals else None, out_of]
        row += [round(100 * total / out_of, 1) if totals and out_of else None]
        row += [len(set_for) - len(missed), "; ".join(names[at] for at in missed)]
        rows.append([*row, "; ".join(status), _weak_skills(work, skills), _repeated(work)])
    return TermTable([*_BEFORE, *names, *_AFTER], rows, stopped, notes)


def is_term_table(path: Path) -> bool:
    """Whether the file is one that `term` wrote, and may write again."""
    with suppress(QuizgenError):
        tops = (row for grid in read_grids(path) for row in islice(grid.rows, 1))
        return any({*_BEFORE, *_AFTER} <= set(row.cells) for row in tops)
    return False


def column_names(sheets: Sequence[MarkedSheet]) -> list[str]:
    """Each folder's name, with as much of its path as sets it apart."""
    paths = [sheet.root.resolve().parts for sheet in sheets]
    names = []
    for path in paths:
        depth = 1
        while sum(other[-depth:] == path[-depth:] for other in paths) > 1:
            depth += 1
        name = "/".join(path[-depth:])
        names.append(f"{name} (worksheet)" if name.lower() in _BEFORE + _AFTER else name)
    return names


def _records(sheets: Sequence[MarkedSheet]) -> tuple[list[Record], list[str]]:
    """Follows each student by id, or failing that by address or login, and never by name."""
    records: list[Record] = []
    renamed = []
    for at, sheet in enumerate(sheets):
        record_of = {each.student: record for record in records for each in record.values()}
        by_id = {folded(student.id): record for student, record in record_of.items()}
        unknown = []
        for work in sheet.work:
            record = by_id.get(folded(work.student.id))
            if record is None or at in record:
                unknown.append(work)
            else:
                record[at] = work
        absent = {_latest(record): record for record in records if at not in record}
        directory = Directory(absent)
        for work in unknown:
            student = work.student
            found = map(directory.find, filter(None, (student.id, student.email, student.login)))
            if known := next((each for each in found if each in absent), None):
                absent.pop(known)[at] = work
                renamed.append(f"{student.id} in {sheet.root} is {who(known)}")
            else:
                records.append({at: work})
    return records, [f"Taken to be one student: {listed(renamed)}."] * bool(renamed)


def _latest(record: Record) -> Student:
    """As the latest worksheet has them, unless only an earlier one has all their details."""
    students = [each.student for each in reversed(record.values())]
    return max(students, key=lambda one: (bool(one.email), bool(one.name), one.id != one.email))


def _weak_skills(work: Sequence[Work], titles: Mapping[str, str]) -> str:
    earned: dict[str, float] = defaultdict(float)
    possible: Counter[str] = Counter()
    for each in work:
        possible.update(each.possible)
        for skill, points in each.earned.items():
            earned[skill] += points
    shares = sorted(
        (round(earned[skill] / most, 6), -most, skill)
        for skill, most in possible.items()
        if skill and most
    )
    return "; ".join(
        f"{_plain(titles.get(skill, skill))} ({decimal(earned[skill])} of {possible[skill]})"
        for share, _, skill in shares[:_MOST_NAMED]
        if share < SECURE_SHARE
    )


def _repeated(work: Sequence[Work]) -> str:
    counts = Counter(mistake for each in work for mistake in each.mistakes)
    often = counts.most_common(_MOST_NAMED)
    return "; ".join(f"{_plain(mistake)} ({count} times)" for mistake, count in often if count > 1)
