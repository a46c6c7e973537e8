"""The functions that templates use for their keys and second routes."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.trees import branches, second_routes, validation
from quizgen.trees.binary_tree import collapse, tree_from
from quizgen.trees.growth import grow
from quizgen.trees.pruning import table_path, weakest_links

targets = st.lists(st.integers(0, 12), min_size=1, max_size=9)
# Gains: A 40, B 10, C 20, and 30 at D, which is below B.
GAINS = tree_from([100, [40, [30, [0], [0]], [0]], [20, [0], [0]]])
# Leaves of 2, 1 and 1 rows, with the means 0, 12 and 0.
FITTED = grow([0, 0, 12, 0]).tree


@given(targets, st.integers(1, 3), st.integers(0, 20), st.integers(1, 6))
def test_trying_every_split_agrees_with_growth(y, min_leaf, gamma, cap):
    x = [3 * at for at in range(len(y))]
    expected = grow(y, x, min_leaf, gamma, cap).thresholds
    assert second_routes.thresholds_by_trial(y, x, min_leaf, gamma, cap) == expected


@pytest.mark.parametrize("x", [[2, 1], [1, 1], list(range(25))])
def test_trial_refuses_unsorted_or_many_rows(x):
    with pytest.raises(ValueError, match="up to 24 rows"):
        second_routes.thresholds_by_trial([0] * len(x), x, 1, 0, 4)


@given(targets)
def test_the_sizes_that_win_are_those_on_the_path(rss):
    sizes = range(1, len(rss) + 1)
    winners = {stage.leaves for stage in table_path(sizes, rss)}
    assert {size for size in sizes if second_routes.wins_somewhere(rss, size)} == winners


def test_held_out_errors():
    x, y = [1, 2, 3, 4], [2, 4, 5, 3]
    assert validation.leaf_predictions(FITTED, x) == [0, 0, 12, 0]
    assert validation.squared_misses(y, [0, 0, 12, 0]) == [4, 16, 49, 9]
    assert second_routes.held_out_mse(FITTED, x, y) == Fraction(78, 4)
    assert validation.refitted_mse(FITTED, x, y) == Fraction(2, 4)


def test_a_split_lasts_no_longer_than_those_above_it():
    assert branches.gain_limits(GAINS) == [40, 10, 20, 10]


@pytest.mark.parametrize(("alpha", "names"), [(5, "ABDC"), (19, "ABDC"), (20, "A")])
def test_a_node_is_judged_with_the_splits_that_survive_below_it(alpha, names):
    assert [node.name for node in branches.judged_with(GAINS, alpha)] == list(names)


def test_splits_that_a_subtree_has_lost():
    assert branches.splits_beyond(GAINS, collapse(GAINS, ["B"])) == ["B", "D"]


def test_a_tie_inside_a_branch_is_counted():
    assert weakest_links(GAINS)[0].ties == 2
    assert weakest_links(tree_from([20, [0], [10, [0], [0]]]))[0].ties == 2


def test_gaps_between_means():
    assert branches.whole_gaps(FITTED, 5) == [{"gap": 2, "gain": 4}, {"gap": 4, "gain": 16}]
    assert branches.leaf_shifts(FITTED, [-6, 12]) == [-3, 9, -3]
