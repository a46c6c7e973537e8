"""Records a decision that changes keys, and says what came of it."""

from collections import Counter
from typing import TYPE_CHECKING

from quizgen.classroom.issued import Issued, slots
from quizgen.classroom.keys.corrections import papers_covered
from quizgen.classroom.marking_run import Run
from quizgen.classroom.messages import listed, prose_line, quoted, shell_word
from quizgen.classroom.review.decisions import Rekey, Ruling, Undo
from quizgen.cli.mark_summary import record
from quizgen.english import counted

if TYPE_CHECKING:
    from quizgen.classroom.keys.rekeying import NewKeys


def change_keys(run: Run, decision: Rekey | Undo, notes: list[str]) -> None:
    before = run.issued
    record(run, decision)
    keys = _changed_keys(before, run.issued)
    by_part = f" ({listed(f'{count} in {label}' for label, count in sorted(keys.items()))})"
    print(f"{counted(keys.total(), 'key')} changed{by_part if len(keys) > 1 else ''}.")
    for note in [f"The solutions in {run.folder.solutions} are up to date.", *notes]:
        print(f"  {note}")


def rekey_notes(run: Run, number: int, found: "NewKeys") -> list[str]:
    questions = run.issued.sample()
    question, place = questions[number - 1], shell_word(run.folder.root)
    notes = []
    if found.rewording:
        then, now = (prose_line(text, 400) for text in found.rewording)
        notes.append(
            "The template's wording has changed. The papers keep theirs, so check that both ask "
            f"the same.\n    Printed: {then}\n    Now:     {now}"
        )
    if found.copied:
        ids = list(dict.fromkeys(id for some in found.copied.values() for id in some))
        notes.append(
            f"The template did not draw {listed(map(quoted, found.copied))} as printed, so the "
            f"printed values were put into its formulas: {listed(ids)}."
        )
    for requirement, ids in found.unmet.items():
        notes.append(
            f"The template would not issue these papers' numbers now, as they fail "
            f"{quoted(requirement)}: {listed(ids)}. Check that their keys make sense."
        )
    labels = question.labels(number)
    by_hand = [
        at
        for at, each in run.decisions.standing.items()
        if isinstance(each, Ruling) and each.part in labels and each.points is not None
    ]
    if by_hand:
        notes.append(
            f"Points that you set on this question stay (decision {listed(by_hand, 30)}). To have "
            f"the new key decide: quizgen undo {place} N"
        )
    on_sheets = {label for sheet in run.points.read() for row in sheet for label in row.given}
    parts = (slot for slot in slots(questions) if slot.number == number and not slot.is_by_hand)
    if keyed := [slot.label for slot in parts if slot.label in on_sheets]:
        notes.append(f"Points given by hand for {listed(keyed)} stay. Check them by the new key.")
    if quiz := run.issued.quiz:
        notes.append(
            f"The quiz on {quiz.platform.title()} still has the old key, and so has any working "
            "that it shows. The upload and the feedback go by the new one."
        )
    if voided := [label for label in labels if label in run.decisions.voided]:
        notes.append(f"{listed(voided)} stays void. `quizgen undo {place}` lists the decision.")
    rekeyed = {number, *(each.question for each in run.decisions.rekeys)}
    for other, each in enumerate(questions, 1):
        if each.template == question.template and other not in rekeyed:
            notes.append(f"Question {other} has the same template: quizgen rekey {place} {other}")
    return notes


def undo_notes(run: Run, rekey: Rekey) -> list[str]:
    covered = papers_covered(run.folder, run.issued, rekey)
    late = [paper.id for paper in run.issued.papers if paper.id not in covered]
    return [f"Added since that rekey, so keeping their keys: {listed(late)}."] * bool(late)


def _changed_keys(before: Issued, after: Issued) -> Counter[str]:
    """How many, by part."""
    return Counter(
        old.label
        for papers in zip(before.papers, after.papers, strict=True)
        for old, new in zip(*(slots(paper.read()) for paper in papers), strict=True)
        if old.part.answer != new.part.answer
    )
