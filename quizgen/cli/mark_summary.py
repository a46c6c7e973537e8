"""What marking prints: a decision, the result, the files, the cases to review and the next step."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from quizgen.classroom.grading.results import ClassResults
from quizgen.classroom.marking_run import Run, marking_run
from quizgen.classroom.messages import decimal, listed, path_list, shell_word
from quizgen.classroom.papers.notes import address_notes, font_notes
from quizgen.classroom.reports.late_notes import due_notes, late_notes
from quizgen.classroom.reports.marks_folder import upload_path
from quizgen.classroom.reports.row_notes import row_notes
from quizgen.classroom.review.cases import Case
from quizgen.classroom.review.decisions import Decision, Owner, Undo, describe
from quizgen.english import counted
from quizgen.render.plain import printable

_MOST_CASES_SHOWN = 8


@contextmanager
def deciding_run(root: Path) -> Iterator[Run]:
    """A run that ends by marking again, if marking has begun."""
    with marking_run(root) as run:
        yield run
        if run.has_begun:
            print_summary(run, *run.publish(), brief=True)


def record(run: Run, *decisions: Decision) -> None:
    for decision in decisions:
        if isinstance(decision, Owner) and run.points.counting:  # two rows' points may then clash
            run.try_out(decision)
    for number, decision in enumerate(decisions, run.decide(*decisions)):
        if isinstance(decision, Undo):
            print(f"Decision {decision.decision} is taken back.")
        else:
            undo = f"quizgen undo {shell_word(run.folder.root)} {number}"
            print(f"Decision {number}: {describe(decision)}. To take it back: {undo}")


def print_summary(run: Run, marks: ClassResults, cases: list[Case], brief: bool = False) -> None:
    """`brief` leaves out what an earlier run has already said."""
    totals = marks.totals
    line = f"Marked {len(totals)} of {counted(len(marks.results), 'student')}"
    if totals:
        line += f": mean {decimal(marks.mean)} out of {marks.out_of}"
        line += f", from {decimal(min(totals))} to {decimal(max(totals))}"
    print(f"{line}.")
    for note in run.notes if brief else run.notes + _notes(run, marks):
        print(f"  {printable(note)}")
    if not brief:
        print(f"\n{_files(run)}")
    print()
    if cases:
        _print_cases(run, marks, cases)
    if any(result.awaited for result in marks.results):
        _print_awaited(run, marks)
    elif not cases:
        _print_next_step(run)


def as_options(options: msgspec.Struct) -> list[str]:
    """Stored options, as they would be typed."""
    return [
        f"--{name.replace('gradebooks', 'gradebook').replace('_', '-')} "
        + ("none" if each == "" else shell_word(each))
        for name, value in msgspec.to_builtins(options).items()
        for each in (value if isinstance(value, tuple | list) else [value])
    ]


def _notes(run: Run, marks: ClassResults) -> list[str]:
    notes = due_notes(marks, run.ledger.settings)
    notes += row_notes(marks.selection, marks.deadlines.due) + late_notes(marks)
    if absent := [each.student.id for each in marks.results if each.status == "no response"]:
        notes.append(f"No response: {listed(absent)}.")
    if unknown := [each.student.id for each in marks.results if each.parts and not each.paper]:
        notes.append(f"No paper number, so no feedback sheet: {listed(unknown)}.")
    notes += [
        f"{copy} counts where a later sheet of its name is empty, since they share few cells. If "
        f"that one replaces it: quizgen responses {shell_word(run.folder.root)} --remove "
        f"{shell_word(copy)}"
        for copy in marks.spared_sheets
    ]
    if voided := [label for label in marks.slots if label in marks.decisions.voided]:
        notes.append(f"Void: {listed(voided)}.")
    students = [each.student for each in marks.results if each.parts]
    named_on_pdfs = students if marks.issued.options.format == "pdf" else []
    notes += font_notes(marks.issued.heading, named_on_pdfs, "mark with --again")
    if marks.issued.quiz:  # nothing is sent by e-mail
        return notes
    return notes + address_notes(students, on_roster=marks.issued.roster is not None)


def _files(run: Run) -> str:
    folder = run.folder
    return path_list(
        {
            folder.marks / "gradebook.csv": "points a part (gradebook.xlsx for a spreadsheet)",
            upload_path(folder, "canvas"): "for Canvas: Grades, Import",
            upload_path(folder, "moodle"): "for Moodle: Grades, Import, CSV file",
            folder.feedbacks: "a sheet for each student (see mail-merge.csv)",
            folder.marks / "report.pdf": "the class on one page",
            folder.marks / "review.csv": "what needs a person",
            folder.marks / "rows.csv": "what became of every row",
            folder.points: f"{counted(len(run.points.counting), 'sheet')} of points, kept",
            folder.responses: f"{counted(len(run.files.counting), 'response file')}, kept "
            f"(quizgen responses {shell_word(folder.root)})",
        }
    )


def _print_cases(run: Run, marks: ClassResults, cases: list[Case]) -> None:
    place = shell_word(run.folder.root)
    waiting = sum(result.is_in_review for result in marks.results)
    held = f" Until then, uploads have no mark for {counted(waiting, 'student')}."
    print(f"{counted(len(cases), 'case')} to review.{held if waiting else ''}")
    for case in cases[:_MOST_CASES_SHOWN]:
        print(f"  {case.heading}\n    {case.why}")
        print(f"    quizgen settle {place} {case.number} {'  or  '.join(case.choices)}")
    if more := len(cases[_MOST_CASES_SHOWN:]):
        print(f"  And {more} more in review.csv.")
    print(f"\nNext, go through them one by one: quizgen settle {place}")


def _print_awaited(run: Run, marks: ClassResults) -> None:
    waiting = [result for result in marks.results if result.awaited]
    print(f"No total and no upload for {counted(len(waiting), 'student')} until these have points:")
    labels_of: dict[tuple[str, ...], list[str]] = {}
    for label in marks.slots:
        if ids := tuple(result.student.id for result in waiting if label in result.awaited):
            labels_of.setdefault(ids, []).append(label)
    for ids, labels in labels_of.items():
        print(f"  {', '.join(labels)}: {listed(ids)}")
    place, sheet = shell_word(run.folder.root), shell_word(run.folder.points_sheet)
    print(f"Type them in, with 0 for no answer. Then: quizgen mark {place} --points {sheet}")


def _print_next_step(run: Run) -> None:
    folder, platforms = run.folder, run.ledger.settings.gradebooks
    place = shell_word(folder.root)
    print("Nothing to review.")
    if platforms:
        print(f"Next, import {listed(upload_path(folder, each).name for each in platforms)}.")
    else:
        print(f'For an upload: quizgen mark {place} --gradebook canvas --assignment "NAME"')
    print(f"To change a mark: quizgen override {place} STUDENT PART POINTS")
    print(f"To drop a question: quizgen void {place} QUESTION")
