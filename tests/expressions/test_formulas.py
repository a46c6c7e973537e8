import contextlib
from fractions import Fraction as F
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.authoring.building.vocabulary import LANGUAGE
from quizgen.errors import QuizgenError
from quizgen.expressions.budget import Budget, FormulaError, spending
from quizgen.expressions.compiler import Formula
from quizgen.expressions.rules import RuleWriter, evaluate_rule, literal


def value_of(source, **values):
    with spending(Budget()):
        return Formula(source, LANGUAGE, values)(values)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("1/3 + 0.5", F(5, 6)),
        ("0.1 + 0.2 == 0.3", True),
        ("2 ** -2", F(1, 4)),
        ("1e-3", F(1, 1000)),
        ("6 / 3", 2),
        ("[x * x for x in range(4) if x != 2][1:]", [1, 9]),
        ("sum(a * b for a, b in zip([1, 2], [3, 4]))", 11),
        ("round(2.675, 2)", F("2.68")),
        ("round(-5/2)", -3),
        ("sqrt(9/4)", F(3, 2)),
        ("[sqrt(2) == none, sqrt(4) != none, none in [sqrt(3)], sqrt(-1)]", [True] * 3 + [None]),
        ("sorted(['a', 'b'], by=[2, 1])", ["b", "a"]),
        ("{'rows': 4}.rows", 4),
        ("tree_from([25, [1], [21, [5], [0]]]).right.link", 16),
        ("min(oo, 3)", 3),
        (r"'\times'", "\\times"),
        ("solve(31/6 + 3 * a == 1 + 4 * a, a)", F(25, 6)),
        ("solve(6 / (1 + lam) == 4, lam)", F(1, 2)),
        ("solve(-(x - 2) ** 2 == 0, x)", 2),
    ],
)
def test_formulas_are_exact(source, expected):
    value = value_of(source)
    assert (value, type(value)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("source", "cure"),
    [
        ("__import__('os')", "no function"),
        ("open('secret.txt')", "no function"),
        ("x.__class__", "underscore"),
        ("__builtins__", "underscore"),
        ("x.numerator", "has no 'numerator'"),
        ("x.limit_denominator()", "only functions"),
        ("'{0.__class__}'.format(x)", "only functions"),
        ("f'{x!r}'", "alone"),
        ("f'{x:999999999}'", "alone"),
        ("(lambda: 1)()", "only functions"),
        ("(y := 1)", "not something"),
        ("[*range(3)]", "not something"),
        ("sum(**{'values': []})", "call it as"),
        ("[1 for x.y in [1]]", "not something"),
        ("[1 for _Add in [1]]", "underscore"),
        ("sum", "not defined"),
        ("1 << 99999999999", "not something"),
        ("9 ** 9 ** 9", "power"),
        ("((99 ** 200) ** 200) ** 200", "400 digits"),
        ("'a' * 10 ** 10", "cannot join"),
        ("'%999999999s' % 1", "cannot join"),
        ("[0] * 10 ** 10", "at most 2,000"),
        ("range(10 ** 10)", "up to 10,000"),
        ("[[[0 for a in range(999)] for b in range(999)] for c in range(999)]", "more than"),
        ("[[row] * 2000 for row in [[0] * 2000]]", "more than"),
        ("join(range(2000), join(range(2000)))", "more than"),
        ("weakest_links(grow(range(2000)).tree)", "at most 64 leaves"),
        ("sum([1 / n for n in range(1, 2000)])", "400 digits"),
        ("sse([1 / (10 ** 150 + n) for n in range(2000)])", "400 digits"),
        ("grow([1 / (10 ** 150 + n) for n in range(2000)])", "400 digits"),
        ("tree_from([1 / 7 ** 200, [1 / 9 ** 200], [1 / 11 ** 200]])", "400 digits"),
        ("sse([0, sse([0, 10 ** 200])])", "400 digits"),
        ("candidates([0, 10 ** 200 * 10 ** 100])[0].gain", "400 digits"),
        ("9" * 500, "400 digits"),
        ("tree_from([1]).gain", "node A is a leaf"),
        ("1e-400", "too many digits"),
        ("0.123_456_789_012_345_678_9", "no separators"),
        ("max(1,000, 2)", "no separators"),
        ("2(x + 1)", r"with \*"),
        ("x(x + 1)", r"x \* "),
        ("x > 1 && x < 2", "and, or and not"),
        ("3 × x", "write signs"),
        ("5%", "0.05"),
        ("finding fraud", "both quotes"),
        ("sse(['a'])", "must be a list with each item a number"),
        ("oo - oo", "cannot join"),
        ("(-2) ** 0.5", "no root"),
        ("x ^ 2", r"x \*\* 2"),
        ("2x", r"2 \* x"),
        ("x | round", "no '|' filters"),
        ("1 / (x - x)", "divides by zero"),
        ("[1][1]", "not a position"),
        ("0.12345678901234567890", "too many digits"),
        ("solve(x * x == 4, x)", "exactly one solution"),
        ("between(1, 2)", "under 'draw'"),
        ("-" * 1500 + "1", "nested too deeply"),
        ("(" * 300 + "1" + ")" * 300, "brackets"),
    ],
)
def test_what_a_formula_cannot_do_is_explained(source, cure):
    with pytest.raises(FormulaError, match=cure):
        value_of(source, x=F(1, 2))


