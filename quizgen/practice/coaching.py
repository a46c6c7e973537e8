"""What is stored of the help after a miss."""

from typing import Literal

from msgspec import Struct

from quizgen.kinds import kind_named
from quizgen.practice.wording import Note
from quizgen.question import Part

Stage = Literal["repair", "step", "repaired", "left"]


def ways_to_guess(part: Part) -> float:
    kind = kind_named(part.kind)
    picks = len(kind.picks(part))
    return float("inf") if not picks else 2**picks if kind.is_several else picks


class Coaching(Struct, omit_defaults=True):
    """All that is stored of one part's coaching."""

    basis: str  # the latest wrong answer from before the steps began
    stage: Stage = "repair"
    turn: int = 0
    notes: list[Note] = []  # what has been said, in order
    older: int = 0  # how many of them are from before the latest turn
    misses: int = 0  # wrong answers to the whole part, the first included
    hints: int = 0
    moves: list[str | None] | None = None  # what the guide was told; None in it is "carry on"
    steps_done: bool = False
    did: str = ""  # the first fault that the steps found, after "you"
    say: str = ""  # and its explanation

    @property
    def news(self) -> list[Note]:
        return self.notes[self.older :]
