"""What the questions say of scikit-learn's pruning path, tried on scikit-learn itself."""

from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from tests.keys.by_hand import draws, keys, numbers


def fitted(x, y, ccp_alpha):
    return DecisionTreeRegressor(ccp_alpha=ccp_alpha, random_state=0).fit(x, y)


def path_of(x, y):
    return DecisionTreeRegressor(random_state=0).cost_complexity_pruning_path(x, y).ccp_alphas


def targets_with_gains(rows, gains, rng):
    """Targets made by splitting random leaves, with these gains in turn."""
    y, leaves = np.zeros(rows), [(0, rows)]
    for gain in gains:
        start, stop = leaves.pop(rng.choice([i for i, (a, b) in enumerate(leaves) if b - a > 1]))
        edge = rng.integers(start + 1, stop)
        left, right, size = edge - start, stop - edge, stop - start
        gap = rng.choice([-1, 1]) * (gain * size / (left * right)) ** 0.5
        y[start:edge] += gap * right / size
        y[edge:stop] -= gap * left / size
        leaves += [(start, edge), (edge, stop)]
    return y


def data_that_prints(path, rows):
    """Rows for which scikit-learn gives this very array. Greedy growth undoes some tries."""
    rng, x = np.random.default_rng(0), np.arange(rows).reshape(-1, 1)
    for _ in range(3000):
        y = targets_with_gains(rows, [value * rows for value in path[:0:-1]], rng)
        if list(path_of(x, y)) == pytest.approx(path, rel=1e-4):
            return x, y
    pytest.fail(f"no data on {rows} rows gave the path {path}")


def test_a_printed_path_gives_the_keyed_trees_at_the_keyed_alphas():
    questions = draws("sklearn-path", 20)
    assert {question.case for question in questions} == {"repeat", "no-repeat"}
    for question in questions:
        given, key = numbers(question.given), keys(question)
        path = [float(value) for value in given["ccp_alphas"]]
        x, y = data_that_prints(path, int(given["n"]))
        ends = [*sorted(set(path)), 2 * path[-1]]
        trees = [fitted(x, y, (low + high) / 2) for low, high in pairwise(ends)]
        sizes = [tree.get_n_leaves() for tree in trees]
        reached = fitted(x, y, float(given["up_to"])).get_n_leaves()
        assert len({size for size in sizes if size >= reached}) == int(key["trees"])
        assert (sizes[0], sizes[-1]) == (fitted(x, y, 0).get_n_leaves(), 1)
        rss = [((tree.predict(x) - y) ** 2).sum() for tree in trees]
        break_evens = -np.diff(rss) / np.diff(sizes)
        alphas = [float(Fraction(alpha)) for alpha in key["alphas"].split(", ")]
        assert list(break_evens) == pytest.approx(alphas, rel=1e-4)


def test_separate_branches_that_tie_repeat_a_value_without_any_rounding():
    x, y = [[1], [2], [3], [4]], [1, 2, 7, 8]
    assert list(path_of(x, y)) == [0, 0.5 / 4, 0.5 / 4, 36 / 4]
    assert [fitted(x, y, fee).get_n_leaves() for fee in (0.12, 0.13)] == [4, 2]


def test_the_path_is_not_rounded():
    _, first, second, _ = path_of([[1], [2], [3], [4]], [1, 2, 7, 8.0001])
    assert 0 < second - first < 1e-4


def test_a_cut_that_removes_two_leaves_has_one_entry():
    assert list(path_of([[1], [2], [3], [4]], [0, 0, 12, 0])) == [0, 54 / 4]
