"""Roots, logarithms and formulas as students type them. The verdicts are model-labelled."""

import math
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.marking import mark_answer

NUMBERS = {
    "ln(7/3)/2": {
        "correct": r"""ln(7/3)/2 ¦ 0.5*ln(7/3) ¦ 1/2 ln(7/3) ¦ (1/2)ln(7/3) ¦ ½ ln(7/3)
            ¦ LN(7/3) / 2
            ¦ (ln 7 - ln 3)/2 ¦ (ln7-ln3)/2 ¦ ln (7/3) / 2 ¦ ln(sqrt(7/3)) ¦ ln √(7/3) ¦ -ln(3/7)/2
            ¦ \frac{1}{2}\ln\frac{7}{3} ¦ $\tfrac12 \ln\left(\frac{7}{3}\right)$ ¦ 0.5·ln(0.7/0.3)
            ¦ \frac{\ln 7 - \ln 3}{2} ¦ log_e(7/3)/2 ¦ \ln{(7/3)}/2 ¦ 0.42 ¦ 0.43 ¦ 0.424 ¦ .4236
            ¦ α = ln(7/3)/2 ≈ 0.42 ¦ 0.5 ln(2.333) = 0.42 ¦ the vote is ln(7/3)/2 ¦ 0.5ln[7/3]
            ¦ ln(7/3)/2 (0.424) ¦ α = ½ ln((1-ε)/ε) = 0.424 ¦ ln(7/3)/2, or about 0.42""",
        "imprecise": "0.4",
        "incorrect": "0.44 ¦ 0.41 ¦ ln(7/3) ¦ log2(7/3)/2 ¦ log10(7/3)/2 ¦ 21/50 ¦ ln(3) = 0.42",
        "unreadable": r"""log(7/3)/2 ¦ \log(7/3)/2 ¦ ln 7/3 ¦ 1/2ln(7/3) ¦ ln ¦ ln() ¦ ln(-1)
            ¦ ln(7/3 ¦ ln(x) ¦ sin(1) ¦ 1/ln(1) ¦ log_1(3) ¦ log_0(3) ¦ ln 3^2 ¦ log 2
            ¦ ln(7,3,1)""",
    },
    "3*sqrt(5)/5": {
        "correct": r"""3/√5 ¦ 3√5/5 ¦ 3 sqrt(5)/5 ¦ 3sqrt5/5 ¦ √(9/5) ¦ √1.8 ¦ 3*5^(-1/2) ¦ 1.8^0.5
            ¦ \frac{3}{\sqrt{5}} ¦ \frac{3\sqrt5}{5} ¦ \sqrt[4]{81/25} ¦ (9/5)**(1/2) ¦ 1.34
            ¦ 3/np.sqrt(5) ¦ SE = 3/√5 = 1.342 ¦ 3 ÷ √5 ¦ √9/√5 ¦ (3/5)√5 ¦ 3/2.236 ¦ √3√3/√5
            ¦ s/√n = 3/√5 ¦ 1.8^½ ¦ =3/SQRT(5)""",
        "incorrect": "3/5 ¦ √3/5 ¦ 3√5 ¦ -3/√5 ¦ 3/√5 + 1/10^30",
        "unreadable": "√ ¦ √-5 ¦ (-8)^(1/3) ¦ 3/5√5 ¦ sqrt 9/5 ¦ 5√",
    },
    "log2(3) - 2/3": {
        "correct": r"""log₂3 − ⅔ ¦ log_2 3 - 2/3 ¦ \log_{2}(3)-\frac23 ¦ ln 3/ln 2 - 2/3
            ¦ 0.918 bits
            ¦ -1/3 log2(1/3) - 2/3 log2(2/3) ¦ -(1/3*log2(1/3) + 2/3*log2(2/3)) ¦ log2(27/4)/3
            ¦ -\frac13\log_2\frac13-\frac23\log_2\frac23 ¦ log10(3)/log10(2) - 2/3 ¦ log2 3 - 2/3
            ¦ -0.333 log2(0.333) - 0.667 log2(0.667) ¦ H = -Σ p log2(p) = 0.92
            ¦ -[1/3 log2(1/3) + 2/3 log2(2/3)]""",
        "incorrect": "ln(3) - 2/3 ¦ log2(5) = 0.92",
        "unreadable": "log(3)/log(2) - 2/3 ¦ log2 ¦ log23 - 2/3",
    },
    "1/(1 + exp(-2))": {
        "correct": r"""e^2/(1+e^2) ¦ e²/(e²+1) ¦ 1/(1+e^(-2)) ¦ \frac{1}{1+e^{-2}} ¦ 88% ¦ 0.881
            ¦ exp(2)/(1+exp(2)) ¦ 1 - 1/(1+e**2) ¦ (1+\mathrm{e}^{-2})^{-1} ¦ 2e^2/(2+2e^2)
            ¦ 1/(1+e⁻²) ¦ e*e/(1+e*e)""",
        "incorrect": "1/(1+e^2) ¦ e",
    },
    "2": {
        "correct": "√2*√2 ¦ ln(4)/ln(2) ¦ log2(4) ¦ 8^(1/3) ¦ ∛8 ¦ e^(ln 2) ¦ √4 ¦ log_3(9)",
        "incorrect": "sqrt(4 + 1/10^40) ¦ 2 + exp(-99)",
        "unreadable": """exp(exp(exp(99))) ¦ e^e^e^e^e ¦ 2^(2^(2^40)) ¦ sqrt(2)^(10^39) ¦ exp(-10^9)
            ¦ 2 + exp(-200) ¦ sqrt(4 + 1/10^40/10^40) ¦ √√√√√√√√√√√√√√√√√√2 ¦ 2^(1/10^40/10^40)""",
    },
}
FORMULAS = {
    "31/6 + 3*alpha": {
        "correct": r"""3*alpha + 31/6 ¦ 31/6+3alpha ¦ \frac{31}{6} + 3\alpha ¦ (31 + 18α)/6
            ¦ 5 1/6 + 3α ¦ 31/6 + 3a
            ¦ α*3 + 5.167 ¦ 3(α + 31/18) ¦ 3 (α + 1) + 13/6 ¦ α + α + α + 31/6 ¦ 5,17 + 3α
            ¦ C(α) = 31/6 + 3·α ¦ C_α(T) = RSS + α|T| = 31/6 + 3α ¦ the score is 3 x alpha + 31/6
            ¦ 31/6 + 3α ≈ 5.17 + 3α ¦ 3 ALPHA + 5.17 ¦ $31/6 + 3 \times \alpha$ ¦ 5.17 + 3.0α
            ¦ (31α + 18α²)/(6α) ¦ 5.17 + 3α (2 d.p.) ¦ 3(α + 1) + 2.17""",
        "imprecise": "5.2 + 3α ¦ 5.16 + 3α",
        "incorrect": "5 + 3α ¦ 31/6 ¦ 3α ¦ 3 + 31/6 α ¦ 517/100 + 3α ¦ 31/6 + α^3 ¦ 5.17 + 3.1α",
        "unreadable": """31/6 + 3b ¦ 31/6 + 3x ¦ 31/6α + 3 ¦ 3α + ¦ α/(α - α) ¦ sqrt(α) ¦ 2^α ¦ α^99
            ¦ ((α+1)^16)^16 ¦ 3α + √2 ¦ α 3 + 31/6 ¦ 31/6 + 3α or 3α ¦ not 31/6 + 3α""",
    },
    "a*b/(a + b)": {
        "correct": r"ab/(a+b) ¦ \frac{ab}{b+a} ¦ (1/a + 1/b)^-1 ¦ a-a²/(a+b) ¦ 0.5ab/(.5a+.5b)",
        "incorrect": "ab/a + b ¦ (a+b)/(ab)",
        "unreadable": "abc/(a+b) ¦ a/b a",
    },
    "x/(x + 1/3)": {"correct": "3x/(3x + 1) ¦ x/(x + 0.33)", "incorrect": "x/(x + 0.5)"},
    "g**2/(n_1 + lambda)": {"correct": r"G²/(n₁ + λ) ¦ g^2/(n1+lambda) ¦ g g/(n_{1} + \lambda)"},
}


