"""Gathers the commands, and turns bad input into a message and exit status 1."""

import io
import sys

import typer

from quizgen.cli import decide, export, mark, practice, progress, responses, serve, worksheet
from quizgen.cli.check import check
from quizgen.cli.extend import extend
from quizgen.cli.generate import generate
from quizgen.cli.learn import learn
from quizgen.cli.listing import list_templates
from quizgen.cli.rekey import rekey
from quizgen.cli.reprint import reprint
from quizgen.cli.solve import solve
from quizgen.cli.term import term
from quizgen.errors import QuizgenError
from quizgen.render.plain import printable
from quizgen.tuning import tune_process

app = typer.Typer(
    name="quizgen",
    help="Practice questions and exact marking for regression-tree controls and pruning.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(learn)
app.command()(practice.practice)
app.command()(serve.serve)
app.command()(progress.progress)
app.command()(worksheet.worksheet)
app.command()(reprint)
app.command()(mark.mark)
app.command()(responses.responses)
app.command()(decide.settle)
app.command()(decide.override)
app.command()(decide.void)
app.command()(extend)
app.command()(rekey)
app.command()(decide.undo)
app.command()(term)
app.command()(export.export)
app.command()(generate)
app.command("list")(list_templates)
app.command()(check)
app.add_typer(solve, name="solve")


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
