"""Turns a CSV, TSV or workbook file into grids of text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizgen.classroom.messages import quoted
from quizgen.classroom.tables.web_tables import json_rows, page_rows
from quizgen.classroom.tables.workbooks import (
    DAMAGED_ZIP,
    MOST_CELLS,
    read_sheets,
    refuse_zip_bomb,
    trimmed,
)
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from _csv import Reader

MOST_BYTES = 50_000_000
MOST_ROWS = 100_000
_MOST_LINES = 1_100_000  # a spreadsheet may save all its empty rows
_WORKBOOK_SIGNS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A page or JSON may come after comments, or a title: lines that are no row of a text table.
_WEB_SIGN = re.compile(
    r"(?>\s*+(?:<!--(?s:.*?)-->|<\?xml.*?>|(?:#|//).*\n|[^,;\t|\"<\[\n]+\n)){0,50}?\s*"
    r"(?P<start>(?P<page><!doctype html|<html|<table)|\[\s*\[\s*[{\]])",
    re.IGNORECASE,
)
_SEPARATORS = ",;\t|"
# No detector can tell one code page from another in a short list, so the rest must be named.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
ENCODING_EXAMPLES = "cp1250 (Central European), cp1251 (Cyrillic), gbk (Chinese), cp932 (Japanese)"


class NotATable(QuizgenError):
    pass


class TableRow(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


class Grid(NamedTuple):
    """One way to see a file: a sheet of a workbook, or text cut at one separator."""

    rows: Iterator[TableRow]  # without the empty ones
    sheet: str = ""
    separator: str = ""
    data: bytes = b""
    encoding: str = ""
    is_page: bool = False

    def quotes_pair_up(self) -> bool:
        try:
            for _ in _reader(self.data, self.encoding, self.separator, strict=True):
                pass
        except csv.Error:
            return False
        return True


def read_grids(path: Path, encoding: str | None = None) -> list[Grid]:
    """The file's content decides how it is read: Blackboard's .xls, for one, is text."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except PermissionError:
        raise QuizgenError(
            f"{path} cannot be opened. If a spreadsheet has it open, close it and try again."
        ) from None
    refuse_zip_bomb(path, data)
    data = _unzipped(data)
    if len(data) > MOST_BYTES:
        raise too_big(path)
    if data.startswith(_WORKBOOK_SIGNS):
        return [Grid(_rows(path, rows), name) for name, rows in read_sheets(path, data)]
    if data.startswith(b"%PDF"):
        raise NotATable(f"{path} is a PDF. Give the table as CSV or xlsx.")
    return _splits(path, data, encoding or _detected(data))


def _unzipped(data: bytes) -> bytes:
    """Google Forms downloads its CSV file inside a zip."""
    with suppress(*DAMAGED_ZIP), zipfile.ZipFile(io.BytesIO(data)) as archive:
        [name] = archive.namelist()
        if name.lower().endswith(".csv"):
            with archive.open(name) as member:
                return member.read(MOST_BYTES + 1)
    return data


def _detected(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)
    return found["encoding"] or "utf-8"  # it names none for text that has control characters


def _splits(path: Path, data: bytes, encoding: str) -> list[Grid]:
    try:
        text = data.decode(encoding)
    except LookupError:
        raise QuizgenError(
            f"--encoding {quoted(encoding)} is not known. Give a name such as utf-8, "
            f"{ENCODING_EXAMPLES}."
        ) from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise QuizgenError(
            f"{path}, line {line}: this is neither {encoding} text nor a workbook. Save the file "
            f"as CSV UTF-8 or xlsx, or give its --encoding, such as {ENCODING_EXAMPLES}."
        ) from None
    text = text.removeprefix("\ufeff")
    if sign := _WEB_SIGN.match(text):
        is_page = bool(sign["page"])
        records = (page_rows if is_page else json_rows)(path, text[sign.start("start") :])
        rows = _rows(path, enumerate(([*map(trimmed, record)] for record in records), 1))
        return [Grid(rows, encoding=encoding, is_page=is_page)]
    lines, cells = max(map(text.count, "\n\r")), max(map(text.count, _SEPARATORS))
    if lines > _MOST_LINES or cells > MOST_CELLS:
        raise too_big(path)
    return [
        Grid(_rows(path, _records(path, _reader(data, encoding, at))), "", at, data, encoding)
        for at in _SEPARATORS
    ]


def _reader(data: bytes, encoding: str, separator: str, strict: bool = False) -> "Reader":
    text = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    lines = (line.removeprefix("\ufeff") for line in text)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _records(path: Path, reader: "Reader") -> Iterator[tuple[int, list[str]]]:
    try:
        for number, record in enumerate(reader, 1):
            yield number, list(map(trimmed, record))
    except csv.Error:
        raise QuizgenError(
            f"{path}, line {reader.line_num}: a cell is far too long. Look above that line for "
            'a quotation mark (") that is never closed.'
        ) from None


def _rows(path: Path, records: Iterable[tuple[int, list[str]]]) -> Iterator[TableRow]:
    filled = (TableRow(number, cells) for number, cells in records if any(cells))
    for count, row in enumerate(filled):
        if count > MOST_ROWS:
            raise too_big(path)
        yield row


def too_big(path: Path) -> QuizgenError:
    return QuizgenError(
        f"{path} is too big: a table may have {MOST_ROWS:,} rows, {MOST_CELLS:,} cells and "
        f"{MOST_BYTES // 10**6} MB. Check that it is the right file, or split it."
    )
