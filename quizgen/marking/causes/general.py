"""Slips that any question invites, and the test of whether a typed number is some value."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log10

from quizgen.exact import Exact, ratio
from quizgen.kinds.reading.rounding import Fit, agree, fit, fit_chain, reaches_next, within_share
from quizgen.kinds.reading.values import INFINITY, Chain
from quizgen.marking.causes.cause import Cause

_SIGN = Cause("slip", "Check the sign.", "got the sign wrong")
_POINT = Cause(
    "slip",
    "The digits are right, so the decimal point may have slipped.",
    "put the decimal point in the wrong place",
)
_UPSIDE_DOWN = Cause(
    "slip",
    "The fraction is upside down: check what is divided by what.",
    "divided the wrong way round",
)
_MOST_SLIPPED_PLACES = 3


def is_wrong(typed: Chain, key: Exact, places: int) -> bool:
    return fit_chain(typed, key, places) is Fit.WRONG


def resembles(typed: Chain, value: Exact, places: int) -> bool:
    """Whether the chain is this value, to enough digits that chance is an unlikely cause."""
    if not within_share(typed[0].value, value, one_in=50):
        return False
    found = fit_chain(typed, value, places)
    return found.is_correct or (
        found is not Fit.WRONG and within_share(typed[0].value, value, one_in=200)
    )


def all_resemble(typed: Sequence[Chain], values: Sequence[Exact], places: int) -> bool:
    return all(resembles(*pair, places) for pair in zip(typed, values, strict=True))


def has_broken_chain(typed: Sequence[Chain], key: Sequence[Exact], places: int) -> bool:
    """Whether a wrong number comes with working whose links are not equal."""
    return any(
        not (agree(first, second) or reaches_next(chain, at))
        and fit(second, first.value, places) is fit(first, second.value, places) is Fit.WRONG
        for chain, value in zip(typed, key, strict=False)
        if len(chain) > 1 and is_wrong(chain, value, places)
        for at, (first, second) in enumerate(pairwise(chain))
    )


def general_slips(
    typed: Sequence[Chain], key: Sequence[Exact], places: int, is_decimal: bool
) -> list[Cause]:
    """The one slip, if there is one, that accounts for every wrong number."""
    pairs = zip(typed, key, strict=True)
    slips = {_slip(*pair, places) for pair in pairs if is_wrong(*pair, places)}
    slip = slips.pop() if len(slips) == 1 else None
    return [slip] if slip and (is_decimal or slip is _SIGN) else []


def _slip(chain: Chain, key: Exact, places: int) -> Cause | None:
    slipped = _slipped_keys(chain, key)
    return next((slip for slip, gives in slipped if resembles(chain, gives, places)), None)


def _slipped_keys(chain: Chain, key: Exact) -> Iterator[tuple[Cause, Exact]]:
    value = chain[0].value
    if not value or not key or INFINITY in (abs(value.numerator), abs(key.numerator)):
        return
    if (value.numerator < 0) != (key.numerator < 0):
        yield _SIGN, -key
        return
    # For the key 10, 1/10 is upside down and 0.1 has a slipped point.
    is_decimal = chain[0].places is not None
    if not is_decimal:
        yield _UPSIDE_DOWN, ratio(1, key)
    top, bottom = value.numerator * key.denominator, value.denominator * key.numerator
    shift = round(log10(abs(top)) - log10(abs(bottom)))
    if 0 < abs(shift) <= _MOST_SLIPPED_PLACES:
        yield _POINT, key * 10**shift if shift > 0 else ratio(key, 10**-shift)
    if is_decimal:
        yield _UPSIDE_DOWN, ratio(1, key)
