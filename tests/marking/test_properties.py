"""What holds for every number and for every string. Expected values come from `decimal`."""

import operator
from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizgen.marking import Verdict, confusable, mark_answer
from tests.marking.reading import read_answer

KEYS = {
    "number": "25/6",
    "count": "3",
    "yesno": "no",
    "choice": "b",
    "choices": "a,c",
    "list": "1/2, 25/6",
    "interval": "[25/6, oo)",
}
OPTIONS = (r"$\alpha = 2$", "Tree W", "4")
ARABIC = str.maketrans("0123456789.-", "٠١٢٣٤٥٦٧٨٩٫−")
DRESSINGS = ["{}", " {}. ", "${}$", "α = {}", "test MSE: about {} per leaf", "≈{} (2 dp)", "={}"]
PIECES = [
    *"0123456789()[]{}+-*/^.,;:=<>≈ $\\_|e½²₁…∞αx",
    *[
        r"\frac",
        r"\overline",
        "10^",
        "99^40",
        " or ",
        " and ",
        " to ",
        "inf",
        "not ",
        "no",
        " leaves",
    ],
]
OPERATIONS = {
    "+": (operator.add, 1),
    " − ": (operator.sub, 1),
    "-": (operator.sub, 1),
    " x ": (operator.mul, 2),
    " · ": (operator.mul, 2),
    "/": (operator.truediv, 2),
}

rationals = st.builds(Fraction, st.integers(-99_999, 99_999), st.integers(1, 60))
places = st.integers(1, 4)


def decimal(value, places, rounding=ROUND_HALF_UP):
    return (Decimal(value.numerator) / value.denominator).quantize(Decimal(10) ** -places, rounding)


def repeating(value):
    """By long division."""
    whole, left = divmod(abs(value.numerator), value.denominator)
    seen, digits = {}, ""
    while left not in seen:
        seen[left] = len(digits)
        digit, left = divmod(left * 10, value.denominator)
        digits += str(digit)
    return rf"{whole}.{digits[: seen[left]]}\overline{{{digits[seen[left] :]}}}"


def exact_forms(value):
    top, bottom = value.numerator, value.denominator
    sign, (whole, left) = "-" * (top < 0), divmod(abs(top), bottom)
    return [
        f"{top}/{bottom}",
        f"{3 * top} ÷ {3 * bottom}",
        rf"\dfrac{{{top}}}{{{bottom}}}",
        f"{sign}{whole} {left}/{bottom}",
        rf"{sign}{whole}\frac{{{left}}}{{{bottom}}}",
        f"({top + 7} - 7)({bottom})⁻¹",
        f"{top}/{bottom}".translate(ARABIC),
        sign + repeating(value),
    ]


def rounded_forms(value, places):
    rounded = decimal(value, places)
    _, digits, exponent = rounded.as_tuple()
    units = "-" * (rounded < 0) + "".join(map(str, digits))
    forms = [f"{rounded:f}", f"{rounded:,f}", f"{rounded:e}", f"{units}×10^{exponent}"]
    forms.append(f"{rounded:f}".translate(ARABIC))
    return forms if places == 3 else [*forms, f"{rounded:f}".replace(".", ",")]


@given(rationals, st.sampled_from(DRESSINGS))
def test_an_exact_form_reads_back_as_itself(value, dressing):
    for form in exact_forms(value):
        assert Fraction(read_answer("number", dressing.format(form)).read_as) == value, form


@given(rationals.filter(lambda value: abs(value) > 0.1), places, st.sampled_from(DRESSINGS))
def test_a_well_rounded_form_is_correct(value, places, dressing):
    for form in rounded_forms(value, places):
        for typed in (form, f"{value} ≈ {form}", f"{value} ({form})", f"{form} or {value}"):
            mark = mark_answer("number", str(value), dressing.format(typed), places)
            assert mark.verdict == "correct", typed


