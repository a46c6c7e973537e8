"""The responses command."""

from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.mark import FolderArgument

if TYPE_CHECKING:
    from quizgen.classroom.marking_run import Run


def responses(
    folder: FolderArgument,
    remove: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Take this file out, by number or name. May repeat."),
    ] = None,
) -> None:
    """List the response files that count, or take one out."""
    from quizgen.classroom.marking_run import marking_run
    from quizgen.cli.mark_summary import print_summary

    with marking_run(folder) as run:
        if not remove:
            _print_files(run)
            return
        sheets = {name: run.points.find(name) for name in remove}
        files = dict.fromkeys(run.files.find(name) for name in remove if not sheets[name])
        copies = dict.fromkeys(filter(None, sheets.values()))
        for copy in copies:
            run.points.take_out(copy)
        for copy in files:
            run.files.take_out(copy)
        result = run.publish()
        for copy in [*files, *copies]:
            print(f"{copy} no longer counts. It is now in {run.folder.taken_out}.")
        print_summary(run, *result, brief=True)


def _print_files(run: "Run") -> None:
    from collections import Counter

    from quizgen.classroom.messages import listed, shell_word, shown
    from quizgen.classroom.reports.file_notes import replacements
    from quizgen.cli.mark_summary import as_options
    from quizgen.english import counted

    if not run.files.counting and not run.points.counting:
        print("No response file counts.")
        return
    combined = run.combined()
    counting = set(map(id, run.assess()[0].selection.counting.values()))
    used = Counter(line.kept.copy for line in combined.lines if id(line.row) in counting)
    if combined.effects:
        print(f"The marks come from these files in {run.folder.responses}, in this order:")
    for effect in combined.effects:
        kept = effect.kept
        print(f"  {shown(kept.copy)}: {counted(effect.rows, 'row')}, {used[kept.copy]:,} counting")
        for line in replacements(effect):
            print(f"    {line}")
        if options := as_options(kept.reading) + [f"--{kept.stance}"] * bool(kept.stance):
            print(f"    given with {' '.join(options)}")
    if run.points.counting:
        print(f"Points given by hand come from these sheets in {run.folder.points}, in this order:")
    for copy in run.points.counting:
        rows = [row.given for row in run.points.rows(copy) if row.given]
        labels = dict.fromkeys(label for given in rows for label in given)
        print(f"  {shown(copy)}: {counted(len(rows), 'student')}, for {listed(labels, 30)}")
        if options := as_options(run.points.reading(copy)):
            print(f"    given with {' '.join(options)}")
    if options := as_options(run.ledger.settings):
        print(f"Remembered: {' '.join(options)}")
    print(f"To take a file out: quizgen responses {shell_word(run.folder.root)} --remove NUMBER")
