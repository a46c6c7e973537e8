"""Papers, solutions and feedback sheets, as PDF, HTML or Markdown."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from quizgen.errors import QuizgenError
from quizgen.question import Question
from quizgen.render import contents
from quizgen.render.contents import PartResult
from quizgen.render.fonts import drawable_or
from quizgen.render.layouts.base import Cover, Layout, Page
from quizgen.render.layouts.html import HtmlLayout
from quizgen.render.layouts.md import MarkdownLayout
from quizgen.render.layouts.pdf import TypstLayout
from quizgen.render.plain import one_line

__all__ = ["PartResult", "Sheet", "feedback", "paper", "solutions"]

_LAYOUTS: dict[str, Layout] = {"pdf": TypstLayout(), "html": HtmlLayout(), "md": MarkdownLayout()}
_LONGEST_TITLE, _LONGEST_NAME, _LONGEST_ID = 300, 200, 100


class Sheet(Struct, frozen=True):
    title: str
    paper_id: str
    questions: Sequence[Question]
    student: str = ""
    page: Page = "a4"


def paper(sheet: Sheet, format: str) -> bytes:
    """The questions for a student, with nothing that tells or hints at an answer."""
    layout = _layout(format)
    points = sum(part.points for question in sheet.questions for part in question.parts)
    blanks = [] if one_line(sheet.student) else [("Name", ""), ("Student ID", "")]
    cover = _cover(sheet, format, "", blanks, [("Points", str(points))])
    return layout.document(cover, contents.paper(layout, sheet.questions))


def solutions(sheet: Sheet, format: str) -> bytes:
    layout = _layout(format)
    cover = _cover(sheet, format, "Solutions", [], [])
    return layout.document(cover, contents.solutions(layout, sheet.questions))


def feedback(sheet: Sheet, results: Mapping[str, PartResult], total: str, format: str) -> bytes:
    """`results` are by label (1a, 1b, 2), and `total` is plain text such as "7 of 10"."""
    layout = _layout(format)
    cover = _cover(sheet, format, "Feedback", [], [("Total", one_line(total, _LONGEST_NAME))])
    return layout.document(cover, contents.feedback(layout, sheet.questions, results))


def _layout(format: str) -> Layout:
    if format not in _LAYOUTS:
        raise QuizgenError(f"There is no format '{format}'. Choose from: {', '.join(_LAYOUTS)}.")
    return _LAYOUTS[format]


def _cover(
    sheet: Sheet,
    format: str,
    kind: str,
    blanks: list[tuple[str, str]],
    totals: list[tuple[str, str]],
) -> Cover:
    name, paper_id = one_line(sheet.student, _LONGEST_NAME), one_line(sheet.paper_id, _LONGEST_ID)
    title = one_line(sheet.title, _LONGEST_TITLE)
    if format == "pdf":
        name, title = drawable_or(name, paper_id), drawable_or(title, "Worksheet")
    known = [("Name", name), ("Paper", paper_id), *totals]
    return Cover(
        title=title,
        kind=kind,
        fields=blanks + [(label, value) for label, value in known if value],
        footer=f"Paper {paper_id}" + (f", {kind.lower()}" if kind else ""),
        page=sheet.page,
    )
