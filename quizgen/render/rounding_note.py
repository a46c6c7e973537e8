"""Says how to round once, at the top of a paper, in place of beside each part."""

from collections import Counter
from collections.abc import Sequence

from quizgen.english import counted
from quizgen.kinds import kind_named
from quizgen.question import Part, Question


def usual_places(questions: Sequence[Question]) -> int:
    """The decimal places that most parts ask for, or 0 if no two ask for the same."""
    parts = [part for question in questions for part in question.parts]
    counts = Counter(part.places for part in parts if _is_rounded(part))
    return next((places for places, count in counts.most_common(1) if count > 1), 0)


def rounding_note(places: int) -> str:
    rule = f"Give exact values, or round to {counted(places, 'decimal place')}"
    return f"{rule}, unless a question says otherwise."


def own_instruction(part: Part, usual: int) -> str:
    """How to answer the part, less what the note has said. It may be empty."""
    is_said = _is_rounded(part) and part.places == usual
    return kind_named(part.kind).how_to_answer(part, is_said)


def _is_rounded(part: Part) -> bool:
    return kind_named(part.kind).is_rounded and part.places > 0
