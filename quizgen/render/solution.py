"""What a worked solution says. Every output sets out this one description, which is all prose."""

from typing import NamedTuple

from quizgen.question import Part, Question
from quizgen.render.phrases import key_prose, mistake_prose

DERIVATION = "**Why it works.**"


class WorkedPart(NamedTuple):
    heading: str  # for an output that shows the working apart from the ask
    steps: tuple[str, ...]
    key: str
    mistakes: list[str]


class Solution(NamedTuple):
    parts: list[WorkedPart]
    lesson: str


def is_derivation(paragraph: str) -> bool:
    """Such a paragraph is not needed for the answer, so practice shows it only when asked."""
    return paragraph.startswith(DERIVATION)


def solution_of(question: Question) -> Solution:
    return Solution([worked_part(question, part) for part in question.parts], question.lesson)


def worked_part(question: Question, part: Part) -> WorkedPart:
    number = f", part {question.parts.index(part) + 1}" if question.parts[1:] else ""
    mistakes = [mistake_prose(part, mistake) for mistake in part.mistakes]
    return WorkedPart(f"Working{number}", part.working, key_prose(part), mistakes)
