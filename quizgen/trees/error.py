"""Squared error, and what a split takes off it."""

from collections.abc import Sequence
from operator import mul

from quizgen.exact import Exact, ratio, tidy


def sse(values: Sequence[Exact]) -> Exact:
    """The node error S: the sum of squared distances from the mean."""
    total = sum(values)
    return ratio(len(values) * sum(map(mul, values, values)) - total * total, len(values))


def split_gain(left: Sequence[Exact], right: Sequence[Exact]) -> Exact:
    """The gain of a split, as the parent's error less both children's."""
    return tidy(sse([*left, *right]) - sse(left) - sse(right))


def gain_from_means(left: Sequence[Exact], right: Sequence[Exact]) -> Exact:
    """The gain of a split by a second route, from the children's sizes and means."""
    gap = ratio(sum(left), len(left)) - ratio(sum(right), len(right))
    return ratio(len(left) * len(right) * gap * gap, len(left) + len(right))


def similarity(values: Sequence[Exact], lam: Exact) -> Exact:
    """XGBoost's score for a node: the squared total over rows plus λ."""
    return ratio(sum(values) ** 2, len(values) + lam)


def xgboost_gain(left: Sequence[Exact], right: Sequence[Exact], lam: Exact) -> Exact:
    """The gain that XGBoost compares with γ. It has no factor of ½, and can be negative."""
    return tidy(similarity(left, lam) + similarity(right, lam) - similarity([*left, *right], lam))
