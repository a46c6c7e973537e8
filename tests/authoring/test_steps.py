"""`step` in a template, and what `check` makes of it."""

import pytest

import quizgen
from quizgen.errors import TemplateError

WORKING = "${{ n }} + {{ n }} = {{ double }}$."


def part_of(template_file, working):
    path = template_file("between(3, 400)", "21", WORKING, f">-\n        {working}")
    return quizgen.generate(path, seed=1).parts[0]


def test_a_step_prints_as_its_value_would(template_file):
    working = "$3 + {{ step(-n, 'its opposite') }}$, ${{ step(n / 9, 'a ninth') }}^2$, "
    part = part_of(template_file, working + "{{ step(1, 'How many rows?') }} row(s).")
    assert part.working == (r"$3 + (-21)$, $\left(\frac{7}{3}\right)^2$, 1 row.",)
    assert [(step.ask, step.answer) for step in part.steps] == [
        ("What is its opposite?", "-21"),
        ("What is a ninth?", "7/3"),
        ("How many rows?", "1"),
    ]


def test_a_number_is_an_earlier_step_only_if_it_is_spelled_like_one(template_file):
    part = part_of(template_file, "{{ step(n * 1, 'once') }} {{ step(n * 1 + 21) }}")
    assert part.last_step.calculation == "#0 21 +:2"


def test_a_step_may_be_a_verdict(template_file):
    (step,) = part_of(template_file, "{{ step(n > 30, 'Is it over 30?') }}").steps
    assert (step.kind, step.answer) == ("yesno", "no")


@pytest.mark.parametrize(
    ("working", "cure"),
    [
        ("{{ step(double, by=n + 2) }}", "'by' comes to 23, but the step to 42"),
        ("{{ step(n) }} {{ step(double) }}", "needs a name"),
        ("{{ step([n, n], 'both') }}", "a number or a yes or no"),
        ("{{ step([n] + [n], 'both') }}", "needs numbers"),
        ("{% set x = step(n, 'it') %} Twice.", "never printed"),
    ],
)
def test_a_faulty_step_gets_its_line_and_cure(template_file, working, cure):
    with pytest.raises(TemplateError, match=rf"doubling.yaml:2\d: .*{cure}"):
        part_of(template_file, working)


@pytest.mark.parametrize(
    ("working", "fault"),
    [
        ("It is {{ double }}, as half is {{ step(n, 'half') }}.", "holds the key"),
        ("{{ step(n, 'it') }} and {{ step(n + 1, 'it') }}.", "two steps are called 'it'"),
    ],
)
def test_check_fails_steps_that_would_mislead(template_file, run_quizgen, working, fault):
    path = template_file(WORKING, f">-\n        {working}")
    assert fault in run_quizgen("check", path, "--draws", "40", status=1).stdout


def test_a_phrase_called_like_a_newer_function_still_works(template_file):
    path = template_file(
        WORKING, "Now {{ step() }}.", "lesson:", "phrases:\n  step(): add\nlesson:"
    )
    assert quizgen.generate(path, seed=1).parts[0].working == ("Now add.",)
