"""Why an answer is wrong."""

from typing import Literal, NamedTuple

from quizgen.question import Mistake

CauseKind = Literal["mistake", "step", "working", "item", "slip"]


class Cause(NamedTuple):
    kind: CauseKind
    say: str  # prose; it never holds the key
    did: str  # completes "you ...", and holds no numbers, so that causes can be counted
    step: int | None = None
    mistake: Mistake | None = None
