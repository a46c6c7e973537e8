"""Spells answers as keys, and keeps wrong methods off them."""

from collections.abc import Sequence
from math import inf
from typing import Any

from quizgen.exact import Exact, exact_places
from quizgen.expressions.basics import letter, letters
from quizgen.expressions.budget import FormulaError
from quizgen.expressions.operators import LISTS, describe, is_number
from quizgen.marking import confusable
from quizgen.question import Kind

DECIMAL_KINDS = ("number", "list", "interval")
MOST_PLACES = 12
# Small counts have so few values that wrong methods must sometimes land on the right one.
_SMALL_COUNT = 12
_LONGEST_KEY = 150  # a typed answer may have 200 characters

_WANTED = {
    "number": "a number",
    "count": "a whole number",
    "yesno": "a condition, such as gain >= gamma",
    "choice": "one of its options",
    "choices": "a list of its options (an empty one needs 'otherwise')",
    "list": "a list of one or more numbers",
    "interval": "[low, high], with low below high, of which only high may be oo",
}


def spelled(kind: Kind, value: Any, options: Sequence[object], ends: str) -> str:
    key = _spelling(kind, value, options, ends)
    if key is None:
        offered = f"; on offer: {', '.join(map(describe, options))}" if options else ""
        raise FormulaError(f"this part needs {_WANTED[kind]}, not {describe(value)}{offered}")
    if len(key) > _LONGEST_KEY:
        raise FormulaError(f"the answer is over {_LONGEST_KEY} characters long; ask for less")
    return key


def _spelling(kind: Kind, value: Any, options: Sequence[object], ends: str) -> str | None:
    listed = isinstance(value, LISTS)
    match kind:
        case "number" if is_number(value):
            return str(value)
        case "count" if type(value) is int:
            return str(value)
        case "yesno" if isinstance(value, bool):
            return "yes" if value else "no"
        case "choice" if value in options:
            return letter(value, options)
        case "choices" if listed and None not in value:
            if all(one in options for one in value or [None]):
                return ",".join(letters(value, options))
        case "list" if listed and value and all(map(is_number, value)):
            return ", ".join(map(str, value))
        case "interval" if listed and len(value) == 2 and is_number(value[0]):
            low, high = value
            if high == inf:
                return f"{ends[0]}{low}, oo)"
            if is_number(high) and low < high:
                return f"{ends[0]}{low}, {high}{ends[1]}"
    return None


def places_for(value: Any, least: int) -> int:
    """Enough places that a number which is not exact there keeps three significant digits."""
    numbers: list[Exact] = [v for v in (value if isinstance(value, LISTS) else [value]) if v != inf]
    places = least
    for number in (one for one in numbers if type(one) is not int):
        while abs(number) * 10**places < 100 and places < (exact_places(number) or inf):
            places += 1
    if places > MOST_PLACES:
        raise FormulaError(f"the answer needs over {MOST_PLACES} decimal places; scale it up")
    return places


def has_few_values(kind: Kind, value: Any) -> bool:
    """Here a mistake that gives the key is left out of the question, not drawn again."""
    return kind not in DECIMAL_KINDS and (kind != "count" or value <= _SMALL_COUNT)


def clash(kind: Kind, key: str, other: str, places: int) -> bool:
    """Whether the marker could take either of two spelled answers for the other."""
    if kind not in DECIMAL_KINDS or key == other:
        return key == other
    return confusable(kind, key, other, places) or confusable(kind, other, key, places)
