"""Solves a template's equations and inequalities with sympy, exactly.

It is imported on first use, since that takes longer than the rest of start-up together.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import inf
from typing import Any

from quizgen.exact import Exact, ratio
from quizgen.expressions.budget import FormulaError
from quizgen.expressions.compiler import Formula, Language
from quizgen.expressions.operators import LISTS, describe
from quizgen.generators.linear import LINEAR
from quizgen.quotients import Inequality, Polynomial, Quotient, read_quotient

_MOST_VARIABLES = 6


def solve(conditions: Callable[[Quotient], object], unknown: str) -> Exact | list[Exact | float]:
    """`conditions` gives the gap between an equation's sides, or some inequalities."""
    found = conditions(Quotient.variable(unknown))
    if isinstance(found, Inequality):
        return _range([found])
    if isinstance(found, LISTS):
        return _range(found)
    if not isinstance(found, Quotient) or not found.variables:
        raise FormulaError("the equation does not use its unknown")
    _require_one_unknown(found)
    if not found.is_linear:
        found = _without_repeated_roots(found)
    if not found.is_linear or not found.variables:
        raise FormulaError(
            "the equation must have exactly one solution; check it, or 'require' that"
        )
    return _root(*found.by_degree)


def _range(inequalities: Sequence[object]) -> list[Exact | float]:
    lows: list[Exact | float] = [-inf]
    highs: list[Exact | float] = [inf]
    excluded = []
    for one in inequalities:
        if not isinstance(one, Inequality):
            raise FormulaError(f"solve([...], x) needs inequalities in x, not {describe(one)}")
        _require_one_unknown(one.gap)
        if not one.gap.is_linear:
            raise FormulaError("only linear inequalities can be solved")
        constant, slope = one.gap.by_degree
        if not slope:
            if constant < 0 or (one.is_strict and not constant):
                return []
            continue
        end = _root(constant, slope)
        (lows if LINEAR.result.holds_above_root[slope > 0] else highs).append(end)
        excluded += [end] * one.is_strict
    low, high = max(lows), min(highs)
    return [low, high] if low < high or (low == high and low not in excluded) else []


def _require_one_unknown(gap: Quotient) -> None:
    if len(gap.variables) > 1:
        raise FormulaError(f"only one unknown can be solved for, not {', '.join(gap.variables)}")


def _root(constant: Exact, slope: Exact) -> Exact:
    root: Exact = _root_formula()({"a": slope, "b": constant})
    return root


@cache
def _root_formula() -> Formula:
    return Formula(LINEAR.result.root, Language({}), ("a", "b"))


def _without_repeated_roots(gap: Quotient) -> Quotient:
    """A polynomial with the same roots, each once, less those at which the gap has no value."""
    top, bottom = _in_sympy(gap)
    if not top:
        return Quotient({})
    top = top.sqf_part()
    return Quotient(_from_sympy(top.quo(top.gcd(bottom)), gap.variables))


def in_lowest_terms(value: Quotient) -> Quotient:
    return value if value.is_polynomial else _cancelled(str(value))


@lru_cache(1024)
def _cancelled(spelled: str) -> Quotient:
    value = read_quotient(spelled)
    if len(value.variables) > _MOST_VARIABLES:
        raise FormulaError(f"a fraction may have at most {_MOST_VARIABLES} variables")
    top, bottom = _in_sympy(value)
    return Quotient(*(_from_sympy(side, value.variables) for side in top.cancel(bottom)))


def _in_sympy(value: Quotient) -> list[Any]:
    from sympy import QQ, Symbol, ring

    value.require_rational()
    names = value.variables
    polynomials = ring([Symbol(name) for name in names], QQ)[0]
    return [
        polynomials(
            {tuple(map(term.count, names)): QQ(*c.as_integer_ratio()) for term, c in side.items()}
        )
        for side in (value.top, value.bottom)
    ]


def _from_sympy(polynomial: Any, names: Sequence[str]) -> Polynomial:
    return {
        tuple(name for name, power in zip(names, powers, strict=True) for _ in range(power)): ratio(
            int(value.numerator), int(value.denominator)
        )
        for powers, value in polynomial.items()
    }
