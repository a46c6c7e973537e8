"""Nothing but knowing the subject leads to a right answer, and explanations fit their numbers."""

import re

import pytest

from tests.keys.by_hand import chosen, draws, numbers

REASONS = "kfold-alpha nested-sequence pick-alpha prune-vs-stop refit-and-test sklearn-path"


def said(part, mistake):
    return [one.say for one in part.mistakes if one.id == mistake]


@pytest.mark.parametrize("template", REASONS.split())
def test_the_right_reason_is_not_known_by_its_length(template):
    parts = [question.parts[-1] for question in draws(template, 150)]
    for extreme in (min, max):
        hits = sum([extreme(part.options, key=len)] == chosen(part) for part in parts)
        assert hits / len(parts) < 1 / len(parts[0].options) + 0.2


def test_no_reason_prints_the_sums_that_decide_the_pruning():
    for question in draws("prune-vs-stop", 40):
        assert not re.search(r"\d", " ".join(question.parts[2].options))


def test_the_leaves_asked_for_do_not_follow_from_the_number_of_thresholds():
    fewer = [
        len(question.parts[0].answer.split(",")) + 1 - int(question.parts[1].answer)
        for question in draws("greedy-growth", 80)
    ]
    assert max(map(fewer.count, fewer)) < len(fewer) / 2


def test_a_sign_error_is_shown_on_a_residual_with_the_updates_sign():
    for question in draws("node-error", 100):
        update = question.parts[0]
        assert not re.search(r"\$(\d+) - \1\$", " ".join(update.hints))
        for say in said(update, "sign-flipped"):
            target, prediction = map(int, re.search(r"\$(\d+) - (\d+)", say).groups())
            assert (target - prediction) * numbers(update.answer) > 0


def test_squaring_too_soon_is_shown_on_a_node_where_it_matters():
    for question in draws("xgboost-gain", 100):
        left, right = numbers([question.given["left"], question.given["right"]])
        nodes = {"left child": left, "right child": right, "parent": left + right}
        (say,) = said(question.parts[0], "squares-before-sum")
        (values,) = [values for name, values in nodes.items() if name in say]
        assert sum(values) ** 2 != sum(value**2 for value in values)


def test_the_roots_mean_is_an_example_only_where_the_validation_rows_have_another():
    for question in draws("prune-and-validate", 100):
        given = numbers(question.given)
        (say,) = said(question.parts[1], "validation-means")
        assert ("for the root" in say) == (sum(given["ys"]) / 4 != given["means"][0])
