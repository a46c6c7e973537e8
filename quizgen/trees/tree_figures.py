"""Figures of a tree, of its regions and of its subtrees' scores."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal

from quizgen.authoring.wording.figures import MOST_SERIES, Page, chart, guides_at, label, series
from quizgen.exact import Exact, plain, ratio
from quizgen.figure import Box, Cell, Partition, TreeFigure
from quizgen.trees.binary_tree import Tree
from quizgen.trees.pruning import table_path
from quizgen.trees.random_trees import MOST_LEAVES

Detail = Literal["name", "threshold", "rows", "mean", "cost", "gain", "link", "answers"]


def tree_figure(
    page: Page,
    tree: Tree,
    show: Sequence[Detail] = ("name", "cost"),
    cut: Sequence[str] = (),
    caption: str = "",
    notes: Sequence[Sequence[str]] = (),
) -> str:
    """A picture of a tree. `cut` names nodes being collapsed; `notes` are `[name, text]` pairs."""
    if tree.leaves > MOST_LEAVES:
        raise ValueError(f"a tree in a figure may have at most {MOST_LEAVES} leaves")

    def box(node: Tree, edge: str) -> Box:
        lines = [line for detail in dict.fromkeys(show) if (line := _detail(node, detail))]
        lines += [label(text) for name, text in notes if name == node.name][:3]
        edges = ("yes", "no") if {"threshold", "answers"} & {*show} else ("", "")
        children = tuple(map(box, node.children, edges))
        name = node.name if "name" in show else ""
        return Box(name, tuple(lines), children, edge, node.name in cut)

    return page.show(TreeFigure(box(tree, ""), label(caption)))


def _detail(node: Tree, detail: Detail) -> str:
    match detail:
        case "cost" if node.counts:
            return f"{label(node.cost)} wrong"
        case "cost":
            return f"S = {label(node.cost)}"
        case "mean":
            return f"mean {label(node.mean)}"
        case "rows":
            return f"{label(node.rows)} row{'' if node.rows == 1 else 's'}"
        case "threshold" if node.children:
            return f"x ≤ {label(node.threshold)}"
        case "gain" if node.children:
            return f"gain {label(node.gain)}"
        case "link" if node.children:
            return f"g = {label(node.link)}"
    return ""


def partition(
    page: Page,
    x_label: str,
    y_label: str,
    names: Sequence[str],
    boxes: Sequence[Sequence[Exact]],
    caption: str = "",
) -> str:
    """A rectangle cut into named regions. Each box is `[left, right, bottom, top]`."""
    if not 1 <= len(names) == len(boxes) <= MOST_LEAVES:
        raise ValueError(f"give 1 to {MOST_LEAVES} names, and a box for each")
    if not all(len(box) == 4 and box[0] < box[1] and box[2] < box[3] for box in boxes):
        raise ValueError("a box is [left, right, bottom, top], with left < right and bottom < top")
    cells = [Cell(label(name), *map(plain, box)) for name, box in zip(names, boxes, strict=True)]
    return page.show(Partition(label(x_label), label(y_label), tuple(cells), label(caption)))


def counted_leaves(count: int) -> str:
    return "1 leaf" if count == 1 else f"{count} leaves"


def score_chart(
    page: Page, leaves: Sequence[int], rss: Sequence[Exact], marks: Sequence[Any] = ()
) -> str:
    """The line RSS + α·leaves of each subtree, with their lower envelope; `marks` are guides."""
    if not 1 <= len(leaves) < MOST_SERIES:
        raise ValueError(f"a score chart takes 1 to {MOST_SERIES - 1} subtrees")
    path = table_path(leaves, rss)
    marked = [Fraction(guide.at) for guide in guides_at(marks)]
    right = ratio(max(path[-1].alpha, *marked, 0) * 5, 4) or 1
    xs = [*(stage.alpha for stage in path), right]
    ys = [stage.rss + x * stage.leaves for stage, x in zip([*path, path[-1]], xs, strict=True)]
    top = max(ratio(ys[-1] * 5, 4), *rss) + 1  # steep lines are cut off where they cannot win
    lines = []
    for size, error in sorted(zip(leaves, rss, strict=True)):
        end = min(right, ratio(top - error, size))
        name = counted_leaves(size)
        lines.append(series("line", [0, end], [error, error + end * size], name))
    envelope = series("envelope", xs, ys, "lowest score")
    return chart(page, "α", "RSS + α × leaves", [*lines, envelope], marks, tabled=True)
