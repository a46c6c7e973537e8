"""`quizgen solve`."""

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from quizgen.cli.flags import JsonOption
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.trees.solve.problems import SolvedProblem

solve = typer.Typer(
    help="Show the full working for your own numbers.\n\nNumbers may be decimals or fractions. "
    "Separate a list with commas, or give @FILE to read it from a file.",
    no_args_is_help=True,
)


def _list(*names: str, of: str) -> Any:
    return typer.Option(*names, metavar="LIST", help=of)


Gamma = Annotated[str | None, typer.Option(metavar="G", help="The least gain that a split needs.")]
MinLeaf = Annotated[int, typer.Option(min=1, metavar="M", help="The fewest rows in a child.")]
Alpha = Annotated[str | None, typer.Option(metavar="A", help="Say which subtree wins at this α.")]
Rows = Annotated[
    int | None, typer.Option("--n", min=1, metavar="N", help="Training rows, for ccp_alpha.")
]
ImpurityOption = Annotated[
    Literal["gini", "entropy", "error"] | None,
    typer.Option(case_sensitive=False, help="For classes. Default: gini. Entropy is in bits."),
]
Leaves = Annotated[str, _list(of="Each tree's number of leaves.")]


@solve.command()
def split(
    left: Annotated[str | None, _list(of="The left child's residuals.")] = None,
    right: Annotated[str | None, _list(of="The right child's residuals.")] = None,
    left_classes: Annotated[str | None, _list(of="Or its number of rows in each class.")] = None,
    right_classes: Annotated[str | None, _list(of="The same for the right child.")] = None,
    impurity: ImpurityOption = None,
    gamma: Gamma = None,
    min_leaf: MinLeaf = 1,
    lam: Annotated[
        str | None,
        typer.Option("--lambda", metavar="L", help="Compute XGBoost's gain, with this λ."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The gain of one split, and whether it is allowed."""
    from quizgen.trees.solve import class_inputs, class_problems, inputs, problems

    least_gain, penalty = inputs.setting("--gamma", gamma), inputs.setting("--lambda", lam)
    if left is not None and right is not None and not (left_classes or right_classes or impurity):
        lefts, rights = inputs.numbers("--left", left), inputs.numbers("--right", right)
        solution = problems.solve_split(lefts, rights, least_gain, min_leaf, penalty)
    elif left_classes is not None and right_classes is not None and not (left or right or lam):
        counts, measure = class_inputs.class_counts(left_classes, right_classes), impurity or "gini"
        solution = class_problems.solve_class_split(*counts, measure, least_gain, min_leaf)
    else:
        raise QuizgenError(
            "For numbers, give --left and --right, with --lambda if you want it. For classes, give "
            "--left-classes and --right-classes, as in --left-classes=3,1 --right-classes=1,3, "
            "with --impurity if you want it."
        )
    _show(solution, as_json)


@solve.command()
def grow(
    y: Annotated[str, _list("--y", of="The targets, residuals or class labels.")],
    x: Annotated[str | None, _list("--x", of="The predictor. Default: 1, 2, 3...")] = None,
    impurity: ImpurityOption = None,
    gamma: Gamma = None,
    min_leaf: MinLeaf = 1,
    max_leaves: Annotated[
        int | None, typer.Option(min=1, metavar="L", help="The leaf cap.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Grow a tree best first on one predictor, then prune it."""
    from quizgen.trees.solve import class_inputs, class_problems, inputs, problems

    y = inputs.contents("--y", y)  # a pipe can be read only once
    labels = class_inputs.labels("--y", y, are_classes=impurity is not None)
    targets: list[Any] = labels or inputs.numbers("--y", y)
    places = None if x is None else inputs.numbers("--x", x)
    inputs.same_length(y=targets, x=places or targets)
    controls = inputs.setting("--gamma", gamma) or 0, min_leaf, max_leaves
    if labels:
        solution = class_problems.solve_class_grow(labels, places, impurity or "gini", *controls)
    else:
        solution = problems.solve_grow(targets, places, *controls)
    _show(solution, as_json)


@solve.command()
def prune(
    tree: Annotated[
        str, typer.Option("--tree", metavar="TREE", help="[cost, left, right]; a leaf is [cost].")
    ],
    alpha: Alpha = None,
    rows: Rows = None,
    as_json: JsonOption = False,
) -> None:
    """Weakest-link pruning of a tree."""
    from quizgen.trees.solve import inputs, problems

    root = inputs.tree("--tree", tree)
    _show(problems.solve_prune(root, inputs.setting("--alpha", alpha), rows), as_json)


@solve.command()
def subtrees(
    leaves: Leaves,
    rss: Annotated[str, _list(of="Each subtree's training RSS.")],
    alpha: Alpha = None,
    rows: Rows = None,
    as_json: JsonOption = False,
) -> None:
    """Which subtree of a table wins at each α."""
    from quizgen.trees.solve import inputs, problems

    sizes, errors = inputs.counts("--leaves", leaves), inputs.numbers("--rss", rss, least=0)
    inputs.same_length(leaves=sizes, rss=errors)
    _show(problems.solve_subtrees(sizes, errors, inputs.setting("--alpha", alpha), rows), as_json)


@solve.command()
def choose(
    leaves: Leaves,
    error: Annotated[str, _list(of="Each tree's validation or cross-validation error.")],
    se: Annotated[str | None, _list(of="Each tree's standard error, or only the best's.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Choose a tree by held-out error, and by the one-standard-error rule."""
    from quizgen.trees.solve import inputs, problems

    sizes, errors = inputs.counts("--leaves", leaves), inputs.numbers("--error", error, least=0)
    ses = None if se is None else inputs.numbers("--se", se, least=0)
    inputs.same_length(leaves=sizes, error=errors)
    if ses and len(ses) > 1:
        inputs.same_length(leaves=sizes, se=ses)
    _show(problems.solve_choose(sizes, errors, ses), as_json)


def _show(solution: "SolvedProblem", as_json: bool) -> None:
    if as_json:
        print(json.dumps(solution.results))
        return
    from quizgen.cli.screen import Screen
    from quizgen.trees.solve.working import worded

    Screen().prose(*worded(solution))
