"""One run of marking: opens the folder, takes in files and decisions, and replaces the marks.

The marks follow from the issued papers, the kept response files with their options, and the
decisions. Every run works them out afresh from those.
"""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from quizgen.classroom import staging, stored
from quizgen.classroom.folder import Folder
from quizgen.classroom.grading.graded import Graded
from quizgen.classroom.grading.results import ClassResults, work_out
from quizgen.classroom.issued import Issued, load_issued
from quizgen.classroom.keys.corrections import corrected
from quizgen.classroom.messages import shell_word
from quizgen.classroom.owners.answer_index import AnswerIndex
from quizgen.classroom.owners.matching import Matcher
from quizgen.classroom.owners.mismatch import refuse_if_mismatched, refuse_if_points
from quizgen.classroom.owners.signature import Signatures
from quizgen.classroom.papers.answer_sheet import name_respondents
from quizgen.classroom.reports.file_notes import correction_notes, unclear_question
from quizgen.classroom.reports.marks_folder import write_marks
from quizgen.classroom.responses import upgrade
from quizgen.classroom.responses.combining import Combined
from quizgen.classroom.responses.kept_files import KeptFiles
from quizgen.classroom.responses.kept_points import PointSheets
from quizgen.classroom.responses.ledger import FORMAT, Kept, Stance, load_ledger
from quizgen.classroom.review.carrying import carried_over, notes_on_rulings
from quizgen.classroom.review.cases import Case, find_cases
from quizgen.classroom.review.decisions import Decision, Decisions, load_decisions, save_decisions
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.table import FileOptions
from quizgen.errors import QuizgenError