@pytest.mark.parametrize(
    ("kind", "key"),
    [*(("number", key) for key in NUMBERS), *(("expression", key) for key in FORMULAS)],
)
def test_each_spelling_has_its_verdict(kind, key):
    found = {
        typed.strip(): (verdict, mark_answer(kind, key, typed.strip(), units=["bit"]).verdict.value)
        for verdict, spellings in (NUMBERS | FORMULAS)[key].items()
        for typed in spellings.split("¦")
    }
    assert {typed: pair for typed, pair in found.items() if pair[0] != pair[1]} == {}


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        ("list", "sqrt(2), ln(3), 1/2", "√2, ln 3, 0.5"),
        ("list", "sqrt(2), ln(3)", "1.41 1.10"),
        ("list", "sqrt(2), ln(3)", "(sqrt(2), ln(3))"),
        ("interval", "[ln(2), sqrt(3))", "ln 2 ≤ α < √3"),
        ("interval", "[ln(2), sqrt(3))", "[ln(2), sqrt(3))"),
        ("interval", "[ln(2), oo)", "at least ln(2)"),
        ("interval", "[ln(2), oo)", "α >= ln(2)"),
        ("count", "3", "log2(8)"),
    ],
)
def test_other_kinds_read_them_too(kind, key, typed):
    assert mark_answer(kind, key, typed).verdict == "correct"


