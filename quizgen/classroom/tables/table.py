"""Finds the table in a file: its sheet or separator, its header row and the rows below."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.tables.cells import Grid, TableRow, read_grids, too_big
from quizgen.classroom.tables.times import DateOrder
from quizgen.classroom.tables.workbooks import MOST_CELLS
from quizgen.errors import QuizgenError

_HEADER_WITHIN_ROWS = 50
_SUMMARY_WORDS = {"total", "totals", "grandtotal", "average"}


class FileOptions(Struct, frozen=True, omit_defaults=True):
    """Options of `mark` that say how to read one file, and stay with it."""

    id_column: str | None = None
    ignore_column: tuple[str, ...] = ()
    dates: DateOrder | None = None
    encoding: str | None = None


@dataclass
class Table:
    path: Path
    header: list[str]
    rows: list[TableRow]  # each as wide as the header
    notes: list[str]  # what was left out or filled in
    encoding: str = ""  # of a text file
    is_page: bool = False  # it was an HTML file

    def column(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows]

    def named(self, name: str) -> int:
        """The column that the user named."""
        for spelling in (str, header_key):
            found = [i for i, title in enumerate(self.header) if spelling(title) == spelling(name)]
            if found:
                return found[0]
        raise QuizgenError(f"{self.path} has no column {quoted(name)}. {self.columns_seen()}")

    def titled(self, names: Iterable[str | None]) -> set[int]:
        """The columns with any of these headers."""
        keys = {header_key(name) for name in names if name}
        return {index for index, title in enumerate(self.header) if header_key(title) in keys}

    def columns_seen(self) -> str:
        return f"Its columns are {listed((quoted(title) for title in self.header if title), 15)}."


class _Candidate(NamedTuple):
    """A row that may be the header."""

    likeness: int
    grid: int
    row: int
    width: int


def header_key(title: str) -> str:
    """A header without its case, accents, spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", title[:300]).casefold() if c.isalnum())


def any_header(titles: str, pattern: str = "{}") -> re.Pattern[str]:
    """Matches the `header_key` of any of these titles, which have commas between them."""
    return re.compile(pattern.format("|".join(map(header_key, titles.split(",")))))


def read_table(
    path: Path,
    likeness: Callable[[list[str]], int],
    encoding: str | None = None,
    has_prose: bool = False,
) -> Table:
    """The table under the row that is most like a header, or else under the first row.

    `has_prose` says that a cell of many lines and commas is no sign of a stray quotation mark.
    """
    grids = [
        (grid, list(islice(grid.rows, _HEADER_WITHIN_ROWS))) for grid in read_grids(path, encoding)
    ]
    candidates = [
        _Candidate(likeness(row.cells), index, at, len(row.cells))
        for index, (_, top) in enumerate(grids)
        for at, row in enumerate(top)
    ]
    if not candidates:
        raise QuizgenError(f"{path} is empty. It needs a header row, then a row a student.")
    best = min(candidates, key=_in_text if grids[0][0].separator else _in_workbook)
    grid, top = grids[best.grid]
    header, *below = top[best.row :]
    table = Table(path, header.cells, [], [], grid.encoding, grid.is_page)
    rows = [*below, *grid.rows]
    if len(rows) * len(header.cells) > MOST_CELLS:
        raise too_big(path)
    if grid.separator and best.likeness:
        _check_shape(table, rows, grid, has_prose)
    _take(table, rows)
    close = (each for each in candidates if each.likeness >= max(best.likeness - 1, 1))
    if others := {grids[each.grid][0].sheet for each in close} - {grid.sheet}:
        table.notes.append(
            f"{path.name}: only the sheet {quoted(grid.sheet)} was read. To use "
            f"{listed(map(quoted, sorted(others)))} too, save each as a file of its own."
        )
    return table


def _in_text(each: _Candidate) -> tuple[int, ...]:
    """Of equally likely rows, the highest is best, and then the one cut into the most cells."""
    return -each.likeness, each.row, -each.width, each.grid


def _in_workbook(each: _Candidate) -> tuple[int, ...]:
    """Of equally likely sheets, the first is best, wherever its header is."""
    return -each.likeness, each.grid, each.row


def _check_shape(table: Table, rows: list[TableRow], grid: Grid, has_prose: bool) -> None:
    """Stops where a stray separator or quotation mark has moved cells to the wrong place."""
    width = len(table.header)
    some_fit = any(len(row.cells) == width for row in rows)
    quotes_pair_up = cache(grid.quotes_pair_up)
    for number, cells in rows:
        if len(cells) > width and (some_fit or any(cells[width:])) and not _is_aside(cells):
            raise QuizgenError(
                f"{table.path}, row {number}: {len(cells)} cells under a header of {width}. Put "
                f'quotation marks round a cell that holds {grid.separator!r}, as in "4,17", or '
                "take out the extra separator."
            )
        for cell in () if has_prose and quotes_pair_up() else cells:
            later_lines = cell.splitlines()[1:]
            if later_lines and quotes_pair_up():  # a comment's own commas have spaces after them
                later_lines = [line.replace(f"{grid.separator} ", "") for line in later_lines]
            swallowed = any(line.count(grid.separator) >= width - 1 for line in later_lines)
            if swallowed and (width > 2 or len(later_lines) > 1 or cells is rows[-1].cells):
                raise QuizgenError(
                    f'{table.path}, row {number}: a quotation mark (") is never closed, so the '
                    f"cell {quoted(cell)} runs on into the next rows. Close it or take it out."
                )


def _take(table: Table, rows: list[TableRow]) -> None:
    width = len(table.header)
    asides, short = [], []
    for row in rows:
        if row.cells == table.header or _is_aside(row.cells):
            asides.append(row.number)
            continue
        if len(row.cells) < width and any(table.header[len(row.cells) :]):
            short.append(row.number)
        table.rows.append(TableRow(row.number, (row.cells + [""] * width)[:width]))
    for numbers, what in (
        (asides, "left out as a heading, rule, comment or total"),
        (short, "shorter than the header, so the last cells count as empty"),
    ):
        if numbers:
            table.notes.append(f"{table.path.name}, row {listed(numbers)}: {what}.")


def _is_aside(cells: list[str]) -> bool:
    first, *others = filter(None, cells)
    is_summary = first.rstrip(":").replace(" ", "").lower() in _SUMMARY_WORDS
    return (
        (is_summary and not any(c.isalpha() for cell in others for c in cell))
        or (first.startswith(("# ", "```")) and not any(cells[1:]))
        or all(re.fullmatch(r"([-=_*]{2,})?", cell) for cell in cells)
    )
