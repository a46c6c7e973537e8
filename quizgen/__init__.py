"""Practice questions and exact marking for regression-tree regularisation and pruning."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.api import (
        Guide,
        Mark,
        Practice,
        Question,
        QuizgenError,
        generate,
        guide,
        mark,
        mark_answer,
    )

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


def __getattr__(name: str) -> object:
    """Loads the public calls on first use, so that `quizgen --help` does not pay for them."""
    if name not in __all__:
        raise AttributeError(f"module 'quizgen' has no attribute '{name}'")
    globals()[name] = value = getattr(import_module("quizgen.api"), name)
    return value


def __dir__() -> list[str]:
    return __all__
