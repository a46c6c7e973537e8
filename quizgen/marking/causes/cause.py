"""Why an answer is wrong."""

from typing import Literal

from msgspec import Struct

from quizgen.question import Mistake

CauseKind = Literal["mistake", "step", "working", "item", "slip"]


class Cause(Struct, frozen=True):
    kind: CauseKind
    say: str  # prose; it never holds the key
    did: str  # completes "you ...", and holds no numbers, so that causes can be counted
    step: int | None = None
    mistake: Mistake | None = None
    outranks_mistakes: bool = False  # it is surer than a named mistake that gives the same value
