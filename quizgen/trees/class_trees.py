"""Classification trees for templates, built from class counts."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from quizgen.exact import ratio, tidy
from quizgen.generators.dice import Dice
from quizgen.generators.friendly import Bounds
from quizgen.trees.binary_tree import Tree, joined, rebuilt
from quizgen.trees.impurity import (
    gini_gain,
    gini_index,
    majority,
    misclassified,
    pooled,
    total_impurity,
)
from quizgen.trees.random_trees import by_name

Cost = Literal["error", "gini", "error-rate"]

_MOST_ROWS = 60


def class_leaf(name: str, counts: Sequence[int], cost: Cost = "error") -> Tree:
    rows = sum(counts)
    if cost == "error-rate":
        value = ratio(misclassified(counts), rows)
    else:
        value = tidy(total_impurity(counts, cost))
    return Tree(name, value, value, rows=rows, counts=tuple(counts))


def with_counts(shape: Tree, counts: Sequence[Sequence[int]], cost: Cost = "error") -> Tree:
    """The shape with these class counts in its leaves, from left to right."""
    leaves = by_name(shape.tips, counts)

    def build(node: Tree, children: list[Tree]) -> Tree:
        own = pooled([child.counts for child in children]) if children else leaves[node.name]
        return joined(class_leaf(node.name, own, cost), children)

    return rebuilt(shape, build)


def counts_saving(dice: Dice, shape: Tree, savings: Sequence[int]) -> list[list[int]]:
    """Counts of two classes for the leaves, by which each of `.splits` saves so many errors."""
    saved = by_name(shape.splits, savings)
    leads = {shape.name: (2 + dice.below(4)) * (1, -1)[dice.below(2)]}  # first class less second
    for node in shape.splits:
        lead, sign = leads[node.name], 1 if leads[node.name] > 0 else -1
        # A child that the other class leads by s rows saves s errors; one that it does not, none.
        share = -saved[node.name] or (abs(lead) + dice.below(2)) // 2
        for child, own in zip(
            dice.shuffled(node.children), (sign * share, lead - sign * share), strict=True
        ):
            leads[child.name] = own
    fewest = [(leads[name], dice.below(4) + (not leads[name])) for name in shape.tip_names]
    return [[rows + max(lead, 0), rows + max(-lead, 0)] for lead, rows in fewest]


def friendly_splits(bounds: Bounds, counts: Sequence[int]) -> list[list[list[int]]]:
    """Each `[left, right]` for two classes with a Gini gain, friendly working and no tied child."""
    if len(counts) != 2 or sum(counts) > _MOST_ROWS:
        raise ValueError(f"give the counts of two classes, with at most {_MOST_ROWS} rows in all")
    return [[list(left), list(right)] for left, right in _friendly_splits(bounds, *counts)]


@lru_cache(1024)
def _friendly_splits(bounds: Bounds, first: int, second: int) -> list[tuple[Sequence[int], ...]]:
    parent, found = gini_index((first, second)), list[tuple[Sequence[int], ...]]()
    for a in range(first + 1):
        for b in range(second + 1):
            sides = (a, b), (first - a, second - b)
            if None in map(majority, sides) or not (gain := gini_gain(*sides)):
                continue
            if all(map(bounds.allow, (gain, parent, parent - gain, *map(gini_index, sides)))):
                found.append(sides)
    return found
