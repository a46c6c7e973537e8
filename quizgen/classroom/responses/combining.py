"""Lays each response file over the earlier ones, and drops the rows that it repeats or corrects.

Only the files' contents, names and order count. Where it is unclear whether a row is corrected, it
stays, unless the file was given with --corrects.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from quizgen.classroom.grading.graded import points_by_key
from quizgen.classroom.issued import Issued, slots
from quizgen.classroom.owners.matching import Matcher, claim
from quizgen.classroom.responses.fingerprints import fingerprint, is_submission
from quizgen.classroom.responses.ledger import Kept
from quizgen.classroom.responses.replacements import (
    ALIKE,
    CORRECTED,
    LACKING,
    UNCLEAR,
    Correction,
    File,
    Line,
    judge,
)
from quizgen.classroom.students import without_zeros
from quizgen.classroom.tables.responses import Submission


@dataclass
class Effect:
    """What one file did to the rows before it."""

    kept: Kept
    rows: int
    arrivals: list[Line] = field(default_factory=list)  # its rows that no earlier file has
    repeated: list[Line] = field(default_factory=list)
    lacking: list[Line] = field(default_factory=list)  # of students whom the file no longer has
    corrected: list[Correction] = field(default_factory=list)
    alike: list[Correction] = field(default_factory=list)  # both count, under two ids
    unclear: list[Correction] = field(default_factory=list)
    outdated: list[Correction] = field(default_factory=list)  # its rows, corrected by earlier files


class Combined:
    def __init__(
        self, files: Sequence[tuple[Kept, list[Submission]]], issued: Issued, matcher: Matcher
    ) -> None:
        self.lines: list[Line] = []  # in the order in which they were given
        self.effects: list[Effect] = []
        self._matcher = matcher
        self._has_roster = issued.roster is not None
        self._out_of = (
            sum(slot.part.points for slot in slots(issued.sample()) if not slot.is_by_hand) or 1
        )
        self._sources: dict[str, File] = {}
        self._corrected_by: dict[tuple[str, str], Line] = {}
        for kept, rows in files:
            lines = [self._line(row, kept) for row in rows]
            self.effects.append(
                self._restore(kept, lines) if kept.upgraded else self._lay(kept, lines)
            )

    @property
    def rows(self) -> list[Submission]:
        return [line.row for line in self.lines]

    def _restore(self, kept: Kept, lines: list[Line]) -> Effect:
        """Rows from format 1 have been combined already, and each says which file it was in."""
        self.lines += lines
        for source, name in {line.row.source: line.row.file for line in lines}.items():
            self._sources[source] = File(name, [x for x in lines if x.row.source == source])
        return Effect(kept, len(lines))

    def _lay(self, kept: Kept, lines: list[Line]) -> Effect:
        effect = Effect(kept, sum(is_submission(line.row) for line in lines))
        if kept.stance != "corrects":
            effect.outdated = self._outdated(kept, lines)
        outdated = {each.old.key for each in effect.outdated}
        new = self._sources[kept.copy] = File(
            kept.name, [x for x in lines if x.key not in outdated]
        )
        keys = {line.key for line in new.lines}
        effect.repeated = [line for line in self.lines if line.key in keys]
        known = {line.key for line in effect.repeated}
        effect.arrivals = [line for line in new.lines if line.key not in known]
        if kept.stance != "adds":
            missing = [line for line in self.lines if line.key not in keys]
            sources = {x.row.source: self._sources[x.row.source] for x in self.lines}
            for finding, correction in judge(missing, effect.arrivals, new, sources, self._score):
                if finding is CORRECTED or (finding >= ALIKE and kept.stance == "corrects"):
                    effect.corrected.append(correction)
                elif finding is UNCLEAR:
                    effect.unclear.append(correction)
                elif finding is ALIKE:
                    effect.alike.append(correction)
                elif finding is LACKING:
                    effect.lacking.append(correction.old)
        gone = {id(each.old) for each in effect.corrected}
        self.lines = _joined([line for line in self.lines if id(line) not in gone], new.lines)
        self._corrected_by = {key: by for key, by in self._corrected_by.items() if key not in keys}
        self._corrected_by |= {old.key: by for old, by in effect.corrected if old.row.time}
        return effect

    def _outdated(self, kept: Kept, lines: list[Line]) -> list[Correction]:
        """A second download still has the faults that were corrected by hand in the first."""
        back = [Correction(x, by) for x in lines if (by := self._corrected_by.get(x.key))]
        seen = {line.key for line in self.lines}.union(self._corrected_by) if back else set()
        has_news = any(line.key not in seen for line in lines if line.row.time)
        return [
            Correction(line, by)
            for line, by in back
            if by.kept.name != kept.name or (has_news and by.owner != line.owner)
        ]

    def _line(self, row: Submission, kept: Kept) -> Line:
        student = self._matcher.named_by(row).student
        is_respelled = student and without_zeros(student.id) == without_zeros(row.id)
        if student and not self._has_roster and (is_respelled or row.canvas_id):
            row = replace(row, id=student.id)  # keep this id, even if the row that gave it goes
        owner = student.id if student else claim(row)
        decided = self._matcher.match(row).student
        given_to = decided.id if decided and decided != student else ""
        return Line(row, student, owner, fingerprint(row), kept, given_to)

    def _score(self, line: Line) -> float:
        paper = self._matcher.paper_had(line.student, line.row) if line.student else None
        return points_by_key(paper, line.row.answers, {}) / self._out_of


def _joined(old: list[Line], new: list[Line]) -> list[Line]:
    """A repeated row with a time keeps its place, so that a second download outranks nothing."""
    copies: dict[tuple[str, str], list[Line]] = defaultdict(list)
    for line in reversed(new):
        copies[line.key].append(line)
    lines = []
    for line in old:
        if line.key not in copies:
            lines.append(line)
        elif line.row.time and copies[line.key]:
            lines.append(copies[line.key].pop())
    placed = set(map(id, lines))
    return lines + [line for line in new if id(line) not in placed]
