"""An irrational number as its form and its first hundred digits, which is all that marking needs.

It is a `Fraction` of those digits, so whatever rounds or compares a fraction takes it too.
"""

from collections.abc import Sequence
from decimal import Context, Decimal, Overflow
from fractions import Fraction
from functools import lru_cache
from math import isqrt, log
from typing import Any, Self

from quizgen.exact import ARITHMETIC, Exact, latex, ratio, tidy
from quizgen.irrational.notation import (
    FUNCTIONS,
    Form,
    pieces,
    read_form,
    spelling,
    typeset,
)

# The spare digits absorb the error of the working, so equal values keep the same hundred.
_WORKING, _KEPT = Context(150, Emax=999, Emin=-999), Context(100)
_FINER = Context(175, Emax=999, Emin=-999)
# Within these limits, no operand can be lost among the digits of another.
_MOST_DIGITS = 45
_LARGEST: int = 10**_MOST_DIGITS
_MOST_PIECES = 600
_MOST_BITS_OF_A_POWER = 299_000
_SIMPLE = 10**24  # a fraction with a denominator up to this is recognised by its digits
_TELLING_PLACES = 54  # no two of those fractions agree to so many
_TELLING_SCALE: int = 10**_TELLING_PLACES
_OUT_OF_RANGE = f"roots, logarithms and exponentials need numbers of at most {_MOST_DIGITS} digits"


class NoValueError(ArithmeticError):
    """The message is a clause that says why."""


class Irrational(Fraction):
    """Python's operators see only the digits. `worked_out` keeps the form too."""

    __slots__ = ("digits", "form", "size")
    digits: Decimal
    form: Form
    size: int  # of the form, in pieces

    @classmethod
    def of(cls, digits: Decimal, form: Form, size: int) -> Self:
        number = cls(*_KEPT.plus(digits).as_integer_ratio())
        number.digits, number.form, number.size = digits, form, size
        return number

    def __reduce__(self) -> Any:
        return self.of, (self.digits, self.form, self.size)

    def __str__(self) -> str:
        return spelling(self.form)

    __repr__ = __str__


def is_irrational(value: object) -> bool:
    """Quicker than `isinstance`, which is slow for a kind of `Fraction`."""
    return hasattr(value, "digits")


def form_of(value: Exact) -> Form:
    return getattr(value, "form", value)


def in_latex(value: Exact) -> str:
    return typeset(read_form(str(value))) if is_irrational(value) else latex(value)


def worked_out(sign: str, operands: Sequence[Exact]) -> Exact:
    """One operation or function. The result is an `int` or a `Fraction` if its digits say so."""
    if (value := by_fractions(sign, operands)) is not None:
        return value
    digits, form, size = by_digits(sign, operands)
    simple = as_fraction(digits)
    return Irrational.of(digits, form, size) if simple is None else simple


def by_fractions(sign: str, operands: Sequence[Exact]) -> Exact | None:
    """The result, where the arithmetic of fractions gives it."""
    left, right = operands[0], operands[-1]
    if type(left) is int is type(right) and sign in ARITHMETIC:
        return ARITHMETIC[sign](left, right)
    if is_irrational(left) or is_irrational(right):
        return None
    # a/b and c/d, in whole numbers, since Fraction's own operators take twice as long.
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    match sign:
        case "+":
            return ratio(a * d + c * b, b * d)
        case "-":
            return ratio(a * d - c * b, b * d)
        case "*":
            return ratio(a * c, b * d)
        case "/":
            return ratio(a * d, b * c)
        case "^" if d == 1:
            if abs(c) * max(abs(a), b).bit_length() > _MOST_BITS_OF_A_POWER:
                raise NoValueError("the power is too large")
            return ratio(a**c, b**c) if c >= 0 else ratio(b**-c, a**-c)
        case "sqrt" if a >= 0 and isqrt(a) ** 2 == a and isqrt(b) ** 2 == b:
            return ratio(isqrt(a), isqrt(b))
    return None


def by_digits(sign: str, operands: Sequence[Exact]) -> tuple[Decimal, Form, int]:
    size = 1 + sum(getattr(one, "size", 1) for one in operands)
    if size > _MOST_PIECES:
        raise NoValueError("a value is made of too many roots, logarithms or exponentials")
    digits = calculated(sign, *map(_digits, operands))
    if digits and not -_MOST_DIGITS <= digits.adjusted() < _MOST_DIGITS:
        raise NoValueError(_OUT_OF_RANGE)
    return digits, (sign, *map(form_of, operands)), size


