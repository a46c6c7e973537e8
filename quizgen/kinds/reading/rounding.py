"""Compares typed numbers with a key. Whole-number arithmetic keeps this exact and quick."""

from enum import IntEnum
from itertools import product

from quizgen.exact import Exact, ratio
from quizgen.irrational.digits import Irrational
from quizgen.kinds.reading.operations import bounded, calculate
from quizgen.kinds.reading.tolerance import leeway
from quizgen.kinds.reading.values import Amount, Chain, Unreadable

_SIGNIFICANT_DIGITS = 12  # beyond these, a difference is a calculator's noise
_FAR = 10  # an answer that is off by over 1 part in 10 is not the key, however it was rounded


class Fit(IntEnum):
    """How well an answer fits a key, best first, so that `max` finds the worst."""

    RIGHT = 0
    CUT_LATE = 1  # cut off, but past the places asked for: still correct
    WRONG_LATE = 2  # right to the places asked for, with wrong digits after them: still correct
    CUT = 3
    COARSE = 4
    VANISHED = 5  # rounded to zero
    WRONG = 6

    @property
    def is_correct(self) -> bool:
        return self <= _WORST_CORRECT


_WORST_CORRECT = Fit.WRONG_LATE  # a global is quicker to read than an enum's member


def fit(amount: Amount, key: Exact, places: int) -> Fit:
    value = amount.value
    (top, bottom), (key_top, key_bottom) = value.as_integer_ratio(), key.as_integer_ratio()
    gap, unit = abs(top * key_bottom - key_top * bottom), bottom * key_bottom
    if not gap:
        return Fit.RIGHT
    typed = places if amount.from_decimals else amount.places
    if typed is None:
        return Fit.WRONG
    has_leeway = amount.tolerance or type(key) is Irrational
    if has_leeway and gap <= unit * leeway(key, places, amount.tolerance):
        return Fit.RIGHT
    if gap > unit:  # over 1 apart, which no rounding explains
        return Fit.WRONG
    finest = min(max(typed, places), _noise_places(key_top, key_bottom))
    is_near = gap * _FAR <= abs(key_top) * bottom
    if 2 * gap * 10**finest <= unit:
        found = Fit.RIGHT
    elif typed >= places and _is_cut(value, key, typed):
        found = Fit.CUT_LATE if typed > places or amount.runs_on else Fit.CUT
    elif typed < places and 2 * gap * 10**typed <= unit:
        found = Fit.COARSE
    elif typed > places and is_near and 2 * gap * 10**places <= unit:
        return Fit.WRONG_LATE
    else:
        return Fit.WRONG
    if key_top and 2 * abs(top) * 10**finest < bottom:
        return Fit.VANISHED
    return found if is_near or found.is_correct else Fit.WRONG


def fit_chain(chain: Chain, key: Exact, places: int) -> Fit:
    """The worst fit of the links, but for working that is out only by its own rounding."""
    worst = fit(chain[-1], key, places)
    for at in range(len(chain) - 1):
        found = fit(chain[at], key, places)
        if found > worst and not reaches_next(chain, at):
            worst = found
    return worst


def reaches_next(chain: Chain, at: int) -> bool:
    """Whether this link could equal the next, had its decimals not been rounded."""
    source = at
    while source and not chain[source].sign and agree(chain[source - 1], chain[source]):
        source -= 1  # 47.988 in `1.333*36 = 47.988 = 48` is as rough as the product
    if not chain[source].sign:
        return False
    try:
        (low, high), (next_low, next_high) = _span(chain[source]), _span(chain[at + 1])
    except Unreadable:  # a divisor that may be zero
        return False
    return low < high and low <= next_high and next_low <= high


def _span(amount: Amount) -> tuple[Exact, Exact]:
    """The least and most that it can stand for. Whole numbers are taken as exact."""
    if not amount.sign:
        half = ratio(2 if amount.runs_on else 1, 2 * 10**amount.places) if amount.places else 0
        return amount.value - half, amount.value + half
    spans: list[tuple[Exact, ...]] = [_span(operand) for operand in amount.of]
    if amount.sign == "^" and amount.of[1].value.denominator == 1:
        spans[1] = (amount.of[1].value,)
    # Zero is where a square is least, and where a divisor fails.
    spans = [(*span, 0) if span[0] < 0 < span[-1] else span for span in spans]
    ends = [bounded(calculate(amount.sign, *operands)) for operands in product(*spans)]
    return min(ends), max(ends)


def agree(first: Amount, second: Amount) -> bool:
    """Whether one equals the other or rounds to it."""
    return first.value == second.value or _rounds_to(first, second) or _rounds_to(second, first)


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
    places = min(short.places, _noise_places(*full.value.as_integer_ratio()))
    unit = short.value.denominator * full.value.denominator
    return bool(2 * _gap(short.value, full.value) * 10**places <= unit)


def _is_cut(value: Exact, key: Exact, places: int) -> bool:
    """Whether the value is the key, truncated towards zero."""
    scale: int = 10**places
    units = abs(key.numerator) * scale // key.denominator
    return value.numerator * scale == (-units if key.numerator < 0 else units) * value.denominator


def _noise_places(top: int, bottom: int) -> int:
    """The decimal place of a fraction's last significant digit."""
    top = abs(top)
    if top >= bottom:
        return max(_SIGNIFICANT_DIGITS - len(str(top // bottom)), 0)
    leading_zeros = len(str((bottom - 1) // top)) - 1 if top else 0
    return _SIGNIFICANT_DIGITS + leading_zeros
