import re

import msgspec
import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.authoring.check.run import check_all
from quizgen.authoring.lesson_file import LessonFile
from quizgen.authoring.loading.banks import load_bank
from quizgen.cli.screen import Screen
from quizgen.cli.tutoring.conversation import Conversation
from quizgen.errors import TemplateError
from quizgen.lesson import Lesson
from quizgen.practice.session import Practice
from quizgen.practice.walkthrough import Walkthrough
from quizgen.question import FIGURE_LINK

ALL = load_bank("all")
MEAN = """\
id: mean-of-two
title: The mean of two
skill: means
level: 1
draw: {a: "between(10, 40, 2)", b: "between(50, 90, 2)"}
given: [a, b]
text: The numbers are {{ a }} and {{ b }}.
parts:
  - id: middle
    kind: number
    ask: What is their mean?
    answer: (a + b) / 2
    hints: [Add them first.]
    working:
      - The total is ${{ a }} + {{ b }} = {{ step(a + b, 'the total') }}$.
      - Halving gives ${{ a + b }} \\div 2 = {{ step((a + b) / 2) }}$.
lesson: Add, and halve.
"""
IDEA = "values: {half: 6 / 2}\nidea:\n  - Half of 6 is {{ half }}.\n  - The mean is midway.\n"


@pytest.fixture
def own(tmp_path):
    def write(lesson=IDEA):
        (tmp_path / "mean.yaml").write_text(MEAN, encoding="utf-8")
        (tmp_path / "means.yaml").write_text(lesson, encoding="utf-8")
        bank = "title: Averages\nskills:\n  means: {title: Means, lesson: means.yaml}\n"
        (tmp_path / "bank.yaml").write_text(bank + "templates: [mean.yaml]\n", encoding="utf-8")
        return str(tmp_path / "bank.yaml")

    return write


def at_the_blanks(lesson):
    return Walkthrough(lesson, len(lesson.idea) + 1)


@pytest.mark.parametrize("skill", ALL.skills)
def test_a_skills_lesson_has_a_picture_and_works_its_first_question(skill):
    lesson = LessonFile(ALL, skill).draw(1)
    assert FIGURE_LINK in "".join(lesson.idea)
    assert lesson.worked.level == Practice("all", 1, skill=skill).question.level
    assert lesson.worked.given != lesson.yours.given
    assert msgspec.json.encode(lesson) == msgspec.json.encode(
        msgspec.json.decode(msgspec.json.encode(lesson), type=Lesson)
    )


@settings(max_examples=4)
@given(st.integers(0, 99), st.randoms(use_true_random=False))
@pytest.mark.parametrize("template", ALL.templates.values(), ids=lambda one: one.id)
def test_no_blank_takes_more_than_two_tries(template, seed, dice):
    walk = at_the_blanks(LessonFile(ALL, template.skill).draw(seed, template.id))
    while blank := walk.blank:
        asked = blank.asked
        wrong = [one.gives for one in asked.mistakes] + ["I don't know"]
        wrong += ["987"] * (asked.kind == "number")
        if dice.random() < 0.3:
            assert walk.answer(asked.answer).tone == "good"
        for _ in range(2):
            if walk.blank is blank:
                assert walk.answer(dice.choice(wrong)).say
        assert walk.blank is not blank


def test_a_long_example_asks_every_part_with_fewer_steps():
    lesson = LessonFile(load_bank("boosting"), "rounds").draw(1)
    blanks = Walkthrough(lesson).blanks
    assert sum(len(part.steps) + 1 for part in lesson.yours.parts) > 10 >= len(blanks)
    assert [one.part.id for one in blanks if not one.is_step] == ["allowed", "predictions", "rss"]
    assert {one.part.id for one in blanks if one.is_step} <= {"allowed", "predictions"}


def test_a_miss_shows_how_and_a_second_gives_the_value(own):
    lesson = LessonFile(load_bank(own()), "means").draw(1)
    a, b = map(int, lesson.yours.given.values())
    walk = at_the_blanks(lesson)
    assert walk.answer("what?!").headline == "Could not read that"
    assert walk.answer("1").say == f"The total is ${a} + {b} = ?$"
    assert str(a + b) in walk.answer("2").say
    assert walk.answer(f"{a + b}/2").tone == "good"
    assert walk.section == "end"


