"""The commands that record an instructor's decision and then mark again."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.mark import FolderArgument

NoteOption = Annotated[str, typer.Option(metavar="TEXT", help="Shown on the students' feedback.")]
ReadAsOption = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help="Mark this in place of what was typed, by each one's key."),
]


def settle(
    folder: FolderArgument,
    case: Annotated[
        int | None,
        typer.Argument(metavar="CASE", help="A case's number. With none, each is asked in turn."),
    ] = None,
    read_as: ReadAsOption = None,
    points: Annotated[str | None, typer.Option(metavar="N", help="Give these points.")] = None,
    as_typed: Annotated[
        bool, typer.Option("--as-typed", help="Mark a changed answer as it now stands.")
    ] = False,
    student: Annotated[str | None, typer.Option(metavar="ID", help="Whose row it is.")] = None,
    paper: Annotated[
        str | None, typer.Option(metavar="N", help="The paper they had: its number or id.")
    ] = None,
    ignore: Annotated[bool, typer.Option("--ignore", help="Leave the row out.")] = False,
    zero_unreadable: Annotated[
        bool, typer.Option("--zero-unreadable", help="No points for each open unreadable answer.")
    ] = False,
    note: NoteOption = "",
) -> None:
    """Decide the cases on the review list, and mark again."""
    options = {
        "--read-as": read_as,
        "--points": points,
        "--student": student,
        "--paper": paper,
        "--as-typed": "" if as_typed else None,
        "--ignore": "" if ignore else None,
    }
    given = [(option, value) for option, value in options.items() if value is not None]
    if zero_unreadable and (given or case is not None):
        raise typer.BadParameter("--zero-unreadable takes no case, and no other way to settle.")
    if len(given) > (case is not None):
        raise typer.BadParameter("give a case's number and one way to settle it.")
    from quizgen.classroom.review import deciding
    from quizgen.cli.mark_summary import deciding_run, record
    from quizgen.cli.settle_by_asking import settle_by_asking

    with deciding_run(folder) as run:
        if case is not None and given:
            marks, cases = run.assess()
            answer = deciding.Settlement(*given[0], note)
            record(run, deciding.settle(marks, deciding.find_case(cases, case), answer))
        elif not zero_unreadable:
            settle_by_asking(run, case, note)
        elif decisions := deciding.zero_unreadable(*run.assess(), note):
            record(run, *decisions)
        else:
            print("No unreadable answer is open.")


def override(
    folder: FolderArgument,
    student: Annotated[str, typer.Argument(metavar="STUDENT", help="An id or e-mail address.")],
    part: Annotated[str, typer.Argument(metavar="PART", help="As on the paper: 1a, 2.")],
    points: Annotated[str | None, typer.Argument(metavar="POINTS", help="The new mark.")] = None,
    read_as: ReadAsOption = None,
    note: NoteOption = "",
) -> None:
    """Set one student's points for one part, and mark again."""
    if (points is None) == (read_as is None):
        raise typer.BadParameter("give either POINTS or --read-as TEXT.")
    from quizgen.classroom.review import deciding
    from quizgen.cli.mark_summary import deciding_run, record

    option = "--read-as" if points is None else "--points"
    answer = deciding.Settlement(option, points or read_as or "", note)
    with deciding_run(folder) as run:
        record(run, deciding.override(run.assess()[0], student, part, answer))


def void(
    folder: FolderArgument,
    question: Annotated[
        str, typer.Argument(metavar="QUESTION", help="A question (3) or one part (3b).")
    ],
    note: NoteOption = "",
) -> None:
    """Take a question out of every total, and mark again."""
    from quizgen.classroom.review import deciding
    from quizgen.cli.mark_summary import deciding_run, record

    with deciding_run(folder) as run:
        record(run, deciding.void(run.assess()[0], question, note))


def undo(
    folder: FolderArgument,
    decision: Annotated[
        int | None,
        typer.Argument(metavar="DECISION", help="Its number. With none, they are listed."),
    ] = None,
) -> None:
    """List your marking decisions, or take one back and mark again."""
    if decision is not None:
        _undo(folder, decision)
        return
    from quizgen.classroom.folder import Folder
    from quizgen.classroom.marking_run import catch_up
    from quizgen.classroom.messages import shell_word
    from quizgen.classroom.review.decisions import describe, load_decisions
    from quizgen.classroom.staging import require_issued

    require_issued(Folder(folder))
    catch_up(folder)
    standing = load_decisions(Folder(folder).decisions).standing
    for number, each in standing.items():
        print(f"Decision {number}: {describe(each)}.")
    print(f"To take one back: quizgen undo {shell_word(folder)} N" if standing else "No decisions.")


def _undo(folder: Path, number: int) -> None:
    from quizgen.classroom.review import deciding
    from quizgen.classroom.review.decisions import Rekey
    from quizgen.cli.mark_summary import deciding_run, record
    from quizgen.cli.rekey_summary import change_keys, undo_notes

    with deciding_run(folder) as run:
        undoing = deciding.undo(run.decisions, number)
        if isinstance(undone := run.decisions.standing[number], Rekey):
            change_keys(run, undoing, undo_notes(run, undone))
        else:
            record(run, undoing)
