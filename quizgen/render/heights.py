"""About how tall a paper's prose and questions are, worked out from their characters.

Typst could say exactly, but only by laying everything out twice. The figures here follow
layouts/sheet.typ, and `benchmarks/pages.py` shows what comes of them.
"""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from quizgen.question import FIGURE, FIGURE_LINK
from quizgen.render.arranging import LETTER_EMS, TABLE_RULE, option_columns, seen_width, table_width
from quizgen.render.converter import Figures
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.layouts.base import Blank, Density, M, Posed
from quizgen.render.shapes import by_any_digits

_TEXT_MM, _EM_MM = 180, 3.528  # a line's length, and 10-point type

# In ems.
_LETTER = 0.48  # of running text, for each that `seen_width` counts
_LINE_END = 1.6  # lost where a line breaks
_ROW, _FRACTION, _DISPLAY = 1.35, 0.75, 0.5
_PIXEL, _BETWEEN_FIGURES, _TALLEST_FIGURE = 0.066, 1.9, 53
_BOX, _GUTTER, _BY_BOX, _INDENT, _MARKER = 2.84, 2, 1.1, 2.4, 1.8
_NARROWEST_ASK, _LEAST_SAVING = 17, 2
_SMALL = 0.85  # the size of an instruction, as a share of the text's

_LINE_BREAK = re.compile(r"\\\n|  \n|\\\\|\n(?= *(?:[-+*]|[0-9]+[.)]) )")
_ANY_LINE_BREAK = re.compile("\n")
_BLANK_LINE = re.compile(r"\n\s*\n")


class _Spacing(NamedTuple):
    """In ems."""

    line: float
    paragraph: float  # more than between lines
    part: float
    question: float  # with its heading
    box: float


_ROOMY = _Spacing(1.263, 0.27, 1.0, 3.4, _BOX)
_CLOSE = _Spacing(1.203, 0.2, 0.7, 2.95, 2.55)


class _Text(NamedTuple):
    """What the height of some prose follows from, at any width."""

    runs: tuple[float, ...]  # the lengths of its unbroken lines
    paragraphs: int
    more: float  # for fractions and displays
    tables: tuple[tuple[int, float], ...]  # rows and width


class Height(NamedTuple):
    mm: float  # with no room to work
    parts_aside: int  # how many stand beside its figure
    aside_ems: float  # of the line, that the figure takes


