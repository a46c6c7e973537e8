"""Random numbers and lists, for any subject."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Any

from quizgen.exact import Exact, plain, tidy
from quizgen.generators.dice import Dice, Redraw


def between(dice: Dice, low: Exact, high: Exact, step: Exact = 1) -> Exact:
    """A multiple of `step` from `low` to `high`, both included."""
    if step <= 0:
        raise ValueError("the step must be above 0")
    first, last = -(-low // step), high // step
    if first > last:
        cure = "put the smaller bound first" if low > high else "give between() a smaller step"
        raise Redraw(f"a multiple of {plain(step)} from {plain(low)} to {plain(high)} ({cure})")
    return tidy((first + dice.below(last - first + 1)) * step)


def pick(dice: Dice, items: Sequence[Any]) -> Any:
    """One of the items."""
    if not items:
        raise Redraw("a list with something to pick")
    return dice.pick(items)


def sample(dice: Dice, items: Sequence[Any], size: int) -> list[Any]:
    """So many of the items, none twice, in random order."""
    if not 0 <= size <= len(items):
        raise Redraw(f"a list with {size} items to sample")
    left = list(items)
    return [left.pop(dice.below(len(left))) for _ in range(size)]


def shuffled(dice: Dice, items: Sequence[Any]) -> list[Any]:
    """The items in random order."""
    return dice.shuffled(items)


def chance(dice: Dice, probability: Exact) -> bool:
    """Yes with this probability."""
    if not 0 <= probability <= 1:
        raise ValueError("a probability is from 0 to 1, as in chance(0.5)")
    return dice.below(probability.denominator) < probability.numerator


def with_mean(dice: Dice, mean: Exact, size: int, spread: int = 3) -> list[int]:
    """Whole numbers with exactly this mean, each within `spread` of it."""
    total = tidy(mean * size)
    low, high = ceil(mean) - spread, floor(mean) + spread
    if type(total) is not int or size < 1 or low > high:
        raise Redraw(f"{size} whole numbers with a mean of {mean}")
    values: list[int] = []
    for after in reversed(range(size)):  # each leaves a total that the rest can still reach
        least, most = max(low, total - after * high), min(high, total - after * low)
        values.append(least + dice.below(most - least + 1))
        total -= values[-1]
    return dice.shuffled(values)


def shares(dice: Dice, total: int, size: int, least: int = 1) -> list[int]:
    """So many whole numbers, each at least `least`, that add up to `total`."""
    spare = total - size * least
    if spare < 0 or size < 1:
        raise Redraw(f"{size} numbers of at least {least} that add up to {total}")
    cuts = [0, *sorted(dice.below(spare + 1) for _ in range(size - 1)), spare]
    return [least + cuts[at + 1] - cuts[at] for at in range(size)]


def means_around(
    dice: Dice, mean: Exact, left_size: int, right_size: int, widest: int = 8
) -> list[Exact]:
    """Two whole means, 1 to `widest` apart, that groups of these sizes pool to `mean`."""
    if not (choices := _pooling_to(mean, left_size, right_size, widest)):
        raise Redraw(f"whole means that pool to {mean}")
    return list(dice.pick(choices))


@lru_cache(256)
def _pooling_to(mean: Exact, left_size: int, right_size: int, widest: int) -> list[tuple[int, int]]:
    size = left_size + right_size
    top, bottom = mean.as_integer_ratio()
    # The left mean is mean + gap × right_size / size.
    lefts = [
        (gap, *divmod(top * size + gap * right_size * bottom, size * bottom))
        for gap in range(-widest, widest + 1)
    ]
    return [(left, left - gap) for gap, left, rest in lefts if gap and not rest]