@given(st.fractions(), st.fractions(), st.fractions().filter(bool))
def test_arithmetic_agrees_with_fractions(a, b, c):
    assert value_of(f"{literal(a)} * {literal(b)} - {literal(a)} / {literal(c)}") == a * b - a / c


PIECES = [*"2x[](),:+-*/<.", "0.5", "'a'", "oo", "none", "**", "for", "in", "if", "else", "[x, 1]"]


@given(st.lists(st.sampled_from(PIECES + [f"{name}(" for name in LANGUAGE.functions]), max_size=8))
def test_any_formula_has_a_value_or_an_explanation(pieces):
    source = " ".join(pieces)
    source += ")" * (source.count("(") - source.count(")"))
    with contextlib.suppress(FormulaError):
        value = value_of(source, x=3)
        assert not isinstance(value, float) or abs(value) == inf


def test_a_rule_keeps_the_earlier_part_and_has_all_else_written_in():
    values = {"gain": 48, "left": [0, 2], "gamma": F(-81, 2)}
    write = RuleWriter("gain / len(left) >= gamma ** 2 - sse(left)", ["gain"], LANGUAGE, values)
    with spending(Budget()):
        rule = write(values)
    assert rule == "gain / 2 >= (6553/4)"
    assert evaluate_rule(rule, {"gain": F(6553, 2)}) is True
    assert evaluate_rule(rule, {"gain": 3276}) is False


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("sum([n for n in [gain, 1]]) + n", 14),
        ("gain + sse([k for k in [0, n]])", F(29, 2)),
        ("gain * (1 / (n - 3)) if n != 3 else gain", 10),
        (r"'\le' if gain > n else '>'", r"\le"),
        (r"gain + len('a\b')", 13),
    ],
)
def test_a_rule_means_what_its_formula_means(source, expected):
    values = {"gain": 48, "n": 3}
    with spending(Budget()):
        rule = RuleWriter(source, ["gain"], LANGUAGE, values)(values)
    assert evaluate_rule(rule, {"gain": 10}) == expected


@pytest.mark.parametrize("source", ["[" + "y in xs, " * 9 + "]", "unique(xs)"])
def test_searching_a_list_counts_against_the_time_limit(source):
    values = {"xs": [F(n, 7) for n in range(20)], "y": F(1, 2)}
    with spending(Budget(seconds=-2)), pytest.raises(FormulaError, match="still running"):
        Formula(source, LANGUAGE, values)(values)


def test_a_stored_rule_cannot_run_code_either():
    with pytest.raises(QuizgenError, match="no function"):
        evaluate_rule("exec('1')", {})


@pytest.mark.parametrize("source", ["[[1, 2], 'abc', []]", "[[x, 2], 'abc', []]"])
def test_a_list_costs_at_least_its_items_and_characters(source):
    formula = Formula(source, LANGUAGE, ["x"])
    with spending(Budget(units=10)):
        assert formula({"x": 1}) == [[1, 2], "abc", []]
    with spending(Budget(units=7)), pytest.raises(FormulaError, match="builds more than 7"):
        formula({"x": 1})
