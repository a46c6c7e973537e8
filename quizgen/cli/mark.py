"""The mark command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from quizgen.cli.options import Platform

FolderArgument = Annotated[Path, typer.Argument(metavar="DIR", help="The worksheet's folder.")]


def mark(
    folder: FolderArgument,
    responses: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="RESPONSES",
            help="CSV, TSV or xlsx files of answers. With none, type one paper's answers here.",
        ),
    ] = None,
    due: Annotated[
        str | None,
        typer.Option(metavar="TIME", help='Later rows do not count: "2026-10-05 17:00", or none.'),
    ] = None,
    gradebook: Annotated[
        list[Platform] | None,
        typer.Option(
            metavar="canvas|moodle",
            case_sensitive=False,
            help="Also write this platform's upload file.",
        ),
    ] = None,
    assignment: Annotated[
        str | None, typer.Option(metavar="NAME", help="The assignment that the upload is for.")
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Mark the answers that are already stored once more.")
    ] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Take out the files marked before. Decisions stay.")
    ] = False,
    corrects: Annotated[
        bool,
        typer.Option("--corrects", help="Where it is unclear, the file corrects earlier rows."),
    ] = False,
    adds: Annotated[
        bool, typer.Option("--adds", help="The file adds rows, and corrects no earlier one.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Go on though a file seems to be another worksheet's.")
    ] = False,
    dates: Annotated[
        Literal["day-first", "month-first"] | None,
        typer.Option(help="How to read a date such as 10/5/2026."),
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The one column that says who a row is from.")
    ] = None,
    ignore_column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A numbered column that holds no answer. May repeat."),
    ] = None,
    paper: Annotated[
        str | None, typer.Option(metavar="ID", help="With no file: the paper that you did.")
    ] = None,
) -> None:
    """Mark a class's answers, or one paper's at the terminal."""
    from quizgen.classroom.marking_run import catch_up, marking_run
    from quizgen.classroom.marks.ledger import Reading, Settings, Stance

    reading = Reading(id_column, tuple(ignore_column or ()), dates)
    if not responses and (fresh or corrects or adds or reading != Reading(dates=dates)):
        raise typer.BadParameter("options about a response file, such as --fresh, need that file.")
    if corrects and adds:
        raise typer.BadParameter("use --corrects or --adds, not both.")
    if not (responses or again or due or gradebook or assignment or dates):
        from quizgen.cli.mark_alone import mark_alone

        catch_up(folder)
        mark_alone(folder, paper)
        return
    if paper:
        raise typer.BadParameter("--paper is for typing answers at the terminal, with no file.")

    from msgspec.structs import replace

    from quizgen.classroom.tables.times import read_due
    from quizgen.cli.mark_summary import print_summary

    with marking_run(folder) as run:
        before = run.ledger.settings
        dates = dates or before.dates
        if due is not None:
            due = "" if due.lower() == "none" else read_due(due, dates).isoformat()
        run.ledger.settings = Settings(
            due=before.due if due is None else due,
            dates=dates,
            gradebooks=tuple(dict.fromkeys(map(str, gradebook or before.gradebooks))),
            assignment=(assignment or "").strip() or before.assignment,
        )
        for kept in run.files.counting if fresh else ():
            run.files.take_out(kept)
        if responses:
            stance: Stance | None = "corrects" if corrects else "adds" if adds else None
            run.take(responses, replace(reading, dates=dates), stance, force)
        elif reading.dates:
            run.files.read_all_with(dates=dates)
        print_summary(run, *run.publish(reuse_feedback=not again))
