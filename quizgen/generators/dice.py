"""One stream of random numbers for one question."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


class Redraw(Exception):
    """These numbers will not do. The message says what was wanted."""


class Dice:
    """Uses only numpy's raw bits, which unlike its distributions never change between versions."""

    def __init__(self, *labels: int | str) -> None:
        from numpy.random import PCG64, SeedSequence  # a site has the trees, but not numpy

        digest = sha256(repr([str(label) for label in labels]).encode()).digest()
        self._bits = PCG64(SeedSequence(int.from_bytes(digest)))
        self._ready: list[int] = []

    def below(self, count: int) -> int:
        if not self._ready:
            self._ready = self._bits.random_raw(32).tolist()
        return (self._ready.pop() * count) >> 64

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def weighted(self, weights: dict[Item, int]) -> Item:
        roll = self.below(sum(weights.values()))
        for item, weight in weights.items():
            roll -= weight
            if roll < 0:
                return item
        raise AssertionError("a roll is below the total weight")
