"""The tables that marking writes for the instructor."""

from collections.abc import Iterator

from quizgen.classroom.folder import Folder
from quizgen.classroom.grading.results import ClassResults
from quizgen.classroom.messages import shell_word
from quizgen.classroom.review.cases import Case
from quizgen.classroom.tables.write import Cell
from quizgen.marking import Verdict

Rows = Iterator[list[Cell]]


def gradebook_rows(marks: ClassResults) -> Rows:
    more = ["paper"] * marks.issued.has_versions
    more += ["days_late", "penalty"] * (marks.deadlines.penalty is not None)
    yield ["id", "name", *marks.slots, "total", "out_of", "status", *more]
    out_of = marks.out_of
    for result in marks.results:
        points = [result.parts[label].points if result.parts else None for label in marks.slots]
        paper = [result.paper.id if result.paper else ""] * marks.issued.has_versions
        student = result.student
        row: list[Cell] = [student.id, student.name, *points, result.total, out_of, result.status]
        row += paper
        if marks.deadlines.penalty is not None:
            row += [result.days_late, result.penalty] if result.parts else [None, None]
        yield row


def review_rows(marks: ClassResults, cases: list[Case], folder: Folder) -> Rows:
    yield ["case", "problem", "part", "typed", "students", "rows", "why", "to_settle"]
    for case in cases:
        students = "; ".join(student.id for student in case.students)
        command = f"quizgen settle {shell_word(folder.root)} {case.number} "
        command += " or ".join(case.choices)
        rows = "; ".join(case.rows)
        yield [case.number, case.title, case.part, case.typed, students, rows, case.why, command]
    # A blank is worth a look, but holds nobody's mark up.
    for label in marks.slots:
        if blanks := [
            result.student.id
            for result in marks.results
            if (part := result.parts.get(label))
            and part.mark.verdict is Verdict.BLANK
            and not (part.note or part.problem)
        ]:
            why = "No answer, so 0 points."
            yield [None, "blank", label, "", "; ".join(blanks), "", why, "Nothing to settle."]


def fate_rows(marks: ClassResults) -> Rows:
    yield ["file", "row", "typed_id", "typed_email", "time", "student", "outcome"]
    for row, match, fate in marks.selection.fates:
        student = match.student.id if match.student else ""
        yield [row.file, row.row, row.id, row.email, row.time, student, fate]


def mail_merge_rows(marks: ClassResults, folder: Folder) -> Rows:
    home, format, out_of = Folder(folder.root.resolve()), marks.issued.options.format, marks.out_of
    yield ["id", "name", "email", "paper", "feedback", "total", "out_of", "status"]
    for result in marks.results:
        student = result.student
        on_file = None if marks.issued.quiz else result.paper
        paper = str(home.paper(on_file.id, format)) if on_file else ""
        feedback = str(home.feedback(student.id, format)) if result.parts and result.paper else ""
        total = None if result.is_pending else result.total
        yield [
            student.id,
            student.name,
            student.email,
            paper,
            feedback,
            total,
            out_of,
            result.status,
        ]
