"""What a wrong answer is told. conftest.py has the question, and its values worked by hand."""

import re

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import quizgen
from quizgen.question import Mistake, Question


def marked(question, part, typed):
    return quizgen.mark(question, {part: typed})[part]


def test_the_steps_are_in_order_and_leave_out_the_key(stepped):
    steps = stepped.parts[0].steps
    assert [step.answer for step in steps] == ["8", "266", "2", "18", "14", "32"]
    assert (steps[1].ask, steps[1].kind) == ("What is the parent's error?", "number")


@pytest.mark.parametrize(
    ("typed", "cause", "step", "said"),
    [
        ("50", "mistake", None, "That is what is left."),
        ("266", "step", 1, "That is the parent's error."),
        ("14.00", "step", 4, "the right child's mean"),
        ("256 - 18 - 32", "working", 1, "Check the parent's error."),
        ("266 - (18 + 23) = 225", "working", 5, "Check the right child's error."),
        ("gain = 256 - 50", "working", 1, "Check the parent's error."),
        ("266 - 14 - 32", "working", 3, "Check the left child's error."),
        ("266 - 60", "working", None, "the $60$"),
        ("266 - 18 - 32 = 206", "working", None, "Your working is right"),
        ("248", "slip", None, "not taking away the right child's error"),
        ("280", "slip", None, "adding the right child's error"),
        ("22", "slip", 1, "not squaring"),  # 36 - 6 - 8, from the plain distances
        ("600", "slip", 1, "not taking away the parent's mean"),  # 650 - 18 - 32
        ("48", "slip", 0, "only part of the way to the parent's mean"),
        ("-216", "slip", None, "wrong way round"),
        ("21.6", "slip", None, "decimal point may have slipped"),
    ],
)
def test_a_number_gets_its_cause(stepped, typed, cause, step, said):
    mark = marked(stepped, "gain", typed)
    assert (mark.verdict, mark.cause, mark.step) == ("incorrect", cause, step)
    assert said in mark.message
    assert mark.did


def test_a_steps_value_that_a_mistake_also_gives_is_told_as_either(stepped):
    chance = Mistake("halves", "18", "That is half of 36.")  # 18 is the left child's error too
    part = replace(stepped.parts[0], mistakes=(*stepped.parts[0].mistakes, chance))
    question = replace(stepped, parts=(part,))
    mark = marked(question, "gain", "18")
    assert (mark.mistake, mark.points) == ("halves", 0)
    assert mark.message.startswith("That is half of 36. If you worked out the left child's error,")
    assert marked(question, "gain", "50").message == "That is what is left."


@pytest.mark.parametrize("typed", ["97", "215", "217", "433/2", "100 + 7", "1 = 999", "300 - 77"])
def test_no_cause_is_invented(stepped, typed):
    assert marked(stepped, "gain", typed).cause is None


@pytest.mark.parametrize(
    ("typed", "cause", "step", "said"),
    [
        ("104, 71, 85", "item", 1, "Only your 2nd number is wrong. Check the score with 3 leaves."),
        ("104, 81, 50", "item", 2, r"not adding $7 \times 5$"),
        ("104, 60+7*4, 85", "item", 1, "the $4$"),
        ("104, 85", "item", None, "one more is missing"),
        ("104, 81, 85, 90", "item", None, "4th number"),
        ("81, 85, 104", "slip", None, "wrong order"),
        ("92, 63, 55", "slip", 0, "not multiplying by $7$"),
        ("1, 2, 85", None, None, "1 of 3"),
    ],
)
def test_a_list_gets_its_cause(stepped, typed, cause, step, said):
    mark = marked(stepped, "scores", typed)
    assert (mark.cause, mark.step) == (cause, step)
    assert said in mark.message


def test_two_steps_of_one_value_are_both_named_and_neither_is_blamed(stepped):
    twin = msgspec.json.encode(stepped).replace(b'"-1 2 5 +:3 3 /:2"', b'"14"')
    mark = marked(msgspec.json.decode(twin, type=Question), "gain", "14")
    assert mark.step is None
    assert "the left child's mean, and also the right child's mean" in mark.message


