"""Draws the questions that the tutor chose, with numbers not seen lately."""

import secrets
import threading
from collections.abc import Sequence
from importlib import import_module

from quizgen.authoring.loading.banks import Bank
from quizgen.authoring.loading.template import Template
from quizgen.practice.attempt import Attempt, digest
from quizgen.practice.record import Record
from quizgen.practice.tutor import NextUp
from quizgen.question import Question
from quizgen.render.terms import used_terms

_MOST_DRAWS = 12


def warm_up() -> None:
    """Some templates need sympy, which is slow to import. This does it while the learner reads."""
    threading.Thread(target=import_module, args=["sympy"], daemon=True).start()


def set_questions(
    bank: Bank, choices: Sequence[NextUp], record: Record, seed: int | str
) -> list[Attempt]:
    attempts = []
    recent, explained = list(record.numbers), set(record.terms)
    for place, choice in enumerate(choices):
        template = bank.templates[choice.template]
        question = _fresh(template, choice, recent, seed, record.turns + place)
        number = place + 1 if choice.reason == "mock" else record.finished + 1
        used = used_terms(question, solved=choice.reason != "mock")
        terms = tuple(term for term in used if term not in explained)
        attempts.append(Attempt(secrets.token_hex(8), question, choice.reason, number, terms))
        recent.append(digest(question))
        explained.update(terms)
    return attempts


def _fresh(
    template: Template, choice: NextUp, recent: Sequence[str], seed: int | str, turn: int
) -> Question:
    """The first draw that is new and can show the mistake again, or else the nearest to that."""
    case = choice.case if choice.case in template.cases else None
    lateness = {numbers: place for place, numbers in enumerate(recent, 1)}

    def faults(question: Question) -> tuple[int, int]:
        possible = {mistake.id for part in question.parts for mistake in part.mistakes}
        return lateness.get(digest(question), 0), len(set(choice.mistakes) - possible)

    drawn = []
    for redraw in range(_MOST_DRAWS):
        drawn.append(template.draw(seed, "practice", turn, redraw, case=case))
        if faults(drawn[-1]) == (0, 0):
            break
    return min(drawn, key=faults)
