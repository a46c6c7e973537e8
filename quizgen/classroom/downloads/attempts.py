"""What the two platforms' reports have in common."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quizgen.classroom.quiz import Code
from quizgen.classroom.tables.responses import Submission


class Boxes(NamedTuple):
    """One cell, parted into what was typed in each box."""

    texts: list[str]
    damaged: frozenset[int] = frozenset()  # these are not, or may well not be, what was typed
    doubtful: frozenset[int] = frozenset()  # these may have been cut, with nothing to show it


class AnswerCell(NamedTuple):
    """A student's answers to one question."""

    code: Code
    cell: str
    points: float = 0  # the platform's own, where it gives them


class QuizAttempt(NamedTuple):
    row: Submission  # who and when, with no answers yet
    replies: list[AnswerCell]


@dataclass
class Download:
    attempts: list[QuizAttempt]  # the finished ones, each student's in the order of starting
    unfinished: list[Submission] = field(default_factory=list)
    foreign: list[str] = field(default_factory=list)  # the headers of questions with no code
