"""Spells answers as keys, and keeps wrong methods off them."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import Any

from quizgen.exact import Exact, exact_places, plain, ratio
from quizgen.expressions.budget import FormulaError
from quizgen.expressions.operators import LISTS, describe, is_number
from quizgen.generators.algebra import in_lowest_terms
from quizgen.irrational.drift import USUAL_PLACES, drift
from quizgen.kinds import kind_named
from quizgen.kinds.protocol import Kind
from quizgen.marking.given_keys import read_key
from quizgen.quotients import Quotient

MOST_PLACES = 12
# Small counts have so few values that wrong methods must sometimes land on the right one.
_SMALL_COUNT = 12
_LONGEST_KEY = 150  # a typed answer may have 200 characters


def spelled(kind: Kind, value: Any, options: Sequence[object], ends: str) -> str:
    value = in_lowest_terms(value) if isinstance(value, Quotient) else value
    if (key := kind.spell(value, options, ends)) is None:
        offered = f"; on offer: {', '.join(map(describe, options))}" if options else ""
        raise FormulaError(f"this part needs {kind.wanted}, not {describe(value)}{offered}")
    if len(key) > _LONGEST_KEY:
        raise FormulaError(f"the answer is over {_LONGEST_KEY} characters long; ask for less")
    return key


def places_for(value: Any, least: int) -> int:
    """Enough places that a number which is not exact there keeps three significant digits."""
    if type(value) is int:
        return least
    value = value.coefficients if isinstance(value, Quotient) else value
    numbers: list[Exact] = [v for v in (value if isinstance(value, LISTS) else [value]) if v != inf]
    places = least
    for number in (one for one in numbers if type(one) is not int):
        while abs(number.numerator) * 10**places < 100 * number.denominator and places < (
            exact_places(number) or inf
        ):
            places += 1
    if places > MOST_PLACES:
        raise FormulaError(f"the answer needs over {MOST_PLACES} decimal places; scale it up")
    return places


def working_tolerance(value: Any, places: int, stated_places: int = 0) -> str:
    """Wide enough for working that is rounded to three places, or to more if they are stated."""
    rounded_to = max(USUAL_PLACES, stated_places)
    numbers = filter(is_number, value if isinstance(value, LISTS) else [value])
    # The least that it can be allows for other routes to the key, and for the last rounding.
    least = ratio(1, 10**rounded_to) + ratio(1, 10**places)
    last = ratio(1, 2 * 10**places) if places < rounded_to else 0
    return plain(max([least, *(drift(number, rounded_to) + last for number in numbers)]))


def has_few_values(kind: Kind, value: Any) -> bool:
    """Here a mistake that gives the key is left out of the question, not drawn again."""
    return not kind.is_rounded and (not kind.is_numeric or value <= _SMALL_COUNT)


@lru_cache(4096)  # small numbers meet again and again
def clash(kind: str, key: str, other: str, places: int, tolerance: str = "") -> bool:
    """Whether the marker could take either of two spelled answers for the other."""
    if not kind_named(kind).is_rounded or key == other:
        return key == other
    confusable, one, two = kind_named(kind).confusable, read_key(kind, key), read_key(kind, other)
    return confusable(one, two, places, tolerance) or confusable(two, one, places, tolerance)
