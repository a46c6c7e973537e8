"""Which of a template's technical terms one question really uses."""

import re
from collections.abc import Sequence
from functools import lru_cache

from quizgen.question import FIGURE, Question

_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|[sefy])$")
_ANY_ENDING = r"(?:[bgmnpt]?(?:ing|ed)|[iv]?es|ied|ren|[sefy])?"


def terms_of(questions: Sequence[Question], solved: bool) -> list[tuple[str, str]]:
    """Each term once, in alphabetical order, with its meaning."""
    terms: dict[str, str] = {}
    for question in questions:
        terms |= used_terms(question, solved)
    return sorted(terms.items(), key=lambda pair: pair[0].casefold())


def used_terms(question: Question, solved: bool) -> dict[str, str]:
    """Until it is solved, a term that only the working uses is left out: it hints at the method."""
    pieces = [question.text, question.lesson] if solved else [question.text]
    for part in question.parts:
        pieces += (part.ask, *part.options)
        if solved:
            pieces += (*part.hints, *part.working, *(mistake.say for mistake in part.mistakes))
    prose = FIGURE.sub("", "\n".join(pieces)).casefold()
    return {term: meaning for term, meaning in question.terms.items() if _use(term).search(prose)}


@lru_cache(1024)
def _use(term: str) -> re.Pattern[str]:
    """Finds "leaf" in "leaves" and "pruning" in "pruned", but not "gain" in "again"."""
    first, *rest = (
        re.escape(_ENDING.sub("", word)) for word in re.split(r"[-\s]+", term.casefold())
    )
    # The test for a word's start comes after the stem, so that the search can skip ahead to it.
    stems = [rf"{first}(?<!\w{first})", *rest]
    return re.compile(r"[-\s*`]+".join(stem + _ANY_ENDING for stem in stems) + r"(?!\w)")
