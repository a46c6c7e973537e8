"""The Python calls that users rely on."""

from os import PathLike, fspath

from quizgen.authoring.building.seeds import private_seed
from quizgen.authoring.loading.banks import load_template
from quizgen.errors import QuizgenError
from quizgen.marking import Guide, Mark, guide, mark, mark_answer
from quizgen.practice.session import Practice
from quizgen.question import Question

__all__ = [
    "Guide",
    "Mark",
    "Practice",
    "Question",
    "QuizgenError",
    "generate",
    "guide",
    "mark",
    "mark_answer",
]


def generate(template: str | PathLike[str], seed: int | str | None = None) -> Question:
    """A question from a built-in template's id, or a template file. Random without a seed."""
    return load_template(fspath(template)).draw(private_seed() if seed is None else seed)


def _in_notebook(question: Question) -> str:
    from quizgen.render.html import question_html

    return question_html(question)


# Attached here because `Question` is plain data, below the code that renders it.
Question._repr_html_ = _in_notebook  # type: ignore[attr-defined]
