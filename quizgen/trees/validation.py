"""Choosing a tree's size from held-out error."""

from collections.abc import Sequence

from quizgen.exact import Exact, ratio, tidy
from quizgen.trees.binary_tree import Tree, leaf_for
from quizgen.trees.error import sse


def smallest_within(leaves: Sequence[int], errors: Sequence[Exact], limit: Exact) -> int:
    """The fewest leaves of any tree whose error is at most the limit."""
    return min(size for size, error in zip(leaves, errors, strict=True) if error <= limit)


def leaf_predictions(tree: Tree, x: Sequence[Exact]) -> list[Exact]:
    """The mean of the leaf that each x reaches."""
    means = [mean for at in x if (mean := leaf_for(tree, at).mean) is not None]
    if len(means) < len(x):
        raise ValueError("the tree has no means")
    return means


def squared_misses(y: Sequence[Exact], predictions: Sequence[Exact]) -> list[Exact]:
    """The square of each target's distance from its prediction."""
    return [tidy((target - guess) ** 2) for target, guess in zip(y, predictions, strict=True)]


def refitted_mse(tree: Tree, x: Sequence[Exact], y: Sequence[Exact]) -> Exact:
    """The MSE of these rows, were each leaf to predict the mean of those that reach it."""
    by_leaf: dict[str, list[Exact]] = {}
    for at, target in zip(x, y, strict=True):
        by_leaf.setdefault(leaf_for(tree, at).name, []).append(target)
    return ratio(sum(map(sse, by_leaf.values())), len(y))
