"""How a split depends on those above and below it."""

from collections.abc import Sequence

from quizgen.exact import Exact, ratio, tidy
from quizgen.trees.binary_tree import Tree, route
from quizgen.trees.pruning import best_subtree


def gain_limits(tree: Tree) -> list[Exact]:
    """For each of `.splits`, the largest γ that makes it: the least gain on the way down to it."""
    return [min(above.gain for above in route(tree, node.name)) for node in tree.splits]


def judged_with(node: Tree, alpha: Exact) -> list[Tree]:
    """The node, and the splits below it that are still there when pruning works up to it."""
    return [node, *(one for child in node.children for one in best_subtree(child, alpha).splits)]


def splits_beyond(tree: Tree, other: Tree) -> list[str]:
    """The names of the nodes that are split in the tree, but not in the other."""
    shared = other.split_names
    return [name for name in tree.split_names if name not in shared]


def whole_gaps(node: Tree, widest: int) -> list[dict[str, Exact]]:
    """Each `gap` between the children's means that lets all three be whole, with its `gain`."""
    left, right = _child_rows(node)
    gaps = [gap for gap in range(1, widest + 1) if gap * left % (left + right) == 0]
    return [{"gap": gap, "gain": ratio(gap * gap * left * right, left + right)} for gap in gaps]


def leaf_shifts(tree: Tree, gaps: Sequence[Exact]) -> list[Exact]:
    """Each leaf's mean less the root's, given left mean less right mean at each of `.splits`."""
    shifts: dict[str, Exact] = {tree.name: 0}
    for node, gap in zip(tree.splits, gaps, strict=True):
        left, right = _child_rows(node)
        shifts[node.left.name] = tidy(shifts[node.name] + ratio(gap * right, left + right))
        shifts[node.right.name] = tidy(shifts[node.left.name] - gap)
    return [shifts[name] for name in tree.tip_names]


def _child_rows(node: Tree) -> tuple[int, int]:
    if not node.left.rows or not node.right.rows:
        raise ValueError("the tree's nodes have no rows; make it with with_leaves() or grow()")
    return node.left.rows, node.right.rows
