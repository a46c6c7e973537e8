from fractions import Fraction

import pytest

import quizgen
from quizgen.errors import QuizgenError
from quizgen.practice.glossary import look_up
from quizgen.practice.session import Practice
from tests.practice.learners import do_question


def total_of(question):
    return int(question.given["a"]) + int(question.given["b"])


def test_the_same_seed_gives_the_same_questions_and_nothing_is_stored(private_home):
    runs = [quizgen.Practice("pruning", seed=seed) for seed in (1, "1", 2)]
    one, same, other = ([do_question(run)[0] for _ in range(3)] for run in runs)
    assert one == same != other
    assert not list(private_home.iterdir())


def test_blank_unreadable_and_imprecise_answers_cost_nothing(fruit):
    practice = Practice(fruit(two_parts=True), seed=1)
    total = total_of(practice.question)
    practice.answer(total)
    for typed, verdict in [
        ("", "blank"),
        ("dunno", "blank"),
        ("lots", "unreadable"),
        (f"{total / 7:.1f}", "imprecise"),
    ]:
        feedback = practice.answer(typed)
        assert (feedback.mark.verdict, feedback.again) == (verdict, True)
        assert practice.part.id == "share"
    assert practice.answer(f"{total}/7").attempt.outcome == "right"


def test_the_next_part_is_asked_after_a_miss_and_earns_follow_through(fruit):
    practice = Practice(fruit(two_parts=True), seed=1)
    slip = int(practice.question.given["a"]) - int(practice.question.given["b"])
    feedback = practice.answer(str(slip))
    assert feedback.mark.mistake == "takes-away" and not feedback.attempt.done
    feedback = practice.answer(str(Fraction(slip, 7)))
    assert feedback.mark.followed and feedback.attempt.outcome == "wrong"


def test_a_summary_comes_after_every_fifth_question_and_names_what_it_should(fruit):
    practice = Practice(fruit({"add": [1], "more": [1]}, two_parts=True), seed=1)
    practice.skip()
    summaries = []
    for _ in range(10):
        right = practice.question.skill == "more"
        first = practice.answer(practice.part.answer if right else practice.part.mistakes[0].gives)
        assert first.summary is None
        summaries.append(practice.answer(practice.part.answer).summary)
    assert [at for at, summary in enumerate(summaries, 1) if summary] == [5, 10]
    summary = summaries[9]
    assert [skill.id for skill in summary.strong] == ["more"]
    assert [skill.id for skill in summary.weak] == ["add"]
    assert [mistake.id for mistake in summary.mistakes] == ["takes-away"]
    assert summary.asked == 5
    assert "Strengths: More" in str(summary) and "You took the pears away." in str(summary)


def test_hints_come_in_turn_and_run_out(fruit):
    practice = Practice(fruit(), seed=1)
    hints = [practice.hint() for _ in range(3)]
    assert hints == ["Put them in one basket.", "Count on from the apples.", None]


def test_a_term_is_new_only_once(fruit):
    practice = Practice(fruit(), seed=1)
    assert practice.attempt.new_terms == ("total",)
    do_question(practice)
    assert practice.attempt.new_terms == ()
    assert practice.define("Totals") == {"total": "Everything counted together."}


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("the Leaves", ["leaf"]),
        ("alpha", ["α"]),
        ("lambda", ["λ"]),
        ("cap", ["leaf cap"]),
        ("weakest-link", ["weakest link"]),
        ("resdual", ["residual"]),
        ("rss", ["RSS"]),
        ("banana", []),
        ("(", []),
    ],
)
def test_a_term_is_found_however_it_is_typed(asked, found):
    terms = ["leaf", "leaf cap", "α", "λ", "weakest link", "residual", "RSS"]
    assert list(look_up(asked, dict.fromkeys(terms, "A meaning."))) == found


@pytest.mark.parametrize(("asked", "found"), [("S", ["error"]), ("g", ["link"]), ("x", [])])
def test_a_letter_finds_only_the_term_that_it_stands_for(asked, found):
    glossary = {
        "split": "A node's question.",
        "gain": "What a split saves.",
        "error": "The squared misses, written $S$.",
        "link": "The saving for each leaf, written g.",
    }
    assert list(look_up(asked, glossary)) == found


def test_a_mock_exam_holds_every_mark_to_the_end(fruit):
    practice = Practice(fruit({"add": [3], "more": [1]}, two_parts=True), seed=1, mock=2)
    assert practice.question.level == 1
    assert practice.answer("pardon").again
    for refused in (practice.hint, practice.solution):
        with pytest.raises(QuizgenError, match="A mock exam has no"):
            refused()
    held = [do_question(practice)[1], practice.answer("0")]
    assert not any(each.mark or each.result or each.attempt.replies for each in held)
    assert practice.progress().summary.asked == 0
    feedback = practice.skip()
    assert practice.over and str(feedback.result) == "2 out of 4 (50%)"
    assert [skill.id for skill in feedback.summary.weak] == ["add"]
    assert practice.progress().summary.asked == 2
    with pytest.raises(QuizgenError, match="is over"):
        practice.answer("1")


def test_a_mock_exam_covers_the_skills_easy_first_without_extras():
    practice = Practice("all", seed=1, mock=10)
    questions = [attempt.question for attempt in practice.look().attempts]
    assert {question.skill for question in questions} == set(practice.bank.skills)
    assert [each.level for each in questions] == sorted(each.level for each in questions)
    assert not practice.bank.extras & {question.template for question in questions}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bank": "prunning"}, "Did you mean 'pruning'"),
        ({"skill": "gian"}, "Did you mean 'gain'"),
        ({"mock": 0}, "1 to 100 questions"),
        ({"mock": 101}, "1 to 100 questions"),
        ({"learner": " "}, "A learner's name"),
    ],
)
def test_bad_options_name_the_cure(options, message):
    with pytest.raises(QuizgenError, match=message):
        Practice(**options)


def test_a_term_that_only_the_working_uses_is_explained_after_the_answer():
    practice = Practice("pruning", seed=1, skill="links")
    while "own-gain-only" not in {mistake.id for mistake in practice.part.mistakes}:
        practice.answer(practice.part.answer)
    attempt = practice.attempt
    assert "gain" not in attempt.terms(new=True) | attempt.terms(new=False)
    done = practice.answer(practice.part.answer).attempt
    assert "gain" in done.terms(new=True) | done.terms(new=False)


@pytest.mark.parametrize(
    ("asked", "first"),
    [
        ("alpha", "penalised score"),
        ("γ", "minimum gain"),
        ("lambda", "ridge regression"),
        ("fees", "penalised score"),
    ],
)
def test_a_symbol_is_explained_by_the_term_that_it_belongs_to(asked, first):
    assert next(iter(Practice().define(asked))) == first


def test_a_seed_need_not_be_valid_unicode():
    assert Practice(seed="\udcff").question.level == 1
