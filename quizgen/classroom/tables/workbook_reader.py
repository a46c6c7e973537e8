"""A program that reads a workbook from standard input, and prints its filled rows as JSON.

The library sets memory aside for every cell up to the furthest one, and ends the whole process if
it gets none. So it runs here, apart from quizgen and within a budget.

Each line printed is an object: `sheet` and then `rows` for each visible sheet, or else `damage`.
"""

import io
import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum


def _print_sheets(data: bytes, cells_left: int) -> None:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        _print(sheet=about.name)
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        if sheet.end is None:
            continue
        cells_left -= (sheet.end[0] + 1) * sheet.width
        if cells_left < 0:
            raise MemoryError
        rows: Iterable[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
        filled = [(at, row) for at, row in enumerate(rows, 1) if row.count("") < len(row)]
        _print(rows=filled)
        del sheet, rows, filled  # before the next sheet takes its memory


def _print(**fields: object) -> None:
    print(json.dumps(fields, default=_text), flush=True)


def _text(value: object) -> str:
    if isinstance(value, datetime):  # stored as a fraction of a day, so slightly inexact
        return str((value + timedelta(milliseconds=500)).replace(microsecond=0))
    return str(getattr(value, "value", value))  # an error such as #NAME?, a date or a time


def _limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # the system has its own limit, or allows none
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


if __name__ == "__main__":
    most_bytes, most_cells = map(int, sys.argv[1:])
    _limit_memory(most_bytes)
    try:
        _print_sheets(sys.stdin.buffer.read(), most_cells)
    except (CalamineError, OSError, ValueError, OverflowError) as error:
        _print(damage=str(error))
