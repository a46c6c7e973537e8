"""The five kinds of problem. Each gives its results, and what the wording needs to show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from quizgen.exact import Exact, ratio
from quizgen.trees.binary_tree import Tree
from quizgen.trees.error import gain_from_means, split_gain, xgboost_gain
from quizgen.trees.growth import Growth, NumberRows, grown
from quizgen.trees.pruning import Stage, best_subtree, pruning_path, stage_at, table_path
from quizgen.trees.validation import smallest_within


@dataclass(frozen=True)
class SolvedProblem:
    form: str  # names its wording in templates/_solve/
    results: dict[str, Any]  # for JSON
    values: dict[str, Any]  # for the wording


def solve_split(
    left: list[Exact], right: list[Exact], gamma: Exact | None, min_leaf: int, lam: Exact | None
) -> SolvedProblem:
    confirm(split_gain(left, right), gain_from_means(left, right), xgboost_gain(left, right, 0))
    gain = xgboost_gain(left, right, lam or 0)
    allowed = gain >= (gamma or 0) and min(len(left), len(right)) >= min_leaf
    values = {"left": left, "right": right, "gamma": gamma, "min_leaf": min_leaf, "lam": lam}
    results = {"gain": str(gain), "allowed": allowed}
    return SolvedProblem("split", results, values | {"gain": gain, "allowed": allowed})


def solve_grow(
    y: list[Exact], x: list[Exact] | None, gamma: Exact, min_leaf: int, max_leaves: int | None
) -> SolvedProblem:
    rows = NumberRows(y, x)
    growth = grown(rows, min_leaf, gamma, max_leaves)
    tree = growth.tree
    confirm(tree.cost - tree.rss, sum(step.best.gain for step in growth.steps if step.best))
    values = {"x": rows.x, "y": rows.y, "growth": growth}
    controls = {"gamma": gamma, "min_leaf": min_leaf, "max_leaves": max_leaves}
    return with_pruning("grow", growth, len(y), values | controls)


def with_pruning(
    form: str, growth: Growth[Any], rows: int | None, values: dict[str, Any]
) -> SolvedProblem:
    pruned = solve_prune(growth.tree, None, rows)
    results = {
        "leaves": growth.tree.leaves,
        "rss": str(growth.tree.rss),
        "thresholds": [str(threshold) for threshold in growth.thresholds],
        "path": pruned.results["path"],
    }
    return SolvedProblem(form, results, pruned.values | values)


def solve_prune(tree: Tree, alpha: Exact | None, rows: int | None) -> SolvedProblem:
    path = pruning_path(tree)
    for fee in {alpha or 0, path[len(path) // 2].alpha, path[-1].alpha}:
        stage, subtree = stage_at(path, fee), best_subtree(tree, fee)
        confirm((stage.leaves, stage.rss), (subtree.leaves, subtree.rss))
    return _with_path("prune", path, alpha, rows, {"tree": tree})


def solve_subtrees(
    leaves: list[int], rss: list[Exact], alpha: Exact | None, rows: int | None
) -> SolvedProblem:
    path, table = table_path(leaves, rss), sorted(zip(leaves, rss, strict=True))
    for fee in {alpha or 0, path[len(path) // 2].alpha, path[-1].alpha}:
        _, lowest = min((error + fee * size, size) for size, error in table)
        confirm(stage_at(path, fee).leaves, lowest)
    winners = {(stage.leaves, stage.rss) for stage in path}
    values = {
        "leaves": [size for size, _ in table],
        "rss": [error for _, error in table],
        "losers": [list(row) for row in table if row not in winners],
    }
    return _with_path("subtrees", path, alpha, rows, values)


def solve_choose(leaves: list[int], errors: list[Exact], ses: list[Exact] | None) -> SolvedProblem:
    """`ses` holds the standard error of each tree, or only that of the best."""
    if ses and len(ses) == 1:
        ses = ses * len(leaves)
    table = sorted(zip(leaves, errors, ses or [0] * len(leaves), strict=True))
    best, lowest, se = min(table, key=lambda row: (row[1], row[0]))
    confirm(best, smallest_within(leaves, errors, min(errors)))
    one_se = smallest_within(leaves, errors, lowest + se) if ses else None
    values = {
        "leaves": [row[0] for row in table],
        "errors": [row[1] for row in table],
        "se": se if ses else None,
    }
    results = {"best": best, "one_se": one_se}
    return SolvedProblem("choose", results, values | results)


def _with_path(
    form: str, path: Sequence[Stage], alpha: Exact | None, rows: int | None, values: dict[str, Any]
) -> SolvedProblem:
    stages = [
        {"alpha": str(stage.alpha), "leaves": stage.leaves, "rss": str(stage.rss)}
        | ({"ccp_alpha": str(ratio(stage.alpha, rows))} if rows else {})
        for stage in path
    ]
    best = None if alpha is None else stage_at(path, alpha)
    results = {"path": stages, "best": best.leaves if best else None}
    return SolvedProblem(
        form, results, values | {"path": path, "alpha": alpha, "n": rows, "best": best}
    )


def confirm(*routes: object) -> None:
    if any(route != routes[0] for route in routes):
        raise AssertionError(f"Two routes to one result disagree: {routes}")
