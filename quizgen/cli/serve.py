"""The serve command."""

from typing import Annotated

import typer

from quizgen.cli.flags import SeedOption
from quizgen.cli.practice import ExamOption, LearnerOption, RememberedBank
from quizgen.practice import DEFAULT_LEARNER


def serve(
    bank: RememberedBank = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="Default: 8642, or any free port."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    learner: LearnerOption = DEFAULT_LEARNER,
    seed: SeedOption = None,
    exam_on: ExamOption = None,
) -> None:
    """Practise in a browser. The page is served to this computer alone."""
    from quizgen.practice.store import Store, history_path
    from quizgen.web.app import create_app
    from quizgen.web.server import run

    app = create_app(Store(history_path()), bank, learner, seed, exam_on=exam_on)
    run(app, port, not no_browser)
