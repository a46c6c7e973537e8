"""Says whose totals differ from those in the gradebook that is about to be replaced."""

import csv
from pathlib import Path

from quizgen.classroom.grading.results import ClassResults
from quizgen.classroom.messages import decimal, listed

_MOST_SHOWN = 40


def changed_totals(gradebook: Path, marks: ClassResults) -> list[str]:
    try:
        with gradebook.open(encoding="utf-8-sig", newline="") as file:
            rows = [row for row in csv.DictReader(file) if row["total"]]
        before = {row["id"].removeprefix("'"): decimal(float(row["total"])) for row in rows}
    except (OSError, ValueError, KeyError, csv.Error):  # never marked, or rewritten by hand
        return []
    now = {one.student.id: decimal(one.total) for one in marks.results if one.total is not None}
    changes = [
        f"{student} from {before[student]} to {total}"
        for student, total in now.items()
        if before.get(student, total) != total
    ]
    return [f"Totals changed: {listed(changes, _MOST_SHOWN)}."] if changes else []
