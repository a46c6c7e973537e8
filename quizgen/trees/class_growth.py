"""Rows with classes, for `grown` to split by impurity. A node's cost is its misclassified rows."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any

from quizgen.exact import Exact
from quizgen.trees.binary_tree import Tree
from quizgen.trees.class_trees import class_leaf
from quizgen.trees.growth import BIG_NODE, AnySplit, Rows
from quizgen.trees.impurity import Impurity, misclassified, pooled, total_impurity


class ClassSplit(AnySplit, frozen=True):
    left: tuple[int, ...]  # the rows of each class
    right: tuple[int, ...]

    @property
    def saving(self) -> Any:
        return self.gain * (self.left_rows + self.right_rows)


def class_saving(left: Sequence[int], right: Sequence[int], impurity: Impurity) -> Any:
    """Rows × gain."""
    parent = total_impurity(pooled([left, right]), impurity)
    return parent - total_impurity(left, impurity) - total_impurity(right, impurity)


class ClassRows(Rows[ClassSplit]):
    def __init__(self, y: Sequence[str], x: Sequence[Exact] | None, impurity: Impurity) -> None:
        super().__init__(y, x)
        self.impurity, self.classes = impurity, sorted(set(y))
        self.totals = [[0, *accumulate(int(one == c) for one in self.y)] for c in self.classes]

    def counts(self, start: int, stop: int) -> tuple[int, ...]:
        return tuple(totals[stop] - totals[start] for totals in self.totals)

    def node(self, name: str, start: int, stop: int) -> Tree:
        return class_leaf(name, self.counts(start, stop))

    def split(self, start: int, at: int, stop: int) -> ClassSplit:
        sides = self.counts(start, at), self.counts(at, stop)
        gain = class_saving(*sides, self.impurity) * Fraction(1, stop - start)
        return ClassSplit(self.threshold(at), at - start, stop - at, gain, *sides)

    def best(self, start: int, stop: int, min_leaf: int) -> tuple[ClassSplit | None, bool]:
        if not misclassified(self.counts(start, stop)):
            return None, False
        splits = [self.split(start, at, stop) for at in self._contenders(start, stop, min_leaf)]
        if not splits:
            return None, False
        best = max(splits, key=lambda split: split.gain)
        return best, sum(split.gain == best.gain for split in splits) > 1

    def _contenders(self, start: int, stop: int, min_leaf: int) -> Iterable[int]:
        """The cuts worth comparing exactly. In a big tree, floats rule out the hopeless ones.

        Their error is under 1e-8, against a margin of 1e-6, so the best cut always remains.
        """
        if len(self.x) < BIG_NODE:
            return self.cuts(start, stop, min_leaf)
        totals, can_cut, _ = self._arrays
        first, last = start + min_leaf, max(stop - min_leaf + 1, 0)
        so_far = totals[:, first:last]
        costs = self._rough_costs(so_far - totals[:, start, None])
        costs = costs + self._rough_costs(totals[:, stop, None] - so_far)
        allowed = can_cut[first:last]
        if not allowed.any():
            return []
        close: list[int] = (allowed & (costs <= costs[allowed].min() + 1e-6)).nonzero()[0].tolist()
        return [first + at for at in close]

    def _rough_costs(self, counts: Any) -> Any:
        """`total_impurity` of each column."""
        rows, self_powers = counts.sum(axis=0), self._arrays[2]
        if self.impurity == "entropy":
            return self_powers[rows] - self_powers[counts].sum(axis=0)
        if self.impurity == "gini":
            return rows - (counts * counts).sum(axis=0) / rows
        return rows - counts.max(axis=0)

    @cached_property
    def _arrays(self) -> tuple[Any, Any, Any]:
        import numpy

        sizes = numpy.arange(len(self.x) + 1).clip(1)
        totals = numpy.array(self.totals, dtype=numpy.int64)
        return totals, numpy.array([*self.can_cut, False]), sizes * numpy.log2(sizes)
