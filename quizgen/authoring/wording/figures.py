"""Functions that put a figure into prose, made from the draw's own numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from quizgen.authoring.wording.printing import printed, unmarked
from quizgen.exact import Exact, plain, ratio
from quizgen.expressions.budget import current
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import is_number
from quizgen.figure import Box, Chart, Figure, Guide, Series, TreeFigure
from quizgen.generators.trees import MOST_LEAVES
from quizgen.question import FIGURE_LINK
from quizgen.render.figures.alt import figure_alt
from quizgen.trees.pruning import table_path
from quizgen.trees.tree import Tree

_MOST_FIGURES = 40
_MOST_LINES = 16
_LONGEST_LABEL = 200

Detail = Literal["name", "threshold", "rows", "mean", "cost", "gain", "link"]


@dataclass
class Page:
    """What the prose of one question shares."""

    scope: Scope
    figures: dict[str, Figure] = field(default_factory=dict)

    def show(self, figure: Figure) -> str:
        if len(self.figures) == _MOST_FIGURES:
            raise ValueError(f"a question may have at most {_MOST_FIGURES} figures")
        name = str(len(self.figures) + 1)
        self.figures[name] = figure
        alt = re.sub(r"[\\\[\]$`*_<]", r"\\\g<0>", " ".join(figure_alt(figure).split()))
        return f"\n\n![{alt}{FIGURE_LINK}{name})\n\n"


def _label(value: object) -> str:
    if len(text := unmarked(printed(value))) > _LONGEST_LABEL:
        raise ValueError(f"a figure's label may have at most {_LONGEST_LABEL} characters")
    return text


def tree_figure(
    page: Page,
    tree: Tree,
    show: Sequence[Detail] = ("name", "cost"),
    cut: Sequence[str] = (),
    caption: str = "",
    notes: Sequence[Sequence[str]] = (),
) -> str:
    """A drawn tree. `cut` names nodes being collapsed; `notes` are `[name, text]` pairs."""
    if tree.leaves > MOST_LEAVES:
        raise ValueError(f"a drawn tree may have at most {MOST_LEAVES} leaves")

    def box(node: Tree, edge: str) -> Box:
        lines = [line for detail in dict.fromkeys(show) if (line := _detail(node, detail))]
        lines += [_label(text) for name, text in notes if name == node.name][:3]
        edges = ("yes", "no") if "threshold" in show else ("", "")
        children = tuple(map(box, node.children, edges))
        name = node.name if "name" in show else ""
        return Box(name, tuple(lines), children, edge, node.name in cut)

    return page.show(TreeFigure(box(tree, ""), _label(caption)))


def _detail(node: Tree, detail: Detail) -> str:
    match detail:
        case "cost":
            return f"S = {_label(node.cost)}"
        case "mean":
            return f"mean {_label(node.mean)}"
        case "rows":
            return f"{_label(node.rows)} row{'' if node.rows == 1 else 's'}"
        case "threshold" if node.children:
            return f"x ≤ {_label(node.threshold)}"
        case "gain" if node.children:
            return f"gain {_label(node.gain)}"
        case "link" if node.children:
            return f"g = {_label(node.link)}"
    return ""


def series(
    style: Literal["points", "line", "steps", "envelope"],
    x: Sequence[Exact],
    y: Sequence[Exact],
    name: str = "",
) -> Series:
    """One set of points for `chart`, and how to join them."""
    if len(x) != len(y) or not x:
        raise ValueError("x and y must be lists of the same length, and not empty")
    current().spend(20 * len(x))
    return Series(style, tuple(zip(map(plain, x), map(plain, y), strict=True)), _label(name))


def chart(
    page: Page,
    x_label: str,
    y_label: str,
    lines: Sequence[Series],
    x_guides: Sequence[Any] = (),
    y_guides: Sequence[Any] = (),
    caption: str = "",
    tabled: bool = False,
) -> str:
    """A chart of some `series`. A guide is a dashed line at a number, or at `[number, label]`."""
    if not 1 <= len(lines) <= _MOST_LINES:
        raise ValueError(f"a chart takes 1 to {_MOST_LINES} series")
    guides = _guides(x_guides), _guides(y_guides)
    return page.show(
        Chart(_label(x_label), _label(y_label), tuple(lines), *guides, _label(caption), tabled)
    )


def _guides(guides: Sequence[Any]) -> tuple[Guide, ...]:
    pairs = [guide if isinstance(guide, list) else [guide, guide] for guide in guides]
    if len(pairs) > MOST_LEAVES or not all(is_number(at) for at, _ in pairs):
        raise ValueError(f"give at most {MOST_LEAVES} guides, each a number or [number, label]")
    return tuple(Guide(plain(at), _label(label)) for at, label in pairs)


def score_chart(
    page: Page, leaves: Sequence[int], rss: Sequence[Exact], marks: Sequence[Any] = ()
) -> str:
    """The line RSS + α·leaves of each subtree, with their lower envelope; `marks` are guides."""
    if not 1 <= len(leaves) < _MOST_LINES:
        raise ValueError(f"a score chart takes 1 to {_MOST_LINES - 1} subtrees")
    path = table_path(leaves, rss)
    marked = [Fraction(guide.at) for guide in _guides(marks)]
    right = ratio(max(path[-1].alpha, *marked, 0) * 5, 4) or 1
    xs = [*(stage.alpha for stage in path), right]
    ys = [stage.rss + x * stage.leaves for stage, x in zip([*path, path[-1]], xs, strict=True)]
    top = max(ratio(ys[-1] * 5, 4), *rss) + 1  # steep lines are cut off where they cannot win
    lines = []
    for size, error in sorted(zip(leaves, rss, strict=True)):
        end = min(right, ratio(top - error, size))
        name = f"{size} {'leaf' if size == 1 else 'leaves'}"
        lines.append(series("line", [0, end], [error, error + end * size], name))
    envelope = series("envelope", xs, ys, "lowest score")
    return chart(page, "α", "RSS + α × leaves", [*lines, envelope], marks, tabled=True)
