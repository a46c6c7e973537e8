"""Reads the table in a web page, or in the JSON that Moodle offers beside it."""

from html.parser import HTMLParser
from pathlib import Path

import msgspec

from quizgen.errors import QuizgenError


class _PageCells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.is_closed = False
        self._cell: list[str] | None = None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th") and self.rows:
            self._cell = []

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._cell.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th") and self._cell is not None:
            self.rows[-1].append("".join(self._cell))
            self._cell = None
        self.is_closed |= tag == "table"


def page_rows(path: Path, text: str) -> list[list[str]]:
    cells = _PageCells()
    try:
        cells.feed(text)
    except AssertionError:  # how the parser reports a malformed declaration
        cells.is_closed = False
    if not cells.is_closed:
        raise QuizgenError(f"{path} is a web page with no whole table in it. Download it again.")
    return cells.rows


def json_rows(path: Path, text: str) -> list[list[str]]:
    """The first sheet's keys, then its records."""
    text = text[: text.rfind("]") + 1] or text  # a comment may follow
    try:
        sheets = msgspec.json.decode(text, type=list[list[dict[str, str | float | None]]])
    except msgspec.DecodeError as error:
        raise QuizgenError(f"{path} is not a whole table ({error}). Download it again.") from None
    header = list(sheets[0][0]) if sheets[0] else []
    cells = ([record.get(key) for key in header] for record in sheets[0])
    return [header, *(["" if cell is None else str(cell) for cell in row] for row in cells)]
