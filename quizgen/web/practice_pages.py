"""The tutor's pages. A query names the bank, skill and mock exam, so each tab keeps its own."""

from collections.abc import Callable
from functools import partial

from flask import Flask, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import escape

from quizgen.errors import QuizgenError
from quizgen.marking import read_part
from quizgen.practice.answering import Feedback
from quizgen.practice.coach import MOVES
from quizgen.practice.courses import opened
from quizgen.practice.free_tries import DONT_KNOW, is_plea, says_dont_know
from quizgen.practice.session import MovedOn, Practice
from quizgen.practice.shelf import words_of
from quizgen.practice.sittings import Bookmark
from quizgen.practice.standing import Progress
from quizgen.web.live_reading import reading_of
from quizgen.web.visits import Visits


def add_practice_pages(app: Flask, visits: Visits) -> None:
    pages = _PracticePages(visits)
    app.add_url_rule("/", view_func=pages.home)
    for page in (pages.banks, pages.practice, pages.skills, pages.mock, pages.result, pages.words):
        app.add_url_rule(f"/{page.__name__}", view_func=page)
    for action in (pages.act, pages.read, pages.plan):
        app.add_url_rule(f"/{action.__name__}", view_func=action, methods=["POST"])
    app.add_template_global(pages.way_back)


def _wants_hint(practice: Practice, step: str, typed: str) -> bool:
    """Words such as "explain" get a hint, while there is one."""
    attempt = practice.waiting_at(step) if is_plea(typed) and not practice.mock else None
    if attempt is None or says_dont_know(typed) or read_part(attempt.asked, typed).readable:
        return False
    return attempt.hints_used < len(attempt.part.hints)


class _PracticePages:
    def __init__(self, visits: Visits) -> None:
        self._visits = visits

    def home(self) -> ResponseReturnValue:
        """Starts at an open question, where `practice` would stay on one just finished."""
        visits, query = self._visits, request.args
        usual = visits.usual_bank()
        if not (query.get("bank") or (usual and opened(visits.shelf, usual))):
            return redirect(url_for("banks"))
        bank = visits.asked_bank()
        place = visits.asked_place(query) if "skill" in query else visits.left_at(bank)
        practice = visits.practice(place)
        try:
            practice.move_on()
        except QuizgenError as fault:  # nothing can be drawn there, so it is not returned to
            visits.leave(place)
            return self.banks(str(fault))
        return redirect(url_for("practice", **visits.query(place)))

    def way_back(self, key: str) -> str:
        """The address of the question or exam that the learner left in this bank."""
        visits = self._visits
        return url_for("practice", **visits.query(visits.left_at(visits.banks().get(key, key))))

    def banks(self, *told: str) -> str:
        visits = self._visits
        offers: dict[str, Progress] = {}
        faults = list(told)
        for key, name in visits.banks().items():
            try:
                offers[key] = visits.practice(Bookmark(name)).progress()
            except QuizgenError as fault:
                faults.append(f"A bank no longer opens, though its progress is kept. {fault}")
        usual = visits.key(name) if (name := visits.usual_bank() or "") else None
        bank = usual if usual in offers else None
        return render_template("banks.html", offers=offers, faults=faults, bank=bank)

    def practice(self) -> str:
        return self._question_page(self._open())

    def skills(self) -> str:
        return self._page("skills.html", self._open())

    def mock(self) -> str:
        return self._page("mock.html", self._open())

    def result(self) -> str:
        practice = self._open()
        exam = practice.past_exam(request.args.get("exam", 0, int))
        return self._page("result.html", practice, result=exam)

    def words(self) -> str:
        practice = self._open()
        return self._page("words.html", practice, words=words_of(practice.bank))

    def plan(self) -> ResponseReturnValue:
        self._refuse_other_learner()
        practice, form = self._open(), request.form
        try:
            practice.plan_for("none" if form.get("do") == "clear" else form.get("day", ""))
        except QuizgenError as refused:
            return self._page("skills.html", practice, refused=str(refused))
        return redirect(url_for("skills", **self._visits.query(practice.place)), 303)

    def act(self) -> ResponseReturnValue:
        """`step` ties an action to the part that the page showed, so none is done twice."""
        self._refuse_other_learner()
        form = request.form
        practice, step, typed = self._open(), form.get("step", ""), form.get("answer", "")
        actions: dict[str, Callable[[], object]] = {
            "answer": lambda: practice.answer(typed, step),
            "dont-know": lambda: practice.answer(DONT_KNOW, step),
            **{move: partial(practice.choose, move, step) for move in MOVES},
            "hint": lambda: practice.hint(step),
            "solution": lambda: practice.solution(step),
            "skip": lambda: practice.skip(step),
            "next": practice.move_on,
        }
        wish = form.get("do", "answer")
        if wish == "answer" and _wants_hint(practice, step, typed):
            wish = "hint"
        action = actions.get(wish) or abort(400, "That is not an action.")
        try:
            done = action()
        except MovedOn as late:
            return self._question_page(practice, notice=f"{late} Here is where you are now.")
        if isinstance(done, Feedback) and done.again:
            return self._question_page(practice, again=done.mark, typed=typed[:1000])
        if isinstance(done, Feedback) and done.attempt.outcome == "skipped":
            practice.move_on()
        return redirect(url_for("practice", **self._visits.query(practice.place)), 303)

    def read(self) -> dict[str, object]:
        practice, form = self._open(), request.form
        attempt = practice.waiting_at(form.get("step", ""))
        if attempt is None:
            said = self._other_learner() or "This part was dealt with in another window."
            return {"readable": False, "html": str(escape(said))}
        return reading_of(attempt.asked, form.get("answer", ""), practice.coached)

    def _other_learner(self) -> str:
        """What to tell a tab that was opened under an earlier server, for another learner."""
        here = self._visits.learner
        if (there := request.form.get("learner", here)) == here:
            return ""
        return (
            f"This page was opened for the learner “{there[:100]}”, but quizgen is now running for "
            f"“{here}”. Nothing was recorded."
        )

    def _refuse_other_learner(self) -> None:
        if said := self._other_learner():
            onward = f"Carry on as “{self._visits.learner}”"
            abort(make_response(render_template("trouble.html", message=said, onward=onward), 409))

    def _open(self) -> Practice:
        return self._visits.practice(self._visits.asked_place(request.values))

    def _question_page(self, practice: Practice, **more: object) -> str:
        sitting = practice.look()
        if practice.over:
            return self._page("result.html", practice, result=sitting)
        attempt = sitting.open or sitting.attempts[-1]
        more |= {"attempt": attempt, "summary": sitting.summary}
        return self._page("practice.html", practice, **more)

    def _page(self, page: str, practice: Practice, **more: object) -> str:
        query, progress = self._visits.query(practice.place), practice.progress()
        return render_template(
            page, practice=practice, progress=progress, query=query, bank=query["bank"], **more
        )
