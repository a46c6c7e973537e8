"""Says how to round once, at the top of a paper, in place of beside each part."""

import re
from collections import Counter
from collections.abc import Sequence

from quizgen.english import counted
from quizgen.question import Part, Question
from quizgen.render.phrases import how_to_answer

# The clause in a kind's instruction. Any other wording simply stays beside its part.
_CLAUSE = re.compile(
    r"(?:Give an exact value, or round to|Each end is exact, or to) \d+ decimal places?\. ?"
    r"|: exact, or to \d+ decimal places?"
)


def usual_places(questions: Sequence[Question]) -> int:
    """The decimal places that most parts ask for, or 0 if no two ask for the same."""
    parts = [part for question in questions for part in question.parts]
    counts = Counter(part.places for part in parts if _CLAUSE.search(how_to_answer(part)))
    return next((places for places, count in counts.most_common(1) if count > 1), 0)


def rounding_note(places: int) -> str:
    rule = f"Give exact values, or round to {counted(places, 'decimal place')}"
    return f"*{rule}, unless a question says otherwise.*"


def own_instruction(part: Part, usual: int) -> str:
    """How to answer the part, less what the note has said. It may be empty."""
    how = how_to_answer(part)
    return _CLAUSE.sub("", how).strip() if part.places == usual else how
