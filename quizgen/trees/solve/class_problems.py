"""`split` and `grow` for classes. The wording is given each entropy as a close decimal."""

from fractions import Fraction
from functools import reduce
from operator import add
from typing import Any

from quizgen.english import as_prose
from quizgen.exact import Exact
from quizgen.trees.bits import Bits
from quizgen.trees.class_growth import ClassRows, ClassSplit, class_saving
from quizgen.trees.growth import Region, grown
from quizgen.trees.impurity import Impurity, gini_gain, impurity_of, pooled, total_impurity
from quizgen.trees.solve.problems import SolvedProblem, confirm, with_pruning

_MOST_ROWS_TRIED = 20  # up to here, the working shows every threshold


def solve_class_split(
    left: list[int], right: list[int], impurity: Impurity, gamma: Exact | None, min_leaf: int
) -> SolvedProblem:
    parent = pooled([left, right])
    own, first, second = (impurity_of(counts, impurity) for counts in (parent, left, right))
    share = Fraction(sum(left), sum(parent))
    mixed = first * share + second * (1 - share)
    gain = own - mixed
    if impurity == "gini":
        confirm(gain, gini_gain(left, right))
    confirm(gain * sum(parent), class_saving(left, right, impurity))
    passes = gain >= (gamma or 0)
    allowed = passes and min(sum(left), sum(right)) >= min_leaf
    approx = float(gain.estimate() if isinstance(gain, Bits) else gain)
    values = {
        "nodes": [parent, left, right],
        "impurities": [_shown(one) for one in (own, first, second)],
        "mixed": _shown(mixed),
        "gain": _shown(gain),
        "exact": str(gain),
        "passes": passes,
        "allowed": allowed,
    }
    controls = {"impurity": impurity, "gamma": gamma, "min_leaf": min_leaf}
    results = {"gain": str(gain), "approx": approx, "allowed": allowed}
    return SolvedProblem("class-split", results, values | controls)


def solve_class_grow(
    y: list[str],
    x: list[Exact] | None,
    impurity: Impurity,
    gamma: Exact,
    min_leaf: int,
    max_leaves: int | None,
) -> SolvedProblem:
    rows = ClassRows(y, x, impurity)
    growth = grown(rows, min_leaf, gamma, max_leaves)
    tree = growth.tree
    totals = [total_impurity(node.counts, impurity) for node in (tree, *tree.tips)]
    savings = [one.best.saving for one in growth.steps if one.best]
    confirm(totals[0], reduce(add, totals[1:] + savings))
    is_small = len(y) <= _MOST_ROWS_TRIED
    regions = {one.name: _region(rows, one, is_small) for one in growth.regions}
    values = {
        "x": rows.x,
        "y": [as_prose(label) for label in rows.y],
        "labels": rows.classes,
        "classes": [as_prose(label) for label in rows.classes],
        "is_small": is_small,
        "regions": list(regions.values()),
        "steps": [regions[one.name] for one in growth.steps],
        "tied": growth.tied,
        "max_leaves": max_leaves,
    }
    controls = {"impurity": impurity, "gamma": gamma, "min_leaf": min_leaf}
    return with_pruning("class-grow", growth, None, values | controls)


def _region(rows: ClassRows, region: Region[ClassSplit], in_full: bool) -> dict[str, Any]:
    found: dict[str, Any] = {"name": region.name, "born": region.born, "best": None, "tried": []}
    found["counts"] = counts = list(region.node.counts)
    if region.best:
        found["best"] = _split(region.best)
    if in_full or not region.born:
        found["impurity"] = _shown(impurity_of(counts, rows.impurity))
    if in_full and region.cost:
        cuts = rows.cuts(region.start, region.stop, 1)
        splits = [rows.split(region.start, at, region.stop) for at in cuts]
        found["tried"] = [_split(split) | _children(split, rows.impurity) for split in splits]
    return found


def _split(split: ClassSplit) -> dict[str, Any]:
    sides = {"left": list(split.left), "right": list(split.right)}
    values = {"gain": _shown(split.gain), "saving": _shown(split.saving)}
    return {"threshold": split.threshold, **sides, **values}


def _children(split: ClassSplit, impurity: Impurity) -> dict[str, Any]:
    return {"sides": [_shown(impurity_of(side, impurity)) for side in (split.left, split.right)]}


def _shown(value: Bits | Exact) -> dict[str, Any]:
    if not isinstance(value, Bits):
        return {"value": value, "exact": True}
    if value.terms.keys() <= {2}:
        return {"value": value.terms.get(2, 0), "exact": True}
    return {"value": value.estimate(), "exact": False}
