"""Every function that a template may call. A new algorithm joins by being listed here."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from quizgen.authoring.wording import display, figures
from quizgen.authoring.wording.printing import joined_text
from quizgen.expressions.basics import BASICS
from quizgen.expressions.budget import allow_denominators
from quizgen.expressions.calls import Function, functions_of
from quizgen.expressions.compiler import Language
from quizgen.expressions.operators import is_number
from quizgen.generators import algebra, numbers
from quizgen.generators import trees as random_trees
from quizgen.generators.friendly import Bounds
from quizgen.trees import error, growth, pruning, tree, validation


def friendly(bounds: Bounds, *values: Any) -> bool:
    """Whether every number, in lists too, is within the template's bounds."""
    return all(
        friendly(bounds, *value) if isinstance(value, list) else bounds.allow(value)
        for value in values
        if is_number(value) or isinstance(value, list)
    )


def _of_limited_size(make: Callable[..., Any]) -> Callable[..., Any]:
    """Pruning by hand takes time in the square of the leaves, so templates get only small trees."""

    @wraps(make)
    def limited(*arguments: Any, **named: Any) -> Any:
        made = make(*arguments, **named)
        root = getattr(made, "tree", made)
        if root.leaves > random_trees.MOST_LEAVES:
            raise ValueError(f"a tree may have at most {random_trees.MOST_LEAVES} leaves")
        allow_denominators(node.cost for node in root.nodes)
        return made

    return limited


GROUPS: dict[str, dict[str, Function]] = {
    "Arithmetic and lists": BASICS | functions_of(friendly),
    "Random numbers": functions_of(
        *(numbers.between, numbers.chance, numbers.means_around, numbers.pick, numbers.sample),
        *(numbers.shares, numbers.shuffled, numbers.with_mean),
    ),
    "Layout": functions_of(
        *(display.added, display.fixed, display.frac, display.interval, display.join),
        *(display.plural, display.quotient, display.short, display.squares, display.table),
        display.versus,
    ),
    "Figures": functions_of(
        figures.chart, figures.score_chart, figures.series, figures.tree_figure
    ),
    "Squared error": functions_of(
        error.gain_from_means, error.similarity, error.split_gain, error.sse, error.xgboost_gain
    ),
    "Trees": functions_of(
        *(random_trees.tree_shape, random_trees.with_gains, random_trees.with_leaves),
        *(tree.collapse, tree.leaf_for, tree.nested, tree.route, _of_limited_size(tree.tree_from)),
        *(growth.candidates, _of_limited_size(growth.grow), growth.stop_early),
    ),
    "Pruning": functions_of(
        *(pruning.best_subtree, pruning.pruning_path, pruning.rss_by_size, pruning.stage_at),
        *(pruning.table_path, pruning.weakest_links, validation.smallest_within),
    ),
}

LANGUAGE = Language(
    {name: function for group in GROUPS.values() for name, function in group.items()},
    _text=joined_text,
    _solve=algebra.solve,
)
