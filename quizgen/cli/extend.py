"""The extend command."""

from typing import Annotated

import typer

from quizgen.cli.mark import FolderArgument


def extend(
    folder: FolderArgument,
    student: Annotated[str, typer.Argument(metavar="ID", help="An id or e-mail address.")],
    time: Annotated[str, typer.Argument(metavar="TIME", help='As for --due: "2026-10-07 17:00".')],
) -> None:
    """Give one student a later due time, and mark again."""
    from quizgen.classroom.grading.deadlines import class_due
    from quizgen.classroom.marking_run import marking_run
    from quizgen.classroom.owners.matching import Matcher
    from quizgen.classroom.reports.late_notes import late_notes
    from quizgen.classroom.review.extending import extension
    from quizgen.cli.mark_summary import print_summary, record

    with marking_run(folder) as run:
        settings = run.ledger.settings
        matcher = Matcher(run.issued, run.decisions, run.combined().rows)
        decision = extension(run.issued, matcher, settings, student, time)
        if run.has_begun:
            run.try_out(decision)
        record(run, decision)
        if not class_due(run.issued, settings):
            print("It takes effect when you mark with --due.")
        if run.has_begun:
            marks, cases = run.publish()
            run.notes += late_notes(marks)
            print_summary(run, marks, cases, brief=True)
