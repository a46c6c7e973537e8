"""Further model-labelled answers, from each rule of docs/marking.md and from rules combined."""

import pytest
from msgspec.structs import replace

from quizgen.marking import mark_answer, read_part
from quizgen.question import lone_part

OPTIONS = ("Training RSS", "Validation error", "Number of leaves", "A deeper tree")
MATHS = (r"$\alpha = 2.5$", r"$\frac{25}{6}$", "Step 2", "Tree $T_1$", "None of *these*.", "$-2$")
RULING = ("allowed", "rejected")


def rows(kind, key, correct="", incorrect="", imprecise="", unreadable="", **more):
    """Answers are separated by ¦ or by lines."""
    listed = {
        "correct": correct,
        "incorrect": incorrect,
        "imprecise": imprecise,
        "unreadable": unreadable,
    }
    return [
        (kind, key, typed.strip(" "), more, verdict)
        for verdict, answers in listed.items()
        for typed in answers.replace("\n", "¦").split("¦")
        if typed.strip()
    ]


NUMBERS = [
    *rows(
        "number",
        "25/6",
        correct=r"""
        4.17 ¦ +4.17. ¦ 4,17 ¦ 4,1667 ¦ 4.166 ¦ 4.16... ¦ 4.16… ¦ 4.17... ¦ 4.166.... ¦ 50/12
        4 1/6 ¦ 4⅙ ¦ 4 ⅙ ¦ 4¹⁄₆ ¦ ²⁵⁄₆ ¦ 25⁄6 ¦ 4 1 / 6 ¦ 4\frac{1}{6} ¦ 4 \tfrac16 ¦ \frac{25}6
        $\dfrac{25}{6}$. ¦ $$4.17$$ ¦ \( 25 \div 6 \) ¦ \frac {25} {6} ¦ $4{,}17$ ¦ $4.16\ldots$
        4.1\overline{6} ¦ 5.17-1.0 ¦ 12.5/3 ¦ 25 ÷ 6 ¦ -25/-6 ¦ (4.17) ¦ 5²/6 ¦ 5**2/6 ¦ 25*6^-1
        25·6⁻¹ ¦ 5^{2}/6 ¦ 417e-2 ¦ 0.417E+1 ¦ 41.7 x 10^-1 ¦ 41.7×10⁻¹ ¦ 41,7*10**(-1)
        $41.7 \times 10^{-1}$ ¦ ٤٫١٧ ¦ ४.१७ ¦ ４．１７ ¦ 4.166666666666667 ¦ 4.1666666666666
        α=4.17 ¦ α ≈ 4.17 ¦ α* = 4.17 ¦ α₂ = 4.17 ¦ R² = 4.17 ¦ S(P) = 4.17 ¦ C_α(T_5): 4.17
        break-even alpha = 4.17 ¦ the test MSE: 4.17 ¦ Answer: α = 4.17 ¦ = 4.17 ¦ α = ~4.17
        $\alpha_{\text{eff}} \approx 4.17$ ¦ $\text{gain} = 4.17$ ¦ $\alpha$ = $\frac{25}{6}$
        approx 4.17 ¦ approx. 4.17 ¦ Approximately 4.17 ¦ α = about 4.17 ¦ $\sim 4.17$
        4.17 per leaf (2 dp) ¦ 4.167(3dp) ¦ 4.17 (2 d.p.) ¦ 4.17 units ¦ 25/6 ≈ 4.17
        α = (13.5 - 1)/3 = 25/6 ≈ 4.17 per leaf. ¦ 25/6 = 4 1/6 = 4.166... ¦ 25/6 = ~4.17
        25/6 (4.17) ¦ 25/6 or 4.17 ¦ 4.17 (25/6) ¦ 25/6 (≈ 4.17) ¦ 25/6 (= 4.167) ¦ 25/6 (4.166...)
        α = 25/6 (about 4.17) per leaf ¦ 50/12 = 25/6 or 4.17 (2 dp) ¦ 4 + (1/6) ¦ 25 / (2*3)
        \frac{25}{6} (4.17) ¦ 4 1/6 or 25/6 ¦ 25/6 or ≈ 4.17 ¦ (5)(5)/6 ¦ 3(1 7/18) ¦ 1 + 3 1/6
        """,
        imprecise="4.16 ¦ 4.2 ¦ 4 ¦ 4. ¦ 4,2 ¦ 4e0 ¦ 4.2×10^0 ¦ 25/6 = 4.2 ¦ 25/6 (4.2) ¦ 5.16-1",
        incorrect="""
        4.1 ¦ 4.18 ¦ 4.17% ¦ 4.0 ¦ 4.20 ¦ 4.1... ¦ 4.161 ¦ 417/100 ¦ 4 17/100 ¦ -4.17 ¦ 4.(16)
        5.2-1 ¦ 8/2 ¦ 4(1/6) ¦ 25/6 = 4.18 ¦ 24/6 = 4.17
        4.18 = 4.2 ¦ 4-1/6 ¦ 1/4 or 0.25
        """,
        unreadable=r"""
        4,167 ¦ 4.1(6) ¦ 4 .17 ¦ 4. 17 ¦ 4..17 ¦ 4.1.7 ¦ 4,1,7 ¦ ,17 ¦ 4, 17 ¦ 3 7/6 ¦ 3\frac{7}{6}
        4 and 1/6 ¦ 4 1/0 ¦ 4.0 1/6 ¦ 1/2 1/2 ¦ 2 1/2^2 ¦ 25/6 4.17 ¦ 25/6 (4.16) ¦ 25/6 or 5
        25 (1/6) ¦ (1/6)25 ¦ [25/6] ¦ {25/6} ¦ 25:6 ¦ 25/6 = ¦ = ¦ α = ¦ 25/6 == 4.17 ¦ 4.17 = α
        25/6(4.17) ¦ α 4.17 ¦ α >= 4.17 ¦ α <= 4.17 ¦ α != 4.17
        α ≠ 4.17 ¦ not: 4.17 ¦ at least: 4.17 ¦ <4.17 ¦ 4.17? ¦ 4.17! ¦ 4.17k ¦ $4.17
        4.17 million ¦ ±4.17 ¦ +-4.17 ¦ maybe 4.17 ¦ abs(-4.17) ¦ inf ¦ nan
        25-Jun ¦ Jun-25 ¦ 6/25/2025 ¦ 25-06-2025 ¦ 2025/6/25 ¦ 2025-06-25 00:00:00 ¦ four ¦ leaves
        \frac{25} ¦ \frac{25}{0} ¦ \sqrt{-4} ¦ () ¦ 25//6 ¦ *4.17 ¦ 4.17) ¦ 0^0 ¦ 0^-1 ¦ 4_17
        (-4)^0.5 ¦ 2^41 ¦ 1e41 ¦ 1e-41 ¦ 1×10^41 ¦ 4e ¦ 4₁ ¦ (((((((((((4.17)))))))))))
        """,
    ),
    *rows(
        "number",
        "-5/2",
        correct=r"-2 1/2 ¦ −2½ ¦ –2.5 ¦ - 2.5 ¦ -\frac{5}{2} ¦ \frac{-5}{2} ¦ 5/-2 ¦ 0-2 1/2",
        incorrect="-2 + 1/2 ¦ 2.5 ¦ -2.49 ¦ -2 ¦ -3",
    ),
    *rows("number", "-5/3", correct="-1.666 ¦ -1.66...", imprecise="-1.66", incorrect="-1.6"),
    *rows(
        "number", "48", correct="48.0 ¦ 048 ¦ 4.8e1 ¦ 3x16 ¦ 3(4)²", unreadable="$4$$8$ ¦ 3 (4)²"
    ),
    *rows("number", "512", correct="2^3^2", incorrect="(2^3)^2"),
    *rows("number", "250/3", correct="83.(3) ¦ 8.333e1", imprecise="8.33e1", incorrect="8e1"),
    *rows("number", "2501/2", correct="1,250.5 ¦ 1250,500", unreadable="1.250,5 ¦ 12,50.5"),
    *rows("number", "1", correct="10^40/1e40 ¦ 2^-40*2^40 ¦ 0.(9) ¦ 1899-1-1897"),
    *rows("number", "0", correct="-0 ¦ 0. ¦ -1e-13", incorrect="0.001 ¦ 1e-12 ¦ 1/1000"),
    *rows(
        "number",
        "1/250",
        correct="0.004 ¦ 4e-3 ¦ 4×10^-3 ¦ 0.008/2 ¦ 0,004",
        imprecise="0.00 ¦ 0 ¦ 0.01/3",
        incorrect="0.000 ¦ 0.01 ¦ 0/1 ¦ 3×10^-3",
    ),
    *rows(
        "count",
        "21",
        correct="""
        21 ¦ 21.00 ¦ 42/2 ¦ Twenty-one ¦ twenty one leaves. ¦ |T| = 21 terminal nodes ¦ 21 rows
        leaves: twenty-one ¦ 20 + 1 = 21 splits ¦ twenty-one (21) ¦ about 21 ¦ $|T_0| = 21$
        """,
        incorrect="21.001 ¦ 20.999999999999999 ¦ ninety-nine ¦ zero ¦ twenty = 21 ¦ -21",
        unreadable="one hundred ¦ twenty-ten ¦ 21st ¦ 21 trees ¦ 20 or 21 ¦ 21+ ¦ none",
    ),
]

