"""What the terminal and the browser both say about an attempt."""

from typing import Literal, NamedTuple

from quizgen.marking import Mark
from quizgen.practice.attempt import Attempt

Tone = Literal["good", "bad", "partly"]

_UNEXPLAINED = "That is none of the usual mistakes, so compare your steps with the working."


class Judgement(NamedTuple):
    tone: Tone
    headline: str
    why: str  # prose; may be empty


def judgement(mark: Mark) -> Judgement:
    why = mark.message if mark.reason is None else f"{mark.reason} {mark.advice}".strip()
    if mark.verdict == "correct":
        return Judgement("good", "Correct", why)
    if mark.verdict == "incorrect":
        if mark.followed:
            return Judgement("partly", "Follow-through", why)
        return Judgement("bad", "Incorrect", why or _UNEXPLAINED)
    headlines = {"imprecise": "Nearly", "unreadable": "Could not read that", "blank": "No answer"}
    return Judgement("partly", headlines[mark.verdict], why)


def milestone(attempt: Attempt, skill_title: str) -> str:
    if not attempt.mastered:
        return ""
    opened = f" Now open: {'; '.join(attempt.opened)}." if attempt.opened else ""
    return f"Skill mastered: {skill_title}.{opened}"
