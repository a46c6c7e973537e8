"""Keys as they are spelled in a question, and as the values of follow-through rules."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.irrational.digits import Irrational
from quizgen.irrational.notation import spelling
from quizgen.kinds import kind_named
from quizgen.kinds.reading.values import INFINITY, MOST_DIGITS, Key


@lru_cache(maxsize=4096)  # a key meets each of its mistakes in turn
def read_key(kind: str, spelled: str) -> Key:
    try:
        return kind_named(kind).parse_key(spelled.strip().lower())
    except (ValueError, ArithmeticError):
        raise QuizgenError(
            f"'{spelled[:80]}' is not a key of kind {kind}. "
            f"Spell it like '{kind_named(kind).example}'."
        ) from None


def key_value(kind: str, key: str) -> Any:
    """A spelled key as a number, a bool, a letter, or a list of numbers or of letters."""
    return kind_named(kind).rule_value(read_key(kind, key))


def confusable(kind: str, key: str, other: str, places: int, tolerance: str = "") -> bool:
    keys = read_key(kind, key), read_key(kind, other)
    return kind_named(kind).confusable(*keys, places, tolerance)


def spell(kind: str, value: object) -> str:
    """A Python value, such as a rule's result or a notebook's answer, as it would be typed."""
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, list | tuple | set | frozenset):
        return kind_named(kind).from_items.format(", ".join(spell(kind, item) for item in value))
    if isinstance(value, Irrational):
        return spelling(value.form)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if (
        isinstance(value, int | Fraction)
        and max(abs(value.numerator), value.denominator) >= INFINITY
    ):
        return "9" * (MOST_DIGITS + 1)  # past every limit; Python refuses to print much more
    return str(value)
