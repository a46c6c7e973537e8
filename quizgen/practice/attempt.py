"""The work in hand: questions stored whole, with the answers given so far."""

from hashlib import blake2b
from math import prod
from typing import Literal

from msgspec import Struct, json

from quizgen.marking import Mark
from quizgen.practice.coach import Coach
from quizgen.practice.coaching import Coaching, ways_to_guess
from quizgen.practice.events import Finished, Outcome
from quizgen.practice.record import Record
from quizgen.practice.syllabus import Syllabus
from quizgen.practice.tutor import Reason
from quizgen.practice.wording import Note, judgement
from quizgen.question import Part, Question
from quizgen.render.terms import used_terms

_NOT_KNOWN = Note("partly", "Not known yet", "That counts as a miss, but we can work it out.")
_FEW_WAYS = 4  # to answer a whole question, so that a guess is often right
_REASONS: dict[Reason, str] = {
    "new": "New skill",
    "harder": "A step up",
    "easier": "A step back, to firm things up",
    "similar": "A similar question, with new numbers",
    "smaller": "Once more, with smaller numbers",
    "weakest": "One of your weaker skills",
    "review": "Review",
    "extra": "An extra, not needed for mastery",
}


def digest(question: Question) -> str:
    numbers = json.encode((question.template, question.given or question.text), order="sorted")
    return blake2b(numbers, digest_size=6).hexdigest()


def givens(question: Question) -> tuple[str, ...]:
    """The names of the values that this draw has. Another may lack one, such as a learning rate."""
    return tuple(name for name, value in question.given.items() if value not in (None, "", []))


class Reply(Struct, frozen=True, omit_defaults=True):
    """The first answer to a part, which is the one that counts."""

    typed: str
    mark: Mark
    coaching: Coaching | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.coaching and self.coaching.stage in ("repair", "step"))

    @property
    def verdict(self) -> Note:
        return (
            _NOT_KNOWN if self.coaching and self.mark.verdict == "blank" else judgement(self.mark)
        )

    @property
    def shows_key(self) -> bool:
        """A miss shows the right answer, once the learner has stopped trying for it."""
        return self.coaching.stage == "left" if self.coaching else self.mark.verdict != "correct"

    @property
    def fault(self) -> tuple[str, str]:
        """What the learner did wrong, and its explanation. Either may be empty."""
        if self.mark.followed:
            return "", ""
        if self.coaching and not self.mark.cause:
            return self.coaching.did, self.coaching.say
        return self.mark.did, self.mark.reason or ""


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
    offer: Literal["", "first", "stuck"] = ""  # why the skill's lesson is offered before it
    faults: tuple[str, ...] = ()  # of templates that could not be drawn in its place

    @property
    def done(self) -> bool:
        return bool(self.left_by) or self._parts_behind == len(self.question.parts)

    @property
    def part(self) -> Part:
        """The part that is being asked."""
        return self.question.parts[self._parts_behind]

    @property
    def _parts_behind(self) -> int:
        return sum(not reply.is_open for reply in self.replies.values())

    @property
    def coach(self) -> Coach | None:
        """There is one while the part that is being asked has been missed."""
        reply = None if self.done else self.replies.get(self.part.id)
        return Coach(self.question, self.part, reply.coaching) if reply and reply.coaching else None

    @property
    def asked(self) -> Part:
        """What the next answer is for: the part, or one of its steps."""
        return coach.asked if (coach := self.coach) else self.part

    def terms(self, new: bool) -> dict[str, str]:
        """The meanings, new to the learner or not, of the terms in what has been shown so far."""
        used = used_terms(self.question, solved=self.done and self.reason != "mock")
        return {term: used[term] for term in used if (term in self.new_terms) == new}

    @property
    def step(self) -> str:
        """Names this moment of this attempt, so that a late or repeated answer can be told."""
        turn = f".{coach.state.turn}" if (coach := self.coach) else ""
        return f"{self.id}.{'done' if self.done else self._parts_behind}{turn}"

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
        """Those from before the first answer. Later ones are among the coach's notes."""
        return part.hints[: self.hints.get(part.id, 0)]

    @property
    def hints_used(self) -> int:
        return coach.state.hints if (coach := self.coach) else self.hints.get(self.part.id, 0)

    def milestone(self, skill_title: str) -> str:
        return f"Skill mastered: {skill_title}." if self.mastered else ""

    def as_event(self, syllabus: Syllabus, before: Record, now: float) -> Finished:
        question, ladder = self.question, syllabus.ladder(self.question.skill)
        named = {
            mistake.id: mistake.say
            for part in question.parts
            for mistake in part.mistakes
            if (reply := self.replies.get(part.id))
            and reply.mark.mistake == mistake.id
            and not reply.mark.followed
        }
        faults = [(reply.mark.mistake, *reply.fault) for reply in self.replies.values()]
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
            did={mistake: did for mistake, did, _ in faults if mistake and did},
            slips={did: say for mistake, did, say in faults if did and not mistake},
            guessable=prod(map(ways_to_guess, question.parts)) <= _FEW_WAYS,
            terms=self.new_terms,
            givens=givens(question),
            keys=tuple(part.answer for part in question.parts),
            ahead=question.level > ladder.level_of(before.skill(ladder.id)),
            passed_over=self.left_by == "skip",
        )