def test_a_damaged_calculation_is_an_error_for_users(stepped):
    damaged = msgspec.json.encode(stepped).replace(b"#1 #3", b"#1 #9")
    with pytest.raises(quizgen.QuizgenError, match="damaged calculation"):
        marked(msgspec.json.decode(damaged, type=Question), "gain", "97")


numbers = st.sampled_from([266, 18, 32, 8, 2, 14, 0, 50]) | st.integers(0, 215)


@given(st.lists(st.tuples(st.sampled_from("+-*/^"), numbers), max_size=5), numbers)
def test_no_working_crashes_the_marker_or_draws_the_key_out(stepped, rest, first):
    typed = str(first) + "".join(f" {sign} {number}" for sign, number in rest)
    assert not re.search(r"\b216\b", marked(stepped, "gain", typed).message)


def test_working_too_long_to_search_is_wrong_with_no_repair_offered(stepped):
    assert marked(stepped, "gain", "256 - 18 - 32" + "+0" * 5).cause == "working"
    mark = marked(stepped, "gain", "256 - 18 - 32" + "+0" * 50)
    assert mark.verdict == "incorrect"
    assert mark.cause != "working"


def test_a_lowest_score_is_not_said_to_be_the_winners():
    for seed in range(10):
        question = quizgen.generate("ridge-analogy", seed)
        (lowest,) = [one for one in question.parts[0].steps if "lowest score" in one.name]
        mark = marked(question, "leaves", lowest.answer)
        assert mark.cause != "step" or "subtree with" not in mark.message
        assert mark.cause or mark.points


def test_no_divisor_is_said_to_mend_a_zero():
    question = quizgen.generate("split-gain", 1)  # its parent's mean is 0, so 0 is a known number
    assert "37" not in marked(question, "gain", "(1 - 1)/37").message


def test_a_sum_that_is_multiplied_is_a_slip(stepped):
    assert "instead of adding" in marked(stepped, "scores", "104, 1260, 85").message  # 60 × 21


def test_a_wrong_number_is_named_as_it_was_typed():
    # 5 and 3 rows split into 2 : 0 and 3 : 3, so the gain is 15/32 - 6/8 × 0.5.
    question = quizgen.generate("best-class-split", 4127)
    assert "the $5/8$" in marked(question, "gain", "15/32 - 5/8*0.5").message
    # The 0.4 is taken for the known 0.375, to which the right number beside it is nearer.
    assert "the $0.4$" in marked(question, "gain", "0.4 - 0.375").message


def test_a_wrong_number_is_found_inside_a_logarithm_and_no_right_one_is_blamed():
    for seed in range(10):
        question = quizgen.generate("adaboost-round", seed)
        error, vote = (part.answer for part in question.parts[:2])
        typed = "0.5*" * vote.endswith("/2") + f"ln(0.987/({error}))"
        assert "the $0.987$" in marked(question, "vote", typed).message
        question = quizgen.generate("node-impurity", seed)
        *counts, last = filter(None, map(int, question.given["counts"]))
        size = sum(counts) + last
        right = "".join(f" - {rows}/{size}*log2({rows}/{size})" for rows in counts)
        mark = marked(question, "entropy", f"{right} - {last}/{size}*log2({last}/37)")
        assert "the $37$" in mark.message


def test_a_number_from_the_question_is_not_called_half_of_a_sum():
    for seed in range(20):
        question = quizgen.generate("class-scales", seed)
        for typed in range(1, 12):
            assert not re.search(r"\+ 0\$|\$0 \+", marked(question, "improve", typed).message)


def test_a_mean_on_the_way_is_never_taken_for_the_gain_of_one_row():
    for seed in range(40):
        question = quizgen.generate("split-gain", seed)
        for step in question.parts[0].steps:
            assert marked(question, "gain", step.answer).mistake != "mean-not-sum"
