"""Reads a sheet of points given by a person: an id, then a column a part."""

import re
from fractions import Fraction
from functools import partial
from pathlib import Path

from msgspec import Struct

from quizgen.classroom.issued import Issued, slots
from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.part_columns import header_likeness, read_heading
from quizgen.classroom.tables.responses import Submission, paper_column
from quizgen.classroom.tables.scores import is_total
from quizgen.classroom.tables.student_columns import address_in, cell, find_senders
from quizgen.classroom.tables.table import FileOptions, Table, read_table
from quizgen.errors import QuizgenError

_POINTS = re.compile(
    r"\+?(?:(?P<decimal>(?:\d{1,4}(?:\.\d{0,20})?|\.\d{1,20})(?:e[+-]?\d\d?)?)"
    r"|(?P<whole>\d{0,4})(?: ?½| (?P<share>1/2|[13]/4)))"
    r"(?: ?/ ?(?P<out_of>\d{1,4}))?(?: ?(?:points?|pts?|marks?))?"
)


class PointsRow(Struct, frozen=True):
    who: Submission  # with no answers
    points: dict[str, float | None]  # by label; None for an empty cell

    @property
    def given(self) -> dict[str, float]:
        return {label: points for label, points in self.points.items() if points is not None}


def read_points(
    path: Path, issued: Issued, reading: FileOptions
) -> tuple[list[PointsRow], list[str]]:
    """The rows, and notes on what was left out."""
    most = {slot.label: slot.part.points for slot in slots(issued.sample())}
    table = read_table(
        path, partial(header_likeness, list(most), reading.id_column), reading.encoding
    )
    skip = table.titled([*reading.ignore_column, reading.id_column])
    columns = _columns(table, list(most), skip)
    if not table.rows:
        return [], table.notes
    who = find_senders(table, reading.id_column, columns.values())
    if reading.id_column:
        who = who._replace(login=None, email=None)
    paper_at = paper_column(table) if issued.has_versions else None
    used = {*skip, *columns.values(), who.id, who.login, who.canvas_id, who.section, paper_at}
    if unread := [
        quoted(title)
        for index, title in enumerate(table.header)
        if index not in used and not is_total(title) and any(map(_as_points, table.column(index)))
    ]:
        table.notes.append(f"{path.name}: not a part's label, so not read: {listed(unread)}.")
    rows = []
    for number, cells in table.rows:
        named = Submission(
            row=number,
            answers={},
            id=clean_id(cell(cells, who.id) or cell(cells, who.login)),
            email=address_in(cells, who.email),
            name=who.name(cells),
            paper=clean_id(cell(cells, paper_at)),
        )
        place = f"{path}, row {number}"
        points = {
            label: _points(cells[at], label, most[label], place) for label, at in columns.items()
        }
        rows.append(PointsRow(named, points))
    return rows, table.notes


def _columns(table: Table, labels: list[str], skip: set[int]) -> dict[str, int]:
    columns: dict[str, int] = {}
    parts = f"The paper's parts are {listed(labels, 30)}."
    for index, title in enumerate(table.header):
        if index in skip or not (heading := read_heading(title, labels)):
            continue
        if heading.label not in labels:
            raise QuizgenError(
                f"{table.path} has a column {quoted(title)}. {parts} Rename it, or take it out."
            )
        if columns.setdefault(heading.label, index) != index:
            raise QuizgenError(
                f"{table.path} has two columns for part {heading.label}. Rename or take out one."
            )
    if not columns:
        raise QuizgenError(
            f"{table.path} has no column for any part. {table.columns_seen()} {parts} Head each "
            "column with one, as in private/points.xlsx."
        )
    return columns


def _as_points(text: str) -> re.Match[str] | None:
    return _POINTS.fullmatch(text.replace(",", ".").lower())


def written_points(text: str, most: int) -> float | None:
    """None unless it is 0 to `most`. `3/4` is 3 out of 4, and unclear under another maximum."""
    found = _as_points(text)
    if not found or int(found["out_of"] or most) != most:
        return None
    if found["decimal"]:
        points = Fraction(found["decimal"])
    else:
        points = int(found["whole"] or 0) + Fraction(found["share"] or "1/2")
    return float(round(points, 4)) if points <= most else None


def _points(text: str, label: str, most: int, place: str) -> float | None:
    points = written_points(text, most)
    if text and points is None:
        raise QuizgenError(
            f"{place}: points for {label} run from 0 to {most}, not {quoted(text)}. Give a number "
            f"such as {most} or 0.5, or leave the cell empty. Nothing was changed."
        )
    return points
