"""Arithmetic and list functions. Stored follow-through rules call these, so they never change.

The first line of a docstring is its entry in docs/functions.md, here and for every other function.
"""

import itertools
import math
import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from quizgen.exact import Exact, magnitude, ratio, rounded_units, tidy
from quizgen.expressions.budget import FormulaError, current
from quizgen.expressions.calls import functions_of
from quizgen.expressions.operators import LISTS, OPERATORS, compared
from quizgen.irrational.digits import is_irrational
from quizgen.irrational.reals import real
from quizgen.quotients import Quotient

_NOT_VARIABLES = ("e", "exp", "ln", "log", "log2", "sqrt")


def sum_(values: Sequence[Exact | Quotient]) -> Any:
    """The total."""
    total = sum(values)
    return total if isinstance(total, Quotient) else tidy(total)


def mean(values: Sequence[Exact]) -> Exact:
    """The total divided by the count."""
    return ratio(sum_(values), len(values))


def len_(values: Sequence[Any] | str) -> int:
    """How many items there are."""
    return len(values)


def _spread_out(values: tuple[Any, ...]) -> Sequence[Any]:
    items = values[0] if len(values) == 1 and isinstance(values[0], LISTS) else values
    if not items:
        raise FormulaError("an empty list has no smallest or largest item")
    return items


def min_(*values: Any) -> Any:
    """The smallest of a list, or of several values."""
    return min(_spread_out(values))


def max_(*values: Any) -> Any:
    """The largest of a list, or of several values."""
    return max(_spread_out(values))


def abs_(value: Exact) -> Exact:
    """The value without its sign."""
    return magnitude(value)


def floor(value: Exact) -> Exact:
    """The whole number at or below the value."""
    return math.floor(value)


def ceil(value: Exact) -> Exact:
    """The whole number at or above the value."""
    return math.ceil(value)


def round_(value: Exact, places: int = 0) -> Exact:
    """The value to so many decimal places; a half rounds away from zero."""
    if not 0 <= places <= 12:
        raise FormulaError("round() takes 0 to 12 places")
    return ratio(rounded_units(value, places), 10**places)


def sqrt(value: Exact) -> Exact | None:
    """The square root, exactly; none for a negative number."""
    return None if value < 0 else real("sqrt", value)


def ln(value: Exact) -> Exact:
    """The natural logarithm, exactly."""
    return real("ln", value)


def log2(value: Exact) -> Exact:
    """The logarithm to base 2, exactly."""
    return real("log2", value)


def exp(value: Exact) -> Exact:
    """e to this power, exactly."""
    return real("exp", value)


def rational(value: Exact) -> bool:
    """Whether the value is a whole number or a fraction."""
    return not is_irrational(value)


def variable(name: str) -> Quotient:
    """A letter that stays a letter, for a part of kind `expression`: `variable('alpha')`."""
    if not re.fullmatch(r"[a-z]{1,20}(_[a-z0-9]{1,10}|\d)?", name) or name in _NOT_VARIABLES:
        raise FormulaError("a variable's name is in small letters, such as 'alpha', 'x' or 'n_1'")
    return Quotient.variable(name)


def whole(value: Exact) -> bool:
    """Whether the value is a whole number."""
    return tidy(value).denominator == 1


def range_(start: int, stop: int | None = None, step: int = 1) -> list[int]:
    """Whole numbers up to but not including `stop`: `range(3)` is 0, 1, 2."""
    return list(range(start) if stop is None else range(start, stop, step))


def sorted_(values: Sequence[Any], by: Sequence[Any] | None = None) -> list[Any]:
    """The items in rising order: of themselves, or of the matching items of `by`."""
    if by is None:
        return sorted(values)
    return [value for _, value in sorted(zip_(by, values), key=lambda pair: pair[0])]


def reversed_(values: Sequence[Any]) -> list[Any]:
    """The items, last first."""
    return list(reversed(values))


def unique(values: Sequence[Any]) -> list[Any]:
    """The items without repeats, in their order."""
    return [value for at, value in enumerate(values) if values.index(compared(value)) == at]


def distinct(values: Sequence[Any]) -> bool:
    """Whether no item is repeated."""
    return len(unique(values)) == len(values)


def count(values: Sequence[Any], value: Any = True) -> int:
    """How many items equal `value`; with no `value`, how many are yes."""
    return values.count(value)


def index(values: Sequence[Any], value: Any) -> int:
    """The first position of `value`, counting from 0."""
    return values.index(value)


def zip_(*lists: Sequence[Any]) -> list[list[Any]]:
    """Rows made of the matching items of lists of one length."""
    if len({len(values) for values in lists}) > 1:
        raise FormulaError(f"the lists differ in length: {[len(values) for values in lists]}")
    return [list(row) for row in zip(*lists, strict=True)]


def numbered(values: Sequence[Any], start: int = 1) -> list[list[Any]]:
    """Each item with its number: `[[1, a], [2, b]]`."""
    return [[number, value] for number, value in enumerate(values, start)]


def pairs(values: Sequence[Any]) -> list[list[Any]]:
    """Each item with the next: `[[a, b], [b, c]]`."""
    return [list(pair) for pair in itertools.pairwise(values)]


def running(values: Sequence[Exact]) -> list[Exact]:
    """The running totals."""
    return list(itertools.accumulate(values, OPERATORS["_Add"]))


def flatten(lists: Sequence[Sequence[Any]]) -> list[Any]:
    """The items of several lists, in one."""
    current().allow_items(sum(map(len, lists)))
    return [value for values in lists for value in values]


def all_(conditions: Sequence[Any]) -> bool:
    """Whether every condition holds."""
    return all(conditions)


def any_(conditions: Sequence[Any]) -> bool:
    """Whether some condition holds."""
    return any(conditions)


def letter(chosen: Any, options: Sequence[Any]) -> str:
    """The letter, from a, of the chosen option."""
    return ascii_lowercase[options.index(chosen)]


def letters(chosen: Sequence[Any], options: Sequence[Any]) -> list[str]:
    """The letters of the chosen options; choosing nothing chooses the option `none`."""
    return sorted({letter(one, options) for one in chosen or [None]})


BASICS = functions_of(
    *(abs_, ceil, floor, max_, mean, min_, round_, sum_, whole),
    *(exp, ln, log2, rational, sqrt, variable),
    *(all_, any_, count, distinct, flatten, index, len_, letter, letters, numbered, pairs),
    *(range_, reversed_, running, sorted_, unique, zip_),
)
