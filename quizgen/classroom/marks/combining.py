"""Lays each response file over the earlier ones: which of their rows it repeats or corrects.

Only the files' contents, names and order count here. An earlier row goes where the evidence is
clear. Where it is not, the row stays unless the file was given with --corrects.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.classroom.issued import Issued
from quizgen.classroom.marks.fingerprints import fingerprint, has_clock, is_submission, moment
from quizgen.classroom.marks.grading import grade
from quizgen.classroom.marks.ledger import Kept
from quizgen.classroom.marks.matching import Matcher, claim
from quizgen.classroom.students import Student, without_zeros
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.times import is_after

_STAYS, _UNCLEAR, _GOES = range(3)


class Line(NamedTuple):
    """A row, with what it is compared by."""

    row: Submission
    student: Student | None  # whom it names, whatever has been decided
    owner: str
    print: str
    kept: Kept


class Correction(NamedTuple):
    old: Line
    new: Line


@dataclass
class Effect:
    """What one file did to the rows before it."""

    kept: Kept
    rows: int
    repeated: list[Line] = field(default_factory=list)
    corrected: list[Correction] = field(default_factory=list)
    unclear: list[Correction] = field(default_factory=list)


@dataclass
class Combined:
    lines: list[Line]  # in the order in which they were given
    effects: list[Effect]

    @property
    def rows(self) -> list[Submission]:
        return [line.row for line in self.lines]


class _File:
    def __init__(self, name: str, lines: list[Line]) -> None:
        self.name = name.casefold()
        self.lines = [line for line in lines if is_submission(line.row)]
        self.blanks = {line.owner: line for line in lines if not is_submission(line.row)}
        self.prints = {line.print for line in self.lines}
        self.by_owner: dict[str, list[Line]] = defaultdict(list)
        for line in self.lines:
            self.by_owner[line.owner].append(line)
        self.owners = set(self.by_owner)

    @cached_property
    def landmarks(self) -> set[tuple[str, str]]:
        """What another version of the file would have too."""
        return {(x.owner, moment(x.row) if has_clock(x.row) else x.print) for x in self.lines}


class _Evidence:
    """Whether a new file is another version of an old one."""

    def __init__(self, old: _File, new: _File) -> None:
        self.new = new
        self.same_name = old.name == new.name
        self.shared = len(old.landmarks & new.landmarks)
        self.blanked = len(old.owners & set(new.blanks) - new.owners)
        self.other_students = bool(new.owners) and old.owners.isdisjoint(new.owners)
        # One holds nothing but the other's students and submissions, as two sections never do.
        self.contained = any(
            all(line.print in b.prints or line.owner in b.owners for line in a.lines)
            for a, b in ((old, new), (new, old))
        )
        self.older_download = new.landmarks <= old.landmarks

    def on_same_student(self, old: Line) -> tuple[int, Line]:
        """The new file has other rows for this student, or a blank line."""
        if old.owner not in self.new.owners:
            blank = self.new.blanks[old.owner]
            if not self.same_name or self.other_students:
                return _STAYS, blank
            return _GOES if self.shared >= self.blanked else _UNCLEAR, blank
        own = self.new.by_owner[old.owner]
        for line in own:
            if has_clock(old.row) and _same_time(old.row, line.row):
                return _GOES, line
        # A form that lets students edit keeps only their last row, which may be too late.
        if all(_is_earlier(old.row, line.row) for line in own):
            return _STAYS, own[-1]
        if not self.same_name:
            return _UNCLEAR if self.shared and not self.older_download else _STAYS, own[-1]
        retimed = any(line.row.answers == old.row.answers for line in own)
        if self.shared or retimed or not any(line.row.time for line in own):
            return _GOES, own[-1]
        return _UNCLEAR if old.row.time else _STAYS, own[-1]

    def on_other_id(self, old: Line, new: Line, gain: float) -> int:
        """The same time and answers have come under another id, where they earn `gain` more.

        Classmates on one paper often give the same answers, even in the same minute.
        """
        timed, blanked = has_clock(old.row), old.owner in self.new.blanks
        is_version = self.shared or (self.contained and (self.same_name or timed or blanked))
        if not is_version:
            return _STAYS if gain <= 0 else _GOES if timed else _UNCLEAR
        if gain > 0 or not old.student or (self.shared and (timed or blanked)):
            return _GOES
        if timed and old.row.times[0].second and _same_time(old.row, new.row):
            return _GOES
        return _UNCLEAR if self.shared or timed or blanked else _STAYS


def combine(
    files: Sequence[tuple[Kept, list[Submission]]], issued: Issued, matcher: Matcher
) -> Combined:
    papers = {paper.id: paper for paper in issued.papers}
    earlier: dict[str, _File] = {}  # by source
    combined = Combined([], [])

    def as_line(row: Submission, kept: Kept) -> Line:
        student = matcher.named_by(row).student
        if student and not issued.roster and without_zeros(student.id) == without_zeros(row.id):
            row = replace(row, id=student.id)  # the only row with its zeros may be replaced
        return Line(row, student, student.id if student else claim(row), fingerprint(row), kept)

    def points(line: Line) -> float:
        paper = papers.get((line.student and matcher.paper(line.student, line.row.paper)) or "")
        parts = grade(paper, line.row.answers, {}, {}).values() if paper else ()
        return sum(part.points or 0 for part in parts)

    def judge(missing: list[Line], arrivals: list[Line], new: _File, effect: Effect) -> None:
        evidence = {s: _Evidence(earlier[s], new) for s in {old.row.source for old in missing}}
        twins: dict[str, list[Line]] = defaultdict(list)
        for line in reversed(arrivals):
            twins[line.print].append(line)
        lost = {old.print for old in missing}
        rewritten = {moment(x.row): x for x in arrivals if has_clock(x.row) and x.print not in lost}
        # The rows that are likeliest to have had a wrong id get the first pick of twins.
        for old in sorted(missing, key=lambda x: (bool(x.student), -evidence[x.row.source].shared)):
            about, findings = evidence[old.row.source], [(_STAYS, old)]
            if not is_submission(old.row):
                findings.append(
                    (_GOES if about.same_name or old.owner in new.owners else _STAYS, old)
                )
            elif twins[old.print] and ((old.row.time and about.shared) or not old.row.is_blank):
                twin = twins[old.print][-1]
                gain = points(twin) - points(old) if old.student else 0
                if verdict := about.on_other_id(old, twin, gain):
                    findings.append((verdict, twins[old.print].pop()))
            elif about.shared and old.owner not in new.owners and moment(old.row) in rewritten:
                findings.append((_UNCLEAR, rewritten[moment(old.row)]))
            if old.owner in new.owners or old.owner in new.blanks:
                findings.append(about.on_same_student(old))
            verdict, by = max(findings, key=lambda finding: finding[0])
            if verdict == _GOES or (verdict == _UNCLEAR and effect.kept.stance == "corrects"):
                effect.corrected.append(Correction(old, by))
            elif verdict == _UNCLEAR:
                effect.unclear.append(Correction(old, by))

    for kept, rows in files:
        lines = [as_line(row, kept) for row in rows]
        new = _File(kept.name, lines)
        given = lines if kept.upgraded else new.lines
        effect = Effect(kept, len(given))
        standing, missing, arrivals = _without_repeats(combined.lines, given, effect)
        if kept.stance != "adds":
            judge(missing, arrivals, new, effect)
        gone = {id(correction.old) for correction in effect.corrected}
        placed = set(map(id, standing))
        combined.lines = [line for line in standing if id(line) not in gone]
        combined.lines += [line for line in given if id(line) not in placed]
        combined.effects.append(effect)
        for source, name in {line.row.source: line.row.file for line in lines}.items():
            own = [line for line in lines if line.row.source == source]
            earlier[source] = _File(name, own) if kept.upgraded else new
    return combined


def _without_repeats(
    old: list[Line], new: list[Line], effect: Effect
) -> tuple[list[Line], list[Line], list[Line]]:
    """The old rows less repeats, those of them that the new file lacks, and its own new rows."""
    copies: dict[tuple[str, str], list[Line]] = defaultdict(list)
    for line in reversed(new):
        copies[line.owner, line.print].append(line)
    standing, missing = [], []
    for line in old:
        if (line.owner, line.print) not in copies:
            standing.append(line)
            missing.append(line)
            continue
        effect.repeated.append(line)
        if line.row.time and (same := copies[line.owner, line.print]):
            standing.append(same.pop())  # a second download changes nothing, not even the order
    known = {(line.owner, line.print) for line in effect.repeated}
    return standing, missing, [line for line in new if (line.owner, line.print) not in known]


def _same_time(row: Submission, other: Submission) -> bool:
    """A spreadsheet may have dropped the seconds of either."""
    if moment(row) != moment(other):
        return False
    seconds = {each.times[0].second for each in (row, other) if each.times}
    return len(seconds - {0}) < 2


def _is_earlier(row: Submission, other: Submission) -> bool:
    if not row.times or not other.times:
        return False
    return all(is_after(other.times[at], row.times[at]) for at in (0, -1))
