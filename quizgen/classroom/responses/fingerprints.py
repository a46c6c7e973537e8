"""A submission is known by its time and its answers, whatever file or id it comes under."""

import hashlib
import json
from collections.abc import Iterable

from quizgen.classroom.tables.responses import Submission


def moment(row: Submission) -> str:
    """The time, less what a spreadsheet may change: seconds, zone, order of day and month."""
    if not row.times:
        return row.time
    time = row.times[0]
    low, high = sorted((time.month, time.day))
    return f"{time.year} {low} {high} {time.hour}:{time.minute}"


def has_clock(row: Submission) -> bool:
    return bool(row.times and (row.times[0].hour or row.times[0].minute))


def fingerprint(row: Submission) -> str:
    """Decisions store these, so the recipe is part of their format."""
    answers = sorted(pair for pair in row.answers.items() if pair[1])
    return hashlib.sha256(json.dumps([moment(row), answers]).encode()).hexdigest()[:12]


def fingerprints(rows: Iterable[Submission]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(fingerprint, rows)))


def is_submission(row: Submission) -> bool:
    """False for an unused line of an answer sheet."""
    return bool(row.time) or not row.is_blank


def is_edit(old: Submission, new: Submission) -> bool:
    """The same time or, with no clock to go by, most of the same answers."""
    same = [new.answers[label] == text for label, text in old.answers.items() if text]
    return moment(old) == moment(new) and (has_clock(old) or 2 * sum(same) > len(same))
