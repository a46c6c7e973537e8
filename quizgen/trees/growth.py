"""Growing a tree on one predictor, under minimum leaf size, minimum gain and a leaf cap."""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import lcm
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from quizgen.exact import Exact, ratio
from quizgen.trees.binary_tree import Tree, collapse, joined, leaf, node_name

BIG_NODE = 100

# The right method, then two mistaken ones that templates can name.
Method = Literal["best-first", "depth-first", "refused-means-leaf"]


class AnySplit(Struct, frozen=True):
    threshold: Exact
    left_rows: int
    right_rows: int
    gain: Any  # what γ is compared with: `Bits` for entropy, or exact

    @property
    def saving(self) -> Any:
        """The gain as a total over the rows. The leaf that saves most is split first."""
        return self.gain


class Split(AnySplit, frozen=True):
    left_mean: Exact
    right_mean: Exact


S = TypeVar("S", bound=AnySplit)


class Region(Struct, Generic[S], frozen=True):
    """A node while the tree grows: the rows `start` to `stop - 1`, in order of x."""

    node: Tree  # as a leaf
    start: int
    stop: int
    born: int  # the number of the split that made it; 0 for the root
    best: S | None  # the largest gain that leaves both children big enough
    tied: bool  # another threshold has that same gain

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def cost(self) -> Exact:
        return self.node.cost

    @property
    def mean(self) -> Exact | None:
        return self.node.mean

    @property
    def rows(self) -> int:
        return self.stop - self.start


class Growth(Struct, Generic[S], frozen=True):
    tree: Tree
    steps: tuple[Region[S], ...]  # those that were split, in order
    regions: tuple[Region[S], ...]  # all, in the order that they were made
    tied: bool  # some split was chosen by "ties go left"

    @property
    def thresholds(self) -> list[Exact]:
        return [step.best.threshold for step in self.steps if step.best]


class Rows(ABC, Generic[S]):
    """Rows in order of x. A subclass says what a node costs, and which of its splits is best."""

    def __init__(self, y: Sequence[Any], x: Sequence[Exact] | None) -> None:
        if not y or (x is not None and len(x) != len(y)):
            raise ValueError("x and y must be lists of the same length, and not empty")
        rows = sorted(zip(x or range(1, len(y) + 1), y, strict=True), key=lambda row: row[0])
        self.x, self.y = [place for place, _ in rows], [value for _, value in rows]
        self.can_cut = [at > 0 and self.x[at - 1] != self.x[at] for at in range(len(y))]

    def cuts(self, start: int, stop: int, min_leaf: int) -> Iterator[int]:
        size = max(min_leaf, 1)
        return (at for at in range(start + size, stop - size + 1) if self.can_cut[at])

    def threshold(self, at: int) -> Exact:
        return ratio(self.x[at - 1] + self.x[at], 2)

    @abstractmethod
    def node(self, name: str, start: int, stop: int) -> Tree: ...

    @abstractmethod
    def best(self, start: int, stop: int, min_leaf: int) -> tuple[S | None, bool]:
        """The leftmost split with the largest gain, and whether another ties with it."""


