"""Checks what the instructor asks for against the marks, and makes a decision of it."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.issued import Slot
from quizgen.classroom.messages import decimal, listed, prose_line, quoted
from quizgen.classroom.owners.matching import claim
from quizgen.classroom.responses.fingerprints import fingerprints
from quizgen.classroom.review.cases import ANSWER_PROBLEMS, PAPER_PROBLEMS, Case
from quizgen.classroom.review.decisions import (
    Decision,
    Decisions,
    Owner,
    Ruling,
    Undo,
    Version,
    Void,
)
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.points import written_points
from quizgen.classroom.tables.responses import Submission
from quizgen.errors import QuizgenError
from quizgen.marking import read_part

_FRACTION = re.compile(r"\d{1,4}/[1-9]\d{0,3}")


class Settlement(NamedTuple):
    """The instructor's answer to a case: one option of `settle`, and its value."""

    option: str
    value: str = ""
    note: str = ""


def find_case(cases: list[Case], number: int) -> Case:
    for case in cases:
        if case.number == number:
            return case
    waiting = f"These wait: {listed(c.number for c in cases)}." if cases else "None is waiting."
    raise QuizgenError(
        f"Case {number} is not up for review. {waiting} To change a decision, use `quizgen undo`."
    )


def settle(marks: ClassResults, case: Case, answer: Settlement) -> Decision:
    if answer.option not in case.options:
        raise QuizgenError(f"{case.heading}. Settle it with {' or '.join(case.choices)}.")
    if case.problem in ANSWER_PROBLEMS:
        ids = tuple(student.id for student in case.students)
        return _ruling(marks, case.part, case.typed, ids, answer)
    row, covered = case.submissions[0], fingerprints(_rows_in_question(marks, case))
    if answer.option == "--paper":
        # An unknown paper is settled for the student's later rows too.
        only = None if case.problem == "paper" else covered
        return Version(case.students[-1].id, row.paper, _paper(marks, answer.value), only)
    if case.problem in PAPER_PROBLEMS:
        return Version(case.students[-1].id, row.paper, None, covered)
    if answer.option == "--ignore":
        return Owner(claim(row), None, covered)
    if marks.issued.roster is None and clean_id(answer.value):
        return Owner(claim(row), clean_id(answer.value), covered)
    return Owner(claim(row), _result(marks, answer.value).student.id, covered)


def zero_unreadable(marks: ClassResults, cases: list[Case], note: str) -> list[Decision]:
    """An answer that a spreadsheet made a date is not the student's fault, so it stays open."""
    answer = Settlement("--points", "0", note)
    return [settle(marks, case, answer) for case in cases if case.problem == "unreadable"]


def override(marks: ClassResults, student: str, part: str, answer: Settlement) -> Decision:
    result = _result(marks, student)
    label, *more = _labels(marks, part)
    if more:
        raise QuizgenError(f"Question {part} has parts. Name one: {listed([label, *more])}.")
    if label in marks.decisions.voided:
        raise QuizgenError(f"Part {label} is void. `quizgen undo` can bring it back.")
    if marks.issued.quiz and not result.row:
        raise QuizgenError(
            f"{quoted(student)} has no attempt that counts. If it was late, use `quizgen extend`. "
            "Otherwise enter their mark in the platform's gradebook: the upload leaves it alone."
        )
    if not result.paper:
        raise QuizgenError(f"It is not known which paper {quoted(student)} had. Settle that first.")
    typed = result.row.answers.get(label, "") if result.row else ""
    if answer.option == "--read-as" and not result.row:
        raise QuizgenError(
            f"{quoted(student)} has no answers to read. Give points, or mark a file."
        )
    return _ruling(marks, label, typed, (result.student.id,), answer)


def void(marks: ClassResults, question: str, note: str) -> Decision:
    labels = [label for label in _labels(marks, question) if label not in marks.decisions.voided]
    if not labels:
        raise QuizgenError(f"Question {question} is already void.")
    return Void(tuple(labels), note)


def undo(decisions: Decisions, number: int) -> Undo:
    if number not in decisions.standing:
        standing = listed(decisions.standing, 30) or "none"
        raise QuizgenError(f"There is no decision {number} to take back. Standing: {standing}.")
    return Undo(number)


def _rows_in_question(marks: ClassResults, case: Case) -> list[Submission]:
    first, fates = case.submissions[0], marks.selection.fates
    if case.problem in ("fit", "version"):
        return [first]
    if case.problem == "paper":
        own = (row for row, match, _ in fates if match.student == case.students[0])
        return [row for row in own if row.paper == first.paper]
    return [row for row, match, _ in fates if match.doubt and claim(row) == case.typed]


def _paper(marks: ClassResults, text: str) -> str:
    if marks.issued.roster and not marks.issued.quiz:
        return _result(marks, text).student.id
    if paper := marks.matcher.paper_named(text):
        return paper
    last = len(marks.issued.papers)
    form = "each question's variant, as in v3.1.2, from" if marks.issued.quiz else "one of"
    raise QuizgenError(f"There is no paper {quoted(text)}. Give {form} 1 to {last}.")


def _ruling(
    marks: ClassResults, label: str, typed: str, students: tuple[str, ...], answer: Settlement
) -> Ruling:
    out_of = marks.slots[label].part.points
    if answer.option == "--points":
        points = _points(answer.value.strip(), label, out_of)
        return Ruling(label, typed, students, points=points, note=answer.note)
    if answer.option == "--as-typed":
        return Ruling(label, typed, students)
    for result in marks.results:
        if result.paper and result.student.id in students:
            part = result.paper.part(label)
            reading = read_part(part, answer.value)
            if not reading.readable:
                raise QuizgenError(
                    f"{quoted(answer.value)} cannot be read as an answer to {label} either. "
                    + prose_line(reading.message)
                )
    return Ruling(label, typed, students, read_as=answer.value, note=answer.note)


def _points(text: str, label: str, out_of: int) -> float:
    """As in a sheet of points, or a fraction such as 3/2."""
    points = written_points(text, out_of)
    if _FRACTION.fullmatch(text) and Fraction(text) <= out_of:
        fraction = float(round(Fraction(text), 4))
        if points is not None and points != fraction:
            raise QuizgenError(
                f"{text} could be {decimal(points)} out of {out_of} for {label}, or "
                f"{decimal(fraction)} of a point. Give {decimal(points)} or {decimal(fraction)}."
            )
        return fraction
    if points is None:
        raise QuizgenError(f"Points for {label} run from 0 to {out_of}, not {quoted(text)}.")
    return points


def _result(marks: ClassResults, text: str) -> Result:
    id = marks.matcher.id_now(clean_id(text))
    for result in marks.results:
        if result.student.id == id:
            return result
    joining = (
        "a late student needs `quizgen worksheet --roster FILE --add` first"
        if marks.issued.roster
        else "with no roster, a student joins it once you mark their answers or --points"
    )
    raise QuizgenError(
        f"No student has the id or address {quoted(text)}. The gradebook lists the ids; {joining}."
    )


def _labels(marks: ClassResults, text: str) -> list[str]:
    return [slot.label for slot in named_slots(marks.slots.values(), text)]


def named_slots(slots: Collection[Slot], text: str) -> list[Slot]:
    """The parts that `3` or `3b` names."""
    name = re.sub(r"^q|[\s().]", "", text.lower())
    if named := [slot for slot in slots if name in (slot.label, str(slot.number))]:
        return named
    labels = listed((slot.label for slot in slots), 30)
    raise QuizgenError(f"The paper has no question or part {quoted(text)}. It has {labels}.")
