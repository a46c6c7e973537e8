"""The numbers that a student can see, without their signs."""

import re

from quizgen.exact import Exact
from quizgen.kinds.numeric import parse_exact
from quizgen.question import Question

STACKED_FRACTION = re.compile(r"\\frac\{(\d+)\}\{(\d+)\}")
# The first digit comes before the tests of what precedes it, so that a search can skip ahead to it.
_NUMBER = re.compile(r"[0-9](?<![\w.^].)(?<!figure:.)\d{0,29}(?:\.\d{1,30}|/[1-9]\d{0,30})?")


def numbers_in(prose: str) -> set[Exact]:
    return set(map(parse_exact, _NUMBER.findall(STACKED_FRACTION.sub(r" \1/\2 ", prose))))


def printed_numbers(question: Question) -> set[Exact]:
    """A figure's numbers are in its alt text."""
    return numbers_in(" ".join([question.text, *(part.ask for part in question.parts)]))
