"""Gathers the commands, and turns bad input into a message and exit status 1."""

import io
import sys
from functools import partial

import typer

from quizgen.cli import decide, export, mark, practice, progress, responses, serve, worksheet
from quizgen.cli.check import check
from quizgen.cli.extend import extend
from quizgen.cli.generate import generate
from quizgen.cli.grouped_help import GroupedHelp
from quizgen.cli.learn import learn
from quizgen.cli.listing import list_templates
from quizgen.cli.rekey import rekey
from quizgen.cli.reprint import reprint
from quizgen.cli.site import site
from quizgen.cli.solve import solve
from quizgen.cli.term import term
from quizgen.errors import QuizgenError
from quizgen.render.plain import printable
from quizgen.tuning import tune_process, with_roomy_stack

app = typer.Typer(
    name="quizgen",
    cls=GroupedHelp,
    help="Practice questions and exact marking for decision trees and boosting.",
    epilog="New here? Try `quizgen practice`. Every command takes --help.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

for_students = partial(app.command, rich_help_panel="For students")
for_students()(practice.practice)
for_students()(serve.serve)
for_students()(learn)
for_students()(progress.progress)
app.add_typer(solve, name="solve", rich_help_panel="For students")

for_setting = partial(app.command, rich_help_panel="For instructors, to set work")
for_setting()(worksheet.worksheet)
for_setting("list")(list_templates)
for_setting()(reprint)
for_setting()(export.export)
for_setting()(site)

for_marking = partial(app.command, rich_help_panel="For instructors, to mark it")
for_marking()(mark.mark)
for_marking()(decide.settle)
for_marking()(decide.override)
for_marking()(decide.void)
for_marking()(extend)
for_marking()(rekey)
for_marking()(decide.undo)
for_marking()(responses.responses)
for_marking()(term)

for_authors = partial(app.command, rich_help_panel="For authors")
for_authors()(generate)
for_authors()(check)


@with_roomy_stack
def main() -> None:
    tune_process()
    sys.stdin = sys.stdin or io.StringIO()  # None if the caller closed it
    # Questions need Greek letters, which the local encoding of a pipe or a file may lack.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="quizgen")
    except QuizgenError as error:
        sys.exit(printable(f"Error: {error}"))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(
            printable(f"Error: {place}{error.strerror or error}. Check the path and try again.")
        )