class NumberRows(Rows[Split]):
    """Squared error. Targets are scaled to whole numbers, so gains compare as integers."""

    def __init__(self, y: Sequence[Exact], x: Sequence[Exact] | None) -> None:
        super().__init__(y, x)
        self.scale = lcm(*(value.denominator for value in y))
        whole = [int(value * self.scale) for value in self.y]
        self.totals = [0, *accumulate(whole)]
        self.squares = [0, *accumulate(value * value for value in whole)]

    def node(self, name: str, start: int, stop: int) -> Tree:
        size, total = stop - start, self.totals[stop] - self.totals[start]
        squares = self.squares[stop] - self.squares[start]
        cost = ratio(size * squares - total * total, size * self.scale**2)
        return leaf(name, cost, size, self.mean(start, stop))

    def mean(self, start: int, stop: int) -> Exact:
        return ratio(self.totals[stop] - self.totals[start], (stop - start) * self.scale)

    def split(self, start: int, at: int, stop: int) -> Split:
        sizes, means = (at - start, stop - at), (self.mean(start, at), self.mean(at, stop))
        gain = ratio(sizes[0] * sizes[1] * (means[0] - means[1]) ** 2, stop - start)
        return Split(self.threshold(at), *sizes, gain, *means)

    def best(self, start: int, stop: int, min_leaf: int) -> tuple[Split | None, bool]:
        totals, size = self.totals, stop - start
        before, total = totals[start], totals[stop] - totals[start]
        best_at, best_top, best_bottom, tied = 0, -1, 1, False
        for at in self._contenders(start, stop, min_leaf):
            gap = size * (totals[at] - before) - (at - start) * total
            top, bottom = gap * gap, (at - start) * (stop - at)  # the gain, up to a constant
            lead = top * best_bottom - best_top * bottom
            if lead > 0:
                best_at, best_top, best_bottom, tied = at, top, bottom, False
            elif lead == 0:
                tied = True
        return (self.split(start, best_at, stop) if best_at else None), tied

    def _contenders(self, start: int, stop: int, min_leaf: int) -> Iterable[int]:
        """The cuts worth comparing exactly. In a big node, floats rule out the hopeless ones.

        Their error is under 1e-15, against a margin of 1e-9, so the best cut always remains.
        """
        edge = max(min_leaf, 1)
        if stop - start < BIG_NODE + 2 * edge or self._arrays is None:
            return self.cuts(start, stop, min_leaf)
        places, totals, can_cut = (array[start + edge : stop - edge + 1] for array in self._arrays)
        before, total = self.totals[start], self.totals[stop] - self.totals[start]
        gaps = ((stop - start) * (totals - before) - (places - start) * total).astype(float)
        gains = gaps * gaps / ((places - start) * (stop - places)) * can_cut
        contenders: list[int] = places[can_cut & (gains >= gains.max() * (1 - 1e-9))].tolist()
        return contenders

    @cached_property
    def _arrays(self) -> tuple[Any, Any, Any] | None:
        """None where the sums would not be exact in 64 bits."""
        if max(map(abs, self.totals)) * len(self.x) >= 2**60:
            return None
        import numpy

        totals = numpy.array(self.totals, dtype=numpy.int64)
        return numpy.arange(len(totals)), totals, numpy.array([*self.can_cut, False])


def candidates(y: Sequence[Exact], x: Sequence[Exact] | None = None) -> list[Split]:
    """Every split of the rows, by rising threshold. x is 1, 2, 3... unless given."""
    rows = NumberRows(y, x)
    return [rows.split(0, at, len(y)) for at in rows.cuts(0, len(y), 1)]


def grow(
    y: Sequence[Exact],
    x: Sequence[Exact] | None = None,
    min_leaf: int = 1,
    gamma: Exact = 0,
    max_leaves: int | None = None,
    method: Method = "best-first",
) -> Growth[Split]:
    """Grows a tree. A split needs a gain above 0 and at least γ, and ties go left."""
    return grown(NumberRows(y, x), min_leaf, gamma, max_leaves, method)


def grown(
    rows: Rows[S],
    min_leaf: int,
    gamma: Exact,
    max_leaves: int | None,
    method: Method = "best-first",
) -> Growth[S]:
    regions: list[Region[S]] = []
    steps: list[Region[S]] = []
    waiting: list[tuple[Any, int, Region[S], S]] = []

    def add_leaf(start: int, stop: int) -> None:
        best, tied = rows.best(start, stop, min_leaf)
        node = rows.node(node_name(len(regions)), start, stop)
        regions.append(Region(node, start, stop, len(steps), best, tied))
        if method == "refused-means-leaf" and best != rows.best(start, stop, 1)[0]:
            return
        if best and best.gain > 0 and best.gain >= gamma:
            rank = 0 if method == "depth-first" else -best.saving
            heapq.heappush(waiting, (rank, start, regions[-1], best))

    add_leaf(0, len(rows.x))
    tied = False
    while waiting and (max_leaves is None or len(steps) + 1 < max_leaves):
        rank, _, region, split = heapq.heappop(waiting)
        tied = tied or region.tied or bool(rank and waiting and waiting[0][0] == rank)
        steps.append(region)
        add_leaf(region.start, region.start + split.left_rows)
        add_leaf(region.start + split.left_rows, region.stop)
    return Growth(_tree_of(regions, steps), tuple(steps), tuple(regions), tied)


def _tree_of(regions: list[Region[S]], steps: list[Region[S]]) -> Tree:
    made = {one.name: one.node for one in regions}
    for number, region in reversed(list(enumerate(steps, 1))):
        children = [made[child.name] for child in regions[2 * number - 1 : 2 * number + 1]]
        threshold = region.best.threshold if region.best else None
        made[region.name] = joined(replace(made[region.name], threshold=threshold), children)
    return made[regions[0].name]


def stop_early(tree: Tree, gamma: Exact) -> Tree:
    """What growth would have made of this tree, had it refused every gain below γ."""
    return collapse(tree, [node.name for node in tree.splits if node.gain < gamma])
