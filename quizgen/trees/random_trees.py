"""Random trees, built from what their splits are meant to save."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec.structs import replace

from quizgen.exact import Exact, ratio, tidy
from quizgen.generators.dice import Dice
from quizgen.trees.binary_tree import Tree, joined, leaf, rebuilt, tree_from

MOST_LEAVES = 64

_shaped = lru_cache(512)(tree_from)  # small trees have few shapes


def tree_shape(dice: Dice, leaves: int, kind: Literal["any", "balanced", "chain"] = "any") -> Tree:
    """A tree with so many leaves, and every error 0."""
    if not 1 <= leaves <= MOST_LEAVES:
        raise ValueError(f"a shape has 1 to {MOST_LEAVES} leaves")

    def branch(size: int) -> tuple[Any, ...]:
        if size == 1:
            return (0,)
        share = {"any": 1 + dice.below(size - 1), "balanced": size // 2, "chain": 1}[kind]
        return (0, *map(branch, dice.shuffled([share, size - share])))

    return _shaped(branch(leaves))


def with_gains(shape: Tree, gains: Sequence[Exact], leaf_costs: Sequence[Exact]) -> Tree:
    """The shape with these gains, in the order of `.splits`, and errors, in that of `.tips`."""
    values = by_name(shape.splits, gains) | by_name(shape.tips, leaf_costs)

    def build(node: Tree, children: list[Tree]) -> Tree:
        cost = tidy(values[node.name] + sum(child.cost for child in children))
        return joined(leaf(node.name, cost), children)

    return rebuilt(shape, build)


def with_leaves(
    shape: Tree,
    rows: Sequence[int],
    means: Sequence[Exact],
    costs: Sequence[Exact],
    thresholds: Sequence[Exact],
) -> Tree:
    """The shape with these leaves, and thresholds between them, all from left to right."""
    tips = shape.tips
    leaves = by_name(tips, list(zip(rows, means, costs, strict=True)))
    after = by_name(tips[:-1], thresholds)

    def build(node: Tree, children: list[Tree]) -> Tree:
        below = [leaves[tip.name] for tip in node.tips]
        size = sum(count for count, _, _ in below)
        mean = ratio(sum(count * centre for count, centre, _ in below), size)
        cost = tidy(sum(own + count * (centre - mean) ** 2 for count, centre, own in below))
        threshold = after[node.left.tips[-1].name] if children else None
        return joined(replace(leaf(node.name, cost, size, mean), threshold=threshold), children)

    return rebuilt(shape, build)


def by_name(nodes: list[Tree], values: Sequence[Any]) -> dict[str, Any]:
    if len(nodes) != len(values):
        raise ValueError(f"this shape needs a list of {len(nodes)}, not of {len(values)}")
    return {node.name: value for node, value in zip(nodes, values, strict=True)}
