"""A class's marks, worked out from the papers, the rows of answers and the decisions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from statistics import fmean

from quizgen.classroom.grading.deadlines import Deadlines, deadlines_of
from quizgen.classroom.grading.graded import Graded, grade, points_by_key
from quizgen.classroom.grading.hand_points import laid_over
from quizgen.classroom.grading.points_owners import PointsOwners
from quizgen.classroom.grading.selection import LATE, WAITING, Selection, select
from quizgen.classroom.issued import Issued, Paper, Slot, slots
from quizgen.classroom.owners.dealt_versions import DealtVersions
from quizgen.classroom.owners.matching import Matcher, decided_owner
from quizgen.classroom.owners.signature import Misfit, Signatures
from quizgen.classroom.owners.stray_points import PointsSoFar, stray_points
from quizgen.classroom.owners.strays import checked_matches
from quizgen.classroom.responses.ledger import Settings
from quizgen.classroom.review.decisions import Decisions
from quizgen.classroom.students import Student
from quizgen.classroom.tables.points import PointsRow
from quizgen.classroom.tables.responses import Submission


@dataclass
class Result:
    student: Student
    paper: Paper | None
    row: Submission | None
    parts: dict[str, Graded] = field(default_factory=dict)  # empty with no response
    is_late: bool = False
    in_doubt: bool = False  # a row that may be theirs, or the paper that they had, is undecided
    days_late: int = 0  # of the row that counts
    percent_off: float = 0
    misfit: Misfit | None = None  # their row fits another version better than the one that it gives

    @property
    def earned(self) -> float:
        return round(sum(part.points or 0 for part in self.parts.values()), 4)

    @property
    def penalty(self) -> float:
        return round(self.earned * self.percent_off / 100, 4)

    @property
    def total(self) -> float | None:
        """The points so far, less any penalty. None while a part awaits a marker's points."""
        return round(self.earned - self.penalty, 4) if self.parts and not self.awaited else None

    @property
    def awaited(self) -> list[str]:
        return [label for label, part in self.parts.items() if part.awaits_points]

    @property
    def is_pending(self) -> bool:
        return self.is_in_review or bool(self.awaited)

    @property
    def is_in_review(self) -> bool:
        return self.in_doubt or any(part.problem for part in self.parts.values())

    @property
    def status(self) -> str:
        if self.is_pending:
            return "review pending" if self.is_in_review else "points pending"
        return "marked" if self.parts else "late" if self.is_late else "no response"


@dataclass
class ClassResults:
    issued: Issued
    decisions: Decisions
    matcher: Matcher
    deadlines: Deadlines
    selection: Selection
    slots: dict[str, Slot]  # of the first paper, by label
    results: list[Result]
    spared_sheets: Sequence[str] = ()  # of points, which a later one may have been meant to correct

    @property
    def out_of(self) -> int:
        voided = self.decisions.voided
        return sum(slot.part.points for slot in self.slots.values() if slot.label not in voided)

    @property
    def totals(self) -> list[float]:
        return [total for result in self.results if (total := result.total) is not None]

    @property
    def mean(self) -> float:
        return round(fmean(self.totals), 1)


