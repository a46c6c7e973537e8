"""The command that corrects a key after the papers have gone out."""

from typing import Annotated

import typer

from quizgen.cli.mark import FolderArgument


def rekey(
    folder: FolderArgument,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="Its number on the paper.")],
    template: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="The corrected template, if it is in another file."),
    ] = None,
) -> None:
    """Correct a question's keys from its template, and mark again."""
    from quizgen.authoring.loading.library import TEMPLATES
    from quizgen.classroom.keys import rekeying
    from quizgen.classroom.keys.corrections import save_correction
    from quizgen.classroom.keys.own_keys import own_correction
    from quizgen.classroom.keys.reworded import nothing_to_correct, unchanged
    from quizgen.classroom.keys.templates import find_template
    from quizgen.classroom.marking_run import marking_run
    from quizgen.classroom.papers.own_questions import OWN_SKILL
    from quizgen.classroom.review.decisions import Rekey
    from quizgen.cli.mark_summary import print_summary
    from quizgen.cli.rekey_summary import change_keys, rekey_notes

    with marking_run(folder) as run:
        number = rekeying.question_number(run.issued, question)
        if run.issued.sample()[number - 1].skill == OWN_SKILL:
            path, found = own_correction(run.issued, run.decisions, number, template)
            source = str(path)
        else:
            source, corrected = find_template(run.issued, run.decisions, number, template)
            is_built_in = not template and corrected.path.is_relative_to(TEMPLATES)
            if is_built_in and (said := nothing_to_correct(run.issued, number, corrected)):
                print(said)
                return
            path, found = corrected.path, rekeying.correction(run.issued, number, corrected)
        if not found.changes:
            print(unchanged(path, number))
            return
        name = save_correction(run.folder, number, found.questions, path.read_bytes())
        change_keys(run, Rekey(number, name, source), rekey_notes(run, number, found))
        if run.has_begun:
            print_summary(run, *run.publish(), brief=True)
