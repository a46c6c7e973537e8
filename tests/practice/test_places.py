"""A learner's work stays theirs, and stays where they left it."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.practice.bank_files import BankFiles
from quizgen.practice.session import MovedOn, Practice
from quizgen.practice.store import Store
from tests.practice.learners import do_question, write_bank, wrong_answer


@pytest.fixture(scope="module")
def ladders(tmp_path_factory):
    skills = {"add": [1, 2, 2, 4], "more": [2, 3, 5], "most": [1, 1, 5]}
    return write_bank(tmp_path_factory.mktemp("bank"), skills, {"more": ["add"]}), BankFiles()


def levels(practice):
    return [skill.climbed for skill in practice.progress().skills]


MOVES = st.tuples(
    st.sampled_from(["ada", "ada", "ada", "bob"]),
    st.sampled_from([None, "add", "more"]),
    st.sampled_from(["right", "right", "wrong", "wrong", "look", "skip", "borrow"]),
)


@settings(max_examples=40, deadline=None)
@given(st.lists(MOVES, min_size=15, max_size=40))
def test_right_never_lowers_a_level_wrong_never_raises_one_and_nobody_else_is_touched(
    ladders, moves
):
    (bank, shelf), store = ladders, Store()
    windows = {
        (name, skill): Practice(bank, 1, learner=name, skill=skill, store=store, shelf=shelf)
        for name in ("ada", "bob")
        for skill in (None, "add", "more")
    }
    for name, skill, move in moves:
        window, other = windows[name, skill], windows["bob" if name == "ada" else "ada", skill]
        attempt, before, others = window.attempt, levels(window), other.progress()
        if move == "borrow":
            with pytest.raises(MovedOn):
                other.answer(attempt.part.answer, attempt.step)
        try:
            if move == "skip":
                window.skip()
            elif move in ("right", "wrong"):
                window.answer(
                    attempt.part.answer if move == "right" else wrong_answer(attempt.part)
                )
        except MovedOn:
            move = "late"
        for old, new in zip(before, levels(window), strict=True):
            assert new >= old if move == "right" else new <= old if move == "wrong" else new == old
        assert other.progress() == others


def test_a_question_left_open_is_its_skills_own_and_so_cannot_go_stale(fruit):
    bank = fruit({"add": [1, 2, 3, 4]})
    mix, one = Practice(bank, learner="ada"), Practice(bank, learner="ada", skill="add")
    first = mix.question
    assert do_question(one)[0] == first
    do_question(one)
    with pytest.raises(MovedOn):
        mix.answer(first.parts[0].answer)
    assert mix.question.level == 3


def test_work_in_one_skill_outlives_practice_in_another(fruit):
    bank = fruit({"add": [1], "more": [1]}, two_parts=True)
    mix = Practice(bank, learner="ada")
    mix.answer(mix.part.answer)
    do_question(Practice(bank, learner="ada", skill="more"))
    back = Practice(bank, learner="ada")
    assert (back.question, back.part.id, back.attempt.number) == (mix.question, "share", 2)


def test_misses_alone_leave_a_skill_at_its_first_level():
    practice = Practice("tree-controls", seed=1, skill="growth")
    for _ in range(8):
        do_question(practice, right=False)
        growth = next(each for each in practice.progress().skills if each.id == "growth")
        assert growth.status == "At level 1 of 5"


def edit(bank, file, old, new):
    path = Path(bank).with_name(file)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_new_questions_use_the_files_as_they_are_now(fruit):
    bank = fruit()
    outer = Path(bank).with_name("outer.yaml")
    outer.write_text("title: Outer\ninclude: [fruit.yaml]\n", "utf-8")
    practice = Practice(outer)
    do_question(practice)
    edit(bank, "add-1.yaml", "apples", "quinces")
    assert "quinces" in do_question(practice)[0].text
    edit(bank, "fruit.yaml", '"Add"', '"Adding up"')
    assert practice.skill_title(practice.question) == "Adding up"


def test_a_broken_template_is_named_and_the_rest_stay_in_reach(fruit):
    bank = fruit({"add": [1], "more": [1]})
    edit(bank, "add-1.yaml", "answer: a + b", "answer: a + +* b")
    for mock in (None, 3):
        attempt = Practice(bank, mock=mock).attempt
        assert attempt.question.skill == "more" and "add-1.yaml" in attempt.faults[0]
    with pytest.raises(QuizgenError, match=r"add-1\.yaml"):
        Practice(bank, skill="add").move_on()


def test_every_mock_exam_is_kept_and_can_be_gone_over(fruit, run_quizgen):
    bank = fruit()
    for right in (True, False):
        asked, _ = do_question(Practice(bank, learner="me", mock=1), right)
    Practice(bank, learner="me", mock=1).move_on()
    listed = run_quizgen("progress").stdout
    assert "1. 1 out of 1" in listed and "2. 0 out of 1" in listed and "Not finished" in listed
    assert asked.text in run_quizgen("practice", bank, "--review", 2).stdout
    assert "Choose from 1 to 2" in run_quizgen("practice", bank, "--review", 3, status=1).stderr


def test_a_banks_totals_leave_out_the_skills_of_other_banks():
    store = Store()
    exam = Practice("all", seed=1, mock=10, store=store)
    while not exam.over:
        do_question(exam, right=False)
    pruning = Practice("pruning", store=store)
    summary = pruning.progress().summary
    assert summary.asked == 5
    assert {each.title for each in summary.weak} == {
        skill.title for skill in pruning.bank.skills.values()
    }
    assert {fault.id for fault in summary.to_fix} <= {
        mistake.id
        for attempt in exam.look().attempts
        if attempt.question.skill in pruning.bank.skills
        for part in attempt.question.parts
        for mistake in part.mistakes
    }
