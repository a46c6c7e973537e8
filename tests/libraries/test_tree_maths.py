"""Growth and pruning beside the real libraries, on data with no ties and off every boundary."""

import random
import re
from fractions import Fraction
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from quizgen.trees.growth import grow
from quizgen.trees.pruning import best_subtree, pruning_path
from tests.outside import boosting_library


def problems(count):
    dice = random.Random(count)
    while count:
        y = [dice.randint(-20, 20) for _ in range(dice.randint(4, 10))]
        gamma = Fraction(dice.randint(0, 400), 10) + Fraction(1, 97)
        controls = {
            "min_leaf": dice.randint(1, 2),
            "gamma": gamma,
            "max_leaves": dice.randint(2, 8),
        }
        growth = grow(y, **controls)
        clear = all(abs(r.best.gain - gamma) > gamma / 100 for r in growth.regions if r.best)
        if clear and not growth.tied and not grow(y).tied:
            count -= 1
            yield np.arange(1.0, len(y) + 1).reshape(-1, 1), y, controls, growth.tree


def sizes(leaf_of_each_row):
    return [len(list(rows)) for _, rows in groupby(np.ravel(leaf_of_each_row))]


def our_sizes(tree):
    return [tip.rows for tip in tree.tips]


def test_growth_matches_scikit_learn():
    for x, y, controls, tree in problems(300):
        model = DecisionTreeRegressor(
            min_samples_leaf=controls["min_leaf"],
            min_impurity_decrease=float(controls["gamma"] / len(y)),
            max_leaf_nodes=controls["max_leaves"],
            random_state=0,
        )
        assert sizes(model.fit(x, y).apply(x)) == our_sizes(tree), (y, controls)


def test_pruning_matches_scikit_learn_with_alpha_divided_by_the_rows():
    for x, y, _, _ in problems(100):
        tree = grow(y).tree
        alphas = [stage.alpha for stage in pruning_path(tree)]
        theirs = DecisionTreeRegressor(random_state=0).cost_complexity_pruning_path(x, y).ccp_alphas
        distinct = sorted({round(value * len(y), 7) for value in theirs})
        assert distinct == pytest.approx([float(alpha) for alpha in alphas], rel=1e-4)
        for low, high in pairwise([*alphas, alphas[-1] + 2]):
            alpha = Fraction(low + high) / 2
            model = DecisionTreeRegressor(ccp_alpha=float(alpha / len(y)), random_state=0)
            assert sizes(model.fit(x, y).apply(x)) == our_sizes(best_subtree(tree, alpha)), y


def also_set(library):
    """The further settings that the manual gives, so that the tests use no others."""
    page = (Path(__file__).parents[2] / "docs" / "conventions.md").read_text(encoding="utf-8")
    cell = re.search(rf"^\| {library} \|.*\|(.*)\|$", page, re.MULTILINE)[1]
    return dict(re.findall(r"`(\w+)=(\w+)`", cell))


def xgboost_leaves(x, y, **settings):
    xgboost = boosting_library("xgboost")
    data = xgboost.DMatrix(x, label=y, nthread=1)
    model = xgboost.train({"nthread": 1} | settings, data, 1)
    return sizes(model.predict(data, pred_leaf=True))


def test_growth_matches_xgboost():
    also = also_set("XGBoost")
    for x, y, controls, tree in problems(100):
        settings = {
            "max_leaves": controls["max_leaves"],
            "min_child_weight": controls["min_leaf"],
            "gamma": float(controls["gamma"]),
        }
        assert xgboost_leaves(x, y, **also, **settings) == our_sizes(tree), (y, controls)


def test_xgboost_exact_method_keeps_a_weak_split_above_a_strong_one():
    x, y = np.arange(4.0).reshape(-1, 1), [0, 0, 12, 0]
    assert len(xgboost_leaves(x, y, tree_method="exact", gamma=60, reg_lambda=0)) == 3
    leaves = xgboost_leaves(x, y, tree_method="hist", gamma=60, reg_lambda=0)
    assert len(leaves) == grow(y, gamma=60).tree.leaves


def lightgbm_leaves(x, y, min_leaf, gamma, max_leaves):
    lightgbm = boosting_library("lightgbm")
    controls = {"min_data_in_leaf": min_leaf, "min_gain_to_split": float(gamma)}
    settings = also_set("LightGBM") | controls | {"num_leaves": max_leaves}
    settings |= {"num_threads": 1, "verbose": -1}
    model = lightgbm.train(settings, lightgbm.Dataset(x, np.array(y, float), params=settings), 1)
    return sizes(model.predict(x, pred_leaf=True, num_threads=1))


def test_growth_matches_lightgbm():
    for x, y, controls, tree in problems(100):
        assert lightgbm_leaves(x, y, **controls) == our_sizes(tree), (y, controls)


def test_lightgbm_refuses_a_gain_equal_to_gamma():
    x, y = np.arange(6.0).reshape(-1, 1), [1, 1, 1, 5, 5, 5]
    assert lightgbm_leaves(x, y, 1, 23.9, 2) == [3, 3]
    assert lightgbm_leaves(x, y, 1, 24, 2) == [6]
