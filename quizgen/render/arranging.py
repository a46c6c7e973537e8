"""Decides which figures, tables and options fit side by side, without typesetting them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from quizgen.question import FIGURE, FIGURE_LINK
from quizgen.render.converter import Figures
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.layouts.base import Stem
from quizgen.render.shapes import by_any_digits
from quizgen.render.widths import text_ems

_WIDEST_FIGURE = 400  # in pixels
_WIDEST_TABLE, _FEWEST_ROWS, _MOST_ROWS = 50, 3, 14  # in characters, and rows with the heading
_PAGE_PIXELS, _LETTER_PIXELS, _LINE_PIXELS = 770, 6.5, 18  # a paper's text, on a figure's scale
_LONGEST_PROSE = 1500
_CELL_PADDING = 2
LETTER_EMS = 0.5
_BETWEEN_BLOCKS = re.compile(r"\n\s*\n(?=\S)")
TABLE_RULE = re.compile(r"-[ :]*\||\|[ :]*-+[ :]*$", re.MULTILINE)
_INSET = re.compile(rf"\$[^$\n]*\$|{FIGURE.pattern}")
_ONE_WORD = str.maketrans({"|": "!", " ": None})
_SPANS_BLOCKS = re.compile(r"```|~~~|\$\$")
_FULL_LINE = 100
_COMMAND = re.compile(r"\\[A-Za-z]+")
_UNSEEN = str.maketrans("", "", "${}*\\")


@lru_cache(4096)
def seen_width(prose: str) -> int:
    """About how many characters a line of prose takes up. A figure takes a line to itself."""
    letters = text_ems(_COMMAND.sub("X", prose).translate(_UNSEEN)) / LETTER_EMS
    return round(letters) + _FULL_LINE * (FIGURE_LINK in prose)


def set_aside(text: str, figures: Figures) -> Stem[str] | None:
    """Finds a narrow figure or, failing that, a small table."""
    if ("|" not in text and FIGURE_LINK not in text) or _SPANS_BLOCKS.search(text):
        return None
    blocks = _BETWEEN_BLOCKS.split(text.strip())
    shown = [at for at, block in enumerate(blocks) if FIGURE_LINK in block]
    tables = [at for at, block in enumerate(blocks) if block.startswith("|")]
    if shown:
        at, end = (*shown, len(blocks))[:2]
        link = FIGURE.fullmatch(blocks[at].strip())
        if not link or link[1] not in figures or at + 1 in shown:
            return None
        width, height, _, _ = figure_graphic(figures[link[1]])
        wide = [table for table in tables if table_width(blocks[table]) > _WIDEST_TABLE]
        end = min([end, *wide])
        if width > _WIDEST_FIGURE or end < at:
            return None
        end = max(at + 1, min(end, _filling(blocks, at, width, height)))
    elif len(tables) == 1 and _is_small(blocks[tables[0]]):
        at, end = tables[0], len(blocks)
    else:
        return None
    runs = (blocks[:at], blocks[at : at + 1], blocks[at + 1 : end], blocks[end:])
    stem = Stem(*map("\n\n".join, runs))
    return stem if 0 < len(stem.before + stem.after) < _LONGEST_PROSE else None


def option_columns(widths: Sequence[int], room: int) -> int:
    """How many options share a line of `room` characters, in the fewest rows."""
    for rows in range(1, len(widths)):
        count = -(-len(widths) // rows)
        if sum(max(widths[column::count]) + 7 for column in range(count)) <= room:
            return count
    return 1


def _filling(blocks: Sequence[str], figure: int, width: int, height: float) -> int:
    """How many blocks it takes to reach the foot of the figure among them."""
    line_length = (_PAGE_PIXELS - width) // _LETTER_PIXELS
    for at, block in enumerate(blocks):
        if height < _LINE_PIXELS:
            return at
        if at != figure:
            height -= _LINE_PIXELS * sum(
                seen_width(line) // line_length + 1 for line in block.split("\n")
            )
    return len(blocks)


def _is_small(table: str) -> bool:
    return _FEWEST_ROWS <= table.count("\n") <= _MOST_ROWS and table_width(table) <= _WIDEST_TABLE


def least_table_width(prose: str) -> int:
    """In characters, when the wider columns share the room equally and no word is cut."""
    columns = _columns(prose)
    words = {word for cells in columns for cell in cells for word in cell.split(" ")}
    longest = max(map(seen_width, words), default=0)
    return sum(min(longest, max(map(seen_width, cells))) + _CELL_PADDING for cells in columns)


@by_any_digits
def table_width(table: str) -> int:
    """In characters."""
    return sum(max(map(seen_width, cells)) + _CELL_PADDING for cells in _columns(table))


def _columns(prose: str) -> list[tuple[str, ...]]:
    """The cells, with each formula and figure as one word."""
    lines = _INSET.sub(lambda inset: inset[0].translate(_ONE_WORD), prose).split("\n")
    rows = (line.strip().strip("|") for line in lines if "|" in line and line.strip("|-: "))
    return list(zip_longest(*(map(str.strip, row.split("|")) for row in rows), fillvalue=""))
