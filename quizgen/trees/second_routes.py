"""Slow routes, straight from the definitions, that a template's `verify` holds its key against."""

from collections.abc import Sequence
from itertools import pairwise

from quizgen.exact import Exact, ratio
from quizgen.trees.binary_tree import Tree
from quizgen.trees.error import split_gain

_MOST_ROWS = 24


def thresholds_by_trial(
    y: Sequence[Exact], x: Sequence[Exact], min_leaf: int, gamma: Exact, max_leaves: int
) -> list[Exact]:
    """The thresholds of best-first growth in order, by trying every split. x must rise."""
    if not len(x) == len(y) <= _MOST_ROWS or any(low >= high for low, high in pairwise(x)):
        raise ValueError(f"give up to {_MOST_ROWS} rows, with a rising x for each y")
    made: list[int] = []
    while len(made) + 1 < max_leaves:
        offers = {
            at: split_gain(y[start:at], y[at:stop])
            for start, stop in pairwise([0, *sorted(made), len(y)])
            for at in range(start + 1, stop)
            if min(at - start, stop - at) >= min_leaf
        }
        passing = [at for at, gain in offers.items() if gain > 0 and gain >= gamma]
        if not passing:
            break
        made.append(max(passing, key=offers.__getitem__))
    return [ratio(x[at - 1] + x[at], 2) for at in made]


def wins_somewhere(rss: Sequence[Exact], leaves: int) -> bool:
    """Whether some α lets this size beat every other, where `rss` is for 1 leaf, 2, and so on."""
    own = rss[leaves - 1]
    above = [ratio(own - error, extra) for extra, error in enumerate(rss[leaves:], 1)]
    below = [ratio(error - own, fewer) for fewer, error in enumerate(rss[: leaves - 1][::-1], 1)]
    return not below or max([0, *above]) < min(below)


def held_out_mse(tree: Tree, x: Sequence[Exact], y: Sequence[Exact]) -> Exact:
    """The tree's MSE on these rows, found by passing them down it together."""

    def error(node: Tree, rows: list[tuple[Exact, Exact]]) -> Exact:
        if node.threshold is not None:
            left = error(node.left, [row for row in rows if row[0] <= node.threshold])
            return left + error(node.right, [row for row in rows if row[0] > node.threshold])
        if node.mean is None:
            raise ValueError("the tree has no means")
        return sum((target - node.mean) ** 2 for _, target in rows)

    return ratio(error(tree, list(zip(x, y, strict=True))), len(y))
