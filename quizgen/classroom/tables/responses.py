"""Reads a file of typed answers: a row a submission, a column a part."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec import Struct

from quizgen.classroom.issued import Issued, slots
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.part_columns import find_parts, header_likeness, refuse_prose
from quizgen.classroom.tables.scores import refuse_platform_report
from quizgen.classroom.tables.student_columns import address_in, cell, find_senders, is_form_extra
from quizgen.classroom.tables.table import FileOptions, Table, header_key, read_table
from quizgen.classroom.tables.time_columns import find_times
from quizgen.errors import QuizgenError

LONGEST_ANSWER = 1000  # far past what the marker reads, so cutting there changes no mark
_PAPER = re.compile(
    "(?:whatis|which|enter)?(?:your)?(?:paper|version)(?:id|no|number|code|didyou.*|doyou.*)?"
)


class Damage(Struct, frozen=True):
    """Why a platform's download may not hold an answer as it was typed."""

    why: str
    is_sure: bool  # if not, an answer that is right as it stands is taken to be whole


class Submission(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One row of a response file."""

    file: str = ""  # the name by which its kept file is shown
    row: int
    answers: dict[str, str]  # by label
    id: str = ""
    email: str = ""
    name: str = ""
    paper: str = ""
    time: str = ""  # as written
    times: tuple[datetime, ...] = ()  # what it can mean
    time_doubt: str = ""  # why the file's times cannot be trusted, and the cure
    source: str = ""  # the kept file that it is in
    # Only a quiz's download gives these.
    damage: dict[str, Damage] = {}  # by label
    canvas_id: str = ""
    section: str = ""
    out_of: float = 0  # the quiz's maximum on the platform

    @property
    def place(self) -> str:
        return f"{self.file} row {self.row}"

    @property
    def is_blank(self) -> bool:
        return not any(self.answers.values())


@dataclass
class Responses:
    path: Path
    submissions: list[Submission]
    notes: list[str]


def read_responses(path: Path, issued: Issued, reading: FileOptions) -> Responses:
    """An id column that the instructor names is all that says who a row is from."""
    asked, id_column = slots(issued.sample()), reading.id_column
    labels = [slot.label for slot in asked]
    table = read_table(path, partial(header_likeness, labels, id_column), reading.encoding)
    refuse_platform_report(table)
    skip = table.titled([*reading.ignore_column, id_column])
    parts = find_parts(table, labels, skip, [slot.label for slot in asked if slot.is_by_hand])
    if not table.rows:
        raise QuizgenError(f"{path} has a header but no responses below it.")
    who = find_senders(table, id_column, parts.values())
    email_at = None if id_column else who.email
    login_at = None if id_column or who.login == email_at else who.login
    paper_at = paper_column(table) if issued.has_versions else None
    if issued.has_versions and paper_at is None:
        raise QuizgenError(
            f"{table.path} has no 'paper' column. This worksheet has several versions, so each row "
            "must give the number that is printed on the student's paper."
        )
    known = (who.id, who.login, who.email, who.canvas_id, who.section, paper_at, *who.names)
    claimed = {*skip, *parts.values(), *(index for index in known if index is not None)}
    written = find_times(table, claimed)
    refuse_prose(table, parts, {*claimed, *written.columns})
    submissions = [
        Submission(
            row=number,
            answers={label: cells[at][:LONGEST_ANSWER] for label, at in parts.items()},
            id=clean_id((cell(cells, who.id) or cell(cells, login_at))[:LONGEST_ANSWER]),
            email=address_in(cells, email_at),
            name=who.name(cells)[:LONGEST_ANSWER],
            paper=clean_id(cell(cells, paper_at)),
            time=time[:LONGEST_ANSWER],
            times=times,
            time_doubt=written.doubt,
        )
        for (number, cells), (time, times) in zip(table.rows, written.read(), strict=True)
    ]
    return Responses(path, submissions, table.notes)


def paper_column(table: Table) -> int | None:
    for index, title in enumerate(table.header):
        if _PAPER.fullmatch(header_key(title)) and not is_form_extra(title, table.header):
            return index
    return None
