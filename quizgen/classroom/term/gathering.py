"""Reads each worksheet's marks, and keeps only what a term's table needs of them."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizgen.batches import map_in_order
from quizgen.classroom.folder import Folder
from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.marking_run import marking_run
from quizgen.classroom.reports.class_figures import mistake_made
from quizgen.classroom.staging import require_issued
from quizgen.classroom.students import Student
from quizgen.errors import QuizgenError

_BYTES_A_SECOND = 30_000_000  # of issued.json, marked on one core


@dataclass
class Work:
    """What one student did on one worksheet."""

    student: Student
    total: float | None
    handed_in: bool
    is_in_review: bool
    awaits_points: bool
    earned: dict[str, float] = field(default_factory=dict)  # by skill, on the settled parts
    possible: Counter[str] = field(default_factory=Counter)
    mistakes: list[str] = field(default_factory=list)  # each at most once for a question


@dataclass
class MarkedSheet:
    root: Path
    out_of: int
    has_roster: bool
    open_cases: int
    skills: dict[str, str]
    work: list[Work]


def gather(roots: Sequence[Path]) -> tuple[list[MarkedSheet], list[str]]:
    """The worksheets that have marks, in order, and notes on those that are left out."""
    distinct, notes = _distinct(_in_order(roots))
    seconds = sum(Folder(root).issued.stat().st_size for root in distinct) / _BYTES_A_SECOND
    read = list(map_in_order(_marked, distinct, "Reading worksheets", seconds))
    notes += [
        f"{root} has not been marked yet, so it is left out."
        for root, sheet in zip(distinct, read, strict=True)
        if not sheet
    ]
    sheets = list(filter(None, read))
    if not sheets:
        raise QuizgenError("None of these worksheets has marks yet. Run `quizgen mark` first.")
    return sheets, notes


def _marked(root: Path) -> MarkedSheet | None:
    with marking_run(root) as run:
        if not run.has_begun:
            return None
        marks, cases = run.assess()
    work = [_work(marks, result) for result in marks.results]
    has_roster = marks.issued.roster is not None
    return MarkedSheet(root, marks.out_of, has_roster, len(cases), marks.issued.skills, work)


def _in_order(roots: Sequence[Path]) -> Sequence[Path]:
    """The order given. But a shell's `week*` puts week10 before week2, and that is put right."""
    if list(roots) != sorted(roots):
        return roots
    return sorted(roots, key=lambda root: re.sub(r"\d+", lambda n: n[0].zfill(12), str(root)))


def _distinct(roots: Sequence[Path]) -> tuple[list[Path], list[str]]:
    kept: list[Path] = []
    notes = []
    # A shell's `week*` also finds week3.yaml and week3.csv.
    for root in [root for root in roots if not root.is_file()] or roots:
        require_issued(Folder(root))
        if any(map(root.samefile, kept)):
            notes.append(f"{root} is named twice, and counts once.")
        else:
            kept.append(root)
    first_with: dict[bytes, Path] = {}
    for root in kept:
        with Folder(root).issued.open("rb") as file:
            first = first_with.setdefault(hashlib.file_digest(file, "sha256").digest(), root)
        if first is not root:
            notes.append(f"{root} has the same papers as {first}. If it is a copy, leave it out.")
    return kept, notes


def _work(marks: ClassResults, result: Result) -> Work:
    handed_in = bool(result.parts or result.row or result.is_late or result.is_pending)
    work = Work(result.student, result.total, handed_in, result.is_in_review, bool(result.awaited))
    made = {}
    for label, part in result.parts.items():
        if part.points is None:
            continue
        slot = marks.slots[label]
        skill = slot.question.skill
        work.earned[skill] = work.earned.get(skill, 0) + part.points
        work.possible[skill] += part.out_of
        if mistake := mistake_made(part):
            made[slot.number, mistake] = mistake
    work.mistakes = list(made.values())
    return work
