"""Loads, draws and saves the questions of one bank, skill or exam. Use it in a `transaction`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random

from msgspec.structs import replace

from quizgen.practice import BUILT_IN_COURSE
from quizgen.practice.attempt import Attempt
from quizgen.practice.events import Answered, LessonOffered
from quizgen.practice.fresh_draws import draw_attempts
from quizgen.practice.shelf import BankSource
from quizgen.practice.sittings import Bookmark, Sitting, in_view, questions
from quizgen.practice.store import History
from quizgen.practice.summary import EVERY, summarise
from quizgen.practice.syllabus import Syllabus
from quizgen.practice.tutor import NextUp, choose, plan_exam


class Desk:
    def __init__(self, history: History, place: Bookmark, clock: Callable[[], datetime]) -> None:
        self._history, self._store, self._place, self._clock = history, history.store, place, clock
        self._here = place if history.course == BUILT_IN_COURSE else replace(place, bank="")

    def look(self, syllabus: Syllabus) -> Sitting:
        history = self._history
        self._store.note_place(history.learner, history.course, self._place)
        skills = [ladder.id for ladder in syllabus.teachable(self._place.skill)]
        label = in_view(history.labels, self._here, skills)
        return self._numbered(self._store.sitting(label)) if label else Sitting()

    def holding(self, step: str) -> Sitting | None:
        """The learner's own sitting that waits at this step."""
        labels = [each for each in self._history.labels if not each.done]
        if self._place.mock:
            found = [each for each in labels if each.place == self._here]
        else:
            found = [each for each in questions(labels) if step.startswith(each.id)]
        sittings = (self._numbered(self._store.sitting(label)) for label in found)
        return next((each for each in sittings if each.open and each.open.step == step), None)

    @contextmanager
    def working_on(self, sitting: Sitting, attempt: Attempt, syllabus: Syllabus) -> Iterator[None]:
        """Logs and saves whatever is done to the attempt."""
        part, was_answered = attempt.part, attempt.part.id in attempt.replies
        yield
        now = self._clock().timestamp()
        if not was_answered and (reply := attempt.replies.get(part.id)):
            asked, mark = (attempt.question.template, part.id), reply.mark
            event = Answered(now, *asked, reply.typed, part.answer, str(mark.verdict), mark.mistake)
            self._history.log([event])
        if not sitting.open:
            self._finish(sitting, syllabus, now)
        self._keep(sitting)

    def set_next(self, bank: BankSource, seed: int | str, offers_lessons: bool) -> Sitting:
        """A new exam or question, unless the tutor turns to a skill that has one open."""
        history, record, now = self._history, self._history.record, self._clock()
        only, mock = self._place.skill, self._place.mock

        def plan(syllabus: Syllabus) -> list[NextUp]:
            chance = Random(f"{seed}/{record.turns}".encode(errors="replace"))
            if not syllabus.teachable(only):
                return []
            if mock:
                return [NextUp(each, "mock") for each in plan_exam(syllabus, mock, chance, only)]
            return [choose(syllabus, record, now.timestamp(), only, history.exam_at(now))]

        sitting = Sitting(draw_attempts(bank, plan, record, seed))
        attempt, skill = sitting.attempts[0], sitting.attempts[0].question.skill
        waiting = [each for each in questions(history.labels) if each.skill == skill]
        if not mock and waiting and not waiting[-1].done:
            sitting = self._numbered(self._store.sitting(waiting[-1]))
        elif not mock and offers_lessons and bank.skills[skill].lesson:
            self._offer_lesson(attempt, now.timestamp())
        self._keep(sitting)
        return sitting

    def _offer_lesson(self, attempt: Attempt, now: float) -> None:
        if attempt.reason in ("new", "smaller"):
            attempt.offer = "first" if attempt.reason == "new" else "stuck"
            question = attempt.question
            offered = LessonOffered(now, question.template, question.skill, attempt.offer)
            self._history.log([offered])

    def _finish(self, sitting: Sitting, syllabus: Syllabus, now: float) -> None:
        """An exam counts only once it is over, or progress would give its marks away."""
        before, only = self._history.record, self._place.skill
        events = [each.as_event(syllabus, before, now) for each in sitting.attempts]
        record = self._history.log(events)
        attempt, skill = sitting.attempts[-1], events[-1].skill
        attempt.mastered = record.skill(skill).mastered and not before.skill(skill).mastered
        if attempt.reason == "mock":
            sitting.summary = summarise(events, syllabus, record, only)
        elif record.finished > before.finished and record.finished % EVERY == 0:
            latest = [event for event in record.latest if event.skill in syllabus.ladders]
            sitting.summary = summarise(latest[-EVERY:], syllabus, record, only)

    def _keep(self, sitting: Sitting) -> None:
        """Saves the sitting, in place of its skill's last question and those finished here."""
        label = sitting.label(self._here, self._clock().timestamp())
        for old in () if self._place.mock else questions(self._history.labels):
            if old.skill == label.skill or (old.done and old.place == self._here):
                self._store.drop_sitting(old)
        self._history.save(label, sitting)

    def _numbered(self, sitting: Sitting) -> Sitting:
        """Other questions may have been finished while this one waited."""
        if (attempt := sitting.open) and attempt.reason != "mock":
            attempt.number = self._history.record.finished + 1
        return sitting
