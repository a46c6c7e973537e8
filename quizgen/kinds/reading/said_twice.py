"""Factors with no sign between them that may be one value, said twice: `4.17(25/6)`."""

from quizgen.kinds.reading.rounding import Fit, fit, reaches_next, within_share
from quizgen.kinds.reading.values import Amount
from quizgen.quotients import Quotient

TWO_READINGS = "That could be a product, or one value said twice: use `*`, or give it just once."
_USUAL_PLACES = 2  # a reader is not told how many are asked for
_ALIKE = 10  # rounding moves a formula's numbers by less than 1 part in 10


def is_decimal_of(one: Amount, other: Amount) -> bool:
    """Whether one is a lone decimal, and a right way to give the other, which has no decimals."""
    decimal, exact = (one, other) if one.places else (other, one)
    if not decimal.places or exact.places or exact.from_decimals or exact.sign == "^":
        return False
    is_number = not isinstance(exact.value, Quotient)
    return is_number and fit(decimal, exact.value, _USUAL_PLACES).is_correct


def may_restate(first: Amount, second: Amount) -> bool:
    """Whether either could be the other, however it was rounded."""
    one: object = first.value
    other: object = second.value
    if isinstance(one, Quotient) or isinstance(other, Quotient):
        return isinstance(one, Quotient) and isinstance(other, Quotient) and _are_alike(one, other)
    return any(
        fit(short, full.value, _USUAL_PLACES) < Fit.VANISHED or reaches_next((full, short), 0)
        for full, short in ((first, second), (second, first))
    )


def _are_alike(one: Quotient, other: Quotient) -> bool:
    sides = (one.top, other.top), (one.bottom, other.bottom)
    return one == other or all(
        own.keys() == theirs.keys()
        and all(within_share(own[term], theirs[term], _ALIKE) for term in own)
        for own, theirs in sides
    )
