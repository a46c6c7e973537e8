"""Growth by impurity, and the keys of the bank `classification`, tried in scikit-learn."""

from random import Random

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from quizgen.trees.class_growth import ClassRows
from quizgen.trees.growth import grown
from tests.keys.by_hand import chosen, draws, keys, numbers
from tests.keys.classes_by_hand import decimal


def rows_of(groups):
    """Rows whose one predictor is the number of their group of class counts."""
    rows = [
        (at, c)
        for at, group in enumerate(groups)
        for c, n in enumerate(group)
        for _ in range(int(n))
    ]
    return np.array([[at] for at, _ in rows]), [c for _, c in rows]


def stump(groups, criterion="gini"):
    return DecisionTreeClassifier(criterion=criterion, max_depth=1).fit(*rows_of(groups))


def root_gain(model):
    tree = model.tree_
    if tree.node_count == 1:
        return 0
    return tree.impurity[0] - tree.impurity[1:] @ tree.n_node_samples[1:] / tree.n_node_samples[0]


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_growth_makes_the_same_splits(criterion):
    chance, compared = Random(1), 0
    for _ in range(150):
        size = chance.choice([8, 15, 40, 300])
        x = [chance.randrange(3 * size) for _ in range(size)]
        y = chance.choices("abcd"[: chance.randint(2, 4)], k=size)
        least, cap = chance.randint(1, 3), chance.randint(2, 5)
        growth = grown(ClassRows(y, x, criterion), least, 0, cap)
        if growth.tied or growth.tree.leaves < cap:  # scikit-learn also makes splits of no gain
            continue
        model = DecisionTreeClassifier(
            criterion=criterion, min_samples_leaf=least, max_leaf_nodes=cap
        )
        fitted = model.fit(np.reshape(x, (-1, 1)), y).tree_
        assert sorted(fitted.threshold[fitted.feature == 0]) == sorted(growth.thresholds)
        assert sum(model.predict(np.reshape(x, (-1, 1))) != np.array(y)) == growth.tree.rss
        compared += 1
    assert compared > 60


def test_node_impurity():
    for question in draws("node-impurity", 40):
        counts, key = numbers(question.given["counts"]), keys(question)
        for criterion in ("gini", "entropy"):
            impurity = stump([counts], criterion).tree_.impurity[0]
            assert decimal(key[criterion]) == pytest.approx(impurity)
        assert decimal(key["error"]) == pytest.approx(1 - stump([counts]).score(*rows_of([counts])))


def test_impurity_gain():
    for question in draws("impurity-gain", 60):
        given = numbers(question.given)
        sides, measure = [given["left"], given["right"]], given["measure"]
        if measure == "error":
            expected = stump(sides).score(*rows_of(sides))
            expected -= np.sum(sides, axis=0).max() / np.sum(sides)
        else:
            expected = root_gain(stump(sides, measure))
        assert decimal(keys(question)["gain"]) == pytest.approx(float(expected))


def test_error_blind():
    for question in draws("error-blind", 40):
        splits, key = numbers(question.given["splits"]), keys(question)
        gains = [root_gain(stump(sides)) for sides in splits]
        assert list(map(decimal, key["gains"].split(", "))) == pytest.approx(gains)
        for sides in splits:
            x, y = rows_of(sides)
            assert sum(stump(sides).predict(x) != y) == int(key["errors"])


def test_best_class_split():
    for question in draws("best-class-split", 60):
        given = question.given
        x = [
            [int(at), flag in (True, "yes")]
            for at, flag in zip(given["x"], given["flags"], strict=True)
        ]
        model = DecisionTreeClassifier(max_depth=1, min_samples_leaf=int(given["min_leaf"]))
        tree = model.fit(x, given["y"]).tree_
        (picked,) = chosen(question.parts[0])
        assert picked.endswith("= yes" if tree.feature[0] else f"≤ {tree.threshold[0]}")
        assert decimal(keys(question)["gain"]) == pytest.approx(root_gain(model))


def test_class_scales():
    compared = 0
    for question in draws("class-scales", 60):
        given = numbers(question.given)
        x, y = rows_of(given["leaves"])
        model = DecisionTreeClassifier().fit(x, y)
        if model.tree_.threshold[0] != len(given["shape"][1]) // 2 + 0.5:
            continue  # in this order of the leaves, it grows another tree
        first = model.cost_complexity_pruning_path(x, y).ccp_alphas[1]
        assert decimal(keys(question)["ccp_alpha"]) == pytest.approx(first)
        compared += 1
    assert compared > 40
