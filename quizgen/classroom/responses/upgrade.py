"""Opens format 1, which stored the rows themselves, and decisions that did not name their rows."""

from collections import defaultdict
from pathlib import Path

import msgspec
from msgspec.structs import replace

from quizgen.classroom import stored
from quizgen.classroom.owners.matching import Matcher, claim
from quizgen.classroom.responses.fingerprints import fingerprints, is_submission
from quizgen.classroom.review.decisions import Decision, Decisions, Owner, Version
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission

EARLIER_ROWS = "marked-before-upgrade.json"


class _StoredRows(msgspec.Struct):
    format: int
    submissions: list[Submission]


def encode_rows(rows: list[Submission]) -> bytes:
    return stored.readable(_StoredRows(1, rows))


def load_rows(path: Path) -> list[Submission]:
    return stored.load(path, _StoredRows, "Put back a copy from a backup.", newest=1).submissions


def rows_that_ranked(rows: list[Submission], matcher: Matcher) -> list[Submission]:
    """In format 1 a blank line totalled 0, unless only other files had that student's answers."""
    students = [matcher.match(row).student for row in rows]
    answered: dict[Student | None, set[str]] = defaultdict(set)
    for row, student in zip(rows, students, strict=True):
        if student and not row.is_blank:
            answered[student].add(row.source)
    return [
        row
        for row, student in zip(rows, students, strict=True)
        if is_submission(row) or not answered[student] or row.source in answered[student]
    ]


def tied_to_rows(decisions: Decisions, rows: list[Submission]) -> Decisions:
    """A decision about rows covers those that are there now."""

    def tied(entry: Decision) -> Decision:
        match entry:
            case Owner(said, submissions=None):
                return replace(entry, submissions=fingerprints(r for r in rows if claim(r) == said))
            case Version(_, typed, None, submissions=None):
                return replace(entry, submissions=fingerprints(r for r in rows if r.paper == typed))
        return entry

    return Decisions(list(map(tied, decisions.entries)))
