"""A lesson's pages. The address holds the seed and the place, so nothing is stored."""

import re
from secrets import token_hex
from typing import Any

from flask import Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.practice.walkthrough import Walkthrough
from quizgen.web.live_reading import reading_of
from quizgen.web.visits import Visits

_OWN_ADDRESS = re.compile(r"/(?!/)[\w\-./?=&%+~]*", re.ASCII)


def add_lesson_pages(app: Flask, visits: Visits) -> None:
    pages = _LessonPages(visits)
    app.add_url_rule("/lesson", view_func=pages.lesson, methods=["GET", "POST"])
    app.add_url_rule("/lesson-read", view_func=pages.lesson_read, methods=["POST"])


class _LessonPages:
    def __init__(self, visits: Visits) -> None:
        self._visits = visits

    def lesson(self) -> ResponseReturnValue:
        if not request.values.get("seed"):  # fresh numbers, which a reload then keeps
            return redirect(url_for("lesson", at=request.args.get("at"), **self._place()))
        place, form, note = self._place(), request.form, None
        walk, typed = self._walk(), form.get("answer", "")[:1000]
        asked_at = walk.at
        if request.method == "POST" and walk.blank:
            note = walk.answer() if form.get("do") == "help" else walk.answer(typed)
        return render_template(
            "lesson.html",
            walk=walk,
            note=note,
            moved_on=walk.at != asked_at,
            typed=typed if walk.at == asked_at else "",
            place=place,
            bank=place["bank"],
        )

    def lesson_read(self) -> dict[str, object]:
        blank = self._walk().blank or abort(400, "There is nothing to fill in here.")
        return reading_of(blank.asked, request.form.get("answer", ""))

    def _place(self) -> dict[str, Any]:
        """What every address within the lesson has."""
        query, bank = request.values, self._visits.key(self._visits.asked_bank())
        back = query.get("back", "")
        place = {
            "bank": bank,
            "skill": query.get("skill", ""),
            "template": query.get("template", ""),
            "seed": query.get("seed", "")[:40] or token_hex(3),
            "back": back if _OWN_ADDRESS.fullmatch(back) else "",
        }
        return {name: value for name, value in place.items() if value}

    def _walk(self) -> Walkthrough:
        place, query = self._place(), request.values
        bank, skill = self._visits.asked_bank(), place.get("skill", "")
        lesson = self._visits.shelf.lesson(bank, skill, place["seed"], place.get("template"))
        return Walkthrough(lesson, query.get("at", 0, int), "helped" in query)
