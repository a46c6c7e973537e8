"""The decimals that a platform's box accepts for an exact value. It reads no fractions."""

from typing import NamedTuple

from quizgen.exact import Exact, fixed, ratio, rounded_units

# Values are kept to three more places than the student is asked for.
_SPARE_PLACES = 3
_UNIT: int = 10**_SPARE_PLACES
_HALF = _UNIT // 2
_SECOND_ROUNDING = _UNIT // 20
# Moodle holds a key as a float, and widens a tolerance by the 14th digit.
_MOST_UNITS: int = 10**12 * _UNIT


class Window(NamedTuple):
    """`centre ± reach`, in thousandths of the last place that is asked for."""

    centre: int
    reach: int
    places: int

    @property
    def fits_a_float(self) -> bool:
        return abs(self.centre) < _MOST_UNITS

    @property
    def value(self) -> Exact:
        return ratio(self.centre, _UNIT * 10**self.places)

    def written(self, units: int) -> str:
        places = self.places + _SPARE_PLACES
        whole, part = divmod(abs(units), 10**places)
        return f"{'-' if units < 0 else ''}{whole}.{part:0{places}}".rstrip("0").rstrip(".")

    @property
    def breadth(self) -> int:
        """In units of the last place that is asked for."""
        return 2 * self.reach // _UNIT

    def decimals(self) -> list[str]:
        """Those inside it that have just the stated places, the nearest first."""
        low, high = -((self.reach - self.centre) // _UNIT), (self.centre + self.reach) // _UNIT
        inside = sorted(range(low, high + 1), key=lambda units: abs(units * _UNIT - self.centre))
        return [fixed(ratio(units, 10**self.places), self.places) for units in inside]

    def admits(self, other: "Window") -> bool:
        """Whether the other value could score here, typed exactly or rounded as asked."""
        gap = abs(other.centre - self.centre)
        if not self.reach or gap > self.reach + 2 * _UNIT:
            return gap == 0
        if gap <= self.reach + _SECOND_ROUNDING:
            return True
        roundings = ((other.centre + half) // _UNIT * _UNIT for half in (_HALF - 1, _HALF))
        return any(abs(rounded - self.centre) <= self.reach for rounded in roundings)


def window(value: Exact, places: int, leeway: Exact = 0) -> Window:
    """Accepts the value rounded to `places` or more, either way at a half.

    A whole number that is asked for with no places must be exact. `leeway` is how far the
    part lets any decimal be from the value.
    """
    exact = not places and value.denominator == 1
    reach = 0 if exact else _HALF + 1
    if leeway:
        reach = max(reach, rounded_units(leeway, places + _SPARE_PLACES) + 1)
    return Window(rounded_units(value, places + _SPARE_PLACES), reach, places)
