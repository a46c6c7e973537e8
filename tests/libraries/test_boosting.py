"""The boosting bank's keys against scikit-learn and XGBoost."""

import math
from fractions import Fraction

import numpy
import pytest
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingRegressor

import quizgen
from tests.keys.by_hand import draws, keys, numbers
from tests.outside import boosting_library


def floats(key):
    return [float(Fraction(one)) for one in key.split(",")]


def boosted(x, y, given, rate, rounds, start=None):
    model = GradientBoostingRegressor(
        learning_rate=float(rate),
        n_estimators=rounds,
        max_depth=None,
        max_leaf_nodes=2,
        min_samples_leaf=int(given["min_leaf"]),
        min_impurity_decrease=float(given["gamma"]) / len(y) - 1e-9,
        init=start,
    )
    return model.fit(x, y).predict(x)


def test_one_round_matches_scikit_learn():
    for question in draws("boost-round", 40):
        given = numbers(question.given)
        x = [[0]] * len(given["first"]) + [[1]] * len(given["second"])
        y = numpy.array(given["first"] + given["second"], float)
        found = boosted(x, y, given, given["rate"], 1, "zero" if given["start"] == "zero" else None)
        assert floats(keys(question)["predictions"]) == pytest.approx([found[0], found[-1]])
        assert floats(keys(question)["rss"]) == pytest.approx([sum((y - found) ** 2)])


def test_two_rounds_match_scikit_learn_and_xgboost():
    xgboost = boosting_library("xgboost")
    for question in draws("boost-two-rounds", 30):
        given = numbers(question.given)
        x, y = numpy.array(given["x"], float)[:, None], numpy.array(given["y"], float)
        wanted = pytest.approx(floats(keys(question)["predictions"]), abs=1e-4)
        assert boosted(x, y, given, 0.5, 2) == wanted
        model = xgboost.XGBRegressor(
            n_estimators=2,
            learning_rate=0.5,
            max_depth=1,
            reg_lambda=0,
            gamma=float(given["gamma"]) - 1e-3,
            min_child_weight=int(given["min_leaf"]),
            tree_method="exact",
            n_jobs=1,
        )
        assert model.fit(x, y).predict(x) == wanted


def test_adaboosts_error_and_vote_match_scikit_learn():
    """The stump's own output is the only predictor, so the library has to choose that stump."""
    compared = 0
    for question in draws("adaboost-round", 60):
        given = numbers(question.given)
        x = [[label == given["said"][0]] for label in given["said"]]
        weights = numpy.array(given["weights"], float)
        model = AdaBoostClassifier(n_estimators=1).fit(x, given["truth"], sample_weight=weights)
        if list(model.predict(x)) != given["said"]:
            continue  # one of its leaves has a majority of the other class
        compared += 1
        vote = model.estimator_weights_[0] / (2 if given["halved"] == "yes" else 1)
        assert math.isclose(floats(keys(question)["error"])[0], model.estimator_errors_[0])
        assert quizgen.mark(question, {"vote": f"{vote:.6f}"})["vote"].verdict == "correct"
    assert compared >= 30