class Ruler:
    """Heights at one size of type."""

    def __init__(self, density: Density) -> None:
        self._density, self._spacing = density, _CLOSE if density.close else _ROOMY
        self._em_mm = _EM_MM * density.zoom
        self._across = _TEXT_MM / self._em_mm

    def prose(self, markdown: str, size: float = 1) -> float:
        """In millimetres. `size` is a share of the text's."""
        return self._prose(markdown, {}, self._across / size) * size * self._em_mm

    def in_column(self, markdown: str, figures: Figures) -> float:
        """In millimetres, in one of a page's two columns."""
        return self._prose(markdown, figures, (self._across - _GUTTER) / 2) * self._em_mm

    def question(self, question: Posed[str], figures: Figures, may_flank: bool) -> Height:
        """With `may_flank`, its first parts fill the space beside a tall figure."""
        (before, aside, after, below), across = question.stem, self._across
        ems, blanks = self._prose(below, figures, across), list(question.blanks)
        taken = _GUTTER + _width(aside, figures) if aside else 0
        if aside:
            tall = self._prose(aside, figures, across)
            used = self._prose(f"{before}\n\n{after}", figures, across - taken)
            while may_flank and not below and blanks and used < tall:
                inside = self._part(blanks[0], figures, taken)
                saved = self._part(blanks[0], figures) - max(used + inside - tall, 0)
                if saved < _LEAST_SAVING or self._line(blanks[0], taken) < _NARROWEST_ASK:
                    break
                used, blanks = used + inside, blanks[1:]
            ems += max(used, tall)
        ems += self._spacing.question - self._gap()
        ems += sum(self._part(blank, figures) for blank in blanks)
        return Height(ems * self._em_mm, len(question.blanks) - len(blanks), taken)

    def option_room(self, blank: Blank[M], taken_ems: float) -> int:
        """How many characters of a part's options fit on a line."""
        return int(self._line(blank, taken_ems) / LETTER_EMS)

    def _line(self, blank: Blank[M], taken_ems: float) -> float:
        box = blank.box_mm / self._em_mm + _BY_BOX if blank.is_by_box(self._density) else 0
        return self._across - taken_ems - box - _INDENT * bool(blank.ask.label)

    def _gap(self) -> float:
        """What `_prose` counts below its last line."""
        return self._spacing.line - 0.683 + self._spacing.paragraph

    def _part(self, blank: Blank[str], figures: Figures, taken_ems: float = 0) -> float:
        spacing, ask, across = self._spacing, blank.ask, self._line(blank, taken_ems)
        how = _SMALL * _LETTER * seen_width(blank.how)
        ems = self._prose(ask.blocks, figures, across, how) - self._gap()
        if (count := option_columns(ask.widths, self.option_room(blank, taken_ems))) > 1:
            ems += ceil(len(ask.options) / count) * (spacing.line + 0.14)
        else:
            inset = across - _MARKER
            ems += sum(self._prose(option, figures, inset) - 0.13 for option in ask.options)
        if blank.lines is not None:
            return spacing.part + ems + blank.lines * self._density.ruled_mm / self._em_mm
        by_box = blank.is_by_box(self._density)
        return spacing.part + (max(ems, spacing.box) if by_box else ems + spacing.box)

    def _prose(self, markdown: str, figures: Figures, across: float, tail: float = 0) -> float:
        """`tail` is the length of what follows on its last line."""
        across, ems = max(across, 8), 0.0
        if FIGURE_LINK in markdown:
            ems = sum(row + self._gap() for row in figure_rows(markdown, figures, across))
            markdown = FIGURE.sub("\n\n", markdown)
        runs, paragraphs, more, tables = _text(markdown)
        if tail:
            runs = (*runs[:-1], sum(runs[-1:]) + tail)
        lines = sum([ceil((run - _LINE_END) / (across - _LINE_END)) or 1 for run in runs])
        ems += lines * self._spacing.line + paragraphs * self._spacing.paragraph + more
        return ems + sum(rows * _ROW * ceil(0.8 * width / across) + 0.9 for rows, width in tables)


def figure_rows(markdown: str, figures: Figures, across: float) -> Iterator[float]:
    """The height in ems of each row of figures. Those that follow one another share a row."""
    passages, used, tallest = FIGURE.split(markdown), 0.0, 0.0
    for before, name in zip(passages[::2], passages[1::2], strict=False):
        width, height = figure_graphic(figures[name])[:2] if name in figures else (1, 1)
        scale = min(_PIXEL, _TALLEST_FIGURE / height, across / width)
        if tallest and (before.strip() or used + width * scale > across):
            yield tallest
            used = tallest = 0
        used, tallest = used + width * scale + _BETWEEN_FIGURES, max(tallest, height * scale)
    yield tallest


def _width(aside: str, figures: Figures) -> float:
    if link := FIGURE.search(aside):
        return figure_graphic(figures[link[1]]).width * _PIXEL
    return table_width(aside) * _LETTER


@by_any_digits
def _text(markdown: str) -> _Text:
    runs: list[float] = []
    paragraphs, more, tables = 0, 0.0, []
    for block in filter(None, map(str.strip, _BLANK_LINE.split(markdown))):
        lines: Sequence[str]
        if "|" in block and TABLE_RULE.search(block):
            lines = block.split("\n")
            tables.append((len(lines) - 1, table_width(block) * _LETTER))
        else:
            breaks = _ANY_LINE_BREAK if block.startswith(("```", "~~~")) else _LINE_BREAK
            lines = [line for each in block.split("$$") for line in breaks.split(each) if line]
            runs += [seen_width(line) * _LETTER for line in lines]
            paragraphs += 1 + block.count("\n- ") // 2
            more += _DISPLAY * block.count("$$")
        more += _FRACTION * sum("frac" in line for line in lines)
    return _Text(tuple(runs), paragraphs, more, tuple(tables))
