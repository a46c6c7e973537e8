"""Typst source with a generous guess at its size, made from the prose and not by laying it out."""

import re
from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from quizgen.question import FIGURE, FIGURE_LINK, LETTERS
from quizgen.render.arranging import LETTER_EMS, TABLE_RULE, least_table_width, option_columns
from quizgen.render.converter import NO_FIGURES, Figures
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.heights import Ruler, figure_rows
from quizgen.render.layouts.base import Ask, Density
from quizgen.render.markup.typst import TYPST
from quizgen.render.shapes import by_any_digits
from quizgen.render.widths import ALWAYS_FITS

LINE_MM = 5.5  # with the gap after a paragraph
LINE_LENGTH = 110  # in characters of prose

_EM_MM, _SMALL_PIECE_MM = 3.65, 50
_HALF_COLUMN_MM, _MOST_OF_COLUMN_MM = 125, 200  # in a column, words take twice the height
_COLUMN_PIXELS = 500
_PAGE_EMS = 50  # a wider table continues below
_MANY_COLUMNS = re.compile(r"-(?:[ :]*\|[ :]*-++){11}")
_NOT_ONE_PARAGRAPH = re.compile(
    r"\$\$|\n *\n|(?:\\|  )\n|^ *(?:[#>|]|(?:[-+*]|[0-9]+[.)]) |```|~~~)", re.MULTILINE
)


class Piece(NamedTuple):
    source: str
    mm: float = 0  # its height on a paper, at most
    wide: bool = False  # it holds something that a column is too narrow for
    one_paragraph: bool = False
    overruns_column: bool = False  # it may be taller than one


def holding(source: str, inner: Iterable[Piece], mm: float = 0) -> Piece:
    """The piece that `source` makes of the inner ones, which it stacks with `mm` more."""
    wide = False
    for piece in inner:
        mm, wide = mm + piece.mm, wide or piece.wide
    return Piece(source, mm, wide)


class SizedProse:
    def blocks(self, markdown: str, figures: Figures = NO_FIGURES) -> Piece:
        piece = _sized(TYPST.blocks(markdown, figures), markdown, figures)
        if "|" in markdown and (ems := _table_ems(markdown)) >= ALWAYS_FITS:
            source = f"#[#let data = data-of({ems:.0f});{piece.source.rstrip()}]\n\n"
            piece = Piece(source, piece.mm * max(1, ems / _PAGE_EMS), piece.wide)
        if piece.mm > _HALF_COLUMN_MM and _may_overrun(piece, markdown, figures):
            return piece._replace(overruns_column=True)
        return piece

    def inline(self, markdown: str, figures: Figures = NO_FIGURES) -> Piece:
        return _sized(TYPST.inline(markdown, figures), markdown, figures)


def _may_overrun(piece: Piece, markdown: str, figures: Figures) -> bool:
    """The quick guess is too generous to part a question from its figure, so this looks closer."""
    return max(piece.mm, Ruler(Density()).in_column(markdown, figures)) > _MOST_OF_COLUMN_MM


@by_any_digits
def _table_ems(markdown: str) -> float:
    return LETTER_EMS * least_table_width(markdown) if TABLE_RULE.search(markdown) else 0


def _sized(source: str, markdown: str, figures: Figures) -> Piece:
    if FIGURE_LINK not in markdown:
        return Piece(source, *_size(markdown))
    passages = FIGURE.split(markdown)
    mm, wide, _ = _size("\n\n".join(filter(str.strip, passages[::2])))
    shown = (figure_graphic(figures[name]) for name in passages[1::2] if name in figures)
    wide = wide or any(graphic.width >= _COLUMN_PIXELS for graphic in shown)
    return Piece(source, mm + sum(figure_rows(markdown, figures, _PAGE_EMS)) * _EM_MM, wide)


@by_any_digits
def _size(markdown: str) -> tuple[float, bool, bool]:
    breaks = markdown.count("\n") - markdown.count("\n\n") + markdown.count("\\\\")
    length = len(markdown.encode())  # the wide scripts take several bytes a letter
    lines = length / LINE_LENGTH + breaks + markdown.count("frac") + markdown.count("$$")
    wide = "|" in markdown and bool(_MANY_COLUMNS.search(markdown))
    return lines * LINE_MM, wide, not _NOT_ONE_PARAGRAPH.search(markdown)


def whole(style: str, body: Piece, lead: str = "") -> Piece:
    """A block that stays in one piece, unless it is tall."""
    tall = "(breakable: true)" if body.mm > _SMALL_PIECE_MM else ""
    return Piece(f"#{style}{tall}[{lead}{body.source.rstrip()}]\n", body.mm + LINE_MM, body.wide)


def joined(pieces: Iterable[Piece], lead: str = "") -> Piece:
    pieces = list(pieces)
    return holding(lead + "".join([piece.source for piece in pieces]), pieces)


def item(marker: str, body: Piece) -> Piece:
    """A bare paragraph is far quicker to set than a list's item."""
    if not body.one_paragraph:
        return whole("item", body, f"#hang[{marker}];")
    return Piece(f"#entry[#mark[{marker}];{body.source.rstrip()}]\n", body.mm + LINE_MM)


def options(ask: Ask[Piece], room: int) -> Piece:
    lettered = [(f"({at})", line) for at, line in zip(LETTERS, ask.options, strict=False)]
    if (count := option_columns(ask.widths, room)) == 1:
        return joined(starmap(item, lettered))
    cells = "".join(f"[#mark[{marker}];{line.source}],\n" for marker, line in lettered)
    return holding(f"#options({count}, {cells})", ask.options, len(lettered) * LINE_MM)
