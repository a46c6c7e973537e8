"""The pages. A query names the bank, skill and mock exam, so each tab keeps its own."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from flask import Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, SecurityError

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.practice import DEFAULT_LEARNER
from quizgen.practice.attempt import ExamResult
from quizgen.practice.coach import MOVES
from quizgen.practice.coaching import DONT_KNOW
from quizgen.practice.courses import findable, last_bank
from quizgen.practice.record import STREAK_TO_MASTER
from quizgen.practice.session import LONGEST_MOCK, Feedback, MovedOn, Practice
from quizgen.practice.store import Store, learner_key
from quizgen.practice.wording import judgement
from quizgen.question import LETTERS
from quizgen.render.html import inline_html, prose_html
from quizgen.render.phrases import counted, how_to_answer, key_prose
from quizgen.render.solution import solution_of
from quizgen.web.explore import explore
from quizgen.web.guard import guard
from quizgen.web.lesson_pages import add_lesson_pages
from quizgen.web.live_reading import reading_of
from quizgen.web.skill_map import lay_out

_OWN = "own"  # stands for a bank file in addresses, so no request can name a path


def create_app(
    store: Store, bank: str | None = None, learner: str = DEFAULT_LEARNER, seed: str | None = None
) -> Flask:
    app = Flask(__name__, template_folder="pages")
    guard(app)
    site = _Site(store, bank, learner_key(learner), seed)
    app.add_url_rule("/", view_func=site.home)
    for page in (site.banks, site.practice, site.skills, site.mock, site.words, explore):
        app.add_url_rule(f"/{page.__name__}", view_func=page)
    for action in (site.act, site.read):
        app.add_url_rule(f"/{action.__name__}", view_func=action, methods=["POST"])
    add_lesson_pages(app, site.asked_bank)
    app.register_error_handler(QuizgenError, _trouble)
    app.register_error_handler(HTTPException, _trouble)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(prose=_trusted(prose_html), inline=_trusted(inline_html))
    wording = (counted, how_to_answer, judgement, key_prose, solution_of)
    for helper in (*wording, kind_named, lay_out):
        app.add_template_global(helper)
    app.jinja_env.globals.update(LETTERS=LETTERS, STREAK=STREAK_TO_MASTER, LONGEST=LONGEST_MOCK)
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


class _Site:
    def __init__(self, store: Store, bank: str | None, learner: str, seed: str | None) -> None:
        self._store, self._learner = store, learner
        # Kept, so that a bank file is read and compiled once.
        self._practice = lru_cache(32)(
            partial(Practice, seed=seed, learner=learner, store=store, coached=True)
        )
        self._banks = {name: name for name in BUILT_IN_BANKS}
        self._given = bank and findable(bank)
        first = bank or last_bank(store, learner)
        if bank:
            load_bank(bank)  # a fault is told at the terminal, before the page opens
        if first and first not in BUILT_IN_BANKS:
            self._banks = {_OWN: findable(first), **self._banks}

    def home(self) -> ResponseReturnValue:
        """Starts at an open question, where `practice` would stay on one just finished."""
        if not (request.args.get("bank") or self._default_bank()):
            return redirect(url_for("banks"))
        practice = self._open({"bank": self._bank_key(), "skill": request.args.get("skill", "")})
        practice.move_on()
        return redirect(url_for("practice", **self._query(practice)))

    def banks(self) -> str:
        offers = {key: self._open({"bank": key}).progress() for key in self._banks}
        return render_template("banks.html", offers=offers, bank=self._default_bank())

    def practice(self) -> str:
        return self._question_page(self._open(request.args))

    def skills(self) -> str:
        return self._page("skills.html", self._open(request.args))

    def mock(self) -> str:
        return self._page("mock.html", self._open(request.args))

    def words(self) -> str:
        return self._page("words.html", self._open(request.args))

    def act(self) -> ResponseReturnValue:
        """`step` ties an action to the part that the page showed, so none is done twice."""
        form = request.form
        practice, step, typed = self._open(form), form.get("step", ""), form.get("answer", "")
        actions: dict[str, Callable[[], object]] = {
            "answer": lambda: practice.answer(typed, step),
            "dont-know": lambda: practice.answer(DONT_KNOW, step),
            **{move: partial(practice.choose, move, step) for move in MOVES},
            "hint": lambda: practice.hint(step),
            "solution": lambda: practice.solution(step),
            "skip": lambda: practice.skip(step),
            "next": practice.move_on,
        }
        action = actions.get(form.get("do", "answer")) or abort(400, "That is not an action.")
        try:
            done = action()
        except MovedOn as late:
            return self._question_page(practice, notice=f"{late} Here is where you are now.")
        if isinstance(done, Feedback) and done.again:
            return self._question_page(practice, again=done.mark, typed=typed[:1000])
        if isinstance(done, Feedback) and done.attempt.outcome == "skipped":
            practice.move_on()
        return redirect(url_for("practice", **self._query(practice)), 303)

    def read(self) -> dict[str, object]:
        """How the answer box would be read. The reader is never given the key."""
        practice, typed = self._open(request.form), request.form.get("answer", "")
        attempt = practice.look().open
        if attempt is None or attempt.step != request.form.get("step"):
            return {"readable": False, "html": "This part was dealt with in another window."}
        return reading_of(attempt.asked, typed, practice.coached)

    def asked_bank(self) -> tuple[str, Bank]:
        return self._bank_key(), self._open({}).bank

    def _default_bank(self) -> str | None:
        wanted = self._given or last_bank(self._store, self._learner)
        return next((key for key, name in self._banks.items() if name == wanted), None)

    def _bank_key(self) -> str:
        return request.values.get("bank") or self._default_bank() or "all"

    def _open(self, query: Mapping[str, str]) -> Practice:
        name = self._banks.get(query.get("bank") or self._bank_key())
        mock = query.get("mock", "").strip()
        if name is None:
            abort(404, "This server has no such bank.")
        if mock and not (mock.isdecimal() and len(mock) < 10):
            abort(400, "A mock exam's length must be a whole number.")
        return self._practice(
            name, skill=query.get("skill") or None, mock=int(mock) if mock else None
        )

    def _query(self, practice: Practice) -> dict[str, Any]:
        query = {"bank": self._bank_key(), "skill": practice.skill, "mock": practice.mock}
        return {name: value for name, value in query.items() if value}

    def _question_page(self, practice: Practice, **more: object) -> str:
        sitting = practice.look()
        if practice.over:
            more["result"] = ExamResult(tuple(sitting.attempts))
        attempt = sitting.open or sitting.attempts[-1]
        page = "result.html" if practice.over else "practice.html"
        return self._page(page, practice, attempt=attempt, summary=sitting.summary, **more)

    def _page(self, page: str, practice: Practice, **more: object) -> str:
        query = self._query(practice)
        return render_template(
            page,
            practice=practice,
            progress=practice.progress(),
            query=query,
            bank=query["bank"],
            **more,
        )
