from fractions import Fraction

import pytest

import quizgen
from quizgen.authoring.building.option_values import option_value
from quizgen.errors import TemplateError

CHOICE = """\
  - id: share
    kind: choice
    ask: Which?
    options:
      right: {}
      wrong: {}
    answer: right
    hints: [Think.]
    working: [Thought.]
lesson:"""


@pytest.mark.parametrize(
    "text",
    ["1/2", "2 / 4", "0.5", ".50", "50%", r"$50\%$", r"$\frac{2}{4}$", r"$\tfrac12$", "0.5."],
)
def test_every_spelling_of_a_half(text):
    assert option_value(text) == Fraction(1, 2)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (r"$x \le 0.5$", r"$x\le \frac{1}{2}$", True),
        (r"$\frac{-1}{2}$", "−0.5", True),
        ("1,000 rows", "1000 Rows", True),
        ("2.0 and 3", "2 and 3", True),
        ("-2", "2", False),
        ("1-5", "2-6", False),
        ("1, 200", "1200", False),
        ("$x^2/4$", "$x^1/2$", False),
        (r"$\leftarrow$", r"$\rightarrow$", False),
        ("`1/2`", "`2/4`", False),
        ("1/0", "2/0", False),
        ("0.33", "1/3", False),
    ],
)
def test_which_options_say_the_same(one, other, same):
    assert (option_value(one) == option_value(other)) == same


def test_options_that_are_always_equal_stop_the_question(template_file, monkeypatch):
    monkeypatch.setattr("quizgen.authoring.building.engine.MOST_TRIES", 20)
    with pytest.raises(TemplateError, match=r":30: .*differ in value.*Change one"):
        quizgen.generate(template_file("lesson:", CHOICE.format("1/2", "0.5")), seed=1)


def test_options_that_are_equal_by_chance_are_drawn_again(template_file):
    path = template_file("3, 400", "3, 5", "lesson:", CHOICE.format("${{ n }}/8$", "0.5"))
    assert {quizgen.generate(path, seed=seed).given["n"] for seed in range(30)} == {"3", "5"}
