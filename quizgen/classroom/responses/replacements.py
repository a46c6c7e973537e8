"""Judges whether a new response file corrects the earlier rows that it lacks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from quizgen.classroom.responses.fingerprints import has_clock, is_edit, is_submission, moment
from quizgen.classroom.responses.ledger import Kept
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.times import is_after


class Finding(IntEnum):
    STAYS = 0
    LACKING = 1  # it stays, though this version of its file has nothing from that student
    ALIKE = 2  # it stays, though the file may be giving it another id
    UNCLEAR = 3
    CORRECTED = 4


STAYS, LACKING, ALIKE, UNCLEAR, CORRECTED = Finding


class Line(NamedTuple):
    """A row, with what it is compared by."""

    row: Submission
    student: Student | None  # whom it names, whatever has been decided
    owner: str  # their id, or what the row claims
    fingerprint: str
    kept: Kept
    given_to: str  # the id of another student, for whom a decision makes it count

    @property
    def key(self) -> tuple[str, str]:
        return self.owner, self.fingerprint


class Correction(NamedTuple):
    old: Line
    new: Line


class File:
    def __init__(self, name: str, lines: list[Line]) -> None:
        self.name = name.casefold()
        self.lines = [line for line in lines if is_submission(line.row)]
        self.blanks = {line.owner: line for line in lines if not is_submission(line.row)}
        self.fingerprints = {line.fingerprint for line in self.lines}
        self.by_owner: dict[str, list[Line]] = {}
        for line in self.lines:
            self.by_owner.setdefault(line.owner, []).append(line)

    @cached_property
    def landmarks(self) -> set[tuple[str, str]]:
        """Each row's student and time, which survive a corrected answer; or else the whole row."""
        return {(x.owner, moment(x.row)) if has_clock(x.row) else x.key for x in self.lines}

    def is_within(self, other: "File") -> bool:
        """Whether it has nothing but the other's students and submissions."""
        return all(
            line.owner in other.by_owner or line.fingerprint in other.fingerprints
            for line in self.lines
        )


def judge(
    missing: list[Line],
    arrivals: list[Line],
    new: File,
    sources: Mapping[str, File],
    score: Callable[[Line], float],
) -> Iterator[tuple[Finding, Correction]]:
    """`missing` are the earlier rows that the file lacks, and `arrivals` those that only it has.

    `score` is the share of its paper's points that a row earns.
    """
    pairs = {source: _Pair(old, new) for source, old in sources.items()}
    if any(pair.same_name and pair.overlaps for pair in pairs.values()):
        for pair in pairs.values():  # a file of that name with no shared row is another section's
            pair.same_name &= pair.overlaps
    twins: dict[str, list[Line]] = defaultdict(list)
    for line in reversed(arrivals):
        twins[line.fingerprint].append(line)
    lost = Counter(old.fingerprint for old in missing)
    rewritten = {
        moment(x.row): x for x in arrivals if has_clock(x.row) and x.fingerprint not in lost
    }
    # Twins have the same time and answers. Rows with an unknown id are paired with theirs first.
    for old in sorted(missing, key=lambda x: (bool(x.student), -pairs[x.row.source].shared)):
        pair, findings = pairs[old.row.source], [(STAYS, old)]
        if not is_submission(old.row):  # only an upgraded folder has these
            findings.append((CORRECTED if pair.same_name else STAYS, old))
        elif (alike := twins[old.fingerprint]) and (pair.shared or not old.row.is_blank):
            fits_better = bool(old.student) and score(alike[-1]) > score(old)
            finding = pair.under_other_id(old, alike[-1], fits_better)
            if finding := finding or pair.in_extract(old, lost[old.fingerprint], score):
                findings.append((finding, alike.pop()))
        elif pair.shared and old.owner not in new.by_owner and moment(old.row) in rewritten:
            findings.append((UNCLEAR, rewritten[moment(old.row)]))
        if own := new.by_owner.get(old.owner):
            findings.append((pair.under_same_id(old, own), own[-1]))
        elif blank := new.blanks.get(old.owner):
            findings.append((pair.blanked, blank))
        elif pair.same_name and (pair.shared or pair.is_nested):
            findings.append((LACKING, old))
        finding, by = max(findings, key=lambda each: each[0])
        yield finding, Correction(old, by)


