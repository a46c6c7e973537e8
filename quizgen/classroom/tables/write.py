"""Writes tables in which people's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.classroom.messages import decimal
from quizgen.files import replacing
from quizgen.render.plain import printable

Cell = str | float | None
_NOT_IN_A_TAB = re.compile(r"[\W_]+")


class Key(str):
    """Text that another system matches exactly, so it is written as it is."""


def write_csv(path: Path, rows: Iterable[Sequence[Cell]], for_excel: bool) -> None:
    """Excel needs a byte-order mark to see UTF-8; scripts and platforms are better without."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
    with replacing(path) as file:
        file.write(text.getvalue().encode("utf-8-sig" if for_excel else "utf-8"))


def _csv_cell(value: Cell) -> str:
    if not isinstance(value, str):
        return "" if value is None else decimal(value)
    text = printable(value)
    runs_as_formula = text.startswith(("=", "+", "-", "@", "\t"))
    return f"'{text}" if runs_as_formula and not isinstance(value, Key) else text


def write_xlsx(path: Path, table: Iterable[Sequence[Cell]]) -> None:
    """Every cell but a number is formatted as text, so that a typed 25/6 is not made a date."""
    from xlsxwriter import Workbook

    header, *rows = table
    data = io.BytesIO()  # the library would hide a full disk behind an error of its own
    with Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet(_NOT_IN_A_TAB.sub(" ", path.stem.capitalize())[:31])
        text = book.add_format({"num_format": "@"})
        bold = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        general = book.add_format()
        for column, title in enumerate(header):
            longest = max((len(str(row[column] or "")) for row in rows), default=0)
            sheet.set_column(column, column, min(max(10, longest + 2), 40), text)
            sheet.write_string(0, column, printable(str(title)), bold)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row):
                if value is None or value == "":
                    sheet.write_blank(number, column, None, general if value is None else text)
                elif isinstance(value, str):
                    sheet.write_string(number, column, printable(value), text)
                else:
                    sheet.write_number(number, column, value, general)
        sheet.freeze_panes(1, 2)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    with replacing(path) as file:
        file.write(data.getvalue())