WORDS = [
    *rows(
        "yesno",
        "no",
        words=RULING,
        correct="""
        N ¦ false ¦ Rejected. ¦ not true ¦ no rejected ¦ No, not allowed ¦ no; the child is small
        No. It is not allowed ¦ no - too small ¦ no – 2 < 3 ¦ No (too small) ¦ no, n = 2
        rejected because it isn't allowed ¦ No, because y is constant ¦ no, it cannot be allowed
        """,
        incorrect="y ¦ allowed ¦ not rejected ¦ not false ¦ Yes, allowed: 48 > 40 ¦ yes, n = 5",
        unreadable="""
        0 ¦ nope ¦ not ¦ no way ¦ no-one knows ¦ y/n ¦ no, y ¦ no? ¦ kept
        no or yes ¦ no, it is allowed ¦ no, not rejected ¦ rejected, yes ¦ no's
        no, 'allowed' ¦ no because yes
        """,
    ),
    *rows(
        "yesno",
        "no",
        words=("big enough", "not big enough"),
        correct="Not big enough ¦ no, it is not big enough",
        incorrect="big enough ¦ yes, big enough",
        unreadable="big ¦ yes, not big enough",
    ),
    *rows("yesno", "yes", words=(), correct="yes ¦ Y.", incorrect="no", unreadable="allowed"),
    *rows(
        "choice",
        "b",
        options=OPTIONS,
        correct="""
        B ¦ b) ¦ (B). ¦ option (b) ¦ Validation  error. ¦ b) validation error ¦ b. Validation error
        (b) Validation error ¦ b Validation error ¦ B: validation error ¦ b - validation error
        Option B: Validation error ¦ b (validation error)
        """,
        incorrect="a ¦ a deeper tree ¦ d a deeper tree ¦ (c) Number of leaves",
        unreadable="""
        e ¦ 2 ¦ bc ¦ b, c ¦ b and c ¦ validation ¦ b) validation ¦ a) validation error ¦ (b ¦ not b
        b) Training RSS ¦ b? ¦ option ¦ e) validation error
        """,
    ),
    *rows("choice", "a", options=MATHS, correct=r"α = 2.5 ¦ alpha=2.5 ¦ a) $\alpha = 2.5$"),
    *rows("choice", "b", options=MATHS, correct=r"25/6 ¦ \frac{25}{6}", unreadable="256"),
    *rows("choice", "c", options=MATHS, correct="step 2 ¦ c. Step 2", unreadable="2 ¦ step"),
    *rows("choice", "d", options=MATHS, correct="Tree T₁ ¦ tree t1 ¦ Tree T_1"),
    *rows("choice", "e", options=MATHS, correct="none of these ¦ none"),
    *rows("choice", "f", options=MATHS, correct="−2 ¦ f) -2 ¦ f -2", unreadable="f 2"),
    *rows("choice", "a", options=("B", "A"), correct="a", incorrect="b"),
    *rows("choice", "a", options=("$T$", "$t$"), correct="a) T", unreadable="T"),
    *rows("choice", "a", options=("word " * 60, "other"), correct="a) " + "word " * 60),
    *rows(
        "choices",
        "a,c",
        options=OPTIONS,
        correct="""
        c,a ¦ CA ¦ a c ¦ a & c ¦ a&c ¦ (a), (c) ¦ (a)(c) ¦ a) c) ¦ a, and c. ¦ aac
        options a and c ¦ option a, option c
        """,
        incorrect="c ¦ abc ¦ a, b, and c",
        unreadable="a or c ¦ a-c ¦ a/c ¦ ae ¦ 1, 3 ¦ a,,c ¦ all ¦ none ¦ and ¦ a and ¦ not b",
    ),
]

