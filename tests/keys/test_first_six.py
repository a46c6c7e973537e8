from collections import Counter
from fractions import Fraction

import pytest

from tests.keys.by_hand import (
    all_subtrees,
    draws,
    keys,
    mistakes,
    numbers,
    shrink_points,
    spelled,
    sse,
    winner,
    yes_no,
)


def split_gain(left, right, gamma):
    gain = sse(left + right) - sse(left) - sse(right)
    assert len(left + right) <= 8
    assert all(abs(value) <= 12 for value in left + right)
    return {"gain": str(gain), "passes": yes_no(gain >= gamma)}


def leaf_size(left_size, right_size, min_leaf):
    return {"allowed": yes_no(min(left_size, right_size) >= min_leaf)}


def leaf_cap(cap, leaves=None, splits=None):
    assert (leaves is None) != (splits is None)
    leaves, more = leaves or splits + 1, 0
    while leaves - 1 + 2 <= cap:
        leaves, more = leaves - 1 + 2, more + 1
    return {"more_splits": str(more)}


def subtree_wins(leaves, rss, smaller, bigger):
    table = list(zip(leaves, rss, strict=True))
    (alpha,) = (point for point in shrink_points(table) if winner(table, point)[0] == smaller)
    assert winner(table, alpha - Fraction(1, 1000))[0] == bigger
    return {"alpha": str(alpha)}


def ccp_alpha(n, held_out, alpha=None, ccp_alpha=None):
    assert (alpha is None) != (ccp_alpha is None)
    return {"converted": str(alpha / n if alpha else ccp_alpha * n)}


def weakest_link(tree):
    subtrees = all_subtrees(tree)
    assert 4 <= max(subtrees)[0] <= 6
    return {"alphas": spelled(shrink_points(subtrees))}


@pytest.mark.parametrize(
    "by_hand", [split_gain, leaf_size, leaf_cap, subtree_wins, ccp_alpha, weakest_link]
)
def test_a_thousand_keys_follow_from_the_printed_numbers(by_hand):
    verdicts = Counter()
    for question in draws(by_hand.__name__.replace("_", "-"), 1000):
        assert keys(question) == by_hand(**numbers(question.given)), question.given
        verdicts.update(part.answer for part in question.parts if part.kind == "yesno")
    assert not verdicts or 300 <= verdicts["yes"] <= 700


def test_split_gain_mistakes_are_always_there_and_never_the_key():
    for question in draws("split-gain"):
        left, right = numbers(question.given["left"]), numbers(question.given["right"])
        gain = sse(left + right) - sse(left) - sse(right)
        wrong = {"children-only": sse(left) + sse(right), "mean-not-sum": gain / len(left + right)}
        assert wrong.items() <= numbers(mistakes(question.parts[0])).items()
        assert len({gain, *wrong.values()}) == 3


def test_own_gains_are_a_mistake_exactly_where_they_are_not_the_key():
    def gains(tree):
        cost, *below = tree
        return {cost - below[0][0] - below[1][0]}.union(*map(gains, below)) if below else set()

    for question in draws("weakest-link"):
        own, (part,) = spelled(sorted(gains(numbers(question.given["tree"])))), question.parts
        assert mistakes(part).get("own-gain-only", part.answer) == own
