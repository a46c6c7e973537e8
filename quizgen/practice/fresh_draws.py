"""Draws the questions that the tutor chose, with numbers not seen lately."""

import re
import secrets
from collections.abc import Callable, Sequence
from math import inf

from quizgen.errors import QuizgenError
from quizgen.practice.attempt import Attempt, digest, givens
from quizgen.practice.coaching import ways_to_guess
from quizgen.practice.record import Record
from quizgen.practice.shelf import BankSource, TemplateSource
from quizgen.practice.syllabus import Syllabus
from quizgen.practice.tutor import NextUp
from quizgen.question import Question
from quizgen.render.terms import used_terms

_USUAL_DRAWS = 12
_MOST_DRAWS = 120  # in search of a question that gives the same values as the missed one
_NUMBER = re.compile(r"\d+")


def draw_attempts(
    bank: BankSource, plan: Callable[[Syllabus], Sequence[NextUp]], record: Record, seed: int | str
) -> list[Attempt]:
    """If a template cannot be drawn, its fault is told and the plan is made again without it."""
    faults: dict[str, QuizgenError] = {}
    while True:
        choices = plan(Syllabus.of(bank, without=faults))
        if not choices:
            raise next(iter(faults.values()))
        attempts: list[Attempt] = []
        recent, explained = list(record.numbers), set(record.terms)
        for turn, choice in enumerate(choices, record.turns):
            try:
                question = _best_draw(bank.templates[choice.template], choice, recent, seed, turn)
            except QuizgenError as fault:
                faults[choice.template] = fault
                break
            is_mock = choice.reason == "mock"
            number = len(attempts) + 1 if is_mock else record.finished + 1
            used = used_terms(question, solved=not is_mock)
            terms = tuple(term for term in used if term not in explained)
            attempts.append(Attempt(secrets.token_hex(8), question, choice.reason, number, terms))
            recent.append(digest(question))
            explained.update(terms)
        else:
            attempts[0].faults = tuple(map(str, faults.values()))
            return attempts


def _best_draw(
    template: TemplateSource, choice: NextUp, recent: Sequence[str], seed: int | str, turn: int
) -> Question:
    """A new draw. After a miss it has the same case and givens, new keys, and the same trap."""
    like = choice.like
    case = like.case if like and like.case in template.cases else None
    recency = {numbers: place for place, numbers in enumerate(recent, 1)}

    def flaws(question: Question) -> tuple[bool, int, int, int]:
        possible = {mistake.id for part in question.parts for mistake in part.mistakes}
        return (
            bool(like and like.givens and like.givens != givens(question)),
            recency.get(digest(question), 0),
            _copyable(question, like.keys) if like else 0,
            len(like.mistakes.keys() - possible) if like else 0,
        )

    drawn, alike = [], 0
    for redraw in range(_MOST_DRAWS):
        question = template.draw(seed, "practice", turn, redraw, case=case)
        drawn.append((found := flaws(question), question))
        alike += not found[0]
        if alike == _USUAL_DRAWS or not (any(found) or choice.reason == "smaller"):
            break
    return min(drawn, key=lambda each: (each[0], _bulk(each[1])))[1]


def _copyable(question: Question, shown: Sequence[str]) -> int:
    """How many keys were just shown. An option may recur, or it could be ruled out unread."""
    return sum(part.answer in shown and ways_to_guess(part) == inf for part in question.parts)


def _bulk(question: Question) -> int:
    """Grows with how many numbers there are to handle, and with their size."""
    numbers = _NUMBER.findall(f"{list(question.given.values())} {question.parts[0].answer}")
    return sum(1 + int(number).bit_length() for number in numbers)
