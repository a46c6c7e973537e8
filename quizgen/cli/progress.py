"""The progress command."""

from datetime import datetime

from quizgen.cli.practice import LearnerOption
from quizgen.practice import DEFAULT_LEARNER


def progress(learner: LearnerOption = DEFAULT_LEARNER) -> None:
    """Show strengths, weak skills, reviews due and past mock exams."""
    from quizgen.cli.screen import Screen
    from quizgen.cli.tutoring.views import practice_command, show_exams, show_progress
    from quizgen.practice.bank_files import BankFiles
    from quizgen.practice.standing import all_progress
    from quizgen.practice.store import Store, history_path, learner_key

    screen, name, path = Screen(), learner_key(learner), history_path()
    store = Store(path if path.exists() else None)
    courses = all_progress(store, BankFiles(), name, datetime.now().astimezone())
    for bank, standings, exams in courses:
        for standing in standings:
            show_progress(screen, standing)
        show_exams(screen, exams, bank, name)
    if not courses:
        lead = f"No practice yet for the learner '{name}'. To start"
        screen.suggest(lead, practice_command(name), look="")
        with store.transaction():
            if others := store.learners():
                screen.say(f"With --learner NAME, choose from: {', '.join(others)}.")
