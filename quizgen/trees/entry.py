"""What trees add to the templates' vocabulary."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from quizgen.expressions.budget import allow_denominators
from quizgen.expressions.calls import functions_of
from quizgen.trees import (
    branches,
    class_trees,
    error,
    growth,
    impurity,
    pruning,
    second_routes,
    tree_figures,
    validation,
)
from quizgen.trees.binary_tree import Tree, collapse, leaf_for, nested, route, tree_from
from quizgen.trees.random_trees import MOST_LEAVES, tree_shape, with_gains, with_leaves


def _of_limited_size(make: Callable[..., Any]) -> Callable[..., Any]:
    """Pruning by hand takes time in the square of the leaves, so templates get only small trees."""

    @wraps(make)
    def limited(*arguments: Any, **named: Any) -> Any:
        made = make(*arguments, **named)
        root = getattr(made, "tree", made)
        if root.leaves > MOST_LEAVES:
            raise ValueError(f"a tree may have at most {MOST_LEAVES} leaves")
        allow_denominators(node.cost for node in root.nodes)
        return made

    return limited


FUNCTIONS = functions_of(
    *(error.gain_from_means, error.similarity, error.split_gain, error.sse, error.xgboost_gain),
    *(tree_shape, with_gains, with_leaves, _of_limited_size(tree_from)),
    *(collapse, leaf_for, nested, route),
    *(growth.candidates, _of_limited_size(growth.grow), growth.stop_early),
    *(pruning.best_subtree, pruning.pruning_path, pruning.rss_by_size, pruning.stage_at),
    *(pruning.table_path, pruning.weakest_links, validation.smallest_within),
    *(validation.leaf_predictions, validation.refitted_mse, validation.squared_misses),
    *(branches.gain_limits, branches.judged_with, branches.leaf_shifts, branches.splits_beyond),
    *(branches.whole_gaps, second_routes.thresholds_by_trial, second_routes.wins_somewhere),
    second_routes.held_out_mse,
    *(impurity.gini_gain, impurity.gini_index, impurity.majority, impurity.misclassified),
    *(impurity.pooled, class_trees.counts_saving, class_trees.friendly_splits),
    class_trees.with_counts,
    *(tree_figures.partition, tree_figures.score_chart, tree_figures.tree_figure),
)
AS_GIVEN = {Tree: nested}
