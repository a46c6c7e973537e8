import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizgen.practice.session import Practice
from tests.practice.learners import do_question, write_stepped_bank


@pytest.fixture
def bank(tmp_path):
    return write_stepped_bank(tmp_path)


@pytest.fixture
def practice(bank):
    return Practice(bank, coached=True)


def said(feedback):
    news = feedback.attempt.replies[feedback.part.id].coaching.news
    return " ".join(f"{note.headline} {note.say}" for note in news)


def test_a_cause_is_followed_by_a_repair_and_the_first_answer_counts(practice):
    assert practice.answer("10").mark.mistake == "crates"
    assert practice.attempt.asked.ask == "What is the total?"
    assert "Well done" in said(practice.answer("62"))
    attempt = practice.answer("yes").attempt
    assert (attempt.outcome, attempt.points, attempt.answers["total"]) == ("wrong", 1, "10")


def test_a_failed_repair_leads_to_the_steps_and_only_the_wrong_one_is_explained(practice):
    practice.answer("10")
    practice.answer("999")
    assert "apples" in practice.attempt.asked.ask
    assert practice.answer("lots").again and practice.answer("").again
    practice.answer("42")
    explained = said(practice.answer("23"))
    assert "Pears are" in explained and "Apples" not in explained and "62" not in explained
    assert practice.attempt.asked.ask == "What is the total?"


def test_the_learner_can_carry_on_and_the_last_step_hides_its_result(practice):
    practice.answer("999")
    practice.answer("41")
    practice.choose("steps")
    assert "42 + 20 = ?" in said(practice.answer("20"))
    attempt = practice.answer("998").attempt
    assert attempt.replies["total"].shows_key and attempt.part.id == "enough"


@pytest.mark.parametrize("typed", ["I don't know", "idk", "no idea", "I DON’T KNOW!", "??"])
def test_not_knowing_is_a_miss_and_starts_at_the_first_step(practice, typed):
    assert practice.answer(" ").again and practice.answer("-").again
    assert practice.answer(typed).attempt.outcome == "wrong"
    assert "apples" in practice.attempt.asked.ask


def test_a_yes_or_no_has_nothing_to_repair_unless_it_was_not_answered(practice):
    practice.answer("62")
    assert practice.answer("no").attempt.done
    practice.answer("62")
    assert "Compare." in said(practice.answer("dunno"))
    assert practice.answer("no").attempt.done


def test_without_steps_the_hints_come_one_for_each_try(fruit):
    practice = Practice(fruit(), coached=True)
    assert "one basket" in said(practice.answer("998"))
    assert "Count on" in said(practice.answer("997"))
    assert practice.answer("996").attempt.done


def test_a_caller_without_a_coach_finishes_a_coached_part_with_one_answer(bank):
    Practice(bank, learner="me", coached=True).answer("idk")
    script = Practice(bank, learner="me")
    assert script.answer("62").mark.verdict == "correct"
    assert script.answer("yes").attempt.outcome == "wrong"


def test_a_mock_exam_is_not_coached(bank):
    exam = Practice(bank, mock=1, coached=True)
    assert exam.answer("idk").again
    assert not exam.answer("10").attempt.replies and exam.part.id == "enough"


def test_a_summary_counts_named_mistakes_other_causes_and_what_the_steps_found(practice):
    for tries in (["10"], ["10"], ["999", "42", "23"], ["42"], ["999", "42", "23"]):
        for typed in (*tries, "62"):
            practice.answer(typed)
        summary = practice.answer("yes").summary
    assert [fault.headline for fault in summary.to_fix] == [
        "You went wrong at the number of pears twice.",
        "You counted the crates twice.",
        "You stopped at a value on the way.",
    ]


def test_one_right_yes_or_no_is_neither_a_strength_nor_a_weakness():
    practice = Practice("tree-controls", seed=1, skill="size")
    assert [part.kind for part in practice.question.parts] == ["yesno"]
    practice.answer(practice.part.answer)
    summary = practice.progress().summary
    assert (summary.right, summary.strong, summary.weak) == (1, (), ())
    do_question(practice)
    assert practice.progress().summary.strong


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["10", "42", "20", "999", "idk", None]), min_size=30, max_size=30))
def test_whatever_the_learner_does_the_part_ends_and_the_key_stays_hidden(bank, lines):
    practice = Practice(bank, coached=True)
    practice.answer("999")
    for line in lines:
        if not (coach := practice.attempt.coach):
            break
        if line is None and "steps" in coach.offers:
            feedback = practice.choose("steps")
        else:
            feedback = practice.answer(line or "7")
        assert "62" not in said(feedback)
    assert practice.part.id == "enough"


def test_the_tutor_loads_nothing_of_the_terminal():
    code = "import sys, quizgen.practice.session; print({'rich', 'typer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
