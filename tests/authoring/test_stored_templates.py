"""A user's template and bank, as written for format 1. Never edit them to make this pass."""

from fractions import Fraction
from pathlib import Path

import quizgen
from quizgen.authoring.check.run import check_all
from quizgen.authoring.loading.banks import load_bank

STORED = Path(__file__).parent.parent / "stored" / "templates-1"


def test_a_format_1_template_still_draws_the_same_question():
    question = quizgen.generate(STORED / "ridge.yaml", seed=1)
    assert question.given == {"sxx": "20", "sxy": "190", "lam": "18"}
    sxx, sxy, lam = (Fraction(question.given[name]) for name in ("sxx", "sxy", "lam"))
    assert question.parts[0].answer == str(sxy / (sxx + lam))


def test_a_format_1_bank_still_opens_and_passes_the_check():
    assert list(load_bank(str(STORED / "course.yaml")).templates) == ["ridge-slope", "subtree-wins"]
    assert [one.faults for one in check_all([str(STORED / "course.yaml")], 100)] == [{}, {}]


def test_a_bank_with_steps_a_picture_and_a_lesson_still_passes_the_check():
    course = STORED.with_name("templates-1-steps") / "course.yaml"
    assert [one.faults for one in check_all([str(course)], 50)] == [{}, {}]
