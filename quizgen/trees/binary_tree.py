"""A binary tree. No walk here recurses, as real trees can be thousands deep."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from operator import is_
from string import ascii_uppercase
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from quizgen.exact import Exact, ratio, tidy

Made = TypeVar("Made")


class Tree(Struct, frozen=True):
    """A node, with the branch below it. Build one with `leaf` and `joined`."""

    name: str
    cost: Exact  # its error S, were it a leaf
    rss: Exact  # the error of the leaves below it
    leaves: int = 1
    depth: int = 0  # splits on the longest path down from here
    children: tuple["Tree", ...] = ()
    rows: int | None = None
    mean: Exact | None = None
    threshold: Exact | None = None  # rows with x at or below it go left
    counts: tuple[int, ...] = ()  # in a classification tree, its rows of each class

    @property
    def is_leaf(self) -> bool:
        return not self.children

    def _split(self) -> tuple["Tree", ...]:
        if not self.children:
            raise ValueError(f"node {self.name} is a leaf, so it has no split")
        return self.children

    @property
    def left(self) -> "Tree":
        return self._split()[0]

    @property
    def right(self) -> "Tree":
        return self._split()[1]

    @property
    def gain(self) -> Exact:
        """What this node's own split saves."""
        return tidy(self.cost - self.left.cost - self.right.cost)

    @property
    def link(self) -> Exact:
        """The link strength g: what the whole branch saves, per leaf that it adds."""
        return ratio(self.cost - self.rss, self.leaves - 1)

    @property
    def nodes(self) -> list["Tree"]:
        """Every node, level by level from the top."""
        found = [self]
        for node in found:
            found.extend(node.children)
        return found

    @property
    def splits(self) -> list["Tree"]:
        """The nodes that are split, level by level from the top."""
        return [node for node in self.nodes if node.children]

    @property
    def tips(self) -> list["Tree"]:
        """The leaves, from left to right."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            waiting.extend(reversed(node.children))
            if not node.children:
                found.append(node)
        return found

    @property
    def split_names(self) -> list[str]:
        return [node.name for node in self.splits]

    @property
    def tip_names(self) -> list[str]:
        return [node.name for node in self.tips]


def leaf(name: str, cost: Exact, rows: int | None = None, mean: Exact | None = None) -> Tree:
    return Tree(name, cost, cost, rows=rows, mean=mean)


def joined(node: Tree, children: Sequence[Tree]) -> Tree:
    """`node` over these children: two, or none to make it a leaf."""
    if not children:
        return replace(node, children=(), rss=node.cost, leaves=1, depth=0, threshold=None)
    left, right = children
    return replace(
        node,
        children=(left, right),
        rss=tidy(left.rss + right.rss),
        leaves=left.leaves + right.leaves,
        depth=max(left.depth, right.depth) + 1,
    )


def rebuilt(tree: Tree, build: Callable[[Tree, list[Made]], Made]) -> Made:
    """Works up from the leaves, by `build(node, what was built from its children)`."""
    made: dict[int, Made] = {}
    for node in reversed(tree.nodes):
        below = [made[id(child)] for child in node.children] if node.children else []
        made[id(node)] = build(node, below)
    return made[id(tree)]


def node_name(number: int) -> str:
    """A to Z, then AA, AB and so on, for 0, 1, 2..."""
    name = ""
    while number >= 0:
        number, letter = divmod(number, 26)
        name, number = ascii_uppercase[letter] + name, number - 1
    return name


def tree_from(nested: Sequence[Any]) -> Tree:
    """The tree `[cost, left, right]`, where a leaf is `[cost]`. Nodes are lettered by level."""
    branches, first_child = [nested], []
    for branch in branches:
        first_child.append(len(branches))
        if not isinstance(branch, list | tuple) or len(branch) not in (1, 3):
            raise ValueError("a node must be [cost], or [cost, left, right]")
        if type(branch[0]) not in (int, Fraction):
            raise ValueError("a node must start with its cost, which is a number")
        branches.extend(branch[1:])
    made: dict[int, Tree] = {}
    for number in reversed(range(len(branches))):
        cost, *below = branches[number]
        children = [made.pop(first_child[number] + side) for side in range(len(below))]
        made[number] = joined(leaf(node_name(number), cost), children)
    return made[0]


def nested(tree: Tree) -> list[Any]:
    """The tree as `[cost, left, right]`, where a leaf is `[cost]`."""
    return rebuilt(tree, lambda node, below: [node.cost, *below])


def collapse(tree: Tree, names: Sequence[str]) -> Tree:
    """The subtree in which the named nodes have become leaves."""

    def cut(node: Tree, below: list[Tree]) -> Tree:
        if node.name in names:
            return joined(node, [])
        return node if all(map(is_, below, node.children)) else joined(node, below)

    return rebuilt(tree, cut)


def route(tree: Tree, name: str) -> list[Tree]:
    """The nodes from the root down to the named one, both included."""
    parents = {child.name: node for node in tree.splits for child in node.children}
    found = [node for node in tree.nodes if node.name == name]
    if not found:
        raise ValueError(f"the tree has no node '{name}'")
    while found[-1].name in parents:
        found.append(parents[found[-1].name])
    return found[::-1]


def leaf_for(tree: Tree, x: Exact) -> Tree:
    """The leaf that a row with this x reaches."""
    while tree.children:
        if tree.threshold is None:
            raise ValueError("the tree has no thresholds")
        tree = tree.left if x <= tree.threshold else tree.right
    return tree
