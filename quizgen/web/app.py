"""Puts the pages together."""

from collections.abc import Callable

from flask import Flask, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, SecurityError

from quizgen.english import counted
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.practice import DEFAULT_LEARNER
from quizgen.practice.record import STREAK_TO_MASTER
from quizgen.practice.session import LONGEST_MOCK
from quizgen.practice.shelf import Shelf, usual_shelf
from quizgen.practice.sittings import Bookmark
from quizgen.practice.store import Store, learner_key
from quizgen.practice.wording import judgement
from quizgen.question import LETTERS
from quizgen.render.html import inline_html, prose_html
from quizgen.render.phrases import how_to_answer, key_prose
from quizgen.render.solution import DERIVATION, is_derivation, solution_of
from quizgen.web.explore import explore
from quizgen.web.guard import guard
from quizgen.web.lesson_pages import add_lesson_pages
from quizgen.web.practice_pages import add_practice_pages
from quizgen.web.skill_map import lay_out
from quizgen.web.visits import Visits


def create_app(
    store: Store,
    bank: str | None = None,
    learner: str = DEFAULT_LEARNER,
    seed: str | None = None,
    shelf: Shelf | None = None,
    exam_on: str | None = None,
) -> Flask:
    app = Flask(__name__, template_folder="pages")
    guard(app)
    visits = Visits(store, shelf or usual_shelf(), bank, learner_key(learner), seed)
    if exam_on is not None:
        visits.practice(Bookmark(visits.usual_bank() or "all")).plan_for(exam_on)
    add_practice_pages(app, visits)
    add_lesson_pages(app, visits)
    app.add_url_rule("/explore", view_func=explore)
    app.register_error_handler(QuizgenError, _trouble)
    app.register_error_handler(HTTPException, _trouble)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(prose=_trusted(prose_html), inline=_trusted(inline_html))
    app.jinja_env.tests.update(derivation=is_derivation)
    wording = (counted, how_to_answer, judgement, key_prose, solution_of)
    for helper in (*wording, kind_named, lay_out):
        app.add_template_global(helper)
    app.jinja_env.globals.update(LETTERS=LETTERS, STREAK=STREAK_TO_MASTER, LONGEST=LONGEST_MOCK)
    app.jinja_env.globals.update(DERIVATION=DERIVATION)
    app.jinja_env.globals.update(visits=visits, DEFAULT_LEARNER=DEFAULT_LEARNER)
    return app


def _trusted(render: Callable[..., str]) -> Callable[..., Markup]:
    """The renderers escape all text themselves."""
    return lambda *arguments: Markup(render(*arguments))


def _trouble(error: Exception) -> ResponseReturnValue:
    if isinstance(error, SecurityError):  # with an untrusted host, no address can be built
        return error
    if isinstance(error, HTTPException):
        return render_template("trouble.html", message=error.description), error.code or 400
    return render_template("trouble.html", message=str(error)), 400
