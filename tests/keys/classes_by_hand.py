"""Impurities from their definitions. Nothing here uses quizgen's own maths."""

import math
from fractions import Fraction


def shares(counts):
    return [Fraction(count) / sum(counts) for count in counts if count]


IMPURITY = {
    "error": lambda counts: 1 - max(shares(counts)),
    "gini": lambda counts: 1 - sum(p * p for p in shares(counts)),
    "entropy": lambda counts: -sum(p * math.log2(p) for p in shares(counts)),
}


def together(*groups):
    return [sum(counts) for counts in zip(*groups, strict=True)]


def weighted(measure, *groups):
    return sum(sum(one) * IMPURITY[measure](one) for one in groups) / sum(together(*groups))


def gain(measure, left, right):
    return IMPURITY[measure](together(left, right)) - weighted(measure, left, right)


def wrong(counts):
    return sum(counts) - max(counts)


def decimal(key):
    """The value of a key, which may have logarithms."""
    return eval(key.replace("^", "**"), {"log2": math.log2, "ln": math.log})