class Run:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._as_issued = load_issued(folder.issued)
        self.ledger = load_ledger(folder.ledger)
        self.decisions = load_decisions(folder.decisions)
        self.issued = corrected(folder, self._as_issued, self.decisions)
        self.files = KeptFiles(folder, self.issued, self.ledger.files)
        self.points = PointSheets(folder, self.issued, self.ledger.points)
        self.notes: list[str] = []
        self.is_published = False
        self._graded: dict[object, dict[str, Graded]] = {}
        self._combined: tuple[object, Combined] | None = None
        self._signed: tuple[Issued, Signatures] | None = None
        if self.ledger.submissions is not msgspec.UNSET:
            self._upgrade(self.ledger.submissions)

    @property
    def has_begun(self) -> bool:
        """Whether any responses or points have been given."""
        return bool(self.ledger.files or self.points.counting or self.folder.points.exists())

    def take(
        self, paths: Sequence[Path], reading: FileOptions, stance: Stance | None, force: bool
    ) -> None:
        """Keeps response files, after those that are kept already."""
        files = self.files.keep(paths, reading, stance)
        for effect in self.combined().effects[-len(paths) :]:
            self.decisions = carried_over(self.decisions, effect)
        combined = self.combined()
        matcher = Matcher(self.issued, self.decisions, combined.rows)
        for file in files:
            if not force:
                refuse_if_points(file, self.issued)
                refuse_if_mismatched(file, matcher, self._signatures())
            self.notes += file.notes
        for path, effect in zip(paths, combined.effects[-len(paths) :], strict=True):
            if (effect.unclear or effect.outdated) and not effect.kept.stance:
                otherwise = self._combine(correcting=effect.kept)
                if self._totals(otherwise.rows) != self._totals(combined.rows):
                    raise QuizgenError(unclear_question(path, effect))
            self.notes += correction_notes(effect, self.folder.root)
            self.notes += notes_on_rulings(self.decisions, effect)

    def combined(self) -> Combined:
        """The rows of the kept files, less those that a later file repeats or corrects."""
        inputs = self.files.counting, self.decisions.owners
        if not self._combined or self._combined[0] != inputs:
            self._combined = inputs, self._combine()
        return self._combined[1]

    def assess(self) -> tuple[ClassResults, list[Case]]:
        if not self.has_begun:
            raise QuizgenError(
                f"No responses have been marked in {self.folder.root} yet. Start with "
                f"`quizgen mark {shell_word(self.folder.root)} RESPONSES.csv`."
            )
        marks = self._work_out(self.combined().rows)
        return marks, find_cases(marks, self.ledger.cases)

    def try_out(self, decision: Decision) -> None:
        """Raises whatever marking would raise after it, and records nothing."""
        before = self.decisions
        self.decisions = Decisions([*before.entries, decision])
        try:
            self._work_out(self.combined().rows)
        finally:
            self.decisions = before

    def decide(self, *decisions: Decision) -> int:
        """Records them at once, to outlive a run that is cut short. Gives the first's number."""
        earlier = self.decisions
        self.decisions = Decisions([*earlier.entries, *decisions])
        if self.decisions.rekeys != earlier.rekeys:
            self._change_keys()
        else:
            with staging.needing_room(self.folder):
                save_decisions(self.folder.decisions, self.decisions)
        return len(earlier.entries) + 1

    def publish(self, reuse_feedback: bool = True) -> tuple[ClassResults, list[Case]]:
        marks, cases = self.assess()
        with staging.changing(self.folder) as draft:
            settings = self.ledger.settings
            self.notes += write_marks(self.folder, draft, marks, cases, settings, reuse_feedback)
            self.files.save(draft)
            self.points.save(draft)
            if self.issued.quiz and not self.issued.roster:
                awaited = [result.student for result in marks.results if result.awaited]
                name_respondents(self.folder, draft, list(marks.slots), awaited)
            if self.decisions.entries != load_decisions(self.folder.decisions).entries:
                save_decisions(draft.decisions, self.decisions)
            self.ledger.marked_from = self._digest()
            stored.save(draft.ledger, self.ledger)
            self.refuse_if_held()
        self.is_published = True
        return marks, cases

    def catch_up(self) -> None:
        """Marks again if anything has changed since the marks were written."""
        if self.is_published or not self.has_begun:
            return
        if self.ledger.marked_from != self._digest() or not self.folder.marks.exists():
            self.refuse_if_held()
            self.publish()
            print(
                "\n  ".join(["The marks have been brought up to date.", *self.notes]),
                file=sys.stderr,
            )

    def refuse_if_held(self) -> None:
        staging.refuse_if_held(sorted(self.folder.marks.glob("*")))

    def _combine(self, correcting: Kept | None = None) -> Combined:
        files = [
            (replace(kept, stance="corrects") if kept == correcting else kept, rows)
            for kept, rows in self.files.read()
        ]
        matcher = Matcher(self.issued, self.decisions, [row for _, rows in files for row in rows])
        return Combined(files, self.issued, matcher)

    def _change_keys(self) -> None:
        """The solutions change in one step with the decision."""
        from quizgen.classroom.keys.solutions import rewrite_solutions  # slow to load

        before, self.issued = self.issued, corrected(self.folder, self._as_issued, self.decisions)
        self._graded, self._combined = {}, None
        with staging.changing(self.folder) as draft:
            rewrite_solutions(self.folder, draft, before, self.issued)
            save_decisions(draft.decisions, self.decisions)

    def _work_out(self, rows: list[Submission]) -> ClassResults:
        # Marks that an earlier version gave out stand until their file is marked again.
        accepted = {line.row.source for line in self.combined().lines if line.kept.upgraded}
        settings, signatures = self.ledger.settings, self._signatures()
        return work_out(
            self.issued,
            rows,
            settings,
            self.decisions,
            self._graded,
            signatures,
            accepted,
            self.points.read(),
        )

    def _signatures(self) -> Signatures:
        if not self._signed or self._signed[0] is not self.issued:
            self._signed = self.issued, Signatures(AnswerIndex(self.issued.papers))
        return self._signed[1]

    def _totals(self, rows: list[Submission]) -> dict[str, tuple[float | None, str]]:
        return {each.student.id: (each.total, each.status) for each in self._work_out(rows).results}

    def _digest(self) -> str:
        with self.folder.issued.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        for kept in self.files.counting:
            digest.update(self.files.content(kept.copy))
        digest.update(msgspec.json.encode(self.points.counting) if self.points.counting else b"")
        place = repr(self.folder.root.resolve())  # the mail-merge list gives full paths
        inputs = self.files.counting, self.ledger.settings, self.decisions.entries, place
        digest.update(msgspec.json.encode(inputs))
        return digest.hexdigest()[:16]

    def _upgrade(self, rows: list[Submission]) -> None:
        self.decisions = upgrade.tied_to_rows(self.decisions, rows)
        matcher = Matcher(self.issued, self.decisions, rows)
        self.files.keep_earlier_rows(upgrade.rows_that_ranked(rows, matcher))
        self.ledger.format, self.ledger.submissions = FORMAT, msgspec.UNSET


@contextmanager
def marking_run(root: Path) -> Iterator[Run]:
    """Even if the command is refused, it leaves marks that are up to date."""
    folder = Folder(root)
    with staging.opened(folder):
        run = Run(folder)
        run.refuse_if_held()
        try:
            yield run
        except QuizgenError:
            with suppress(QuizgenError, OSError):
                Run(folder).catch_up()
            raise
        run.catch_up()


def catch_up(root: Path) -> None:
    """For a command whose own work does not need the marks, and goes on if they are stuck."""
    folder = Folder(root)
    if folder.ledger.exists() or folder.responses.exists():
        with staging.opened(folder):
            try:
                Run(folder).catch_up()
            except QuizgenError as error:
                print(f"Note: the marks may be out of date. {error}", file=sys.stderr)
