"""How far from its key a decimal may be, and still be correct."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from quizgen.exact import Exact, ratio
from quizgen.irrational.digits import is_irrational

_SPELLING = re.compile(r"(\d{1,30}/[1-9]\d{0,30}|\d{0,30}\.?\d{1,30}) ?(%?)")


class Tolerance(NamedTuple):
    size: Exact
    is_share: bool  # of the key


@lru_cache(1024)
def read_tolerance(text: str) -> Tolerance | None:
    """A part's own: `0.002` or `1%`. Raises ValueError."""
    if not text:
        return None
    if not (found := _SPELLING.fullmatch(text)):
        raise ValueError(text)
    return Tolerance(ratio(Fraction(found[1]), 100 if found[2] else 1), bool(found[2]))


def leeway(key: Exact, places: int, tolerance: Tolerance | None) -> Exact:
    """Unless the part has its own, an irrational key has one unit of the last place."""
    size = Fraction(abs(key.numerator), key.denominator)
    if tolerance:
        return tolerance.size * size if tolerance.is_share else tolerance.size
    return min(Fraction(1, 10**places), size / 10) if is_irrational(key) else 0
