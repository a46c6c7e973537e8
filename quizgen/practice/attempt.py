"""The work in hand: questions stored whole, with the answers given so far."""

from hashlib import blake2b

from msgspec import Struct, json

from quizgen.marking import Mark
from quizgen.practice.events import Finished, Outcome
from quizgen.practice.summary import Summary
from quizgen.practice.syllabus import Ladder
from quizgen.practice.tutor import Reason
from quizgen.question import Part, Question
from quizgen.render.terms import used_terms

_REASONS: dict[Reason, str] = {
    "new": "New skill",
    "harder": "A step up",
    "easier": "A step back, to firm things up",
    "similar": "A similar question, with new numbers",
    "review": "Review",
    "extra": "An extra, not needed for mastery",
}


def digest(question: Question) -> str:
    numbers = json.encode((question.template, question.given or question.text), order="sorted")
    return blake2b(numbers, digest_size=6).hexdigest()


class Reply(Struct, frozen=True):
    typed: str
    mark: Mark


class Attempt(Struct, omit_defaults=True):
    id: str
    question: Question
    reason: Reason
    number: int
    new_terms: tuple[str, ...] = ()
    replies: dict[str, Reply] = {}  # by part id, in the parts' order
    hints: dict[str, int] = {}  # part id: how many were shown
    left_by: str = ""  # "solution" or "skip", if the learner left before the last part
    mastered: bool = False  # this question mastered its skill
    opened: tuple[str, ...] = ()  # and so opened the skills with these titles

    @property
    def done(self) -> bool:
        return bool(self.left_by) or len(self.replies) == len(self.question.parts)

    @property
    def part(self) -> Part:
        """The part that is being asked."""
        return self.question.parts[len(self.replies)]

    def terms(self, new: bool) -> dict[str, str]:
        """The meanings, new to the learner or not, of the terms in what has been shown so far."""
        used = used_terms(self.question, solved=self.done and self.reason != "mock")
        return {term: used[term] for term in used if (term in self.new_terms) == new}

    @property
    def step(self) -> str:
        """Names this moment of this attempt, so that a late or repeated answer can be told."""
        return f"{self.id}.{'done' if self.done else len(self.replies)}"

    @property
    def why(self) -> str:
        return _REASONS.get(self.reason, "")

    @property
    def answers(self) -> dict[str, str]:
        return {part: reply.typed for part, reply in self.replies.items()}

    @property
    def points(self) -> float:
        return sum(round(reply.mark.points, 2) for reply in self.replies.values())

    @property
    def out_of(self) -> int:
        return sum(part.points for part in self.question.parts)

    @property
    def outcome(self) -> Outcome:
        if any(reply.mark.verdict != "correct" for reply in self.replies.values()):
            return "wrong"
        if self.left_by:
            return "shown" if self.left_by == "solution" else "skipped"
        return "helped" if self.hints else "right"

    def hints_shown(self, part: Part) -> tuple[str, ...]:
        return part.hints[: self.hints.get(part.id, 0)]

    def as_event(self, ladder: Ladder, now: float) -> Finished:
        question = self.question
        named = {
            mistake.id: mistake.say
            for part in question.parts
            for mistake in part.mistakes
            if (reply := self.replies.get(part.id))
            and reply.mark.mistake == mistake.id
            and not reply.mark.followed
        }
        return Finished(
            at=now,
            template=question.template,
            skill=question.skill,
            level=question.level,
            outcome=self.outcome,
            case=question.case,
            numbers=digest(question),
            top=ladder.is_top(question.level),
            extra=ladder.is_extra(question.template),
            mock=self.reason == "mock",
            mistakes=named,
            terms=self.new_terms,
            passed_over=self.left_by == "skip",
        )


class Sitting(Struct, omit_defaults=True):
    """In practice, the latest attempt. In a mock exam, all of them."""

    attempts: list[Attempt] = []
    summary: Summary | None = None  # once they are done, if one is due

    @property
    def open(self) -> Attempt | None:
        """The attempt that waits for an answer."""
        return next((attempt for attempt in self.attempts if not attempt.done), None)


class ExamResult(Struct, frozen=True):
    attempts: tuple[Attempt, ...]

    @property
    def points(self) -> float:
        return sum(attempt.points for attempt in self.attempts)

    @property
    def out_of(self) -> int:
        return sum(attempt.out_of for attempt in self.attempts)

    def __str__(self) -> str:
        return f"{self.points:g} out of {self.out_of} ({self.points / (self.out_of or 1):.0%})"