@pytest.mark.parametrize(
    ("key", "tolerance", "inside", "outside"),
    [
        ("100", "5%", "95", "94.99"),
        ("1/3", 0.01, "0.34", "0.35"),
        ("1/3", "0.01", "0.33 + 0.01", "17/50"),
        ("sqrt(2)", 0, "1.41", "1.42"),
        ("sqrt(2)/1000", None, "0.0014", "0"),
    ],
)
def test_a_decimal_within_the_tolerance_is_correct(key, tolerance, inside, outside):
    assert mark_answer("number", key, inside, tolerance=tolerance).verdict == "correct"
    assert mark_answer("number", key, outside, tolerance=tolerance).verdict != "correct"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 500), st.integers(1, 500), st.integers(2, 5))
def test_a_calculators_decimal_scores_and_three_units_off_does_not(top, bottom, places):
    key = f"ln({top}/{bottom}) + sqrt({top})/3 + 7"
    value = math.log(top / bottom) + math.sqrt(top) / 3 + 7
    for shift, verdict in ((0, "correct"), (3, "incorrect")):
        typed = f"{value + shift / 10**places:.{places}f}"
        assert mark_answer("number", key, typed, places).verdict == verdict


PIECES = r"√ sqrt ln log2 log_ exp e α ( ) ( ) { } [ ] ^ - + / * = 0 1 2 0.5 99 \frac %"


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=12))
def test_any_jumble_gets_a_verdict(pieces):
    for kind, key in (("number", "sqrt(2)"), ("expression", "1 + alpha"), ("list", "1, ln(2)")):
        assert 0 <= mark_answer(kind, key, "".join(pieces)).points <= 1


def test_sympy_is_imported_only_to_draw_what_needs_it():
    program = """
import sys, quizgen
for name in ("split-gain", "one-se-rule", "weakest-link"):
    question = quizgen.generate(name, seed=1)
    quizgen.mark(question, {part.id: "sqrt(2)" for part in question.parts})
assert quizgen.mark_answer("number", "ln(3)/2", "ln(sqrt(3))").points == 1
assert quizgen.mark_answer("expression", "a*b/(a + b)", "1/(1/a + 1/b)").points == 1
assert "sympy" not in sys.modules
quizgen.generate("subtree-wins", seed=1)
assert "sympy" in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
