from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quizgen
from quizgen.exact import fixed, plain


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("$3 + {{ -2 }} - {{ -1.5 }}$", "$3 + (-2) - (-1.5)$"),
        (r"$3 \times {{ -2 }} = {{ -6 }}$", r"$3 \times (-2) = -6$"),
        ("${{ -2 }}^2 + {{ 2/3 }}^2$", r"$(-2)^2 + \left(\frac{2}{3}\right)^2$"),
        ("$1 + {{ -2/3 }}$", r"$1 + \left(-\frac{2}{3}\right)$"),
        ("Add 3 + {{ -2 }} to {{ 25/6 }}.", r"Add 3 + $(-2)$ to $\frac{25}{6}$."),
        ("- {{ -2 }} is in a list", "- $-2$ is in a list"),
        (r"It costs \$5 or {{ -1/8 }}", r"It costs \$5 or $-0.125$"),
        ("`x = {{ -2 }}` and {{ -2 }}", "`x = -2` and $-2$"),
        (r"$\frac{{ 12 }}{{ 3 }} x^{{ 10 }}$", r"$\frac{12}{3} x^{10}$"),
        (r"$\frac{{{ 5 }} - {{ -1 }}}{2}$", r"$\frac{ 5 - (-1)}{2}$"),
        ("{{ [1, -2, 1/3] }}", r"$1,\ -2,\ \frac{1}{3}$"),
        ("${{ added([1, -2]) }} + {{ squares([-1], about=-3) }}$", "$1 + (-2) + (-1 - (-3))^2$"),
        ("{{ ['A', 'B', 'C'] }}", "A, B and C"),
        ("{{ 1 }} leaf//leaves, {{ 21 }} more leaf//leaves", "1 leaf, 21 more leaves"),
        ("$3 - 2 = {{ 1 }}$ is//are, {{ -1 }} foot//feet", "$3 - 2 = 1$ is, $-1$ feet"),
        ("Times {{ 1 }} leaves the sign, {{ 1 }} rows", "Times 1 leaves the sign, 1 rows"),
        ("{{ 1 }} km/h, 2 at https://a.org, `1 a//b`", "1 km/h, 2 at https://a.org, `1 a//b`"),
        ("{{ 1 }} ill patient(s), {{ 2 }} box(es)", "1 ill patient, 2 boxes"),
        ("$f(s)$ and $cos(s)$", "$f(s)$ and $cos(s)$"),
        ("{% for v in [4, 5] %}{{ loop.index }}={{ v }} {% endfor %}", "1=4 2=5"),
        ("{% set half = 1 / 2 %}{{ half }} {{ half > 0 }}", "0.5 yes"),
        (r"$\frac{ {{ 1 }} + 2 }{{ 34 }}$", r"$\frac{ 1 + 2 }{34}$"),
        (r"$\frac {{ 12 }} {{ 34 }}$", r"$\frac {12} {34}$"),
        (r"$\frac{x^{2}}{{ 34 }} \binom{{ 12 }}{{ 10 }}$", r"$\frac{x^{2}}{34} \binom{12}{10}$"),
        (r"$\sqrt[3]{{ 27 }} \mathbf{{ 12 }} x^ {{ 10 }}$", r"$\sqrt[3]{27} \mathbf{12} x^ {10}$"),
        (r"$3 \times{{ 'x' }}$ `max_{{ 'depth' }}`", r"$3 \times x$ `max_depth`"),
        ("${{ 3 }}{{ -2 }}$, $2{{ 3 }}$, 2 {{ 3 }}", "$3(-2)$, $2(3)$, 2 3"),
        (r"$2{{ 1/3 }} + \alpha {{ -2 }}$", r"$2\left(\frac{1}{3}\right) + \alpha (-2)$"),
        (r"$x \le {{ -2 }}, 3 - \, {{ -2 }}$", r"$x \le -2, 3 - \, (-2)$"),
        ("${{{ -2 }}}^2 + x_{{ -2 }}^2$", "${ (-2)}^2 + x_{-2}^2$"),
        ("$3 - {{ fixed(-2.5, 2) }}^2$", "$3 - (-2.50)^2$"),
        (
            "${{ 1 }}$ row(s), **{{ 2 }}** row(s), ${{ 1 }}$ Café(s)",
            "$1$ row, **2** rows, $1$ Café",
        ),
        ("{{ 2 }} very ill old patient(s), {{ 0.1 }} day(s)", "2 very ill old patients, 0.1 days"),
        ("0.{{ 1 }} row(s), and node {{ 1 }} splits", "0.1 rows, and node 1 splits"),
        ("$2 sin(s)$ and `3 len(s)`", "$2 sin(s)$ and `3 len(s)`"),
        (r"From \${{ 5 }} to \${{ fixed(7.5, 2) }}", r"From \$5 to \$7.50"),
        ("Go{# the key is {{ double }} #}.", "Go."),
        ("{% for (a, b) in [[1, 2]] %}{% if(a < b) %}up{% endif %}{% endfor %}", "up"),
        ("{{ table(['A|B'], [['$|x|$']]) }}", "| A\\|B |\n| :-- |\n| $|x|$ |"),
    ],
)
def test_numbers_print_well_without_help(template_file, written, expected):
    path = template_file("Take the number {{ n }}.", f"|\n  {written}")
    assert quizgen.generate(path, seed=1).text == expected


@given(st.fractions())
def test_a_printed_number_is_never_rounded(value):
    assert Fraction(plain(value)) == value


@given(st.fractions(), st.integers(0, 6))
def test_a_rounded_number_is_within_half_a_unit(value, places):
    text = fixed(value, places)
    assert abs(Fraction(text) - value) <= Fraction(1, 2 * 10**places)
    assert len(text.partition(".")[2]) == places