@given(rationals, places, st.sampled_from([-1, 1]), st.sampled_from(DRESSINGS))
def test_a_near_miss_never_passes(value, places, side, dressing):
    unit = Fraction(side, 10**places)
    exact_misses = exact_forms(Fraction(value.numerator * 3 + side, value.denominator * 3))
    for form in [
        *rounded_forms(value + 2 * unit, places),
        str(value + unit / 10**9),
        *exact_misses,
    ]:
        assert mark_answer("number", str(value), dressing.format(form), places).points == 0, form
    neighbour = Fraction(decimal(value, places)) + unit
    if abs(neighbour - value) != abs(unit) / 2:
        assert mark_answer("number", str(value), decimal(neighbour, places), places).points < 1


@given(st.lists(rationals, min_size=2, max_size=4), st.sampled_from([", ", "; ", " and ", " → "]))
def test_lists_and_intervals_read_back_as_themselves(values, separator):
    low, high = sorted(values[:2])
    for form in range(7):
        typed = separator.join(exact_forms(value)[form] for value in values)
        assert read_answer("list", f"α = [{typed}]").read_as == ", ".join(map(str, values))
        ends = exact_forms(low)[form], exact_forms(high)[form]
        for shape in ("[{}, {})", "{} ≤ α < {}", "α < {1} and α > {0}", "between {} and {}"):
            assert read_answer("interval", shape.format(*ends)).read_as == f"from {low} to {high}"


@settings(max_examples=400)
@given(rationals, st.integers(-700, 700), st.sampled_from([300, 1000, 7000]), places)
def test_a_value_that_is_not_confusable_never_scores(key, gap, scale, places):
    for other in (key + Fraction(gap, scale), Fraction(decimal(key, gap % 3, ROUND_DOWN))):
        if confusable("number", str(key), str(other), places):
            assert abs(other - key) < Fraction(56, 100)
            continue
        halves = [decimal(other, places, way) for way in (ROUND_HALF_UP, ROUND_HALF_DOWN)]
        short = [f"{half.normalize():f}" for half in halves]
        for typed in (other, *halves, *short, decimal(other, places + 1), decimal(other, 9)):
            mark = mark_answer("number", str(key), typed, places)
            # With no named mistake to explain it, a zero is taken for the key rounded away.
            assert mark.verdict == "incorrect" or (not Fraction(typed) and not mark.points)


@settings(max_examples=500)
@given(st.text(st.characters()) | st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gets_a_verdict(typed):
    for kind, key in KEYS.items():
        mark = mark_answer(kind, key, typed, options=OPTIONS)
        assert mark.verdict in set(Verdict)
        assert (mark.message + mark.read_as).isprintable()
        assert read_answer(kind, typed, OPTIONS).readable == bool(mark.read_as)


@pytest.mark.parametrize("kind", KEYS)
def test_extreme_text_is_unreadable(kind):
    for typed in (
        "9" * 10_000_000,
        "(" * 200,
        "2^" * 99 + "2",
        "1e" + "9" * 190,
        r"\frac{" * 30,
        "ﷺ" * 200,
        "㊿" * 199 + "½e",
        "\ud800",
        "4\0",
        "__import__('os')",
    ):
        assert mark_answer(kind, KEYS[kind], typed, options=OPTIONS).verdict == "unreadable"


def joined(left, sign, right):
    """Two (text, value, precedence) terms as one, with only the brackets that it needs."""
    work, level = OPERATIONS[sign]
    assume(right[1] or work is not operator.truediv)
    first = left[0] if left[2] >= level else f"({left[0]})"
    second = right[0] if right[2] > level else f"({right[0]})"
    return f"{first}{sign}{second}", work(left[1], right[1]), level


def squared(term):
    return (f"{term[0]}²" if term[2] == 4 else f"({term[0]})^2"), term[1] ** 2, 3


terms = st.recursive(
    st.integers(0, 99).map(lambda n: (str(n), Fraction(n), 4)),
    lambda inner: (
        st.builds(joined, inner, st.sampled_from(sorted(OPERATIONS)), inner) | inner.map(squared)
    ),
    max_leaves=6,
)


@settings(max_examples=300)
@given(terms)
def test_arithmetic_has_the_usual_precedence(term):
    assume(abs(term[1]) < 10**50)
    assert Fraction(read_answer("number", term[0]).read_as) == term[1]
