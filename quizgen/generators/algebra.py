"""Solves a template's equations with sympy, exactly."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from quizgen.exact import Exact, ratio
from quizgen.expressions.budget import MOST_BITS, FormulaError
from quizgen.expressions.operators import Symbolic, describe
from quizgen.irrational.digits import is_irrational

_HIGHEST_DEGREE = 8


@cache
def _polynomials() -> Any:
    # Imported on first use: it takes longer than the rest of start-up together.
    from sympy import QQ, ring

    return ring("x", QQ)[0]


class _Quotient(Symbolic):
    """One polynomial over another. sympy's own fractions cancel at every step, which is slow."""

    def __init__(self, top: Any, bottom: Any) -> None:
        if not bottom:
            raise ZeroDivisionError
        for polynomial in (top, bottom):
            for (degree,), value in polynomial.items():
                size = max(abs(value.numerator), value.denominator)
                if degree > _HIGHEST_DEGREE or size.bit_length() > MOST_BITS:
                    raise FormulaError("the equation is too large to solve; make it simpler")
        self.top, self.bottom = top, bottom

    def __neg__(self) -> "_Quotient":
        return _Quotient(-self.top, self.bottom)

    def combine(self, sign: str, other: object, swapped: bool) -> "_Quotient":
        if sign == "**" and not swapped and type(other) is int and 0 < other <= _HIGHEST_DEGREE:
            return _Quotient(self.top**other, self.bottom**other)
        if isinstance(other, _Quotient):
            theirs = other.top, other.bottom
        elif isinstance(other, int | Fraction) and not is_irrational(other):
            theirs = other.numerator, other.denominator
        else:
            raise FormulaError(f"an equation cannot hold {describe(other)}")
        mine = self.top, self.bottom
        (a, b), (c, d) = (theirs, mine) if swapped else (mine, theirs)
        match sign:
            case "+":
                return _Quotient(a * d + c * b, b * d)
            case "-":
                return _Quotient(a * d - c * b, b * d)
            case "*":
                return _Quotient(a * c, b * d)
            case "/":
                return _Quotient(a * d, b * c)
        raise FormulaError("an equation can use only + - * / and small whole powers")


def solve(gap: Callable[[Symbolic], object]) -> Exact:
    """The one value of the unknown that makes the gap between two sides 0."""
    ring = _polynomials()
    equation = gap(_Quotient(ring.gens[0], ring.one))
    if not isinstance(equation, _Quotient):
        raise FormulaError("the equation does not use its unknown")
    top = equation.top if equation.bottom.is_ground else equation.top.cancel(equation.bottom)[0]
    if top.degree() > 1:
        top = top.sqf_part()
    root = -top.coeff(1) / top.LC if top.degree() == 1 else None
    if root is None or not (equation.bottom.is_ground or equation.bottom(root)):
        raise FormulaError(
            "the equation must have exactly one solution; check it, or 'require' that"
        )
    return ratio(int(root.numerator), int(root.denominator))
