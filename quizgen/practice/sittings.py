"""A course's questions and exams, and which of them a learner is shown.

A skill has one open question, however the learner came to it. So a waiting question still suits
the learner's level, and none is lost by a change of bank or skill. Every mock exam is kept.
"""

from collections.abc import Container, Sequence
from datetime import datetime

from msgspec import Struct

from quizgen.english import counted
from quizgen.practice.attempt import Attempt
from quizgen.practice.summary import Summary


class Bookmark(Struct, frozen=True, omit_defaults=True):
    """What the learner chose to practise."""

    bank: str = ""
    skill: str | None = None
    mock: int | None = None


class Label(Struct, frozen=True, omit_defaults=True):
    """Enough to find or list a sitting without reading it."""

    id: str
    place: Bookmark  # where it was set. A bank file goes unnamed, since it may move.
    skill: str
    done: bool = False
    at: float = 0  # when it was last worked on; 0 if that is not known
    score: str = ""  # of an exam that is over

    @property
    def about(self) -> str:
        """Tells an exam from the others."""
        when = f"{datetime.fromtimestamp(self.at):%d %b %Y, %H:%M}" if self.at else ""
        size = counted(self.place.mock or 1, "question")
        return " · ".join(filter(None, (size, self.place.bank, self.place.skill, when.lstrip("0"))))


class Sitting(Struct, omit_defaults=True):
    """In practice, one attempt. In a mock exam, all of them."""

    attempts: list[Attempt] = []
    summary: Summary | None = None  # once they are done, if one is due

    @property
    def open(self) -> Attempt | None:
        """The attempt that waits for an answer."""
        return next((attempt for attempt in self.attempts if not attempt.done), None)

    def label(self, place: Bookmark, now: float) -> Label:
        first, done = self.attempts[0], not self.open
        score = str(self) if done and place.mock else ""
        return Label(first.id, place, first.question.skill, done, now, score)

    @property
    def points(self) -> float:
        return sum(attempt.points for attempt in self.attempts)

    @property
    def out_of(self) -> int:
        return sum(attempt.out_of for attempt in self.attempts)

    def __str__(self) -> str:
        return f"{self.points:g} out of {self.out_of} ({self.points / (self.out_of or 1):.0%})"


def in_view(labels: Sequence[Label], place: Bookmark, skills: Container[str]) -> Label | None:
    """What was last set at this place, or else a question left open in one of its skills."""
    here = [label for label in labels if label.place == place]
    if not here and not place.mock:
        here = [each for each in questions(labels) if each.skill in skills and not each.done]
    return here[-1] if here else None


def questions(labels: Sequence[Label]) -> list[Label]:
    return [label for label in labels if not label.place.mock]