def work_out(
    issued: Issued,
    rows: list[Submission],
    settings: Settings,
    decisions: Decisions,
    known: dict[object, dict[str, Graded]],
    signatures: Signatures,
    accepted: Set[str],
    sheets: Sequence[Sequence[PointsRow]] = (),
) -> ClassResults:
    """`known` keeps graded papers, so that after a decision only those it touches are redone.

    The rows of the `accepted` sources are not checked against other papers.
    """
    filled = rows + [row.who for each in sheets for row in each if row.given]
    matcher = Matcher(issued, decisions, filled)
    given, said, spared = (
        laid_over(sheets, PointsOwners(issued, matcher)) if sheets else ({}, {}, [])
    )
    deadlines = deadlines_of(issued, settings, decisions, matcher.id_now)
    dealt = DealtVersions(issued.papers) if issued.papers[0].version else None

    def worth(student: Student, row: Submission) -> float:
        """Without rulings, so that settling an answer cannot change which row counts."""
        return points_by_key(matcher.paper_had(student, row), row.answers, decisions.voided)

    def other_version(student: Student, row: Submission, paper: Paper) -> Misfit | None:
        if row.source in accepted or matcher.is_decided(student, row):
            return None
        had_before = matcher.papers_had.get(student.id)
        if dealt:
            return dealt.misfit(row.answers, paper.id, had_before)
        if issued.has_versions:
            return signatures.misfit(row.answers, paper.id, had_before=had_before)
        return None

    matches = checked_matches(rows, matcher, signatures, accepted)
    selection = select(rows, matches, deadlines, settings.dates, worth)
    late = {match.student for _, match in selection.having(LATE)}
    waiting = selection.having(WAITING)
    in_doubt = {each for _, match in waiting for each in match.candidates}
    likely = {each for row, match in waiting if row.source not in accepted for each in match.likely}
    in_doubt |= likely & selection.counting.keys()
    named = [*(match.student for match in matches), *map(matcher.find, given)]
    students = issued.roster or dict.fromkeys(filter(None, named))
    everyones_rulings = decisions.rulings(matcher.id_now)
    results = []
    for student in students:
        row = selection.counting.get(student)
        points = given.get(student.id, {})
        paper = matcher.paper_had(student, row or (said[student.id].who if points else None))
        misfit = other_version(student, row, paper) if row and paper else None
        paper = None if misfit else paper
        result = Result(student, paper, row, is_late=student in late, misfit=misfit)
        result.in_doubt = student in in_doubt or bool(row and not paper)
        result.days_late = selection.days_late.get(student, 0)
        result.percent_off = deadlines.percent_off(result.days_late)
        rulings = everyones_rulings.get(student.id, {})
        # Points can be given to a student who typed nothing, for work handed in on paper.
        by_hand = any(not each.typed and each.points is not None for each in rulings.values())
        if points and not row:  # marked wholly by hand, and every version has the same parts
            paper = paper or issued.papers[0]
        if paper and (row or by_hand or points):
            # With no row, a sheet's points are all there is, but an override leaves blanks.
            answers = row.answers if row else None if points else {}
            damage = row.damage if row else {}
            typed = (*row.answers.items(), *damage.items()) if row else None
            decided = (*rulings.values(), *decisions.voided.items())
            inputs = (paper.id, typed, *decided, *points.items())
            if inputs not in known:
                known[inputs] = grade(paper, answers, rulings, decisions.voided, points, damage)
            result.parts = known[inputs]
        results.append(result)
    if given and not issued.roster:
        vouched = {match.student for match in matches}
        vouched |= {matcher.find(id) for id in said if decided_owner(said[id].who, decisions)}
        ids_in = _ids_by_file(matcher, filled)
        results = _without_strays(results, selection, given, said, vouched, ids_in)
    by_label = {slot.label: slot for slot in slots(issued.sample())}
    return ClassResults(issued, decisions, matcher, deadlines, selection, by_label, results, spared)


def _ids_by_file(matcher: Matcher, rows: list[Submission]) -> dict[str, set[str]]:
    ids = defaultdict(set)
    for row in rows:
        if student := matcher.match(row).student:
            ids[row.source].add(student.id)
    return ids


def _without_strays(
    results: list[Result],
    selection: Selection,
    given: dict[str, dict[str, float]],
    said: dict[str, PointsRow],
    vouched: Set[Student | None],
    ids_in: Mapping[str, Set[str]],
) -> list[Result]:
    """A sheet's row that may be a mistyped id waits for review, and so do its likely owners."""
    everyone = [
        PointsSoFar(
            each.student,
            given.get(each.student.id, {}).keys(),
            set(each.awaited),
            None if each.student in vouched else said[each.student.id].who,
        )
        for each in results
    ]
    by_student = {each.student: each for each in results}
    strays = set()
    for row, match in stray_points(everyone, ids_in):
        selection.fates.append((row, match, WAITING))
        strays.add(match.candidates[-1])
        for student in match.candidates:
            by_student[student].in_doubt = True
    return [each for each in results if each.student not in strays]
