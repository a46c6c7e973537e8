"""Each student's feedback sheet. It is made from their paper and marks, and nothing else."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import msgspec

from quizgen.classroom.grading.graded import Graded
from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.issued import Paper
from quizgen.classroom.messages import decimal
from quizgen.classroom.reports.late_notes import lateness
from quizgen.render import sheets
from quizgen.render.formats import Format, Page


@dataclass(frozen=True)
class FeedbackSheet:
    title: str
    name: str
    paper: Paper
    parts: dict[str, sheets.PartResult]
    total: str
    format: Format
    page: Page

    def fingerprint(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()


def feedback_sheet(marks: ClassResults, result: Result, paper: Paper) -> FeedbackSheet:
    parts = {label: _part_result(part) for label, part in result.parts.items()}
    total = f"{decimal(result.earned - result.penalty)} out of {marks.out_of}"
    if result.is_pending:
        total += " so far"
    if result.percent_off:
        total += f" ({decimal(result.earned)} earned, less {lateness(result)})"
    student, options = result.student, marks.issued.options
    name = student.name if paper.id == student.id else f"{student.name} {student.id}".strip()
    name = sheets.layout_of(options.format).legible(name, student.id)
    return FeedbackSheet(
        marks.issued.heading, name, paper, parts, total, options.format, options.page
    )


def _part_result(part: Graded) -> sheets.PartResult:
    verdict, message = _judgement(part)
    return sheets.PartResult(
        typed=part.typed,
        read_as=part.mark.read_as,
        verdict=verdict,
        points=part.points if part.out_of else 0.0,
        out_of=part.out_of,
        message=message,
        note=part.note,
        did=part.mark.did if message else "",
    )


def _judgement(part: Graded) -> tuple[str, str]:
    """The verdict and its explanation, neither of which may contradict the points."""
    found = part.mark
    if part.problem == "damaged":
        return "not received whole", "Your instructor will look at what you typed."
    if part.by_hand and not found.read_as:
        return "not marked yet" if part.awaits_points else "marked by hand", ""
    told = " ".join(filter(None, (found.reason, found.advice)))
    told = found.message if found.reason is None else told
    if part.points is None or part.points == found.points:
        return "follow-through" if found.followed else found.verdict, told
    if part.points < found.points:
        return "points set by your instructor", ""
    if part.points == part.out_of:
        return "credit given", ""
    return "part credit given", told if found.read_as else ""


def write_feedback(job: tuple[Path, FeedbackSheet]) -> str:
    """Returns the digest of what it wrote."""
    path, wanted = job
    sheet = sheets.Sheet(
        title=wanted.title,
        paper_id=wanted.paper.id,
        questions=wanted.paper.read(),
        student=wanted.name,
        page=wanted.page,
    )
    data = sheets.feedback(sheet, wanted.parts, wanted.total, wanted.format)
    path.write_bytes(data)
    return hashlib.sha256(data).hexdigest()
