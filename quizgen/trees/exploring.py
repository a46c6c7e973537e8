"""Things to move: what a tree looks like at each setting of α, or of the three controls."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from quizgen.authoring.wording.figures import Page, chart, series
from quizgen.exact import Exact, plain, ratio
from quizgen.expressions.budget import Budget, spending
from quizgen.figure import Figure
from quizgen.trees.binary_tree import Tree
from quizgen.trees.growth import Region, Split, grow
from quizgen.trees.pruning import best_subtree, pruning_path
from quizgen.trees.tree_figures import counted_leaves, score_chart, tree_figure
from quizgen.trees.validation import leaf_predictions, squared_misses

# Invented. The response has three true levels, and the rest of what a tree can find is noise.
_DOSES = list(range(1, 13))
_TRAINING = [20, 22, 18, 20, 27, 26, 29, 30, 23, 21, 27, 25]
_VALIDATION = [19, 20, 22, 20, 27, 28, 29, 27, 25, 24, 22, 24]
_FULL_SIZE = 6


class Slider(NamedTuple):
    name: str
    label: str
    least: int
    most: int
    start: int


class Scene(NamedTuple):
    """All of it is prose."""

    verdict: str
    panels: dict[str, str]  # by title
    figures: dict[str, Figure]


class Experiment(NamedTuple):
    title: str
    introduction: str
    sliders: tuple[Slider, ...]
    show: Callable[..., Scene]  # takes each slider's value, by its name

    def scene(self, **values: int) -> Scene:
        with spending(Budget()):
            return self.show(**values)


def pruned(alpha: int) -> Scene:
    page, full = Page({}), _full_tree()
    path, tree = pruning_path(full), best_subtree(full, alpha)
    errors = [_validation_error(best_subtree(full, stage.alpha)) for stage in path]
    error = _validation_error(tree)
    best = path[errors.index(min(errors))].leaves
    if tree.leaves == best:
        fit = "the lowest there is: this is the tree to choose"
    elif tree.leaves > best:
        fit = "so it is still fitting noise. Raise the fee"
    else:
        fit = "so it has lost a real pattern. Lower the fee"
    total = tree.rss + alpha * tree.leaves
    score = rf"{plain(tree.rss)} + {alpha} \times {tree.leaves} = {plain(total)}"
    later = [stage.alpha for stage in path if stage.alpha > alpha]
    cut = [name for name in tree.tip_names if name in full.split_names]
    marks = [[alpha, f"α = {alpha}"]]
    curve = series("steps", [stage.alpha for stage in path], errors, "validation RSS")
    dot = series("points", [alpha], [error], "this tree")
    leaves, rss = [stage.leaves for stage in path], [stage.rss for stage in path]
    return Scene(
        f"**{counted_leaves(tree.leaves)}** {'win' if tree.children else 'wins'}, "
        f"with the score ${score}$. Its validation RSS is {plain(error)}, {fit}.",
        {
            "The tree": tree_figure(page, full, ("threshold", "mean"), cut)
            + (f"The next cut comes at $\\alpha = {plain(later[0])}$." if later else ""),
            "What it predicts": _fit(page, tree),
            "Each subtree's score": score_chart(page, leaves, rss, marks)
            + "Each leaf makes a line steeper. The lowest line wins.",
            "On new patients": chart(page, "α", "RSS", [curve, dot], marks)
            + "These twelve other patients played no part in growing the tree.",
        },
        page.figures,
    )


def controlled(min_leaf: int, gamma: int, cap: int) -> Scene:
    page = Page({})
    growth = grow(_TRAINING, _DOSES, min_leaf, gamma, cap)
    tree, ends = growth.tree, set(growth.regions) - set(growth.steps)
    reasons = [
        f"- {_doses(region)}: {_why_a_leaf(region, min_leaf, gamma)}."
        for region in sorted(ends, key=lambda region: region.start)
    ]
    return Scene(
        f"The tree has **{counted_leaves(tree.leaves)}**. "
        f"Its training RSS is {_rounded(tree.rss)}, and its "
        f"RSS on new patients is {_rounded(_validation_error(tree))}.",
        {
            "What it predicts": _fit(page, tree),
            "The tree": tree_figure(page, tree, ("threshold", "rows", "gain")),
            "Why each leaf is not split": "\n".join(reasons),
        },
        page.figures,
    )


def _why_a_leaf(region: Region[Split], min_leaf: int, gamma: int) -> str:
    if region.rows == 1:
        return "one row cannot be split"
    if not region.best:
        return f"**minimum leaf size**, as {region.rows} rows cannot make two leaves of {min_leaf}"
    if not region.best.gain:
        return "no split would lower the error"
    gain = _rounded(region.best.gain)
    if region.best.gain < gamma:
        return f"**minimum gain**, as its best split gains {gain}, which is below {gamma}"
    return f"**leaf cap**, though its best split would gain {gain}"


@cache
def _full_tree() -> Tree:
    return grow(_TRAINING, _DOSES, max_leaves=_FULL_SIZE).tree


def _validation_error(tree: Tree) -> Exact:
    return sum(squared_misses(_VALIDATION, leaf_predictions(tree, _DOSES)))


def _fit(page: Page, tree: Tree) -> str:
    edges = [ratio(2 * dose + side, 2) for dose in _DOSES for side in (-1, 1)]
    levels = [mean for mean in leaf_predictions(tree, _DOSES) for _ in range(2)]
    predictions = series("envelope", edges, levels, "prediction")
    rows = series("points", _DOSES, _TRAINING, "patients")
    return chart(page, "dose x", "response", [rows, predictions])


def _doses(region: Region[Split]) -> str:
    first, last = _DOSES[region.start], _DOSES[region.stop - 1]
    return f"Dose {first}" if first == last else f"Doses {first} to {last}"


def _rounded(value: Exact) -> str:
    return plain(value) if 100 % value.denominator == 0 else f"about {float(value):.2f}"


_SETTING = "Twelve patients each had a different dose, and a tree predicts their response."
EXPERIMENTS = {
    "alpha": Experiment(
        "Prune a tree",
        f"{_SETTING} Pruning charges a fee of $\\alpha$ for each leaf, and keeps the subtree "
        "whose RSS (its total squared error) plus fees is lowest. Raise the fee, and watch.",
        (Slider("alpha", "The fee for a leaf, α", 0, 96, 0),),
        pruned,
    ),
    "controls": Experiment(
        "Stop a tree early",
        f"{_SETTING} It always makes the split that gains most, that is, lowers the squared error "
        "most, until one of three controls stops it. Tighten one at a time.",
        (
            Slider("min_leaf", "Minimum leaf size, in rows", 1, 7, 1),
            Slider("gamma", "Minimum gain, γ", 0, 100, 0),
            Slider("cap", "Leaf cap", 1, 8, 8),
        ),
        controlled,
    ),
}
