"""Which numbers are friendly enough to work with by hand."""

from msgspec import Struct

from quizgen.exact import Exact
from quizgen.irrational.digits import is_irrational


class Bounds(Struct, frozen=True):
    """A number is friendly if it has few decimal places or a small denominator, and is not big."""

    places: int
    denominator: int = 1
    largest: int = 1000

    def allow(self, value: Exact) -> bool:
        top, bottom = value.as_integer_ratio()
        if is_irrational(value) or 10**self.places % bottom == 0:  # a root needs a calculator
            return abs(top) <= self.largest * bottom
        return bottom <= self.denominator and abs(top) <= self.largest  # 3721/12 is not friendly

    def __str__(self) -> str:
        short = f"at most {self.places} decimal places"
        short = {0: "whole", 1: "at most 1 decimal place"}.get(self.places, short)
        fraction = f" or a denominator up to {self.denominator}" if self.denominator > 1 else ""
        return f"{short}{fraction}, and at most {self.largest:,}"


LEVEL_BOUNDS = {1: Bounds(0), 2: Bounds(1), 3: Bounds(2), 4: Bounds(2, 6), 5: Bounds(2, 12)}
