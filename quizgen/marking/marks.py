"""What the marker hands back."""

from enum import StrEnum

from msgspec import Struct

from quizgen.marking.causes.cause import CauseKind


class Verdict(StrEnum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    IMPRECISE = "imprecise"
    UNREADABLE = "unreadable"
    BLANK = "blank"


class Mark(Struct, frozen=True, gc=False):
    verdict: Verdict
    points: float
    read_as: str  # plain text; empty when nothing could be read
    message: str  # prose
    mistake: str | None = None  # the id of a mistake that the question names
    followed: bool = False  # the points are for following through from an earlier answer
    # The message without the verdict. Marks stored by earlier releases have only the message.
    reason: str | None = None
    advice: str = ""  # how to type it better
    cause: CauseKind | None = None
    step: int | None = None  # the index of the step that the cause points to
    did: str = ""  # the cause in a few words, after "you": "left out the learning rate"


def worded(
    verdict: Verdict,
    points: float,
    read_as: str,
    opening: str = "",
    reason: str = "",
    advice: str = "",
) -> Mark:
    message = " ".join(filter(None, (opening, reason, advice))) if reason or advice else opening
    return Mark(verdict, points, read_as, message, reason=reason, advice=advice)


class Reading(Struct, frozen=True):
    """How an answer was understood, before any key is looked at."""

    readable: bool
    read_as: str
    message: str
    picked: str = ""  # the letters or the yes or no, spelled as a key
