"""A lesson as it was drawn: frozen, plain data that needs no bank. Its prose is a question's."""

from msgspec import Struct

from quizgen.figure import Figure
from quizgen.question import Question


class Lesson(Struct, frozen=True):
    skill: str
    title: str
    idea: tuple[str, ...]  # prose, a screen each
    figures: dict[str, Figure]  # the idea's
    worked: Question  # shown with its working
    yours: Question  # whose steps the learner fills in
    further: dict[str, str]  # the skill's other lessons: a template's id, and the title