class _Pair:
    """Weighs whether an earlier file and the new one are two versions of one table."""

    def __init__(self, old: File, new: File) -> None:
        self._old, self._new = old, new
        self.same_name = old.name == new.name
        self.shared = len(old.landmarks & new.landmarks)
        self.overlaps = bool(self.shared) or any(
            has_clock(line.row) and line.fingerprint in new.fingerprints for line in old.lines
        )

    @cached_property
    def is_nested(self) -> bool:
        """Whether one file lies within the other. Two sections' files seldom do."""
        return self._old.is_within(self._new) or self._new.is_within(self._old)

    @cached_property
    def _is_older_download(self) -> bool:
        return self._new.landmarks <= self._old.landmarks

    @cached_property
    def blanked(self) -> Finding:
        """For rows whose student now has a blank line, which may be a co-marker's half."""
        before, now = self._old.by_owner.keys(), self._new.by_owner.keys()
        if not self.same_name or (now and before.isdisjoint(now)):
            return STAYS
        return CORRECTED if self.shared >= len((before - now) & set(self._new.blanks)) else UNCLEAR

    def under_same_id(self, old: Line, own: list[Line]) -> Finding:
        if has_clock(old.row) and any(_same_time(old.row, line.row) for line in own):
            return CORRECTED
        is_retimed = any(line.row.answers == old.row.answers for line in own)
        if is_retimed and old.row.time and not old.row.times:  # its time could not be read
            return CORRECTED
        # A form that lets students edit keeps only their last row, which may be too late.
        if all(_is_earlier(old.row, line.row) for line in own):
            return STAYS
        if not self.same_name:
            return UNCLEAR if self.shared and not self._is_older_download else STAYS
        if self.shared or is_retimed:
            return CORRECTED
        if not any(line.row.time for line in own):
            # Under an id that was once mistyped, this may be the first row of its real owner.
            is_sure = not old.given_to or any(is_edit(old.row, line.row) for line in own)
            return CORRECTED if is_sure else UNCLEAR
        return UNCLEAR if old.row.time else STAYS

    def under_other_id(self, old: Line, new: Line, fits_better: bool) -> Finding:
        """Classmates on one paper often give the same answers, even in the same minute."""
        timed, blanked = has_clock(old.row), old.owner in self._new.blanks
        if not (self.shared or (self.is_nested and (self.same_name or timed or blanked))):
            return STAYS if not fits_better else CORRECTED if timed else UNCLEAR
        if fits_better or not old.student or (self.shared and (timed or blanked)):
            return CORRECTED
        if timed and old.row.times[0].second and _same_time(old.row, new.row):
            return CORRECTED
        return UNCLEAR if self.shared or timed or blanked else STAYS

    def in_extract(self, old: Line, sharing: int, score: Callable[[Line], float]) -> Finding:
        """For a row that a shorter file repeats under another id, with no clock to go by.

        It may instead be a late classmate's. That is likely if the answers are all right, or if
        several earlier rows are `sharing` them.
        """
        is_extract = len(self._new.lines) < len(self._old.lines) and self.is_nested
        if not is_extract or has_clock(old.row):
            return STAYS
        if len(self._old.by_owner[old.owner]) > 1:
            return UNCLEAR
        return STAYS if sharing > 1 else UNCLEAR if score(old) < 1 else ALIKE


def _same_time(row: Submission, other: Submission) -> bool:
    """A spreadsheet may have dropped the seconds of either."""
    seconds = {each.times[0].second for each in (row, other) if each.times}
    return moment(row) == moment(other) and len(seconds - {0}) < 2


def _is_earlier(row: Submission, other: Submission) -> bool:
    if not row.times or not other.times:
        return False
    return all(is_after(other.times[at], row.times[at]) for at in (0, -1))