def test_examples_meet_their_conditions_and_differ_from_an_open_question(own):
    bank = load_bank(own(IDEA + "examples:\n  mean-of-two: {worked: a == 10}\n"))
    worked = LessonFile(bank, "means").draw(1).worked
    other = LessonFile(bank, "means").draw(1, unlike=[worked]).worked
    assert worked.given["a"] == other.given["a"] == "10"
    assert worked.given != other.given


def test_a_lesson_is_not_read_until_it_is_wanted(own):
    bank = own("idea: [unclosed")
    assert Practice(bank, 1).question.template == "mean-of-two"
    with pytest.raises(TemplateError, match=r"means\.yaml:1"):
        LessonFile(load_bank(bank), "means").draw(1)


@pytest.mark.parametrize(
    ("lesson", "fault"),
    [
        ("idea:\n  - Fine.\n  - It is {{ nothing }}.\n", r"means\.yaml:3: .*nothing"),
        ("idea: It is \\frac{1}{2}.\n", r"means\.yaml:1: .*outside maths"),
        (IDEA + "examples:\n  mean-of-too:\n", r"means\.yaml:6: .*mean-of-two"),
        (IDEA + "examples:\n  mean-of-two: {yours: a > b}\n", r"means\.yaml:6: .*Loosen"),
        ("values: {a: 'between(1, 2)'}\nidea: Fine.\n", r"means\.yaml:1: .*between"),
    ],
)
def test_check_finds_a_lessons_fault(own, tmp_path, lesson, fault):
    own(lesson)
    _, findings = check_all([str(tmp_path)], 2)
    assert re.search(fault, str(findings))


def test_learn_lists_and_prints_a_bank_of_ones_own(own, run_quizgen):
    own()
    assert "quizgen learn means --bank bank.yaml" in run_quizgen("learn", "bank.yaml").stdout
    shown = run_quizgen("learn", "means", "--bank", "bank.yaml").stdout
    a, b = map(int, re.findall(r"are (\d+) and (\d+)", shown)[1])
    assert "Half of 6 is 3." in shown
    assert f"1. {a + b}\n2. {(a + b) // 2}\n" in shown
    assert "'links'" in run_quizgen("learn", "link", status=1).stderr


def test_a_lesson_at_a_terminal(own, at_a_terminal):
    child = at_a_terminal("learn", "means", "--bank", own(), "--seed", "1")
    for shown, typed in [("Half of 6", ""), ("midway", "back"), ("Half of 6", ""), ("midway", "")]:
        child.expect(shown)
        child.sendline(typed)
    for shown in ("for the working", "try one yourself"):
        child.expect(shown)
        child.sendline()
    child.expect(r"are (\d+) and (\d+)\.")
    total = sum(map(int, child.match.groups()))
    for typed, said in [("hint", "Here is how"), (total, "Right"), (total // 2, "Add, and halve")]:
        child.sendline(str(typed))
        child.expect(said)
    child.expect(pexpect.EOF)


@pytest.mark.parametrize(
    ("lesson", "typed", "said"),
    [
        (IDEA, ["", "skip"], "Half of 6"),
        (IDEA, ["skip"], "whenever you want it"),
        ("idea: '{{ nothing }}'", [""], "cannot be shown"),
        ("idea: '{{ nothing }}'", ["skip", "lesson"], "cannot be shown"),
    ],
)
def test_a_lesson_always_leads_on_to_the_question(own, monkeypatch, capsys, lesson, typed, said):
    screen, lines = Screen(), iter([*typed, "quit"])
    screen.interactive = True
    monkeypatch.setattr(screen, "read", lambda prompt: next(lines))
    Conversation(screen, Practice(own(lesson), seed=1, coached=True)).run()
    assert "What is their mean?" in capsys.readouterr().out.split(said)[1]
    assert not list(lines)
