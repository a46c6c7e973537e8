"""Limits on the work that formulas may do, so that no template can hang or fill memory."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import accumulate
from math import lcm
from time import monotonic, thread_time
from typing import Any

from msgspec import Struct

from quizgen.exact import Exact
from quizgen.irrational.digits import is_irrational

MOST_BITS = 1400  # a little over 400 digits
_SMALL = 2**29  # Python compares numbers below this the quickest
_STRUCT_UNITS = 50  # a record takes far longer to compare than a number


class FormulaError(Exception):
    """A formula is wrong or has no value. The message is a clause that says why."""


def bounded(value: Exact) -> Exact:
    """The number, as an `int` if it is whole, unless it is too long to work with."""
    if type(value) is int and -_SMALL < value < _SMALL:
        return value
    top, bottom = value.as_integer_ratio()
    if top.bit_length() > MOST_BITS or bottom.bit_length() > MOST_BITS:
        raise FormulaError("a number grows past 400 digits; use smaller numbers")
    return top if bottom == 1 else value


def has_short_sums(values: Iterable[Exact], most_bits: int = MOST_BITS) -> bool:
    """Short fractions can have a common denominator so long that adding them never ends."""
    commons = accumulate((one.denominator for one in values if not is_irrational(one)), lcm)
    return all(common.bit_length() <= most_bits for common in commons)


def allow_denominators(values: Iterable[Exact]) -> None:
    if not has_short_sums(values):
        raise FormulaError("the common denominator has over 400 digits; use simpler fractions")


class Budget:
    """What is left for one try at a question. A unit is a list item, a character or a loop turn."""

    __slots__ = ("_began", "_cpu_began", "calls", "left", "most_items", "seconds", "units")

    def __init__(self, seconds: int = 3, units: int = 500_000, most_items: int = 2_000) -> None:
        self.seconds, self.units, self.most_items = seconds, units, most_items
        self.left, self.calls = units, 0
        self._began, self._cpu_began = monotonic(), thread_time()

    def refill(self) -> None:
        self.left = self.units

    @property
    def expired(self) -> bool:
        return self._has_used(self.seconds)

    def _has_used(self, seconds: int) -> bool:
        """Of CPU time. The wall clock is never behind that, and is ten times quicker to read."""
        return monotonic() - self._began > seconds and thread_time() - self._cpu_began > seconds

    def check_time(self) -> None:
        self.calls += 1  # reading the clock costs more than most calls do
        # The redraw loop stops first, as it can name the condition that is at fault.
        if not self.calls % 8 and self._has_used(self.seconds + 1):
            raise FormulaError(f"it is still running after {self.seconds} seconds; make it simpler")

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise FormulaError(
                f"the template builds more than {self.units:,} items and characters for one "
                "question; use shorter lists and fewer loops"
            )

    def allow_items(self, count: int) -> None:
        if count > self.most_items:
            raise FormulaError(f"a list may hold at most {self.most_items:,} items; shorten it")

    def pay_for(self, value: Any) -> Any:
        """Charges for the whole of a value, so that sharing a list cannot hide its size."""
        if (kind := type(value)) is str:
            self.spend(len(value))
        elif kind is list or kind is tuple or kind is dict:
            self.allow_items(size := len(value))
            self.spend(size)
            for item in value.values() if kind is dict else value:
                if type(item) is not int:
                    self.pay_for(item)
        elif isinstance(value, Struct):
            self.spend(_STRUCT_UNITS)
        return value


_current: ContextVar[Budget] = ContextVar("budget")
current = _current.get


@contextmanager
def spending(budget: Budget) -> Iterator[Budget]:
    token = _current.set(budget)
    try:
        yield budget
    finally:
        _current.reset(token)
