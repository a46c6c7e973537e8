import subprocess
import sys

import pytest
from msgspec.structs import replace

from quizgen.cli.tutoring.commands import Command, read_command
from quizgen.practice.events import LessonOffered
from quizgen.practice.free_tries import free_try, misfit
from quizgen.practice.session import Practice
from quizgen.practice.store import History, Store
from quizgen.question import Part
from tests.practice.learners import do_question, write_stepped_bank

COUNT = Part("p", "How many?", "count", "3", 1, (), (), ())
FIVE = replace(COUNT, kind="list", answer="1, 2, 3, 4, 5", size=5)
SOME = replace(COUNT, kind="choices", answer="a", options=("Size", "Gain", "None of these"))


def test_the_very_first_question_needs_no_boosting():
    for bank in ("all", "tree-controls", "pruning"):
        question = Practice(bank).question
        assert len(question.parts) == 1 and not {"boosting", "residual"} & set(question.terms)


def test_a_similar_question_neither_adds_nor_drops_a_learning_rate():
    had_rate = set()
    for seed in range(20):
        practice = Practice("tree-controls", seed=seed, skill="gain")
        asked = [do_question(practice, right=False)[0] for _ in range(3)]
        (has_rate,) = {"learning rate" in question.text for question in asked}
        had_rate.add(has_rate)
    assert had_rate == {True, False}


def test_a_similar_question_cannot_be_answered_from_the_last_solution():
    for seed in range(20):
        practice = Practice("classification", seed=seed, skill="impurity")
        missed, similar = (do_question(practice, right=False)[0] for _ in range(2))
        assert similar.template == missed.template == "node-impurity"
        assert not {part.answer for part in missed.parts} & {part.answer for part in similar.parts}


def test_the_third_try_has_smaller_numbers(fruit):
    bank, totals = fruit(), [0, 0, 0]
    for seed in range(15):
        practice = Practice(bank, seed=seed)
        for place in range(3):
            totals[place] += int(do_question(practice, right=False)[0].parts[0].answer)
    assert totals[2] < 0.85 * min(totals[:2])


def test_a_miss_at_the_third_try_goes_straight_to_the_steps(tmp_path):
    practice = Practice(write_stepped_bank(tmp_path), coached=True)
    in_steps = []
    for _ in range(3):
        in_steps.append(practice.answer("10").attempt.coach.asks_step)
        practice.solution()
    assert in_steps == [False, False, True]


def test_a_lesson_is_offered_first_and_after_two_misses_and_costs_nothing():
    store = Store()
    practice = Practice("pruning", seed=1, store=store, coached=True)
    offers = []
    for _ in range(3):
        offers.append(practice.attempt.offer)
        practice.close_offer()
        assert practice.attempt.offer == "" and not practice.attempt.hints
        practice.solution()
    assert offers == ["first", "", "stuck"]
    assert practice.question.template != "penalised-score"
    with store.transaction():
        events = History(store, "me", "built-in").events()
    assert [each.why for each in events if isinstance(each, LessonOffered)][:2] == offers[::2]


@pytest.mark.parametrize(
    ("part", "typed", "said"),
    [
        (FIVE, "1, 2, 3, 4", "asks for 5 numbers, and you gave 4"),
        (FIVE, "1 2 3 4 5 6", "you gave 6"),
        (FIVE, "1, 2, 3, 4, 4.5", "whole numbers"),
        (COUNT, "0.5", "a whole number"),
        (COUNT, "7/2", "a whole number"),
        (SOME, "a and c", "(c) rules out the others"),
    ],
)
def test_an_answer_of_the_wrong_shape_is_told_what_is_wanted(part, typed, said):
    assert said in free_try(part, typed, coached=True).reason


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        (FIVE, "9, 9, 9, 9, 9"),
        (replace(FIVE, size=0), "1"),
        (COUNT, "8/2"),
        (SOME, "c"),
        (SOME, "ab"),
    ],
)
def test_a_wrong_answer_of_the_right_shape_is_no_free_try(part, typed):
    assert not misfit(part, typed)


@pytest.mark.parametrize("options", [{}, {"coached": True}, {"mock": 1}])
def test_a_wrong_shape_or_a_plea_costs_nothing(fruit, options):
    practice = Practice(fruit(), **options)
    for typed in ("0.5", "explain", "i dont get it"):
        feedback = practice.answer(typed)
        assert feedback.again and "Type one" not in feedback.mark.message
    assert practice.answer(practice.part.answer).attempt.outcome == "right"


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Explain please", Command("explain")),
        ("I’m so confused", Command("explain")),
        ("i dont get step 2", Command("explain", "2")),
        ("what is step 3?", Command("explain", "3")),
        ("i dont understand", None),  # which leads into the steps
    ],
)
def test_a_plea_is_a_command(line, command):
    assert read_command(line, COUNT) == command


@pytest.mark.parametrize("word", ["threshold", "regression tree", "mean", "split", "row"])
def test_an_everyday_word_has_its_own_meaning(word):
    assert list(Practice("pruning").define(f"{word}s")) == [word]


def test_the_pages_need_nothing_heavy_until_a_bank_file_is_opened():
    code = "import sys, quizgen.web.app; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    heavy = {"numpy", "sympy", "rich", "yaml", "quizgen.authoring.building.engine"}
    assert not heavy & set(done.stdout.split())