def _digits(value: Any) -> Decimal:
    if is_irrational(value):
        digits: Decimal = value.digits
        return digits
    if abs(value.numerator) > _LARGEST or value.denominator > _LARGEST:
        raise NoValueError(_OUT_OF_RANGE)
    return _WORKING.divide(value.numerator, value.denominator)


@lru_cache(4096)
def calculated(sign: str, left: Decimal, right: Decimal = Decimal(0)) -> Decimal:
    if sign in ("ln", "log2") and left <= 0:
        raise NoValueError("only a positive number has a logarithm")
    if left < 0 and (sign == "sqrt" or (sign == "^" and right != right.to_integral_value())):
        raise NoValueError("a negative number has no root here")
    if (sign == "/" and not right) or (sign == "^" and not left and right <= 0):
        raise ZeroDivisionError
    try:
        match sign:
            case "+" | "-":
                right = right if sign == "+" else right.copy_negate()
                cancels = _KEPT.plus(left) == _KEPT.minus(right)
                return Decimal(0) if cancels else _WORKING.add(left, right)
            case "*":
                return _WORKING.multiply(left, right)
            case "/":
                return _WORKING.divide(left, right)
            case "sqrt":
                return _WORKING.sqrt(left)
            case "ln":
                guess = Decimal(log(left))
                return _WORKING.add(guess, _WORKING.ln(_FINER.divide(left, _exp(guess))))
            case "log2":
                return _WORKING.divide(calculated("ln", left), calculated("ln", Decimal(2)))
        power = _WORKING.plus(_exp(left)) if sign == "exp" else _WORKING.power(left, right)
    except Overflow:
        raise NoValueError(_OUT_OF_RANGE) from None
    if left and not power:  # too small to hold
        raise NoValueError(_OUT_OF_RANGE)
    return power


def _exp(power: Decimal) -> Decimal:
    """`decimal` is twice as quick near exp(0) and ln(1), so both are worked out from there."""
    return _FINER.power(_FINER.exp(_FINER.scaleb(power, -8)), 10**8)


@lru_cache(4096)
def as_fraction(digits: Decimal) -> Exact | None:
    """The simple fraction that has these digits, if there is one."""
    # Euclid's algorithm gives its denominator, in a third of `limit_denominator`'s time.
    scaled = int(digits.scaleb(_TELLING_PLACES, _WORKING))
    top, rest = _TELLING_SCALE, scaled % _TELLING_SCALE
    before, bottom = 0, 1
    while rest and (following := before + top // rest * bottom) <= _SIMPLE:
        top, rest, before, bottom = rest, top % rest, bottom, following
    top = (2 * scaled * bottom + _TELLING_SCALE) // (2 * _TELLING_SCALE)
    return ratio(top, bottom) if _KEPT.divide(top, bottom) == _KEPT.plus(digits) else None


def has_the_digits_of(number: Irrational, other: Fraction) -> bool:
    """A fraction that is too long to recognise by its digits may still be this number."""
    top, bottom = other.as_integer_ratio()
    if is_irrational(other) or bottom <= _SIMPLE:
        return number.as_integer_ratio() == (top, bottom)
    return _KEPT.divide(top, bottom) == _KEPT.plus(number.digits)


def value_of(form: Form) -> Exact:
    """Raises ValueError if the form has a variable, and ArithmeticError if it has no value."""
    if isinstance(form, str):
        if form != "e":
            raise ValueError(form)
        form = ("exp", 1)
    if not isinstance(form, tuple):
        return tidy(form)
    return worked_out(form[0], [value_of(operand) for operand in form[1:]])


@lru_cache(4096)
def read_irrational(key: str) -> Exact:
    """A key such as `ln(3)/2`. Raises ValueError."""
    form = read_form(key)
    if not any(isinstance(one, tuple) and one[0] in (*FUNCTIONS, "^") for one in pieces(form)):
        raise ValueError(key)
    try:
        return value_of(form)
    except ArithmeticError:
        raise ValueError(key) from None
