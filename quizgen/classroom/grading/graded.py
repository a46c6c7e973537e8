"""Marks one student's answers, with the instructor's decisions applied."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from quizgen.classroom.grading.run_together import may_be_run_together
from quizgen.classroom.issued import Paper, damaged_paper
from quizgen.classroom.messages import quoted
from quizgen.classroom.review.decisions import Ruling, Void
from quizgen.classroom.tables.responses import Damage
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.kinds.reading.arithmetic import is_date
from quizgen.marking import Mark, Verdict, mark
from quizgen.question import Part

_UNJUDGED = Mark(Verdict.INCORRECT, 0.0, "", "")


class Graded(Struct, frozen=True):
    """One part of one student's paper."""

    typed: str
    mark: Mark
    points: float | None  # None: void, or waiting for review
    out_of: int  # 0: void
    note: str = ""  # for the student
    problem: str = ""  # why it waits: unreadable, date, number, damaged or changed
    earlier: str = ""  # the answer that a decision was about, before it changed
    by_hand: bool = False  # a person gives the points, not the key

    @property
    def awaits_points(self) -> bool:
        return self.by_hand and self.points is None


def grade(
    paper: Paper,
    answers: Mapping[str, str] | None,
    rulings: Mapping[str, Ruling],
    voided: Mapping[str, Void],
    given: Mapping[str, float] = {},
    damage: Mapping[str, Damage] = {},
) -> dict[str, Graded]:
    """Everything is keyed by the parts' labels. `given` are points from a person's sheet.

    With no `answers`, the whole paper is marked by hand.
    """
    is_typed, answers = answers is not None, answers or {}
    graded = {}
    for number, question in enumerate(paper.read(), 1):
        parts = dict(zip(question.labels(number), question.parts, strict=True))
        read = {
            part.id: _reading(answers.get(label, ""), rulings.get(label))
            for label, part in parts.items()
        }
        try:
            marks = mark(question, read)
        except QuizgenError as error:  # only a damaged key causes this, never a typed answer
            raise damaged_paper(Path("issued.json"), paper, error) from None
        for label, part in parts.items():
            typed = answers.get(label, "")
            found, ruling, void = marks[part.id], rulings.get(label), voided.get(label)
            is_keyed = is_typed and not kind_named(part.kind).is_by_hand
            by_hand = not is_keyed or label in given
            if by_hand and not (is_keyed and found.read_as):
                found = _UNJUDGED
            if void:
                note = f"This part counts for nobody. {void.note}".strip()
                graded[label] = Graded(typed, found, None, 0, note)
            elif by_hand:
                graded[label] = _by_hand(typed, found, part, ruling, given.get(label))
            else:
                graded[label] = _by_key(typed, found, part, ruling, damage.get(label))
    return graded


def points_by_key(
    paper: Paper | None, answers: Mapping[str, str], voided: Mapping[str, Void]
) -> float:
    """With no rulings, and no points from a person."""
    parts = grade(paper, answers, {}, voided).values() if paper else ()
    return sum(part.points or 0 for part in parts)


def _reading(typed: str, ruling: Ruling | None) -> str:
    return ruling.read_as if ruling and ruling.read_as and ruling.typed == typed else typed


def _by_hand(
    typed: str, found: Mark, part: Part, ruling: Ruling | None, given: float | None
) -> Graded:
    """Points set by a decision outrank a sheet's."""
    if ruling and ruling.points is not None and (ruling.typed == typed or given is None):
        return Graded(typed, found, ruling.points, part.points, ruling.note, by_hand=True)
    return Graded(typed, found, given, part.points, by_hand=True)


def _by_key(
    typed: str, found: Mark, part: Part, ruling: Ruling | None, damage: Damage | None
) -> Graded:
    found = replace(found, points=round(found.points, 2))  # part credit, as it is printed
    note, out_of = "", part.points
    if ruling and (ruling.points is not None or ruling.read_as is not None):
        if ruling.typed != typed:
            return Graded(typed, found, None, out_of, problem="changed", earlier=ruling.typed)
        if ruling.points is not None:
            note = f"Your instructor set these points. {ruling.note}".strip()
            return Graded(typed, found, ruling.points, out_of, note)
        note = f"Your instructor read this as {quoted(ruling.read_as or '')}. {ruling.note}".strip()
    is_accepted = ruling and ruling.typed == typed
    if damage and not is_accepted and (damage.is_sure or found.points < out_of):
        return Graded(typed, found, None, out_of, problem="damaged")
    if found.verdict is Verdict.UNREADABLE:
        problem = "date" if is_date(typed) else "unreadable"
        return Graded(typed, found, None, out_of, problem=problem)
    if found.verdict is Verdict.INCORRECT and not note and may_be_run_together(part, typed):
        return Graded(typed, found, None, out_of, problem="number")
    return Graded(typed, found, found.points, out_of, note)
