"""Exact numbers, and the ways that they are written down."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from operator import add, mul, sub

# Whole values stay `int`, which is some twenty times quicker than `Fraction`.
Exact = int | Fraction

_MOST_PLACES = 12

_fraction = lru_cache(4096)(Fraction)  # slow to make, and friendly numbers come again


def tidy(value: Exact) -> Exact:
    return value.numerator if value.denominator == 1 else value


def magnitude(value: Exact) -> Exact:
    """`abs`, which type checkers cannot follow through a union."""
    return -value if value < 0 else value


def ratio(top: Exact, bottom: Exact) -> Exact:
    """Exact division. Python's own `/` makes a float of two ints."""
    if type(top) is int and type(bottom) is int:
        return _fraction(top, bottom) if top % bottom else top // bottom
    return tidy((Fraction(top) if isinstance(top, int) else top) / bottom)


ARITHMETIC: dict[str, Callable[[Exact, Exact], Exact]] = {"+": add, "-": sub, "*": mul, "/": ratio}


def exact_places(value: Exact) -> int | None:
    """The decimal places that write the value exactly, or None if twelve do not."""
    denominator = value.denominator
    if 10**_MOST_PLACES % denominator:
        return None
    places = 0
    while 10**places % denominator:
        places += 1
    return places


def rounded_units(value: Exact, places: int) -> int:
    """The value in units of the last decimal place. A half rounds away from zero."""
    top, bottom = value.as_integer_ratio()
    units: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -units if top < 0 else units


def fixed(value: Exact, places: int) -> str:
    """A decimal with exactly this many places: `fixed(25/6, 2)` is '4.17'."""
    units = rounded_units(value, places)
    digits = str(abs(units)).rjust(places + 1, "0")
    sign = "-" if units < 0 else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}" if places else sign + digits


def plain(value: Exact) -> str:
    """The value as a question prints it: an exact decimal where that is short, or a fraction."""
    if value.denominator == 1:
        return str(value.numerator)
    places = exact_places(value)
    # 1/16 reads better than 0.0625, but 0.0125 better than 1/80.
    if places is None or (places > 3 and value.denominator <= 64):
        return str(value)
    return fixed(value, places)


def latex(value: Exact) -> str:
    """`plain`, for use between dollar signs."""
    text = plain(value)
    if "/" not in text:
        return text
    sign = "-" if value < 0 else ""
    return rf"{sign}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"
