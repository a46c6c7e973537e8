"""Compares typed numbers with a key. Whole-number arithmetic keeps this exact and quick."""

from enum import IntEnum
from itertools import product

from quizgen.exact import Exact, ratio
from quizgen.irrational.digits import Irrational
from quizgen.kinds.reading.operations import worked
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

    def __init__(self, rank: int) -> None:
        self.is_correct = rank <= 2


RIGHT, WRONG = Fit.RIGHT, Fit.WRONG  # a global is far quicker to read than an enum's member


def fit(amount: Amount, key: Exact, places: int) -> Fit:
    top, bottom = amount.value.as_integer_ratio()
    key_top, key_bottom = key.as_integer_ratio()
    if not (gap := abs(top * key_bottom - key_top * bottom)):
        return RIGHT
    if (typed := places if amount.from_decimals else amount.places) is None:
        return WRONG
    unit = bottom * key_bottom
    has_leeway = amount.tolerance or type(key) is Irrational
    if has_leeway and gap <= unit * leeway(key, places, amount.tolerance):
        return RIGHT
    if gap > unit:  # over 1 apart, which no rounding explains
        return WRONG
    finest = _without_noise(typed if typed > places else places, key_top, key_bottom)
    is_near = gap * _FAR <= abs(key_top) * bottom
    if 2 * gap * 10**finest <= unit:
        found = RIGHT
    elif gap * 10 ** min(typed, places) >= unit:
        return WRONG
    elif typed >= places and _is_cut(amount.value, key, typed):
        found = Fit.CUT_LATE if typed > places or amount.runs_on else Fit.CUT
    elif typed < places and 2 * gap * 10**typed <= unit:
        found = Fit.COARSE
    elif typed > places and is_near and 2 * gap * 10**places <= unit:
        return Fit.WRONG_LATE
    else:
        return WRONG
    if key_top and 2 * abs(top) * 10**finest < bottom:
        return Fit.VANISHED
    return found if is_near or found.is_correct else WRONG


def fit_chain(chain: Chain, key: Exact, places: int) -> Fit:
    """The worst fit of the links, but for working that is out only by its own rounding."""
    worst = fit(chain[-1], key, places)
    if len(chain) == 1:
        return worst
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
    if not amount.sign or not any(one.places or one.from_decimals for one in amount.of):
        if not amount.places:
            return amount.value, amount.value
        half = ratio(2 if amount.runs_on else 1, 2 * 10**amount.places)
        return amount.value - half, amount.value + half
    spans: list[tuple[Exact, ...]] = [_span(operand) for operand in amount.of]
    if amount.sign == "^" and amount.of[1].value.denominator == 1:
        spans[1] = (amount.of[1].value,)
    # Zero is where a square is least, and where a divisor fails.
    spans = [(*span, 0) if span[0] < 0 < span[-1] else span for span in spans]
    ends = [worked(amount.sign, *map(Amount, values)).value for values in product(*spans)]
    return min(ends), max(ends)


def agree(first: Amount, second: Amount) -> bool:
    """Whether one equals the other or rounds to it."""
    return _rounds_to(first, second) or _rounds_to(second, first) or first.value == second.value


def within_share(value: Exact, key: Exact, one_in: int) -> bool:
    """Whether the value is off by no more than this share of the key: one in 50 is 2%."""
    (top, bottom), (key_top, key_bottom) = value.as_integer_ratio(), key.as_integer_ratio()
    return abs(top * key_bottom - key_top * bottom) * one_in <= abs(key_top) * bottom


def _rounds_to(full: Amount, short: Amount) -> bool:
    if short.places is None:
        return False
    if short.runs_on and _is_cut(short.value, full.value, short.places):
        return True
    top, bottom = short.value.as_integer_ratio()
    full_top, full_bottom = full.value.as_integer_ratio()
    scale: int = 10 ** _without_noise(short.places, full_top, full_bottom)
    return 2 * abs(top * full_bottom - full_top * bottom) * scale <= bottom * full_bottom


def _is_cut(value: Exact, key: Exact, places: int) -> bool:
    """Whether the value is the key, truncated towards zero."""
    (top, bottom), (key_top, key_bottom) = value.as_integer_ratio(), key.as_integer_ratio()
    scale: int = 10**places
    units = abs(key_top) * scale // key_bottom
    return top * scale == (-units if key_top < 0 else units) * bottom


def _without_noise(places: int, top: int, bottom: int) -> int:
    """These places, or as many of them as hold the fraction's significant digits."""
    if not top:
        return min(places, _SIGNIFICANT_DIGITS)
    while places and abs(top) * 10**places >= bottom * 10**_SIGNIFICANT_DIGITS:
        places -= 1
    return places
