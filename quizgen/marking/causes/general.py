"""Slips that any question invites, and the test of whether a typed number is some value."""

from collections.abc import Sequence
from itertools import compress, pairwise, repeat
from math import log10

from quizgen.exact import Exact, ratio
from quizgen.kinds.reading.rounding import WRONG, agree, fit, fit_chain, reaches_next, within_share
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
    return fit_chain(typed, key, places) is WRONG


def resembles(typed: Chain, value: Exact, places: int) -> bool:
    """Whether the chain is this value, to enough digits that chance is an unlikely cause."""
    if not within_share(typed[0].value, value, one_in=50):
        return False
    found = fit_chain(typed, value, places)
    return found.is_correct or (
        found is not WRONG and within_share(typed[0].value, value, one_in=200)
    )


def all_resemble(typed: Sequence[Chain], values: Sequence[Exact], places: int) -> bool:
    return all(map(resembles, typed, values, repeat(places)))


def has_broken_chain(typed: Sequence[Chain], key: Sequence[Exact], places: int) -> bool:
    """Whether a wrong number comes with working whose links are not equal."""
    return max(map(len, typed)) > 1 and any(
        not (agree(first, second) or reaches_next(chain, at))
        and fit(second, first.value, places) is fit(first, second.value, places) is WRONG
        for chain, value in zip(typed, key, strict=False)
        if is_wrong(chain, value, places)
        for at, (first, second) in enumerate(pairwise(chain))
    )


def general_slip(
    typed: Sequence[Chain], key: Sequence[Exact], places: int, is_decimal: bool
) -> Cause | None:
    """The one slip, if there is one, that accounts for every wrong number."""
    slips = list(map(_slip, typed, key, repeat(places)))
    if not any(slips):
        return None
    slip, *others = set(compress(slips, map(is_wrong, typed, key, repeat(places)))) or {None}
    return slip if not others and (is_decimal or slip is _SIGN) else None


def _slip(chain: Chain, key: Exact, places: int) -> Cause | None:
    (top, bottom), (key_top, key_bottom) = chain[0].value.as_integer_ratio(), key.as_integer_ratio()
    if not top or not key_top or INFINITY in (abs(top), abs(key_top)):
        return None
    if (top < 0) != (key_top < 0):
        return _SIGN if resembles(chain, ratio(-key_top, key_bottom), places) else None
    # Orders of magnitude rule out most answers before any fraction is made.
    size, key_size = log10(abs(top)) - log10(bottom), log10(abs(key_top)) - log10(key_bottom)
    may_be_inverse = abs(size + key_size) < 0.1
    is_upside_down = may_be_inverse and resembles(chain, ratio(key_bottom, key_top), places)
    # For the key 10, 1/10 is upside down and 0.1 has a slipped point.
    if is_upside_down and chain[0].places is None:
        return _UPSIDE_DOWN
    shift = round(size - key_size)
    if 0 < abs(shift) <= _MOST_SLIPPED_PLACES:
        shifted = ratio(key_top * 10 ** max(shift, 0), key_bottom * 10 ** max(-shift, 0))
        if resembles(chain, shifted, places):
            return _POINT
    return _UPSIDE_DOWN if is_upside_down else None