SEVERAL = [
    *rows(
        "list",
        "1/2, 25/6",
        correct=r"""
        .5,4.17 ¦ 1/2 25/6 ¦ ½ 4⅙ ¦ 0.5 and 4.17 ¦ 0.5, and 4.17 ¦ 0.5->4.17 ¦ 0,5; 4,17.
        α = (0.5, 4.17) ¦ alphas: [0.5 4.17] ¦ ≈ {0.5; 4.17} (2 dp) ¦ (1/2), (25/6) ¦ 0.5, 4 1/6
        $\left\{\frac{1}{2},\ \frac{25}{6}\right\}$ ¦ $\frac12$, $\frac{25}{6}$ ¦ $0.5 \to 4.17$
        α₁ = 0.5, α₂ = 25/6 ≈ 4.17 ¦ 1/2 (0.5), 25/6 (4.17) ¦ 5e-1 4.166... ¦ 0.5, 4.17 per leaf
        \frac{1}{2} \frac{25}{6}
        """,
        imprecise="0.5, 4.2 ¦ 0,5; 4,16",
        incorrect="4.17, 0.5 ¦ 0.5 ¦ 0, 0.5, 4.17 ¦ 0.6, 4.2 ¦ 0,5,4,17",
        unreadable="""
        0,5, 4,17 ¦ 0,5 4,17 ¦ 0,5 and 4,17 ¦ 0,5, 25/6 ¦ 0.5,,4.17 ¦ ;0.5; 4.17 ¦ []
        [0.5, 4.17) ¦ (0.5, 4.17 ¦ 0.5, 4.17] ¦ 0.5 4 1/6 ¦ 0.5; 4,167 ¦ 0.6, x ¦ 0.5 or 4.17
        0.5, inf ¦ 0.5, 4.17, ... ¦ 2025-06-25
        """,
    ),
    *rows("list", "-2, -1, 3", correct="-2 -1 3 ¦ −2 → −1 → 3 ¦ -2->-1->3 ¦ -2,-1 and 3 leaves"),
    *rows("list", "1/2, 25/6, 9", correct="0.5,4.17, 9 ¦ 1/2,25/6, 9"),
    *rows("list", "2501/2, 3", correct="1,250.5; 3", unreadable="1,250.5, 3"),
    *rows("list", "7", correct="7 ¦ [7] ¦ (7) ¦ 3+4"),
    *rows(
        "interval",
        "[1/2, 25/6)",
        correct=r"""
        [0.5,4.17] ¦ ]0.5, 4.17[ ¦ (½, 4⅙) ¦ [0,5; 4,17) ¦ α in [0.5, 4.17) ¦ α∈[1/2, 25/6).
        range: [0.5, 4.17) ¦ alpha = (0.5, 4.17) ¦ $\alpha \in \left[\frac12, \frac{25}{6}\right)$
        0.5<=a<4.17 ¦ 4.17 ≥ x > 0.5 ¦ α ≥ 0.5 and α < 4.17 ¦ α < 4.17 and 0.5 ≤ alpha
        $0.5 \leq \alpha \lt 4.17$ ¦ 0.5 ≤ ccp_alpha < 25/6 ¦ 0,5 < α < 4,17 ¦ 0.5 to 4.17
        from 1/2 to 4 1/6 ¦ between 0.5 and 4.17 (2 dp) ¦ 0.5-4.17 ¦ 1/2 – 25/6 ¦ 5e-1-4.17
        α: 0.5 to 4.17 ¦ [(3-2)/2, 25/(2*3)) ¦ [1/2 = 0.5, 25/6 ≈ 4.17) ¦ [0.5, 4.17) per leaf
        """,
        imprecise="[0.5, 4.2) ¦ 0.5 < α < 4.16",
        incorrect="[0.0, 4.17) ¦ α < 4.17 ¦ α ≥ 0.5 ¦ [0.5, ∞) ¦ [0.4, 4.2) ¦ [2, 2]",
        unreadable="""
        4.17 ¦ α = 4.17 ¦ [4.17] ¦ 0.5, 4.17 ¦ 0.5, 4.17) ¦ {0.5, 4.17} ¦ [0,5, 4,17) ¦ [0.5, )
        [4.17, 0.5] ¦ 4.17 to 0.5 ¦ 4.17-0.5 ¦ 4.17 < α < 0.5 ¦ 0.5 < α > 4.17 ¦ 0.5 < 4.17
        α > 0.5 or α < 4.17 ¦ a > 0.5 and b < 4.17 ¦ α > 0.5 and α > 4.17 ¦ α > 0.5 and 4.17
        0.5 < 2α < 4.17 ¦ α not in [0.5, 4.17) ¦ 0.5 and 4.17 ¦ 1-2-3 ¦ 2025-06-25
        0.5 < α < 4.17 < 5 ¦ [0.5, 2, 4.17]
        """,
    ),
    *rows(
        "interval",
        "[25/6, oo)",
        correct="""
        [4.17, +∞) ¦ (25/6; Infinity] ¦ α >= 4.17 ¦ 4.17 < α ¦ 4.17 ≤ α < inf ¦ 4.17 to infinity
        4.17-oo ¦ between 4.17 and inf
        """,
        incorrect="[4.17, 1e40) ¦ (-inf, 4.17] ¦ α < ∞",
        unreadable="[4.17, -inf) ¦ inf",
    ),
    *rows("interval", "[0, 1/2)", correct="α ≤ ½ ¦ 0-0.5 ¦ [0,0.5) ¦ (-∞, 0.5)"),
    *rows("interval", "(-3, -1]", correct="(−3,−1] ¦ -3 to -1 ¦ -3--1 ¦ -3 – -1 ¦ -3 < c ≤ -1"),
    *rows("interval", "(3, 8]", correct="[3,8) ¦ 3-8", unreadable="8-3 ¦ 3-Aug"),
    *rows("interval", "(-oo, 2]", correct="(-inf, 2] ¦ -infinity-2 ¦ α ≤ 2"),
]


