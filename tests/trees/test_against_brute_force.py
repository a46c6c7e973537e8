import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.trees.binary_tree import nested, tree_from
from quizgen.trees.growth import grow
from quizgen.trees.pruning import best_subtree, pruning_path, rss_by_size, table_path, weakest_links
from tests.keys.by_hand import all_subtrees, shrink_points, sse, winner

small = st.integers(0, 6)  # so that ties and zero gains are common
trees = st.recursive(
    small.map(lambda cost: [cost]),
    lambda below: st.builds(lambda gain, a, b: [gain + a[0] + b[0], a, b], small, below, below),
    max_leaves=9,
)
fees = st.fractions(0, 12, max_denominator=4)


def grown_by_hand(rows, min_leaf, gamma, cap):
    leaves, made = [sorted(rows, key=lambda row: row[0])], []
    while len(leaves) < cap:
        offers = []
        for number, leaf in enumerate(leaves):
            y = [value for _, value in leaf]
            for at in range(min_leaf, len(leaf) - min_leaf + 1):
                gain = sse(y) - sse(y[:at]) - sse(y[at:])
                if leaf[at - 1][0] != leaf[at][0] and gain > 0 and gain >= gamma:
                    offers.append((-gain, number, at))
        if not offers:
            break
        _, number, at = min(offers)
        made.append(Fraction(leaves[number][at - 1][0] + leaves[number][at][0], 2))
        leaves[number : number + 1] = [leaves[number][:at], leaves[number][at:]]
    return made, sum(sse([value for _, value in leaf]) for leaf in leaves)


def grown(rows, min_leaf, gamma, cap):
    x, y = zip(*rows, strict=True)
    growth = grow(y, x, min_leaf, gamma, cap)
    return [step.best.threshold for step in growth.steps], growth.tree.rss


@given(
    st.lists(st.tuples(small, st.fractions(-4, 4, max_denominator=2)), min_size=1, max_size=10),
    st.integers(1, 3),
    fees,
    st.integers(1, 10),
)
def test_growth_makes_the_same_splits_as_trying_them_all(rows, min_leaf, gamma, cap):
    assert grown(rows, min_leaf, gamma, cap) == grown_by_hand(rows, min_leaf, gamma, cap)


@pytest.mark.parametrize("offset", [0, 10**9, 10**20])
def test_big_nodes_are_split_exactly_too(offset):
    dice = random.Random(offset)
    half = [offset + dice.randint(0, 2) for _ in range(65)]
    rows = [(at // 2, value) for at, value in enumerate(half + half[::-1])]  # mirrored, so tied
    assert grown(rows, 2, 0, 3) == grown_by_hand(rows, 2, 0, 3)


@pytest.mark.parametrize("scale", [1, 10**7 + 3, 10**9 + 7])
def test_a_tie_in_a_big_node_goes_left_though_floats_favour_the_right(scale):
    y = [4 * scale] * 12 + [0] * 84 + [3 * scale] * 24
    assert sse(y[:12]) + sse(y[12:]) == sse(y[:96]) + sse(y[96:])
    growth = grow(y, max_leaves=2)
    assert (growth.tree.left.rows, growth.tied) == (12, True)


@given(trees)
def test_every_route_finds_the_alphas_where_the_best_of_all_subtrees_changes(branch):
    tree, subtrees = tree_from(branch), all_subtrees(branch)
    expected = [(alpha, *winner(subtrees, alpha)) for alpha in [0, *shrink_points(subtrees)]]
    for path in (pruning_path(tree), table_path(*zip(*subtrees, strict=True))):
        assert [(stage.alpha, stage.leaves, stage.rss) for stage in path] == expected
    cuts = [cut for cut in weakest_links(tree) if cut.alpha > 0]
    assert [(cut.alpha, cut.after.leaves, cut.after.rss) for cut in cuts] == expected[1:]


@given(trees, fees)
def test_the_best_subtree_has_the_lowest_score_of_all(branch, alpha):
    best = best_subtree(tree_from(branch), alpha)
    assert (best.leaves, best.rss) == winner(all_subtrees(branch), alpha)


@given(trees)
def test_the_least_rss_of_each_size(branch):
    least = dict(sorted(all_subtrees(branch), reverse=True))
    assert rss_by_size(tree_from(branch)) == [least[size] for size in sorted(least)]
    assert nested(tree_from(branch)) == branch
