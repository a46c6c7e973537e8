"""Linear equations and inequalities are solved without sympy, so sympy can judge them."""

from math import inf

import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.authoring.building.vocabulary import LANGUAGE
from quizgen.expressions.budget import Budget, spending
from quizgen.expressions.compiler import Formula

X = sympy.Symbol("x", real=True)
numbers = st.fractions(-9, 9, max_denominator=4)
signs = st.sampled_from(["<", "<=", ">", ">="])


def solved(conditions):
    with spending(Budget()):
        return Formula(f"solve({conditions}, x)", LANGUAGE, ())(LANGUAGE.scope())


@settings(max_examples=30, derandomize=True, deadline=None)
@given(numbers.filter(bool), numbers)
def test_an_equation_has_sympys_solution(slope, other):
    assert [solved(f"({slope}) * x == {other}")] == sympy.solve(slope * X - other, X)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(numbers, signs, numbers), min_size=1, max_size=3))
def test_inequalities_have_sympys_range(rows):
    sets = [sympy.Rel(slope * X, other, sign).as_set() for slope, sign, other in rows]
    common = sympy.Intersection(sympy.Reals, *sets)
    ends = [] if common.is_empty else [common.inf, common.sup]
    expected = [{sympy.oo: inf, -sympy.oo: -inf}.get(end, end) for end in ends]
    written = ", ".join(f"({slope}) * x {sign} {other}" for slope, sign, other in rows)
    assert solved(f"[{written}]") == expected
