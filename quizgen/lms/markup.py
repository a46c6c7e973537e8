"""A question's prose as the HTML that both platforms take, with its figures as files."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import sha256
from html import escape

from quizgen.figure import Figure
from quizgen.lms.boxes import UnfaithfulError
from quizgen.question import FIGURE_LINK, LETTERS, Part, Question
from quizgen.render.figures.forms import figure_bitmap, figure_graphic
from quizgen.render.figures.sketch import escaped
from quizgen.render.markup.html import html_converter
from quizgen.render.maths.mathml import TexError, to_mathml
from quizgen.render.maths.text import formula_text
from quizgen.render.shapes import by_shape
from quizgen.render.solution import Solution, WorkedPart

# Neither platform styles a bare table, and Moodle's theme takes away a table's own rules.
_TABLE = '<table style="border-collapse:collapse;margin-bottom:1em">'
_CELL = re.compile(r'<(t[hd])(?: style="([^"]*)")?>')
_RULED_CELL = r'<\1 style="border:1px solid #999;padding:3px 8px;\2">'
# After a space, MathJax takes the sign in `-2,\ -1` for a subtraction.
_SIGN_IN_A_LIST = re.compile(r"\\ (?<=[,;]..)([-+])")
# An image cannot take the page's colour, so it needs a white ground in a dark theme.
_IMAGE_STYLE = 'style="max-width:100%;height:auto;margin:4px 0;background-color:#fff"'
# Both platforms' reports take a typed < for the start of a tag, and drop what follows.
_NO_LESS_THAN = "Do not type the sign &lt; in a box: it can cut off your answers."
_AS_TEXT = {apart: by_shape(partial(formula_text, display=apart)) for apart in (False, True)}


class Markup:
    """`maths(tex, display)` writes a formula. `folder` is how the platform links to files."""

    def __init__(self, maths: Callable[[str, bool], str], folder: str) -> None:
        self._maths, self._folder = maths, folder
        self._converter = html_converter(self._checked_maths, self._image)
        self._files: dict[str, bytes] = {}

    def take_files(self) -> dict[str, bytes]:
        """The figures that have been linked to since the last call, by file name."""
        files, self._files = self._files, {}
        return files

    def blocks(self, markdown: str, question: Question) -> str:
        html = self._converter.blocks(markdown, question.figures)
        if "<table>" in html:
            html = _CELL.sub(_RULED_CELL, html.replace("<table>", _TABLE))
        if FIGURE_LINK not in markdown:
            return html
        # Figures that follow each other stand side by side, where they fit.
        return html.replace(f"{_IMAGE_STYLE}></p><p><img src=", f"{_IMAGE_STYLE}> <img src=")

    def phrase(self, markdown: str, question: Question | None = None) -> str:
        """A single paragraph loses its tags. With no question, a figure is its alt text."""
        html = self.blocks(markdown, question) if question else self._converter.blocks(markdown)
        return html[3:-4] if html.startswith("<p>") and html.find("</p>") == len(html) - 4 else html

    def ask(self, question: Question, index: int) -> str:
        return self.for_part(question, index, question.parts[index].ask)

    def option_list(self, question: Question, part: Part) -> str:
        return "".join(
            _led(f"{letter}) ", self.blocks(option, question))
            for letter, option in zip(LETTERS, part.options, strict=False)
        )

    def for_part(self, question: Question, index: int, markdown: str) -> str:
        return _led(_part_name(question, index), self.blocks(markdown, question))

    def solution(self, question: Question, solution: Solution) -> str:
        worked = [self._working(question, index, part) for index, part in enumerate(solution.parts)]
        return "".join(worked) + self.blocks(solution.lesson, question)

    def typed_ask(self, question: Question, index: int, how: str) -> str:
        """For an answer that is typed whatever its kind. `how` is prose."""
        options = self.option_list(question, question.parts[index])
        return f"{self.ask(question, index)}{options}<p><em>{self.phrase(how)}</em></p>"

    def _working(self, question: Question, index: int, worked: WorkedPart) -> str:
        steps = "".join([self.blocks(step, question) for step in worked.steps])
        answer = _led("<strong>Answer:</strong> ", self.blocks(worked.key, question))
        items = "".join([f"<li>{self.phrase(said, question)}</li>" for said in worked.mistakes])
        return _led(_part_name(question, index), steps) + answer + (items and f"<ul>{items}</ul>")

    def _checked_maths(self, tex: str, display: bool) -> str:
        try:
            to_mathml(tex, display)
        except TexError as error:
            raise UnfaithfulError(
                f"the formula ${tex}$ cannot be shown ({error}). Correct it"
            ) from None
        return self._maths(_SIGN_IN_A_LIST.sub(_as_a_sign, tex), display)

    def _image(self, figure: Figure) -> str:
        name, data, attributes = _as_file(figure)
        self._files[name] = data
        return f'<img src="{self._folder}/{name}" {attributes}>'


def _as_a_sign(found: re.Match[str]) -> str:
    return rf"\ {{{found[1]}}}"


def plain_maths(tex: str, display: bool) -> str:
    return escape(_AS_TEXT[display](tex), quote=False)


def note(text: str) -> str:
    return f"<p><em>{escape(text, quote=False)}</em></p>" if text else ""


def framed(html: str, reference: str) -> str:
    """The code comes first, since a report may cut a question's text or run it together."""
    return f"<p><small>{reference}</small></p>{html}<p><small>{_NO_LESS_THAN}</small></p>"


def _part_name(question: Question, index: int) -> str:
    return f"<strong>Part {LETTERS[index]}.</strong> " if len(question.parts) > 1 else ""


def _led(lead: str, html: str) -> str:
    """Puts the lead at the start of the first paragraph."""
    if not lead:
        return html
    return f"<p>{lead}{html[3:]}" if html.startswith("<p>") else f"<p>{lead}</p>{html}"


@lru_cache(maxsize=64)
def _as_file(figure: Figure) -> tuple[str, bytes, str]:
    """A figure's file name, which says nothing of the answer, its file and its attributes."""
    width, height, _, alt = graphic = figure_graphic(figure)
    attributes = f'alt="{escaped(alt)}" width="{width}" height="{height}" {_IMAGE_STYLE}'
    suffix, data = figure_bitmap(figure) or ("svg", graphic.svg().encode("utf-8"))
    return f"{sha256(data).hexdigest()[:16]}.{suffix}", data, attributes
