"""Papers, solutions and feedback sheets, as PDF, HTML or Markdown."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, get_args

from msgspec import Struct

from quizgen.errors import QuizgenError
from quizgen.question import Question
from quizgen.render import contents
from quizgen.render.formats import Format, Page
from quizgen.render.layouts.base import Cover, Layout
from quizgen.render.marked import PartResult
from quizgen.render.plain import one_line
from quizgen.render.style import Style

__all__ = ["PartResult", "Sheet", "feedback", "layout_of", "paper", "solutions"]

_LONGEST_TITLE, _LONGEST_NAME, _LONGEST_ID = 300, 200, 100

Fields = list[tuple[str, str]]


class Sheet(Struct, frozen=True):
    title: str
    paper_id: str
    questions: Sequence[Question]
    student: str = ""
    page: Page = "a4"
    version: str = ""  # where a class shares a few
    style: Style = Style()


def paper(sheet: Sheet, format: str) -> bytes:
    """The questions for a student, with nothing that tells or hints at an answer."""
    layout, style = layout_of(format), sheet.style
    points = sum(part.points for question in sheet.questions for part in question.parts)
    blanks = [] if one_line(sheet.student) else [("Name", ""), ("Student ID", "")]
    cover = _cover(sheet, layout, "", blanks, [("Points", str(points))])
    body, density = contents.paper(layout, sheet.questions, style, cover)
    return layout.document(cover._replace(front=style.cover, density=density), body)


def solutions(sheet: Sheet, format: str) -> bytes:
    layout = layout_of(format)
    cover = _cover(sheet, layout, "Solutions", [], [])
    return layout.document(cover, contents.solutions(layout, sheet.questions))


def feedback(sheet: Sheet, results: Mapping[str, PartResult], total: str, format: str) -> bytes:
    """`results` are by label (1a, 1b, 2), and `total` is plain text such as "7 of 10"."""
    layout = layout_of(format)
    cover = _cover(sheet, layout, "Feedback", [], [("Total", one_line(total, _LONGEST_NAME))])
    return layout.document(cover, contents.feedback(layout, sheet.questions, results))


def layout_of(format: str) -> Layout[Any]:
    if format not in (formats := get_args(Format)):
        raise QuizgenError(f"There is no format '{format}'. Choose from: {', '.join(formats)}.")
    layout: Layout[Any] = import_module(f"quizgen.render.layouts.{format}").LAYOUT
    return layout


def _cover(sheet: Sheet, layout: Layout[Any], kind: str, blanks: Fields, totals: Fields) -> Cover:
    name, paper_id = one_line(sheet.student, _LONGEST_NAME), one_line(sheet.paper_id, _LONGEST_ID)
    title = one_line(sheet.title, _LONGEST_TITLE)
    name, title = layout.legible(name, paper_id), layout.legible(title, "Worksheet")
    known = [("Name", name), ("Paper", paper_id), ("Version", sheet.version), *totals]
    return Cover(
        title=title,
        kind=kind,
        fields=blanks + [(label, value) for label, value in known if value],
        footer=f"Paper {paper_id}" + (f", {kind.lower()}" if kind else ""),
        page=sheet.page,
    )