@pytest.mark.parametrize("table", [NUMBERS, WORDS, SEVERAL], ids=["numbers", "words", "several"])
def test_each_answer_has_its_verdict(table):
    wrong = [
        f"{typed!r} for {key} is {mark.verdict}, not {verdict}: {mark.message}"
        for kind, key, typed, more, verdict in table
        if (mark := mark_answer(kind, key, typed, **more)).verdict != verdict
    ]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        ("2", "2x + 1", "unreadable"),
        ("-6", "2x-3", "unreadable"),
        ("-6", "2 x - 3", "unreadable"),
        ("-6", "2 x -3", "correct"),
        ("-6", "2 × - 3", "correct"),
        ("6", "2x3", "correct"),
    ],
)
def test_an_x_that_could_be_algebra_is_not_read_as_times(key, typed, verdict):
    assert mark_answer("number", key, typed).verdict == verdict


@pytest.mark.parametrize(
    ("kind", "said_twice", "product", "typed"),
    [
        ("number", "25/6", "139/8", "4.17(25/6) ¦ α = 4,17[25/6] ¦ 4.17(4⅙) ¦ (4.17(25/6))"),
        ("number", "25/6", "139/8", r"4 1/6(4.17) ¦ \frac{25}{6}(4.17) ¦ (25/6)(4.17)"),
        ("number", "25/6", "52/3", "4.16(25/6) ¦ 4.166(25/6) ¦ 4.1668(25/6) ¦ 4.2(25/6)"),
        ("number", "-25/6", "139/8", "-4.17(-25/6) ¦ -4.17(-4.167)"),
        ("number", "48", "2304", "48(70-22) ¦ 3*16(48) ¦ 70-22(48) ¦ 48(1.333*36)"),
        ("number", "73/100", "5329/10000", "73%(0.73) ¦ 0.73(73%)"),
        ("number", "sqrt(2)", "2", "1.41(√2) ¦ √2(1.41) ¦ sqrt(2)(1.42) ¦ 1.41 √2"),
        ("count", "8", "64", "8(2^3) ¦ 2^3(8) ¦ 8(4+4) leaves"),
        ("list", "1/2, 25/6", "1/4, 25/6", "0.5(1/2), 25/6"),
        ("interval", "[1/2, 25/6)", "[1/2, 139/8)", "[0.5, 4.17(25/6)) ¦ 0.5 <= α < 4.17(25/6)"),
        ("expression", "31/6 + 3*alpha", "3*alpha", "5.17(31/6) + 3α ¦ 3α + 31/6 (5.17)"),
        ("expression", "31/6 + 3*alpha", "3*alpha", "5.17+3α(31/6+3α) ¦ 31/6 + 3α (3α + 5.2)"),
    ],
)
def test_a_value_that_may_be_said_twice_is_not_multiplied(kind, said_twice, product, typed):
    for answer in typed.split("¦"):
        for key in (said_twice, product):
            mark = mark_answer(kind, key, answer)
            assert mark.verdict == "unreadable", answer
            assert "said twice" in mark.message, answer


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        ("number", "9", "3(3) ¦ (3)(3) ¦ 3(1+2)^1 ¦ 5+2(5-3) ¦ 3*(1+2)"),
        ("number", "4/9", "2(1/3)(2/3) ¦ 2*(1/3)(2/3) ¦ 2(0.333)(0.667)"),
        ("number", "1/4", "0.5(0.5) ¦ (1/2)(2/4) ¦ 0.5*(1/2)"),
        ("number", "2/5", "0.5(0.48) + 0.5(0.32)"),
        ("number", "15/2", "3(2.5) ¦ 2.5(1+2)"),
        ("expression", "2*p*(1 - p)", "2p(1-p) ¦ 2(1-p)(p) ¦ 2p - 2p(p)"),
        ("expression", "p*p", "p(p)"),
    ],
)
def test_factors_that_restate_nothing_are_multiplied(kind, key, typed):
    for answer in typed.split("¦"):
        assert mark_answer(kind, key, answer).verdict == "correct", answer


