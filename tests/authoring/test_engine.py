import json
import pickle
from collections import Counter
from fractions import Fraction

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import quizgen
from quizgen.authoring.loading.banks import load_template
from quizgen.generators.dice import Dice
from quizgen.generators.sampling import between, means_around, shares, with_mean

SECOND_PART = """\
  - id: size
    kind: choice
    ask: How big is it?
    options:
      small: Under 400
      big: At least 400
      v in [1, 2]: Exactly {{ v }}
    otherwise: None of these
    answer: big if double >= 400 else small
    hints: [Compare.]
    working: [Compared.]
lesson:"""


def many(path, count=200):
    template = load_template(str(path))
    return [template.draw(seed) for seed in range(count)]


def test_the_engine_draws_again_when_a_mistake_lands_on_the_key(template_file):
    path = template_file("between(3, 400)", "between(1, 3)", "n > 2", "n > 0")
    assert {question.given["n"] for question in many(path)} == {"1", "3"}  # 2 + 2 is 2 × 2


def test_a_small_count_keeps_the_draw_and_leaves_out_the_mistake(template_file):
    path = template_file("between(3, 400)", "2", "n > 2", "n > 0", "kind: number", "kind: count")
    assert quizgen.generate(path, seed=1).parts[0].mistakes == ()


def test_redraws_do_not_skew_the_mix_of_cases(template_file):
    path = template_file(
        *("level: 1", "level: 1\ncases: {rare: 50, common: 50}"),
        *("n > 2", "(n % 50 == 0) == (case == 'rare')"),
    )
    assert 160 < Counter(question.case for question in many(path, 400))["rare"] < 240


@pytest.mark.parametrize(
    ("value", "places"), [("25/6", 2), ("25/36", 3), ("1/300", 5), ("0.004", 3)]
)
def test_places_rise_until_a_rounded_key_has_three_digits(template_file, value, places):
    path = template_file("2 * n", value, "double == n + n", "double > 0")
    assert quizgen.generate(path, seed=1).parts[0].places == places


def test_options_are_shuffled_and_a_choice_follows_through(template_file):
    questions = many(template_file("lesson:", SECOND_PART, "n + 2", "n + 390"))
    assert {question.parts[1].answer for question in questions} == set("abcd")
    question = next(question for question in questions if 100 < int(question.given["n"]) < 200)
    (first, second), wrong = question.parts, question.parts[0].mistakes[0].gives
    assert second.options[-1] == "None of these"
    assert second.options["abcd".index(second.answer)] == "Under 400"
    assert quizgen.mark(question, {"double": wrong, "size": "At least 400"})["size"].points == 1
    assert (
        quizgen.mark(question, {"double": first.answer, "size": "At least 400"})["size"].points == 0
    )


def test_a_seed_gives_the_same_question_in_another_process(run_quizgen):
    for template in ("split-gain", "weakest-link"):
        arguments = ("generate", template, "--seed", 7, "--count", 3, "--json")
        lines = run_quizgen(*arguments, env={"PYTHONHASHSEED": "1"}).stdout.splitlines()
        assert lines == run_quizgen(*arguments, env={"PYTHONHASHSEED": "2"}).stdout.splitlines()
        assert len(set(lines)) == 3
        decoded = msgspec.json.decode(lines[0], type=quizgen.Question)
        assert decoded == quizgen.generate(template, seed=7)


def test_a_template_draws_the_same_after_a_trip_to_a_worker():
    template = load_template("subtree-wins")
    assert pickle.loads(pickle.dumps(template)).draw("s", "1", 2) == template.draw("s", "1", 2)


def test_without_a_seed_questions_differ():
    assert len({quizgen.generate("weakest-link").text for _ in range(3)}) == 3


def test_a_question_is_frozen_and_shows_itself_without_its_key():
    question = quizgen.generate("split-gain", seed=7)
    with pytest.raises(AttributeError):
        question.text = ""
    assert "Does the split pass?" in question._repr_html_()
    assert "The parent" not in question._repr_html_()


def test_list_prints_one_template_a_line(run_quizgen):
    rows = [json.loads(line) for line in run_quizgen("list", "--json").stdout.splitlines()]
    row = {"id": "leaf-cap", "skill": "cap", "level": 1, "title": "Splits left under a leaf cap"}
    assert row in rows
    assert "Did you mean 'pruning'" in run_quizgen("list", "prunning", status=1).stderr


@given(st.integers(), st.integers(-9, 9), st.integers(1, 8), st.integers(1, 8))
def test_generators_give_what_was_asked_for(seed, mean, size, other):
    dice = Dice(seed)
    values = with_mean(dice, mean, size, 3)
    assert (len(values), sum(values)) == (size, mean * size)
    assert all(abs(value - mean) <= 3 for value in values)
    left, right = means_around(dice, mean, size, other, 16)
    assert left != right
    assert left * size + right * other == mean * (size + other)
    parts = shares(dice, 2 * size + other, size, 2)
    assert (len(parts), sum(parts)) == (size, 2 * size + other)
    assert min(parts) >= 2
    assert between(dice, Fraction(1, 10), 1, Fraction(1, 2)) in (Fraction(1, 2), 1)
