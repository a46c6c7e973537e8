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
) -> None:
    """Practise in the terminal, from easy questions to hard ones."""
    from quizgen.authoring.loading.banks import load_bank
    from quizgen.cli.screen import Screen
    from quizgen.cli.tutoring.conversation import Conversation, choose_bank
    from quizgen.practice.courses import last_bank
    from quizgen.practice.session import Practice
    from quizgen.practice.store import Store, history_path, learner_key

    screen = Screen()
    store = Store(history_path())
    # A script's questions must not depend on what was practised last.
    if bank is None and screen.interactive:
        bank = last_bank(store, learner_key(learner))
        if bank and skill and skill not in load_bank(bank).skills:
            bank = "all"
        elif bank:
            screen.say("Welcome back. To change topic, name a bank: quizgen practice BANK", "quiet")
        elif not skill:
            try:
                bank = choose_bank(screen)
            except (EOFError, KeyboardInterrupt):
                screen.lines()
                return
    tutor = Practice(
        bank or "all",
        seed,
        learner=learner,
        skill=skill,
        mock=mock,
        store=store,
        coached=screen.interactive,
    )
    Conversation(screen, tutor).run()
