"""Gradebook files in the layouts that Canvas and Moodle import.

Both erase a mark where the upload has a blank, and neither rescales. So an upload has rows only for
students with a settled mark, and those marks are already on the column's scale.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.classroom.folder import Folder
from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import decimal, listed, quoted
from quizgen.classroom.reports.feedback import feedback_sheet
from quizgen.classroom.reports.feedback_html import feedback_html
from quizgen.classroom.responses.ledger import Settings
from quizgen.classroom.students import Student, folded
from quizgen.classroom.tables.write import Cell, Key
from quizgen.english import counted
from quizgen.errors import QuizgenError
from quizgen.render.plain import one_line

_LONGEST_TITLE = 200  # both platforms stop at 255
_NEW_MOODLE_ITEM = 100
_DROPPED_BY_CANVAS = re.compile(
    r"(current|final|override) (score|grade)|(current|final) points", re.IGNORECASE
)


class Upload(NamedTuple):
    rows: list[list[Cell]]
    steps: list[str]


def upload(
    platform: str, folder: Folder, draft: Folder, marks: ClassResults, settings: Settings
) -> Upload:
    issued = marks.issued
    is_quiz = bool(issued.quiz and issued.quiz.platform == platform)
    name = settings.assignment or (issued.heading if is_quiz else _own_name(folder, draft, issued))
    out_of = settings.out_of or (_quiz_maximum(marks) if is_quiz else None)
    return (_canvas if platform == "canvas" else _moodle)(marks, name, out_of, is_quiz)


def _quiz_maximum(marks: ClassResults) -> float:
    """As the last download gives it, since a teacher can change it on the platform."""
    given = (row.out_of for row, _, _ in reversed(marks.selection.fates))
    return next(filter(None, given), _issued_points(marks))


def _own_name(folder: Folder, draft: Folder, issued: Issued) -> str:
    """A name that no other worksheet has. It is kept, so that a second upload finds the first."""
    if folder.upload_name.exists():
        kept = folder.upload_name.read_text(encoding="utf-8-sig", errors="replace")
        if name := one_line(kept):
            return name
    home, paper = one_line(folder.root.resolve().name), issued.papers[0]
    code = hashlib.sha256(f"{home}/{paper.id}/".encode() + bytes(paper.questions)).hexdigest()
    # Canvas would take a number in round brackets for the id of an assignment.
    name = f"{one_line(issued.options.title or home, _LONGEST_TITLE)} [{code[:6].upper()}]"
    draft.upload_name.write_text(f"{name}\n", encoding="utf-8")
    return name


def _canvas(marks: ClassResults, name: str, out_of: float | None, is_quiz: bool) -> Upload:
    column = _canvas_column(name, marks.issued.assignments)
    on_roster = marks.issued.points_possible.get(column)
    scale = out_of or on_roster or _issued_points(marks)
    rows: list[list[Cell]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column],
        ["    Points Possible", "", "", "", "", scale],
    ]
    scaled = _scaled(marks, scale)
    rows += [[*_canvas_identity(student), mark] for student, mark in scaled.items()]
    step = f"Canvas: {_contents(marks, len(scaled), column, scale)} Choose Grades, Import."
    if not on_roster and not out_of:
        step += " If Canvas has that assignment with other points, first give them with --out-of."
    elif on_roster and on_roster != scale:
        step += f" The roster showed it as out of {decimal(on_roster)}, so check its points first."
    if is_quiz:
        step += " If Canvas offers to make a new assignment, choose the quiz in its place."
    return Upload(rows, [step])


def _canvas_column(name: str, known: Sequence[str]) -> str:
    """`known` holds the roster's assignments, each with its number."""
    if _DROPPED_BY_CANVAS.search(name):
        raise QuizgenError(
            f"Canvas ignores a column called {quoted(name)}, taking it for one of its own "
            "totals. Give another name with --assignment."
        )
    wanted = folded(" ".join(name.split()))
    found = [
        title for title in known if wanted in (folded(title), folded(title.rpartition(" (")[0]))
    ]
    if len(found) > 1:
        raise QuizgenError(
            f"Canvas has several assignments of that name: {listed(map(quoted, found))}. Give "
            "--assignment one of them, with its number."
        )
    return found[0] if found else name


