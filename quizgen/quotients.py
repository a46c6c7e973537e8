"""A formula in some variables, as one polynomial over another. The marker needs no more."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from operator import mul
from typing import Any, NoReturn

from msgspec import Struct

from quizgen.exact import Exact, ratio, tidy
from quizgen.irrational.digits import Irrational, NoValueError, is_irrational
from quizgen.irrational.notation import OPERATIONS, Form, read_form, spelling

Monomial = tuple[str, ...]  # sorted: a²b is ("a", "a", "b")
Polynomial = dict[Monomial, Exact]  # no coefficient is zero


_HIGHEST_DEGREE = 16
_MOST_TERMS = 60
_MOST_BITS = 1400
_ONE: Polynomial = {(): 1}
_NOT_RATIONAL = "a formula with a variable in it cannot hold a root or a logarithm"
_TOO_LARGE = "the formula is too large, once it is multiplied out"


class Inequality(Struct, frozen=True):
    """`gap > 0`, or `gap >= 0`."""

    gap: "Quotient"
    is_strict: bool

    def __bool__(self) -> NoReturn:
        raise NoValueError("a comparison with a variable in it belongs in solve([...], x), alone")


def _sum(one: Polynomial, other: Polynomial) -> Polynomial:
    total = one | other | {term: one[term] + other[term] for term in one.keys() & other.keys()}
    return {term: tidy(value) for term, value in total.items() if value}


def _product(one: Polynomial, other: Polynomial) -> Polynomial:
    if other is _ONE or one is _ONE:
        return one if other is _ONE else other
    total: Polynomial = defaultdict(int)
    for left, first in one.items():
        for right, second in other.items():
            total[tuple(sorted(left + right))] += first * second
    return {term: tidy(value) for term, value in total.items() if value}


def _operator(
    calculate: Callable[["Quotient", "Quotient"], Any], swapped: bool = False
) -> Callable[[Any, Any], Any]:
    def apply(own: "Quotient", other: Any) -> Any:
        if (theirs := as_quotient(other)) is None:
            return NotImplemented
        return calculate(theirs, own) if swapped else calculate(own, theirs)

    return apply


def _plus(one: "Quotient", other: "Quotient") -> "Quotient":
    if one.bottom == other.bottom:
        return Quotient(_sum(one.top, other.top), one.bottom)
    top = _sum(_product(one.top, other.bottom), _product(other.top, one.bottom))
    return Quotient(top, _product(one.bottom, other.bottom))


def _minus(one: "Quotient", other: "Quotient") -> "Quotient":
    return _plus(one, -other)


def _times(one: "Quotient", other: "Quotient") -> "Quotient":
    return Quotient(_product(one.top, other.top), _product(one.bottom, other.bottom))


def _over(one: "Quotient", other: "Quotient") -> "Quotient":
    return Quotient(_product(one.top, other.bottom), _product(one.bottom, other.top))


def _equal(one: "Quotient", other: "Quotient") -> bool:
    return _product(one.top, other.bottom) == _product(other.top, one.bottom)


class Quotient:
    """Common factors are not cancelled. A bottom with no variable in it is always 1."""

    __slots__ = ("bottom", "top")

    def __init__(self, top: Polynomial, bottom: Polynomial = _ONE) -> None:
        if not bottom:
            raise ZeroDivisionError
        if bottom is not _ONE and bottom.keys() == {()}:
            top, bottom = {term: ratio(value, bottom[()]) for term, value in top.items()}, _ONE
        for term, value in top.items() if bottom is _ONE else (*top.items(), *bottom.items()):
            above, below = value.as_integer_ratio()
            if len(term) > _HIGHEST_DEGREE or max(abs(above), below).bit_length() > _MOST_BITS:
                raise NoValueError(_TOO_LARGE)
        if len(top) + len(bottom) > _MOST_TERMS:
            raise NoValueError(_TOO_LARGE)
        self.top, self.bottom = top, bottom

    @classmethod
    def variable(cls, name: str) -> "Quotient":
        return cls({(name,): 1})

    @property
    def variables(self) -> tuple[str, ...]:
        return tuple(sorted({name for term in (*self.top, *self.bottom) for name in term}))

    @property
    def is_polynomial(self) -> bool:
        return self.bottom is _ONE

    @property
    def by_degree(self) -> list[Exact]:
        """For a polynomial in one variable: its constant, its slope, and any higher terms."""
        found = {len(term): value for term, value in self.top.items()}
        return [found.get(degree, 0) for degree in range(max([1, *found]) + 1)]

    @property
    def is_linear(self) -> bool:
        return self.is_polynomial and len(self.by_degree) == 2

    @property
    def coefficients(self) -> list[Exact]:
        return [*self.top.values(), *self.bottom.values()]

    @property
    def form(self) -> Form:
        self.require_rational()
        top = _written(self.top)
        return top if self.is_polynomial else ("/", top, _written(self.bottom))

    def require_rational(self) -> None:
        """Only a linear equation or inequality may hold an irrational number."""
        if any(map(is_irrational, self.coefficients)):
            raise NoValueError(_NOT_RATIONAL)

    __add__, __radd__ = _operator(_plus), _operator(_plus, swapped=True)
    __sub__, __rsub__ = _operator(_minus), _operator(_minus, swapped=True)
    __mul__, __rmul__ = _operator(_times), _operator(_times, swapped=True)
    __truediv__, __rtruediv__ = _operator(_over), _operator(_over, swapped=True)
    __gt__ = _operator(lambda one, other: Inequality(one - other, is_strict=True))
    __ge__ = _operator(lambda one, other: Inequality(one - other, is_strict=False))
    __lt__ = _operator(lambda one, other: Inequality(other - one, is_strict=True))
    __le__ = _operator(lambda one, other: Inequality(other - one, is_strict=False))
    __eq__ = _operator(_equal)

    def __hash__(self) -> int:
        return 0  # equal formulas need not look alike

    def __neg__(self) -> "Quotient":
        return Quotient({term: -value for term, value in self.top.items()}, self.bottom)

    def __pow__(self, power: Any) -> "Quotient":
        if type(power) is not int or abs(power) > _HIGHEST_DEGREE:
            raise NoValueError(f"a variable's power must be whole, and at most {_HIGHEST_DEGREE}")
        raised: Quotient = reduce(mul, [self] * abs(power), Quotient(_ONE))
        return raised if power >= 0 else Quotient(raised.bottom, raised.top)

    def __rpow__(self, base: Any) -> NoReturn:
        raise NoValueError("a power cannot have a variable in it")

    def __str__(self) -> str:
        return spelling(self.form)


def as_quotient(value: object) -> Quotient | None:
    if type(value) is Quotient:
        return value
    if type(value) is Irrational:  # a student's root; a template's is a Real
        raise NoValueError(_NOT_RATIONAL)
    if type(value) is int or isinstance(value, Fraction):
        return Quotient({(): value} if value else {})
    return None


def _written(polynomial: Polynomial) -> Form:
    """The lowest powers first, as in `31/6 + 3*alpha`."""
    total: Form = 0
    for term in sorted(polynomial, key=lambda term: (len(term), term)):
        is_negative = polynomial[term].numerator < 0
        size = -polynomial[term] if is_negative else polynomial[term]
        factors: list[Form] = [] if term and size == 1 else [size]
        for name in dict.fromkeys(term):
            factors.append(name if term.count(name) == 1 else ("^", name, term.count(name)))
        product = reduce(lambda left, right: ("*", left, right), factors)
        total = (
            ("-", total, product) if is_negative else ("+", total, product) if total else product
        )
    return total


@lru_cache(4096)
def read_quotient(key: str) -> Quotient:
    """A key such as `31/6 + 3*alpha`. Raises ValueError or ArithmeticError."""

    def value_of(form: Form) -> Quotient:
        if isinstance(form, str):
            return Quotient.variable(form)
        if not isinstance(form, tuple):
            return Quotient({(): tidy(form)} if form else {})
        if form[0] not in OPERATIONS:
            raise ValueError(key)
        left, right = map(value_of, form[1:])
        is_power = form[0] == "^" and not right.variables
        value: Quotient = OPERATIONS[form[0]](left, right.top.get((), 0) if is_power else right)
        return value

    return value_of(read_form(key))
