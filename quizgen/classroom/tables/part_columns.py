"""Finds the column that holds each part's answers."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.tables.scores import are_scores, holds_scores, is_score_column, is_total
from quizgen.classroom.tables.student_columns import identity_likeness, is_form_extra, is_identity
from quizgen.classroom.tables.table import Table, header_key
from quizgen.errors import QuizgenError

_LABEL = re.compile(
    r"""(?P<word>(?:question|answer|response|part|q)[\s._#-]*)? 0*(?P<number>[1-9]\d{0,2})
    (?: [._-]?(?P<tight>[a-z]) | [\s.]*\((?P<bracketed>[a-z])\)
      | [\s.,_-]+(?:part\s)?(?P<spaced>[a-z])(?=$|[).:]) | \.0$ )?
    (?= $ | \s*[.:)](?!\d) | [\s_-] )""",
    re.VERBOSE,
)
# A spreadsheet gives the header 2 the format of its column: 2.00, or 2,00E+00.
_FORMATTED_NUMBER = re.compile(r"[0-9]{1,3}(?:[.,][0-9]+)?(?:e\+0[0-2])?")
_RUNS_ON = re.compile(r"[\s_]+[^\s(\[/:.)–—-]|-\w|\s*[–-]\s*\d")  # "3 words", "3-word", "1 - 5"
_NO_ANSWER = re.compile(
    "(?:any|other|quiz)*(?:comments?|feedback|notes?)|status|duration|attempt|sections?|groups?"
    "|(?:start|completion|lastmodified)time|gradepostedtime"
)


class PartTitle(NamedTuple):
    label: str
    rest: str
    could_be_prose: bool


def read_heading(title: str, labels: Sequence[str]) -> PartTitle | None:
    """The part that a header names: 1a for `1a`, `Q1(a)` or `1a. What is the gain?`."""
    title = unicodedata.normalize("NFKC", title[:1000]).lower()
    if _FORMATTED_NUMBER.fullmatch(title):
        title = f"{float(title.replace(',', '.')):g}"
    found = _LABEL.match(title)
    if not found:
        return None
    letter = found["tight"] or found["bracketed"] or found["spaced"] or ""
    label, rest = found["number"] + letter, title[found.end() :]
    is_bare = not (found["word"] or letter)
    if is_bare and label not in labels and re.match(r"\s+[^\s.:)]|[_-]", rest):
        return None
    return PartTitle(label, rest, is_bare and bool(_RUNS_ON.match(rest)))


def header_likeness(labels: Sequence[str], id_column: str | None, cells: list[str]) -> int:
    """How much a row looks like the header of a table with an id, then a column a part."""
    headings = filter(None, (read_heading(title, labels) for title in cells))
    parts = {heading.label for heading in headings} & set(labels)
    return 2 * identity_likeness(cells, id_column) + len(parts)


def find_parts(
    table: Table, labels: Sequence[str], skip: set[int], optional: Sequence[str]
) -> dict[str, int]:
    columns: dict[str, int] = {}
    unknown, scores = [], []
    for index, title in enumerate(table.header):
        heading = read_heading(title, labels)
        if not heading or index in skip or is_form_extra(title, table.header):
            continue
        if is_score_column(heading.rest, table.column(index)):
            scores.append(index)
        elif heading.label not in labels:
            unknown.append(quoted(title))
        elif columns.setdefault(heading.label, index) != index:
            raise QuizgenError(
                f"{table.path} has two columns for part {heading.label}: "
                f"{quoted(table.header[columns[heading.label]])} and {quoted(title)}. Take one "
                "out, or name it with --ignore-column."
            )
    faults, cures = [], ["Check that these are the responses to this worksheet."]
    if missing := [label for label in labels if label not in (*columns, *optional)]:
        if scores:
            raise holds_scores(table, scores)
        faults.append(f"has no column for part {listed(missing, 30)}")
        cures.append(f"{table.columns_seen()} Start each answer's header with its label.")
        if not columns and any(map(is_total, table.header)):
            faults.append("seems to hold scores, not students' answers")
    if unknown:
        faults.append(f"has a column for a part that is not on the paper: {listed(unknown)}")
        cures.append("Name a column that holds no answer with --ignore-column.")
    if faults:
        raise QuizgenError(
            f"{table.path} {', and '.join(faults)}. The paper's parts are {listed(labels, 30)}. "
            + " ".join(cures)
        )
    if not scores and are_scores(table, list(columns.values())):
        raise holds_scores(table, columns.values())
    return {label: columns[label] for label in labels if label in columns}


def refuse_prose(table: Table, parts: dict[str, int], claimed: set[int]) -> None:
    """Stops where '3 words on this week' is taken for part 3 though another column could be it."""
    headings = (read_heading(table.header[index], list(parts)) for index in parts.values())
    prose = [heading.label for heading in headings if heading and heading.could_be_prose]
    if not prose:
        return
    unclaimed = [
        quoted(title)
        for index, title in enumerate(table.header)
        if index not in claimed
        and (title or any(table.column(index)))
        and not (is_identity(title) or is_total(title) or is_form_extra(title, table.header))
        and not _NO_ANSWER.fullmatch(header_key(title))
        and not (
            (heading := read_heading(title, list(parts))) and is_score_column(heading.rest, [])
        )
    ]
    if unclaimed:
        label = prose[0]
        raise QuizgenError(
            f"{table.path}: is {quoted(table.header[parts[label]])} part {label}, or a question "
            f"that only starts with a number? The answers could also be under {listed(unclaimed)}. "
            f"Start the right header with '{label}.', and name the other with --ignore-column."
        )