@pytest.mark.parametrize(
    ("ask", "typed", "is_read"),
    [
        ("List them.", "split 2: 7, split 1: 4", False),
        ("List them.", "split 1: 4, split 2: 7", True),
        ("What are the weights of row 2 and of row 6?", "row 6: 7, row 2: 4", False),
        ("What are the weights of row 2 and of row 6?", "w6=7 w2=4", False),
        ("What are the weights of row 6 and of row 2?", "row 6: 7, row 2: 4", True),
        ("What is predicted for “Small”, and for “Large”?", "large: 7, small: 4", False),
        ("What is predicted for “Small”, and for “Large”?", "small: 4, large: 7", True),
        ("After round 2, what are the weights of rows 1 and 2?", "w1 = 4, w2 = 7", True),
        ("List the scores of the 3 subtrees at $\\alpha = 2$.", "T1: 4, T2: 7, T3: 9", True),
        ("List them.", "4.17 (25/6)", False),
        ("What are the weights of row 2 and of row 18?", "2=5, 18=3", False),
        ("List them.", "1 = 1, 2 = 3", False),
        ("List them.", "4.17 = 25/6, 0.5 = 1/2", True),
        ("List them.", "1+1 = 5, 2*9 = 3", True),
        ("List them.", "7 (-3) 2", True),
        ("List them.", "(1/2) (25/6)", True),
    ],
)
def test_a_list_is_not_read_against_its_labels_or_notes(ask, typed, is_read):
    assert read_part(replace(lone_part("list", "", 2), ask=ask), typed).readable == is_read


@pytest.mark.parametrize(
    ("ask", "typed", "is_read"),
    [
        ("At most how many more splits can it make?", "12 more", True),
        ("At most how many more splits can it make?", "12 or more", False),
        ("How many leaves has it, if it makes one more split?", "12 more", False),
    ],
)
def test_more_follows_a_count_only_where_that_is_what_was_asked(ask, typed, is_read):
    assert read_part(replace(lone_part("count", "", 0), ask=ask), typed).readable == is_read
