"""A question's prose as the HTML that both platforms take, with its figures as files."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from html import escape

from quizgen.figure import Figure
from quizgen.lms.boxes import UnfaithfulError
from quizgen.question import LETTERS, Part, Question
from quizgen.render.figures.forms import figure_bitmap, figure_graphic
from quizgen.render.figures.sketch import escaped
from quizgen.render.markup.html import html_converter
from quizgen.render.maths.mathml import TexError, to_mathml
from quizgen.render.solution import WorkedPart

# Neither platform styles a bare table.
_RULED_TABLE = '<table border="1" cellpadding="5" style="border-collapse:collapse">'
# An image cannot take the page's colour, so it needs a white ground in a dark theme.
_IMAGE_STYLE = 'style="max-width:100%;height:auto;margin:4px 0;background-color:#fff"'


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
        html = self._converter.blocks(markdown, question.figures).replace("<table>", _RULED_TABLE)
        # Figures that follow each other stand side by side, where they fit.
        return html.replace(f"{_IMAGE_STYLE}></p><p><img src=", f"{_IMAGE_STYLE}> <img src=")

    def phrase(self, markdown: str, question: Question | None = None) -> str:
        """A single paragraph loses its tags. With no question, a figure is its alt text."""
        html = self.blocks(markdown, question) if question else self._converter.blocks(markdown)
        return html[3:-4] if html.startswith("<p>") and html.find("</p>") == len(html) - 4 else html

    def ask(self, question: Question, index: int) -> str:
        return _led(_part_name(question, index), self.blocks(question.parts[index].ask, question))

    def option_list(self, question: Question, part: Part) -> str:
        return "".join(
            _led(f"{letter}) ", self.blocks(option, question))
            for letter, option in zip(LETTERS, part.options, strict=False)
        )

    def hint(self, question: Question, index: int, markdown: str) -> str:
        return _led(_part_name(question, index), self.blocks(markdown, question))

    def working(self, question: Question, index: int, worked: WorkedPart) -> str:
        steps = "".join([self.blocks(step, question) for step in worked.steps])
        answer = _led("<strong>Answer:</strong> ", self.blocks(worked.key, question))
        return _led(_part_name(question, index), steps) + answer

    def mistakes(self, question: Question, worked: WorkedPart) -> str:
        items = "".join(f"<li>{self.phrase(said, question)}</li>" for said in worked.mistakes)
        return f"<ul>{items}</ul>" if items else ""

    def _checked_maths(self, tex: str, display: bool) -> str:
        try:
            to_mathml(tex, display)
        except TexError as error:
            raise UnfaithfulError(
                f"the formula ${tex}$ cannot be shown ({error}). Correct it"
            ) from None
        return self._maths(tex, display)

    def _image(self, figure: Figure) -> str:
        name, data, attributes = _as_file(figure)
        self._files[name] = data
        return f'<img src="{self._folder}/{name}" {attributes}>'


def note(text: str) -> str:
    return f"<p><em>{escape(text, quote=False)}</em></p>" if text else ""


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
