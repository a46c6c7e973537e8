import ast
import operator
import re
from fractions import Fraction
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.render.maths.faults import maths_faults
from quizgen.render.maths.html import formula_html
from quizgen.render.maths.mathml import to_mathml
from quizgen.render.maths.text import formula_text


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\tfrac{25}{6}", "25/6"),
        (r"\frac{a+b}{c}", "(a + b)/c"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{1}{n(n+1)}", "1/(n(n + 1))"),
        (r"\left(\frac{25}{6}\right)^2", "(25/6)²"),
        (r"\frac{25}{6}^2", "(25/6)²"),
        (r"3 \div \frac12", "3 ÷ (1/2)"),
        (r"\frac{\frac12}{3}", "(1/2)/3"),
        (r"\frac12 x", "(1/2)x"),
        (r"4\frac{1}{6}", "4 1/6"),
        (r"1 - \frac{-3}{4}", "1 − (−3/4)"),
        (r"x = \frac12.", "x = 1/2."),
        (r"\frac{R(t)-R(T_t)}{|T_t|-1}", "(R(t) − R(Tₜ))/(|Tₜ| − 1)"),
        (r"\frac{s}{\sqrt{n}}", "s/√n"),
        (r"\sqrt{2n}", "√(2n)"),
        (r"n_L n_R", "n_L n_R"),
        (r"\alpha_{\text{eff}}", "α_eff"),
        (r"x_{12} + 10^{-3} + 2^{d+1} + 2^{2d}", "x₁₂ + 10⁻³ + 2^(d+1) + 2^(2d)"),
        (r"\bar{y}_L - \hat y", "ȳ_L − ŷ"),
        (r"\sum_{i=1}^n x_i", "∑ᵢ₌₁ⁿ xᵢ"),
        (r"-3,\ 1,\ -2", "−3, 1, −2"),
        (r"\alpha \in [2, \infty)", "α ∈ [2, ∞)"),
        (r"\mathrm{RSS} + \alpha|T| - |-3|", "RSS + α|T| − |−3|"),
        (r"\lceil \log_2 n \rceil", "⌈log₂ n⌉"),
        (r"\min(1, 2) \ne 1{,}000", "min(1, 2) ≠ 1,000"),
        (r"\frac12 \text{ per leaf}", "1/2 per leaf"),
        (r"\mathbf{x}^\top \mathbf{x}", "xᵀx"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1, 2; 3, 4)"),
    ],
)
def test_a_formula_reads_as_unicode_and_renders_everywhere(tex, text):
    assert formula_text(tex) == text
    assert maths_faults(f"${tex}$ and $${tex}$$") == []


def test_an_aligned_display_lines_up_its_signs():
    tex = r"\begin{aligned} G_1 &= 70 - 22 \\ &= 48 \end{aligned}"
    assert formula_text(tex, True) == "G₁ = 70 − 22\n   = 48"


@pytest.mark.parametrize(
    "tex",
    [
        r"\begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases}",
        r"\begin{array}{l|r} a & b \\ \hline c & \end{array}",
        r"\underbrace{a + b}_{c} \overline{ab} \underline{x} \vec v \tilde x \dot x \widehat{xy}",
        r"\binom{n}{k} \sqrt[3]{x} \boxed{x} \cancel{y} \phantom{z} \overset{?}{=} x''",
        r"\int_0^1 f(x)\,dx \lim_{x \to 0} \Big( \big| \left\{ x \middle| y \right.",
        r"\text{a \"b\" \# \$ \& \_ \{ \} // /* @ <b>} \# \& \_ \backslash ; \% {}",
        r"\mathbb{R} \mathcal{L} \boldsymbol\beta \operatorname{Var}(X) \textbf{a} \texttt{b}",
    ],
)
def test_other_subjects_maths_renders(tex):
    assert maths_faults(f"${tex}$ and $${tex}$$") == []
    assert "\\" not in formula_text(tex.replace(r"\backslash", ""))


