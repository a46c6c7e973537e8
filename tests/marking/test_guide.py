"""The guide. conftest.py has the fixed question, and its values worked by hand."""

from statistics import fmean

import pytest

import quizgen
from quizgen.authoring.loading.library import built_in_templates
from quizgen.kinds import kind_named
from quizgen.render.phrases import how_to_answer


def play(guide, steps, is_wrong):
    """Returns the indexes of the steps that were asked."""
    asked = []
    while step := guide.step:
        asked.append(steps.index(step))
        wrong = {"yes": "no", "no": "yes"}.get(step.answer, "98765")
        guide.answer(wrong if is_wrong(asked[-1]) else step.answer)
    return asked


def test_it_stops_at_the_first_wrong_step_and_explains_only_that(stepped):
    guide = quizgen.guide(stepped, "gain", typed="97")
    assert play(guide, stepped.parts[0].steps, lambda at: at == 2) == [0, 1, 2]
    assert guide.found == 2
    assert guide.explanation == "The left child has the mean $2$."
    with pytest.raises(quizgen.QuizgenError, match="over"):
        guide.answer("2")
    guide.carry_on()
    assert guide.step.answer == "18"


def test_with_every_step_right_it_shows_the_last_sum_without_its_result(stepped):
    guide = quizgen.guide(stepped, "gain", typed="97")
    play(guide, stepped.parts[0].steps, lambda at: False)
    assert (guide.found, guide.explanation) == (None, "The gain is $266 - 18 - 32 = ?$")


def test_what_an_answer_shows_to_be_right_is_not_asked_again(stepped):
    assert quizgen.guide(stepped, "gain", typed="266 - 18 - 23").step.answer == "14"
    guide = quizgen.guide(stepped, "scores", typed="104, 71, 85")
    assert play(guide, stepped.parts[1].steps, lambda at: True) == [1]
    assert (
        guide.explanation == "Add each fee to its RSS.\n\n- With 3 leaves: $60 + 7 \\times 3 = ?$"
    )


def test_a_step_has_causes_of_its_own_and_an_unreadable_answer_costs_nothing(stepped):
    guide = quizgen.guide(stepped, "gain", typed="I don't know")
    assert guide.answer("eightish").verdict == "unreadable"
    assert guide.index == 0
    assert "not dividing by $6$" in guide.answer("48").message
    assert guide.found == 0


def test_not_knowing_a_step_gets_it_explained(stepped):
    guide = quizgen.guide(stepped, "gain")
    guide.answer("no idea")
    assert (guide.found, guide.explanation) == (0, "The parent has the mean $8$.")


def test_a_count_is_asked_as_a_whole_number_but_a_whole_mean_is_not(stepped):
    question = quizgen.generate("leaves-and-depth", seed=1)
    splits = quizgen.guide(question, "leaves").asked
    assert splits.ask == "What is the number of nodes that are split?"
    assert how_to_answer(splits) == "Give a whole number."
    assert "round to 2 decimal places" in how_to_answer(quizgen.guide(stepped, "gain").asked)


def test_an_unknown_part_is_named(stepped):
    with pytest.raises(quizgen.QuizgenError, match="Did you mean 'gain'"):
        quizgen.guide(stepped, "gains")


@pytest.fixture(scope="module")
def built_in_parts():
    questions = [quizgen.generate(name, seed) for name in built_in_templates() for seed in range(3)]
    return [(question, part) for question in questions for part in question.parts]


def test_it_finds_where_any_built_in_part_first_goes_wrong_in_a_few_questions(built_in_parts):
    means = []
    for question, part in built_in_parts:
        lengths = []
        for first in range(len(part.steps)):
            guide = quizgen.guide(question, part.id, typed="98765")
            lengths.append(len(play(guide, part.steps, lambda at, first=first: at >= first)))
            assert guide.found == first, (question.template, part.id)
        means += [fmean(lengths)] if lengths else []
    assert fmean(means) <= 3.5


def test_nearly_every_calculation_above_level_one_has_steps(built_in_parts):
    calculations = [p for q, p in built_in_parts if q.level > 1 and kind_named(p.kind).is_numeric]
    assert fmean(bool(part.steps) for part in calculations) >= 0.9
