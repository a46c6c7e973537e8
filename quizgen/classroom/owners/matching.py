"""Works out whose row a submission is."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.classroom.issued import Issued, Paper
from quizgen.classroom.messages import quoted, who
from quizgen.classroom.mixed_papers import MixedPapers
from quizgen.classroom.owners.lookalikes import is_same_name
from quizgen.classroom.responses.fingerprints import fingerprint
from quizgen.classroom.review.decisions import Decisions, Owner
from quizgen.classroom.students import Directory, Student, folded, without_zeros
from quizgen.classroom.tables.responses import Submission


class Match(NamedTuple):
    student: Student | None = None
    doubt: str = ""  # why a person must decide; with no student and no doubt, the row is left out
    candidates: tuple[Student, ...] = ()
    problem: str = ""  # the kind of doubt
    likely: tuple[Student, ...] = ()  # who may have typed an unknown id, the likeliest first


def claim(row: Submission) -> str:
    """Who the row says that it is from. Rows that say the same are one case to decide."""
    said = ", ".join(filter(None, (row.id, row.email.lower(), row.name)))
    if row.id or row.email:
        return said
    digest = hashlib.sha256(repr((row.time, sorted(row.answers.items()))).encode()).hexdigest()
    return f"{said or 'no id'} ({digest[:6]})"


def decided_owner(row: Submission, decisions: Decisions) -> Owner | None:
    """A decision covers the rows that it was made on, and no later one that claims the same."""
    covered = decisions.owners.get(claim(row))
    return covered.get(fingerprint(row)) if covered else None


class Matcher:
    def __init__(self, issued: Issued, decisions: Decisions, rows: Sequence[Submission]) -> None:
        self._decisions = decisions
        self.roster = issued.roster
        self.quiz = issued.quiz
        self._papers = {paper.id: paper for paper in issued.papers}
        self._paper_with = MixedPapers(issued.papers).get if issued.quiz else self._papers.get
        students = issued.roster or _respondents(rows, decisions)
        self._directory = Directory(students)
        self._on_canvas = {each.canvas_id: each for each in reversed(students) if each.canvas_id}
        versions = [((self.id_now(v.student), v.typed), v) for v in decisions.versions]
        self._versions = {key: v.paper for key, v in versions if v.paper and not v.submissions}
        self._row_papers = {
            (*key, row): v.paper for key, v in versions if v.paper for row in v.submissions or ()
        }
        self.papers_had = {student: v.paper for (student, _), v in versions if v.paper}
        self._left_out: dict[tuple[str, str], set[str]] = defaultdict(set)
        for key, version in versions:
            if not version.paper:
                self._left_out[key].update(version.submissions or ())

    def find(self, text: str) -> Student | None:
        return self._directory.find(text)

    def id_now(self, id: str) -> str:
        student = self.find(id)
        return student.id if student else id

    def match(self, row: Submission) -> Match:
        match = self._identify(row)
        said = match.student.id if match.student else "", row.paper
        if said in self._left_out and fingerprint(row) in self._left_out[said]:
            return Match()
        return match

    def _identify(self, row: Submission) -> Match:
        if owner := decided_owner(row, self._decisions):
            if owner.student is None:
                return Match()
            if student := self.find(owner.student):
                return Match(student)
        return self.named_by(row)

    def named_by(self, row: Submission) -> Match:
        """Whom the row itself names, whatever has been decided."""
        if not row.id and not row.email:
            return Match() if row.is_blank else Match(None, "The row has no id.", (), "unknown")
        if known := self._on_canvas.get(row.canvas_id):
            return Match(known)
        by_id = self.find(row.id) if row.id else None
        if by_id and row.id == row.canvas_id and not is_same_name(row.name, by_id.name):
            by_id = None  # Canvas's own number may be anybody's student number
        by_email = self.find(row.email) if row.email else None
        if by_id and row.email and folded(row.email) != folded(by_id.email) and by_email != by_id:
            if by_email:
                doubt = f"The id is that of {who(by_id)}, but the address that of {who(by_email)}."
                return Match(None, doubt, (by_id, by_email), "disagree")
            if by_id.email:
                doubt = f"The id is that of {who(by_id)}, whose address is {quoted(by_id.email)}."
                return Match(None, doubt, (by_id,), "disagree")
        if by_id:
            return Match(by_id)
        if not by_email:
            unknown = quoted(row.id or row.email)
            return Match(None, f"{unknown} does not identify a student.", (), "unknown")
        if row.id and by_email.number:
            doubt = f"The id is not on the roster, but the address is that of {who(by_email)}."
            return Match(None, doubt, (by_email,), "disagree")
        return Match(by_email)

    def is_decided(self, student: Student, row: Submission) -> bool:
        """Whether the instructor has said whose the row is, or which paper it answers."""
        by_owner = self.roster and decided_owner(row, self._decisions)
        return bool(by_owner or self._decided_paper(student, row))

    def paper(self, student: Student, row: Submission | None) -> str | None:
        """The id of the paper that the student's row answers."""
        if row and (decided := self._decided_paper(student, row)):
            return decided
        if self.quiz:
            return row.paper if row else None
        if self.roster:
            return student.id
        if len(self._papers) == 1:
            return next(iter(self._papers))
        return self.paper_named(row.paper) if row else None

    def paper_had(self, student: Student, row: Submission | None) -> Paper | None:
        return self._paper_with(self.paper(student, row) or "")

    def _decided_paper(self, student: Student, row: Submission) -> str | None:
        said = student.id, row.paper
        for_row = self._row_papers and self._row_papers.get((*said, fingerprint(row)))
        return for_row or self._versions.get(said)

    def paper_named(self, typed: str) -> str | None:
        if self.quiz:
            return typed if self._paper_with(typed) else None
        number = re.fullmatch(r"(?i)(?:paper|version|v)?[\s#]*0*(\d+)\.?", typed)
        id = number[1] if number else typed
        return id if id in self._papers else None


def _respondents(submissions: Sequence[Submission], decisions: Decisions) -> list[Student]:
    """With no roster, any id is a student. 7 and 007 are one, unless a file lists both."""
    rows = [row for row in submissions if not decided_owner(row, decisions)]
    rows += [
        replace(row, id=owner.student)
        for row in submissions
        if (owner := decided_owner(row, decisions)) and owner.student
    ]
    spellings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for row in rows:
        spellings[without_zeros(row.id)][row.source].add(row.id)
    with_ids = {folded(row.email) for row in rows if row.id}
    students: dict[str, Student] = {}
    for row in rows:
        by_file = spellings[without_zeros(row.id)].values()
        one_person = all(len(ids) == 1 for ids in by_file)
        id = max(set().union(*by_file), key=len) if one_person else row.id
        if not id and folded(row.email) not in with_ids:
            id = row.email
        if id:
            known = students.get(folded(id), Student(id))
            students[folded(id)] = Student(
                known.id,
                known.name or row.name,
                known.email or row.email,
                canvas_id=known.canvas_id or row.canvas_id,
            )
    return list(students.values())
