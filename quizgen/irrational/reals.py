"""The irrational numbers that templates and subjects calculate with.

Digits settle most comparisons at once. sympy is asked for a value's simplest form, and to prove
every tie, so a draw that is thrown away seldom pays for it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from quizgen.exact import Exact
from quizgen.irrational.digits import (
    Irrational,
    NoValueError,
    as_fraction,
    by_digits,
    by_fractions,
    form_of,
    has_the_digits_of,
)
from quizgen.irrational.notation import Form, spelling

_proving = ContextVar("proving", default=True)


@contextmanager
def without_proofs() -> Iterator[None]:
    """For values that a student typed, which must never reach sympy."""
    token = _proving.set(False)
    try:
        yield
    finally:
        _proving.reset(token)


def _prove(one: Form, other: Form) -> None:
    if _proving.get() and one != other:
        from quizgen.irrational.proofs import are_equal

        if not are_equal(one, other):
            raise NoValueError(
                "two values agree to 100 digits, but cannot be shown to be equal; write them "
                "more alike, or compare them as round(x, 12)"
            )


def real(sign: str, *operands: Exact) -> Exact:
    """One operation or function, exactly. Raises ArithmeticError if it has no value."""
    if (value := by_fractions(sign, operands)) is not None:
        return value
    match sign, *map(form_of, operands):
        case ("ln" | "log2", 1) | ("*", 0, _) | ("*", _, 0):
            return 0
        case "exp", 0:
            return 1
        case ("+", 0, _) | ("*", 1, _):
            return as_real(operands[1])
        case ("+" | "-", _, 0) | ("*" | "/" | "^", _, 1):
            return as_real(operands[0])
    digits, form, size = by_digits(sign, operands)
    if (simple := as_fraction(digits)) is None:
        return Real.of(digits, form, size)
    if not _undoes(sign, operands, simple):
        _prove(form, simple)
    return simple


def _undoes(sign: str, operands: tuple[Exact, ...], result: Exact) -> bool:
    """Whether whole powers alone show it, as for log2(8) and 8 ** (2/3)."""
    if any(isinstance(one, Irrational) for one in operands):
        return False
    if sign == "log2":
        return by_fractions("^", (2, result)) == operands[0]
    if sign != "^":
        return False
    base, (top, bottom) = operands[0], operands[1].as_integer_ratio()
    return by_fractions("^", (result, bottom)) == by_fractions("^", (base, top))


def as_real(value: Exact) -> Exact:
    return Real.of(value.digits, value.form, value.size) if type(value) is Irrational else value


def _operator(sign: str, swapped: bool = False) -> Callable[[Any, Any], Any]:
    def apply(own: "Real", other: Any) -> Any:
        if not isinstance(other, int | Fraction):
            return NotImplemented
        return real(sign, other, own) if swapped else real(sign, own, other)

    return apply


def _comparison(name: str) -> Callable[[Any, Any], Any]:
    def compare(own: "Real", other: Any) -> Any:
        if isinstance(other, Fraction) and has_the_digits_of(own, other):
            _prove(own.form, form_of(other))
            other = own
        return getattr(Fraction, name)(own, other)

    return compare


class Real(Irrational):
    """Python's operators keep it exact."""

    __slots__ = ()
    __add__, __radd__ = _operator("+"), _operator("+", swapped=True)
    __sub__, __rsub__ = _operator("-"), _operator("-", swapped=True)
    __mul__, __rmul__ = _operator("*"), _operator("*", swapped=True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", swapped=True)
    __pow__, __rpow__ = _operator("^"), _operator("^", swapped=True)
    __lt__, __le__ = _comparison("__lt__"), _comparison("__le__")
    __gt__, __ge__ = _comparison("__gt__"), _comparison("__ge__")
    __eq__ = _comparison("__eq__")
    __hash__ = Fraction.__hash__  # type: ignore[assignment]

    @property
    def is_square_root(self) -> bool:
        return isinstance(self.form, tuple) and self.form[0] == "sqrt"

    def __neg__(self) -> "Real":
        return Real.of(self.digits.copy_negate(), ("-", 0, self.form), self.size + 2)

    def __abs__(self) -> "Real":
        return -self if self.digits < 0 else self

    def __str__(self) -> str:
        if not _proving.get():
            return spelling(self.form)
        from quizgen.irrational.proofs import simplest

        return simplest(self.form)
