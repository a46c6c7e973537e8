"""What an answer, a hint or leaving does to an attempt. Nothing here is stored or drawn."""

from msgspec import Struct

from quizgen.errors import QuizgenError
from quizgen.marking import Mark, mark_part
from quizgen.practice.attempt import Attempt, Reply
from quizgen.practice.coach import Coach
from quizgen.practice.coaching import Coaching
from quizgen.practice.free_tries import costs_nothing, free_try
from quizgen.practice.sittings import Sitting
from quizgen.practice.summary import Summary
from quizgen.question import Part
from quizgen.render.plain import printable


class Feedback(Struct, frozen=True):
    part: Part
    attempt: Attempt  # the question, with the answers so far; once `done`, show its working
    mark: Mark | None = None  # None while a mock exam holds it back, and without an answer
    again: bool = False  # the answer cost nothing, and the same part is still open
    summary: Summary | None = None  # after every fifth question, and after a mock exam
    result: Sitting | None = None  # after a mock exam's last answer


def answer(attempt: Attempt, typed: str, coached: bool) -> Feedback:
    question, part, coach = attempt.question, attempt.part, attempt.coach
    asked = attempt.asked if coached else part
    if free := free_try(asked, typed, coached, in_exam=attempt.reason == "mock"):
        return Feedback(asked, attempt, free, again=True)
    if coach and coached:
        if free := coach.answer(printable(typed)):
            return Feedback(asked, attempt, free, again=True)
        return Feedback(part, attempt)
    mark = mark_part(question, part.id, {**attempt.answers, part.id: typed})
    if _is_free(attempt, mark, typed, coached):
        return Feedback(part, attempt, mark, again=True)
    if coach:
        coach.answer_once(mark)
        return Feedback(part, attempt, mark)
    coaching = None
    if coached and mark.verdict != "correct" and not mark.followed:
        coaching = Coaching(printable(typed), hints=attempt.hints_used)
        Coach(question, part, coaching).begin(mark, is_stuck=attempt.reason == "smaller")
    attempt.replies[part.id] = Reply(printable(typed).strip(), mark, coaching)
    return Feedback(part, attempt, mark)


def _is_free(attempt: Attempt, mark: Mark, typed: str, coached: bool) -> bool:
    if coached:
        return costs_nothing(mark, typed)
    if mark.verdict == "imprecise":
        return attempt.reason != "mock"  # asking for more digits would tell that it is near
    return mark.verdict in ("blank", "unreadable")


def choose(attempt: Attempt, move: str) -> None:
    if not (coach := attempt.coach) or move not in coach.offers:
        raise QuizgenError(f"'{move}' is not on offer now. Answer the part, or skip it.")
    coach.choose(move)


def hint(attempt: Attempt) -> str | None:
    part, shown = attempt.part, attempt.hints_used
    if shown == len(part.hints):
        return None
    if coach := attempt.coach:
        coach.choose("hint")
    else:
        attempt.hints[part.id] = shown + 1
    return part.hints[shown]


def leave(attempt: Attempt, how: str) -> None:
    if coach := attempt.coach:
        coach.choose("onward")
    attempt.left_by = how


def leave_blank(attempt: Attempt) -> None:
    part = attempt.part
    attempt.replies[part.id] = Reply("", mark_part(attempt.question, part.id, attempt.answers))
