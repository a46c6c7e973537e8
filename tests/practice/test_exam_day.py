from datetime import date, datetime

import pytest

from quizgen.errors import QuizgenError
from quizgen.practice.exam_day import read_exam_day
from quizgen.practice.session import Practice
from tests.practice.learners import Clock, do_question

TUESDAY = date(2030, 1, 1)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *[(each, 1) for each in ("today", "2030-01-01", "Tuesday", "1/1/2030", TUESDAY)],
        *[(each, 4) for each in ("Friday", "fri", "in 3 days", "3d", "2030/1/4", "20300104")],
        *[(each, 4) for each in ("4 Jan", "January 4th, 2030", "Fri, 4th of January", "4-Jan-30")],
        *[(each, 4) for each in ("2030-01-04T09:00", datetime(2030, 1, 4, 9))],
        *[(each, 15) for each in ("15/01/2030", "1/15/2030", "15.1.2030", "in 2 weeks")],
        (" Tomorrow ", 2),
    ],
)
def test_the_day_is_read_however_it_is_typed(typed, day):
    assert read_exam_day(typed, TUESDAY) == date(2030, 1, day)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2029-12-31", "Monday 31 December 2029 has passed"),
        ("30 Dec", "has passed"),
        ("4/1/2030", "could be Friday 4 January 2030 or Monday 1 April 2030"),
        ("2030-02-30", "is not a date"),
        ("soon", "is not a date"),
        ("next month", "is not a date"),
        ("month", "is not a date"),
        ("2300-01-04", "over two years"),
    ],
)
def test_a_doubtful_day_is_refused_with_the_cure(typed, said):
    with pytest.raises(QuizgenError, match=f"{said}.*like 2030-01-04"):
        read_exam_day(typed, TUESDAY)


def test_one_pass_over_every_skill_and_then_the_weakest(fruit):
    skills = {name: [1, 2, 3] for name in ("add", "more", "most")}
    bank = fruit(skills, needs={"more": ["add"], "most": ["more"]})
    practice = Practice(bank, 1, exam_on=TUESDAY, clock=Clock())
    asked = [do_question(practice, practice.question.skill != "more")[0].skill for _ in range(4)]
    assert asked == ["add", "more", "most", "more"]


def test_a_review_is_brought_before_the_day_and_the_plan_then_ends(fruit):
    bank, clock = fruit(), Clock()
    practice = Practice(bank, learner="ada", clock=clock)
    for days in (0, 0, 0, 1, 3):  # mastered, and reviewed twice: the next is a week away
        clock.wait(days=days)
        do_question(practice)
    Practice(bank, learner="ada", exam_on="in 3 days", clock=clock)
    assert practice.progress().plan == "Exam in 3 days, on Tuesday 8 January 2030."
    clock.wait(days=1)
    assert not practice.progress().due
    clock.wait(days=1)
    assert practice.attempt.reason == "review"
    do_question(practice)
    assert not practice.progress().due
    clock.wait(days=2)
    assert practice.progress().exam_on is None and not practice.progress().due


def test_the_command_keeps_the_day_until_it_is_taken_away(run_quizgen):
    assert "Exam tomorrow" in run_quizgen("practice", "--exam-on", "tomorrow").stdout
    assert "Exam tomorrow" in run_quizgen("progress").stdout
    assert "Exam" not in run_quizgen("practice", "--exam-on", "none").stdout
    assert "has passed" in run_quizgen("serve", "--exam-on", "2020-01-01", status=1).stderr
