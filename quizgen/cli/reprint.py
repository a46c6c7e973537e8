"""The reprint command."""

from typing import Annotated

import typer

from quizgen.cli.handing_in import DueOption, FormLinkOption, handing_in
from quizgen.cli.mark import FolderArgument
from quizgen.render.formats import Format


def reprint(
    folder: FolderArgument,
    paper: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A student's id or a paper's number. Default: all."),
    ] = None,
    large: Annotated[bool, typer.Option("--large", help="In large print.")] = False,
    format: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="Default: as issued.")
    ] = None,
    form_link: FormLinkOption = None,
    due: DueOption = None,
) -> None:
    """Print issued papers again, with the same questions."""
    from quizgen.classroom.folder import Folder
    from quizgen.classroom.marking_run import catch_up
    from quizgen.classroom.messages import path_list, shell_word
    from quizgen.classroom.papers.reprinting import reprint_papers
    from quizgen.english import counted

    count, made = reprint_papers(
        Folder(folder), paper or [], large, format, handing_in(form_link, due)
    )
    print(f"Reprinted {counted(count, 'paper')}{' in large print' * large}.")
    print(path_list(made))
    if due and paper:
        print("Marking keeps the class's deadline. To move a student's:")
        print(f"  quizgen extend {shell_word(folder)} ID TIME")
    elif due:
        catch_up(folder)
