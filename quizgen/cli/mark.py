"""The mark command."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from quizgen.cli.flags import EncodingOption, Platform
from quizgen.errors import QuizgenError

_MOST_POINTS = 100_000
_AMOUNT = re.compile(r"[0-9]{1,6}([.,][0-9]{1,2})?")

FolderArgument = Annotated[Path, typer.Argument(metavar="DIR", help="The worksheet's folder.")]


def mark(
    folder: FolderArgument,
    responses: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="RESPONSES",
            help="Tables of answers, or a quiz's download. With none, type one paper's here.",
        ),
    ] = None,
    points: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Points given by a person, as in private/points.xlsx. May repeat."
        ),
    ] = None,
    due: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help='Later rows do not count: "2026-10-05 17:00", or none. Default: as printed.',
        ),
    ] = None,
    late_penalty: Annotated[
        str | None,
        typer.Option(
            metavar="PERCENT",
            help="Late rows count, less this much for each day or part of one. Or none.",
        ),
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
    out_of: Annotated[
        str | None,
        typer.Option(metavar="N", help="Scale the upload's marks to this maximum. Or none."),
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Mark the answers that are already stored once more.")
    ] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Take out the responses marked before. Decisions stay.")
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
    encoding: EncodingOption = None,
    paper: Annotated[
        str | None, typer.Option(metavar="ID", help="With no file: the paper that you did.")
    ] = None,
) -> None:
    """Mark a class's answers, or one paper's at the terminal."""
    from quizgen.classroom.marking_run import catch_up, marking_run
    from quizgen.classroom.responses.ledger import Settings, Stance
    from quizgen.classroom.tables.table import FileOptions

    reading = FileOptions(id_column, tuple(ignore_column or ()), encoding=encoding)
    lacks_a_table = reading != FileOptions() and not (responses or points)
    if lacks_a_table or (not responses and (fresh or corrects or adds)):
        raise typer.BadParameter("options about a response file, such as --fresh, need that file.")
    if corrects and adds:
        raise typer.BadParameter("use --corrects or --adds, not both.")
    remembered = (due, late_penalty, gradebook, assignment, out_of, dates)
    if not (responses or points or again or any(remembered)):
        from quizgen.cli.mark_alone import mark_alone

        catch_up(folder)
        mark_alone(folder, paper)
        return
    if paper:
        raise typer.BadParameter("--paper is for typing answers at the terminal, with no file.")

    from msgspec.structs import replace

    from quizgen.classroom.grading.deadlines import class_due, stored_time
    from quizgen.classroom.tables.times import read_due
    from quizgen.cli.mark_summary import print_summary

    with marking_run(folder) as run:
        before, quiz = run.ledger.settings, run.issued.quiz
        order = dates or before.dates
        platforms = gradebook or before.gradebooks or ([Platform(quiz.platform)] if quiz else [])
        if due is not None:
            due = "" if due.lower() == "none" else stored_time(read_due(due, order))
        run.ledger.settings = settings = Settings(
            due=before.due if due is None else due,
            dates=order,
            gradebooks=tuple(dict.fromkeys(map(str, platforms))),
            assignment=(assignment or "").strip() or before.assignment,
            out_of=_amount("--out-of", out_of, before.out_of, 0.01, _MOST_POINTS),
            late_penalty=_amount("--late-penalty", late_penalty, before.late_penalty, 0, 100, "%"),
        )
        if late_penalty and settings.late_penalty and not class_due(run.issued, settings):
            raise QuizgenError('--late-penalty needs a due time, such as --due "2026-10-05 17:00".')
        for kept in run.files.counting if fresh else ():
            run.files.take_out(kept.copy)
        if responses:
            stance: Stance | None = "corrects" if corrects else "adds" if adds else None
            run.take(responses, replace(reading, dates=order), stance, force)
        elif dates:
            run.files.read_all_with(dates=dates)
        for path in points or ():
            run.notes += run.points.keep(path, reading)
        print_summary(run, *run.publish(reuse_feedback=not again))


def _amount(
    option: str, text: str | None, before: float | None, least: float, most: int, unit: str = ""
) -> float | None:
    """A remembered number, which `none` lifts."""
    if text is None:
        return before
    if text.strip().lower() == "none":
        return None
    digits = text.strip().removesuffix(unit).strip().replace(",", ".")
    if not _AMOUNT.fullmatch(digits) or not least <= float(digits) <= most:
        raise QuizgenError(
            f"{option} takes a number from {least} to {most}, such as 10 or 2.5, or none. "
            f"It was given {text[:40]!r}."
        )
    return float(digits)
