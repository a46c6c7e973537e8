"""Prose and questions as HTML that needs no script and fetches nothing."""

from quizgen.question import Question
from quizgen.render import contents
from quizgen.render.converter import NO_FIGURES, Figures
from quizgen.render.layouts.html import LAYOUT
from quizgen.render.markup.html import HTML


def prose_html(markdown: str, figures: Figures = NO_FIGURES) -> str:
    return HTML.blocks(markdown, figures)


def inline_html(markdown: str) -> str:
    return HTML.inline(markdown)


def question_html(question: Question) -> str:
    """A fragment with its own styles, which touch nothing else on the page."""
    return LAYOUT.fragment(contents.lone_question(LAYOUT, question))
