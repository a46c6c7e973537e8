"""How mixed a node's classes are, from the number of rows in each class."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from quizgen.exact import Exact, ratio
from quizgen.trees.bits import Bits

Impurity = Literal["gini", "entropy", "error"]


def misclassified(counts: Sequence[int]) -> int:
    """The rows outside the largest class, which a leaf gets wrong."""
    return _rows(counts) - max(counts)


def majority(counts: Sequence[int]) -> int | None:
    """The position of the largest class, or none if two tie."""
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def pooled(groups: Sequence[Sequence[int]]) -> list[int]:
    """The class counts of several nodes together."""
    if len(set(map(len, groups))) != 1:
        raise ValueError("every node needs a count for each class")
    return [sum(counts) for counts in zip(*groups, strict=True)]


def gini_index(counts: Sequence[int]) -> Exact:
    """One less the sum of the classes' squared shares."""
    square = _rows(counts) ** 2
    return ratio(square - sum(count * count for count in counts), square)


def gini_gain(left: Sequence[int], right: Sequence[int]) -> Exact:
    """A split's Gini gain by a second route, from the gaps between the children's shares."""
    m, n = _rows(left), _rows(right)
    gaps = sum((a * n - b * m) ** 2 for a, b in zip(left, right, strict=True))
    return ratio(gaps, m * n * (m + n) ** 2)


def total_impurity(counts: Sequence[int], impurity: Impurity) -> Any:
    """Rows × impurity, which is to classes what S is to numbers: `Bits` for entropy, or exact."""
    if impurity == "entropy":  # log₂ of nⁿ/Πcᶜ
        return _self_power(sum(counts)) - sum(map(_self_power, counts), Bits({}))
    return sum(counts) * gini_index(counts) if impurity == "gini" else misclassified(counts)


def impurity_of(counts: Sequence[int], impurity: Impurity) -> Any:
    return total_impurity(counts, impurity) * Fraction(1, sum(counts))


@lru_cache(4096)
def _self_power(count: int) -> Bits:
    return Bits.log2(count) * count


def _rows(counts: Sequence[int]) -> int:
    if not any(counts) or min(counts) < 0:
        raise ValueError("class counts must be 0 or more, and not all 0")
    return sum(counts)
