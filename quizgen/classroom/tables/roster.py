"""Reads a class list."""

import codecs
import re
from collections import Counter
from pathlib import Path

from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.students import Roster, Student, clean_id, folded
from quizgen.classroom.tables.cells import ENCODING_EXAMPLES
from quizgen.classroom.tables.student_columns import (
    Identity,
    cell,
    find_identity,
    identity_likeness,
    no_id_column,
)
from quizgen.classroom.tables.table import Table, header_key, read_table
from quizgen.errors import QuizgenError

_LONGEST_FIELD = 200
_CANVAS_ASSIGNMENT = re.compile(r".+ \(\d+\)")
_CANVAS_POINTS = re.compile(r"(\d{1,3}(?:[.,\s]?\d{3}){0,2})(?:[.,](\d\d?))?")  # in any locale
_CANVAS_TEST_LOGIN = re.compile("[0-9a-f]{40}")  # the test student's name is translated
_WORD = re.compile(r"[^\W\d_]{2}")
_ROUNDED_BY_SPREADSHEET = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


def read_roster(path: Path, id_column: str | None = None, encoding: str | None = None) -> Roster:
    table = read_table(path, lambda cells: identity_likeness(cells, id_column), encoding)
    if not table.rows:
        raise QuizgenError(f"{path} lists no students. It needs a header, then a row a student.")
    columns = find_identity(table, id_column, frozenset())
    # Where one student lacks the best identifier, the next best stands in.
    sources = [
        index
        for index in (columns.id, columns.login, columns.email, columns.canvas_id)
        if index is not None
    ]
    if not sources or not identity_likeness(table.header, id_column):
        raise no_id_column(table)
    notes = [f"{path.name}: ids are from the column {quoted(table.header[sources[0]])}."]
    students: dict[int, Student] = {}
    skipped, stand_ins = [], []
    for number, cells in table.rows:
        if columns.canvas_id is not None and _is_canvas_extra(cells, columns):
            skipped.append(number)
            continue
        students[number] = _student(f"{path}, row {number}", cells, columns, sources)
        if not clean_id(cells[sources[0]]):
            stand_ins.append(students[number].id)
    if not students:
        raise QuizgenError(f"{path} lists no students, only Canvas's own rows.")
    _refuse_repeats(table, students)
    if skipped:
        notes.append(
            f"{path.name}, row {listed(skipped)}: left out as Canvas's own rows or test student."
        )
    if stand_ins:
        notes.append(
            f"{path.name}: a login or address stands in for the missing id of {listed(stand_ins)}. "
            "Teachers often appear like this."
        )
    notes += _name_notes(table, columns, list(students.values()))
    assignments = [title for title in table.header if _CANVAS_ASSIGNMENT.fullmatch(title)]
    points = _points_possible(table, skipped, columns)
    return Roster(list(students.values()), assignments, points, notes + table.notes)


def _points_possible(table: Table, canvas_rows: list[int], columns: Identity) -> dict[str, float]:
    """The row's label may be translated, but it is the one with numbers and no student."""
    return {
        title: float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0"))
        for number, cells in table.rows
        if number in canvas_rows and not cell(cells, columns.canvas_id)
        for title, text in zip(table.header, cells, strict=False)
        if _CANVAS_ASSIGNMENT.fullmatch(title) and (found := _CANVAS_POINTS.fullmatch(text))
    }


def _name_notes(table: Table, columns: Identity, students: list[Student]) -> list[str]:
    """What to check before the papers go out, since the names are printed on them."""
    file, notes = table.path.name, []
    claimed = {columns.id, columns.login, columns.email, columns.canvas_id, columns.section}
    unclaimed = [
        quoted(title)
        for index, title in enumerate(table.header)
        if index not in {*claimed, *columns.names} and any(map(_WORD.search, table.column(index)))
    ]
    if unclaimed and not columns.names:
        notes.append(
            f"{file}: no column of names was found, so the papers have none. If the names are in "
            f"{listed(unclaimed)}, use the header 'name', or 'first name' and 'last name'."
        )
    accented = [each.name for each in students if not each.name.isascii()]
    if accented and not codecs.lookup(table.encoding or "utf-8").name.startswith("utf"):
        notes.append(
            f"{file} is not Unicode. Read as {table.encoding}, its accented names are: "
            f"{listed(map(quoted, _rarest_letters_first(accented)))}. If they look wrong, make "
            f"the papers again with --encoding, such as {ENCODING_EXAMPLES}."
        )
    if damaged := [each.id for each in students if re.search("[?\ufffd]", each.name)]:
        notes.append(
            f"{file}: the name of {listed(damaged)} has '?' for letters that were lost when "
            "the file was saved. Save the original as 'CSV UTF-8' or xlsx to keep them."
        )
    return notes


def _rarest_letters_first(names: list[str]) -> list[str]:
    """Code pages share the common accents, so a wrong one may spoil only the rare."""
    counts = Counter(letter for name in names for letter in name if not letter.isascii())
    return sorted(names, key=lambda name: min(counts[c] for c in name if c in counts))


def _is_canvas_extra(cells: list[str], columns: Identity) -> bool:
    name = header_key(columns.name(cells))
    has_number = bool(cell(cells, columns.id)) and columns.id != columns.canvas_id
    has_made_up_login = _CANVAS_TEST_LOGIN.fullmatch(cell(cells, columns.login))
    if has_made_up_login or name in ("studenttest", "teststudent"):
        return not has_number
    no_ids = not any(cell(cells, at) for at in (columns.id, columns.login, columns.canvas_id))
    return no_ids and name in ("", "pointspossible")


def _student(place: str, cells: list[str], columns: Identity, sources: list[int]) -> Student:
    login = clean_id(cell(cells, columns.login))
    number = clean_id(cell(cells, columns.id)) if columns.id != columns.login else ""
    student = Student(
        id=next(filter(None, (clean_id(cells[index]) for index in sources)), ""),
        name=columns.name(cells),
        email=clean_id(cell(cells, columns.email)),
        login=login,
        canvas_id=clean_id(cell(cells, columns.canvas_id)),
        section=cell(cells, columns.section),
        login_is_number=bool(login) and login == number,
    )
    if not student.id:
        who = quoted(student.name or next(filter(None, cells), ""))
        raise QuizgenError(f"{place}: {who} has no id. Give one, or take the row out.")
    if _ROUNDED_BY_SPREADSHEET.fullmatch(student.id):
        raise QuizgenError(
            f"{place}: a spreadsheet has rounded the id to {quoted(student.id)}. Download the "
            "list again, and use it without saving it from the spreadsheet."
        )
    if max(len(student.id), len(student.name)) > _LONGEST_FIELD:
        raise QuizgenError(f"{place}: an id or name may have {_LONGEST_FIELD} characters at most.")
    return student


def _refuse_repeats(table: Table, students: dict[int, Student]) -> None:
    first_rows: dict[str, int] = {}
    repeats = [
        f"{quoted(student.id)} (rows {first} and {number})"
        for number, student in students.items()
        if (first := first_rows.setdefault(folded(student.id), number)) != number
    ]
    if repeats:
        raise QuizgenError(
            f"{table.path} has repeated ids: {listed(repeats)}. Each student needs an id of "
            "their own, whatever its letter case. Correct or take out the extra rows."
        )
