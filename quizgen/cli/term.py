"""The term command."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.errors import QuizgenError


def term(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="The worksheets, earliest first.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The table to write: .csv or .xlsx.")],
) -> None:
    """Put several worksheets' marks in one table, with each student's weak spots."""
    from quizgen.classroom.messages import listed, shell_word, who
    from quizgen.classroom.tables.write import write_csv, write_xlsx
    from quizgen.classroom.term.gathering import gather
    from quizgen.classroom.term.students_table import term_table
    from quizgen.english import counted
    from quizgen.render.plain import printable

    _check_place(out)
    sheets, notes = gather(folders)
    table = term_table(sheets)
    out.parent.mkdir(parents=True, exist_ok=True)
    if out.suffix.lower() == ".csv":
        write_csv(out, [table.header, *table.rows], for_excel=False)
    else:
        write_xlsx(out, [table.header, *table.rows])
    lines = [f"Wrote {out}: {counted(len(table.rows), 'student')}."]
    for sheet in sheets:
        handed_in = sum(work.handed_in for work in sheet.work)
        lines.append(f"  {sheet.root}: out of {sheet.out_of}, {handed_in} handed in")
        if sheet.open_cases:
            notes.append(
                f"{sheet.root} has {counted(sheet.open_cases, 'open case')}, so totals may change. "
                f"Run `quizgen settle {shell_word(sheet.root)}`."
            )
        if waiting := sum(work.awaits_points for work in sheet.work):
            notes.append(
                f"{sheet.root} awaits points for {counted(waiting, 'student')}, so it is not in "
                "their totals yet."
            )
    if table.stopped:
        lines.append(f"Stopped handing in: {listed(map(who, table.stopped))}.")
    for line in (*lines, *notes, *table.notes):
        print(printable(line))


def _check_place(out: Path) -> None:
    from quizgen.classroom.folder import Folder
    from quizgen.classroom.term.students_table import is_term_table

    if out.suffix.lower() not in (".csv", ".xlsx") or out.is_dir():
        raise QuizgenError(f"--out takes a file that ends in .csv or .xlsx. It was given {out}.")
    above = out.resolve().parents
    for folder in map(Folder, above):
        if folder.issued.is_file() and folder.handout in above:
            raise QuizgenError(
                f"{out} would put everyone's marks in {folder.handout}, which goes to students. "
                "Give --out a place outside it."
            )
        if folder.issued.is_file() and {folder.marks, folder.responses, folder.points} & set(above):
            raise QuizgenError(
                f"{out} is among the files that marking keeps. Give --out another place."
            )
    if out.exists() and not is_term_table(out):
        raise QuizgenError(
            f"{out} is there already, and is not a table that `term` wrote. Give --out another "
            "name, or delete that file first."
        )