@pytest.mark.parametrize(
    ("prose", "why"),
    [
        (r"So $\fraq{1}{2}$.", r'Unknown command "\fraq"'),
        (r"So $\frac{1}{2$.", r"$\frac{1}{2$ will not render"),
        ("It costs $5.", "no partner"),
        ("Then $50% + 1$.", r"Write \%"),
        ("$" + r"\sqrt{" * 70 + "x" + "}" * 70 + "$", "nested more than 60"),
        pytest.param("$" + "{" * 20000 + "x" + "}" * 20000 + "$", "nested", id="braces"),
        pytest.param("$" + r"\sqrt" * 20000 + " x$", "nested", id="roots"),
    ],
)
def test_a_fault_is_named(prose, why):
    (fault,) = maths_faults(prose)
    assert why in fault


def test_dollars_in_code_and_escaped_dollars_are_no_fault():
    assert maths_faults("Pay \\$5 for `$HOME`.\n\n```\n$ \\oops\n```") == []


def test_a_formula_that_typst_refuses_is_a_fault(monkeypatch):
    monkeypatch.setattr("quizgen.render.maths.faults.strict_typst", lambda *_: "$nosuchsymbol$")
    (fault,) = maths_faults("$q_{refused}$")
    assert "PDF" in fault


def _binary(pairs):
    def build(sign):
        tex, work = sign
        return (
            st.tuples(pairs, pairs)
            .filter(lambda two: two[1][1])
            .map(lambda two: (tex % (two[0][0], two[1][0]), work(two[0][1], two[1][1])))
        )

    return st.sampled_from(
        [
            (r"\frac{%s}{%s}", operator.truediv),
            (r"\left(%s + %s\right)", operator.add),
            (r"(%s - %s)", operator.sub),
            (r"(%s \times %s)", operator.mul),
            (r"(%s \div %s)", operator.truediv),
            (r"\frac{%s - 1}{2 \times %s}", lambda a, b: (a - 1) / (2 * b)),
            (r"({%s}^2 + %s)", lambda a, b: a**2 + b),
        ]
    ).flatmap(build)


def _value(node):
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    work = {"Add": "add", "Sub": "sub", "Mult": "mul", "Div": "truediv", "Pow": "pow"}
    return getattr(operator, work[type(node.op).__name__])(_value(node.left), _value(node.right))


@given(st.recursive(st.integers(1, 30).map(lambda n: (str(n), Fraction(n))), _binary, max_leaves=8))
def test_the_text_of_arithmetic_has_the_same_value(pair):
    tex, value = pair
    python = formula_text(tex).translate({0x2212: "-", 0xD7: "*", 0xF7: "/", 0xB2: "**2"})
    assert _value(ast.parse(python, mode="eval").body) == value


@given(
    st.sampled_from(
        [r"\frac{N}{N}", r"\fracN N", "x^N_N", "x^{N}", r"\mathbf{N} N", r"\sqrt[N]N", "N.N - N N"]
    ),
    st.integers(0, 10**7),
)
def test_masking_the_numbers_changes_no_formula(shape, number):
    tex = shape.replace("N", str(number))
    assert re.sub(
        r"</?(math|span|wbr)[^>]*>| form=\"infix\"", "", formula_html(tex, False)
    ) == to_mathml(tex, False)


def runs(html):
    return fromstring(f"<p>{html}</p>").findall(".//math")


def test_a_long_sum_becomes_several_well_formed_pieces():
    html = formula_html(" + ".join(rf"\frac{{{n} + 1}}{{2}}" for n in range(20)), False)
    assert len(runs(html)) > 5
    assert sum(len(run.findall(".//mfrac")) for run in runs(html)) == 20


def test_a_list_never_breaks_between_a_minus_and_its_number():
    html = formula_html(r",\ ".join(map(str, range(-30, 0))), False)
    pieces = ["".join(piece.itertext()).strip() for piece in runs(html)]
    assert len(pieces) > 5
    assert all(piece.startswith("−") for piece in pieces)


@pytest.mark.parametrize("shape", [r"\frac{%s}{40}", r"2\left(%s\right)", r"\sqrt{%s}"])
def test_a_long_sum_inside_something_else_still_breaks(shape):
    html = formula_html(shape % " + ".join(map(str, range(40))), False)
    assert max(len("".join(piece.itertext())) for piece in runs(html)) < 30