def _canvas_identity(student: Student) -> list[Cell]:
    """Where no id matches, Canvas goes by the name. With the id added, it matches nobody."""
    # A plain roster does not say whether an id with letters is a student number or a login.
    may_be_login = not student.canvas_id and not student.number.isdecimal()
    login = student.login or (student.id if may_be_login else "")
    keys = map(Key, (student.canvas_id, student.number, login))
    return [f"{student.name} [{student.id}]".strip(), *keys, student.section]


def _moodle(marks: ClassResults, name: str, out_of: float | None, is_quiz: bool) -> Upload:
    scale = out_of or _issued_points(marks)
    scaled = _scaled(marks, scale)
    keys = {student: _moodle_keys(student) for student in scaled}
    # One empty cell in the mapped column stops the whole import, so no column has a gap.
    filled = {
        title: sum(bool(own[title]) for own in keys.values())
        for title in ("Email address", "ID number", "Username")
    }
    best = max(filled, key=filled.__getitem__)
    kept = [student for student in scaled if keys[student][best]]
    results = {_account(marks, each): each for each in marks.results}
    known = {title for each in results for title, key in _moodle_keys(each).items() if key}
    titles = [
        title
        for title in ("ID number", "Email address", "Username")
        if title in known and all(keys[student][title] for student in kept)
    ]
    rows: list[list[Cell]] = [[*titles, *["Feedback"] * is_quiz, name]]
    for student in kept:
        result, feedback = results[student], []
        if is_quiz and result.paper:
            feedback = [feedback_html(feedback_sheet(marks, result, result.paper))]
        rows.append([*(Key(keys[student][title]) for title in titles), *feedback, scaled[student]])
    field = f"'{best}'" + " (or 'Username', if these ids are logins)" * (titles == ["ID number"])
    if is_quiz:
        mapping = (
            f"'Feedback' to 'Feedback for {name}', and the last column to '{name}'. Wait until "
            "everyone has finished: the feedback gives the answers, and shows at once"
        )
    else:
        mapping = (
            f"and map the last column to a grade item whose maximum is {decimal(scale)}. For "
            "another maximum, first give --out-of"
        )
        if scale != _NEW_MOODLE_ITEM:
            mapping += f"; a new item's is {_NEW_MOODLE_ITEM}"
    steps = [
        f"Moodle: {_contents(marks, len(kept), name, scale)} Choose Grades, Import, CSV file. "
        f"Map from '{best}' to {field}, {mapping}."
    ]
    if by_hand := [
        f"{each.id} ({decimal(scaled[each])})" for each in scaled if not keys[each][best]
    ]:
        steps.append(
            f"Moodle: enter these by hand, as they have no '{best}': {listed(by_hand, 100)}."
        )
    return Upload(rows, steps)


def _moodle_keys(student: Student) -> dict[str, str]:
    email = student.email or (student.id if "@" in student.id else "")
    number = student.number or ("" if email or student.login else student.id)
    return {"ID number": number, "Email address": email, "Username": student.login}


def _issued_points(marks: ClassResults) -> int:
    """Void parts included: a column keeps the maximum that its first upload gave it."""
    return sum(slot.part.points for slot in marks.slots.values())


def _scaled(marks: ClassResults, scale: float) -> dict[Student, float]:
    if not (out_of := marks.out_of):
        return {}
    return {
        _account(marks, result): total * scale / out_of
        for result in marks.results
        if (total := result.total) is not None and not result.is_pending
    }


def _account(marks: ClassResults, result: Result) -> Student:
    """The student as the platform knows them, which its download says better than a roster."""
    student, row = result.student, result.row
    if not row or not marks.issued.quiz:
        return student
    return replace(
        student,
        email=row.email or student.email,
        canvas_id=row.canvas_id or student.canvas_id,
        section=row.section or student.section,
    )


def _contents(marks: ClassResults, count: int, column: str, scale: float) -> str:
    scaled = f", scaled from {marks.out_of}" if scale != marks.out_of else ""
    return f"{counted(count, 'mark')} for '{one_line(column)}', out of {decimal(scale)}{scaled}."
