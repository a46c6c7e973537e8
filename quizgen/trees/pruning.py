"""Cost-complexity pruning of a tree, by routes that can check one another."""

import heapq
from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from quizgen.exact import Exact, ratio, tidy
from quizgen.trees.binary_tree import Tree, collapse, joined, rebuilt


class Cut(Struct, frozen=True):
    """One step of weakest-link pruning."""

    alpha: Exact
    before: Tree
    after: Tree
    weakest: tuple[Tree, ...]  # the branches that go; one inside another is not listed

    @property
    def names(self) -> list[str]:
        return [node.name for node in self.weakest]

    @property
    def ties(self) -> int:
        """How many nodes have the least g, counting one inside another."""
        return sum(node.link == self.alpha for node in self.before.splits)

    @property
    def rise(self) -> Exact:
        return tidy(self.after.rss - self.before.rss)

    @property
    def removed(self) -> int:
        return self.before.leaves - self.after.leaves


class Stage(Struct, frozen=True):
    """A subtree on the pruning path, which wins from `alpha` until the next stage's."""

    alpha: Exact
    leaves: int
    rss: Exact
    names: tuple[str, ...] = ()  # the nodes that became leaves to make it


def weakest_links(tree: Tree) -> list[Cut]:
    """Each step as it is done by hand: collapse every node with the least g, and recompute."""
    cuts = []
    while tree.children:
        links = [(node.link, node) for node in tree.splits]
        alpha = min(link for link, _ in links)
        weakest = [node for link, node in links if link == alpha]
        after = collapse(tree, [node.name for node in weakest])
        kept = {node.name for node in after.tips}
        cuts.append(Cut(alpha, tree, after, tuple(n for n in weakest if n.name in kept)))
        tree = after
    return cuts


def pruning_path(tree: Tree) -> list[Stage]:
    """The winning subtrees by rising α, from α = 0, found in one pass up the tree.

    A split cannot outlast the split above it. So each node pools its saving with every
    stronger link below it, and they go together, at the saving per leaf of the pool.
    """
    pools: dict[int, list[tuple[Exact, int, int, str]]] = {}  # heaps: strongest link first
    for rank, node in enumerate(reversed(tree.splits)):
        fewer, links = sorted((pools.pop(id(child), []) for child in node.children), key=len)
        for link in fewer:
            heapq.heappush(links, link)
        saving, splits = node.gain, 1
        while links and -links[0][0] * splits >= saving:
            weakness, _, more, _ = heapq.heappop(links)
            saving, splits = saving - weakness * more, splits + more
        heapq.heappush(links, (ratio(-saving, splits), rank, splits, node.name))
        pools[id(node)] = links
    path = [Stage(0, tree.leaves, tree.rss)]
    weakest_first = sorted(pools.get(id(tree), []), reverse=True)
    for weakness, group in groupby(weakest_first, key=lambda link: link[0]):
        _, _, counts, names = zip(*group, strict=True)
        last, removed = path[-1] if weakness else path.pop(), sum(counts)
        rss = tidy(last.rss - weakness * removed)
        path.append(Stage(-weakness, last.leaves - removed, rss, names))
    return path


def best_subtree(tree: Tree, alpha: Exact) -> Tree:
    """The subtree with the least RSS + α·leaves; the smaller wins a tie."""

    def keep_if_it_pays(node: Tree, children: list[Tree]) -> Tree:
        branch = joined(node, children)
        return branch if children and branch.link > alpha else joined(node, [])

    return rebuilt(tree, keep_if_it_pays)


def rss_by_size(tree: Tree) -> list[Exact]:
    """The least RSS of a subtree with 1 leaf, 2 leaves, and so on."""

    def least(node: Tree, below: list[list[Exact]]) -> list[Exact]:
        row = [node.cost]
        for size in range(node.leaves - 1):
            left, right = below
            shares = range(max(0, size - len(right) + 1), min(size + 1, len(left)))
            row.append(tidy(min(left[share] + right[size - share] for share in shares)))
        return row

    return rebuilt(tree, least)


def table_path(leaves: Sequence[int], rss: Sequence[Exact]) -> list[Stage]:
    """The pruning path of a table of subtrees, in any order: the lower envelope of the scores."""
    path: list[Stage] = []
    for size, error in sorted(zip(leaves, rss, strict=True), key=lambda row: (-row[0], row[1])):
        if path and path[-1].leaves == size:
            continue
        alpha: Exact = 0
        while path:
            alpha = ratio(error - path[-1].rss, path[-1].leaves - size)
            if alpha > path[-1].alpha:
                break
            path.pop()
        path.append(Stage(alpha if path else 0, size, error))
    return path


def stage_at(path: Sequence[Stage], alpha: Exact) -> Stage:
    """The stage of a path that wins at this α."""
    return [stage for stage in path if stage.alpha <= alpha][-1]
