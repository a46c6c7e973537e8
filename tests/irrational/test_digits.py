"""The quick ways to digits and fractions agree with the standard library's own."""

from decimal import Context, Decimal
from fractions import Fraction
from operator import add, mul, sub, truediv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.irrational.digits import as_fraction, by_fractions, calculated

WORKING = Context(150)
QUICK = settings(max_examples=150, derandomize=True, deadline=None)


def digits_of(value):
    return WORKING.divide(value.numerator, value.denominator)


def sizes(most):
    return st.builds(Fraction, st.integers(1, most), st.integers(1, most))


@QUICK
@given(sizes(10**44) | sizes(50) | sizes(10**30).map(lambda gap: 1 + gap / 10**40))
def test_logarithms_and_exponentials_keep_their_spare_digits(value):
    number = digits_of(value)
    power = WORKING.ln(number)
    for found, right in (
        (calculated("ln", number), power),
        (calculated("exp", power), WORKING.exp(power)),
    ):
        assert abs(Fraction(found) - Fraction(right)) <= abs(Fraction(right)) / 10**145


@QUICK
@given(sizes(10**24) | sizes(50), st.sampled_from([1, -1, 10**20]))
def test_a_simple_fraction_is_known_by_its_digits(value, factor):
    assert as_fraction(digits_of(value * factor)) == value * factor
    assert as_fraction(digits_of(value * factor * (1 + Fraction(1, 10**90)))) is None


def test_a_root_or_a_finer_fraction_is_not_simple():
    assert as_fraction(WORKING.sqrt(Decimal(2))) is None
    assert as_fraction(digits_of(Fraction(1, 10**24 + 1))) is None


@pytest.mark.parametrize(
    ("sign", "operator"), [("+", add), ("-", sub), ("*", mul), ("/", truediv), ("^", pow)]
)
def test_whole_number_arithmetic_is_that_of_fractions(sign, operator):
    values = [-3, 1, 4, Fraction(-5, 6), Fraction(1, 6), Fraction(9, 4)]
    for left in values:
        for right in values[:3] if sign == "^" else values:
            found, wanted = by_fractions(sign, (left, right)), operator(Fraction(left), right)
            assert found == wanted
            assert (type(found) is int) == (wanted.denominator == 1)
