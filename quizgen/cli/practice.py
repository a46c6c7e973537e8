"""The practice command."""

from typing import Annotated

import typer

from quizgen.bank_names import LISTED
from quizgen.cli.flags import SeedOption
from quizgen.practice import DEFAULT_LEARNER

RememberedBank = Annotated[
    str | None,
    typer.Argument(
        metavar="BANK",
        help=f"{LISTED}, or a bank file's path. Default: the one used last.",
    ),
]
ExamOption = Annotated[
    str | None,
    typer.Option(
        metavar="DATE",
        help="Plan for an exam on this day, such as 2030-06-14 or Friday. It is kept until "
        "then; 'none' takes it away.",
    ),
]
LearnerOption = Annotated[
    str, typer.Option(metavar="NAME", help="Whose history, if several people share a computer.")
]


def practice(
    bank: RememberedBank = None,
    skill: Annotated[
        str | None, typer.Option(metavar="S", help="Only this skill, whatever it builds on.")
    ] = None,
    learner: LearnerOption = DEFAULT_LEARNER,
    seed: SeedOption = None,
    mock: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="A mock exam of N questions, marked at the end."),
    ] = None,
    exam_on: ExamOption = None,
    review: Annotated[
        int | None,
        typer.Option(metavar="N", help="Go over a past mock exam. `progress` lists them."),
    ] = None,
) -> None:
    """Practise in the terminal, from easy questions to hard ones."""
    from datetime import date

    from quizgen.cli.screen import Screen
    from quizgen.cli.tutoring.arriving import choose_place
    from quizgen.cli.tutoring.conversation import Conversation
    from quizgen.practice.exam_day import read_exam_day
    from quizgen.practice.session import Practice
    from quizgen.practice.sittings import Bookmark
    from quizgen.practice.store import Store, history_path, learner_key

    if exam_on is not None:
        read_exam_day(exam_on, date.today())  # refused before any menu
    screen, store = Screen(), Store(history_path())
    place = Bookmark(bank or "all", skill, mock)
    # A script's questions must not depend on what was practised last.
    if bank is None and screen.interactive:
        try:
            place = choose_place(screen, store, learner_key(learner), place, review is None)
        except (EOFError, KeyboardInterrupt):
            screen.lines()
            return
    tutor = Practice(
        place.bank,
        seed,
        learner=learner,
        skill=place.skill,
        mock=place.mock,
        exam_on=exam_on,
        store=store,
        coached=screen.interactive,
    )
    if review is None:
        Conversation(screen, tutor).run()
    else:
        Conversation(screen, tutor).review(tutor.past_exam(review))
