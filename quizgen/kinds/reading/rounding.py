"""Compares typed numbers with a key. Whole-number arithmetic keeps this exact and quick."""

from enum import IntEnum

from quizgen.exact import Exact
from quizgen.kinds.reading.values import Amount

_SIGNIFICANT_DIGITS = 12  # beyond these, a difference is a calculator's noise


class Fit(IntEnum):
    """How well an answer fits a key, best first, so that `max` finds the worst."""

    RIGHT = 0
    CUT_LATE = 1  # cut off, but past the places asked for: still correct
    CUT = 2
    COARSE = 3
    VANISHED = 4  # rounded to zero
    WRONG = 5

    @property
    def is_correct(self) -> bool:
        return self <= Fit.CUT_LATE


def fit(amount: Amount, key: Exact, places: int) -> Fit:
    value = amount.value
    if value == key:
        return Fit.RIGHT
    typed = places if amount.from_decimals else amount.places
    if typed is None:
        return Fit.WRONG
    finest = min(max(typed, places), _noise_places(key))
    if within_half_unit(value, key, finest):
        found = Fit.RIGHT
    elif typed >= places and _is_cut(value, key, typed):
        found = Fit.CUT_LATE if typed > places or amount.runs_on else Fit.CUT
    elif typed < places and within_half_unit(value, key, typed):
        found = Fit.COARSE
    else:
        return Fit.WRONG
    rounds_to_zero = 2 * abs(value.numerator) * 10**finest < value.denominator
    return Fit.VANISHED if rounds_to_zero and key else found


def agree(first: Amount, second: Amount) -> bool:
    """Whether one equals the other or rounds to it."""
    return first.value == second.value or _rounds_to(first, second) or _rounds_to(second, first)


def within_half_unit(value: Exact, key: Exact, places: int) -> bool:
    scale: int = 10**places
    return 2 * _gap(value, key) * scale <= value.denominator * key.denominator


def within_share(value: Exact, key: Exact, one_in: int) -> bool:
    """Whether the value is off by no more than this share of the key: one in 50 is 2%."""
    return _gap(value, key) * one_in <= abs(key.numerator) * value.denominator


def _gap(value: Exact, key: Exact) -> int:
    """The distance between them, times both denominators."""
    return abs(value.numerator * key.denominator - key.numerator * value.denominator)


def _rounds_to(full: Amount, short: Amount) -> bool:
    if short.places is None:
        return False
    if short.runs_on and _is_cut(short.value, full.value, short.places):
        return True
    return within_half_unit(short.value, full.value, min(short.places, _noise_places(full.value)))


def _is_cut(value: Exact, key: Exact, places: int) -> bool:
    """Whether the value is the key, truncated towards zero."""
    scale: int = 10**places
    units = abs(key.numerator) * scale // key.denominator
    return value.numerator * scale == (-units if key.numerator < 0 else units) * value.denominator


def _noise_places(key: Exact) -> int:
    """The decimal place of the key's last significant digit."""
    top, bottom = abs(key.numerator), key.denominator
    if top >= bottom:
        return max(_SIGNIFICANT_DIGITS - len(str(top // bottom)), 0)
    leading_zeros = len(str((bottom - 1) // top)) - 1 if top else 0
    return _SIGNIFICANT_DIGITS + leading_zeros
