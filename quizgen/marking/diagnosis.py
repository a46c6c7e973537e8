"""Finds the cause of a wrong answer, where its value shows one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log10

from msgspec import Struct

from quizgen.exact import Exact, ratio
from quizgen.kinds import kind_named
from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.rounding import Fit, agree, fit, fit_chain, reaches_next, within_share
from quizgen.kinds.reading.values import INFINITY, Answer, Chain, Key
from quizgen.marking.given_keys import read_key
from quizgen.question import Mistake, Part

_SIGN = "Check the sign."
_POINT = "The digits are right, but the decimal point has slipped."
_UPSIDE_DOWN = "The fraction is upside down: check what is divided by what."
_ORDER = "These are the right numbers, but in the wrong order."

_MOST_SLIPPED_PLACES = 3


class Cause(Struct, frozen=True):
    say: str
    mistake: Mistake | None = None  # if it is one that the question names


def find_cause(part: Part, answer: Answer, key: Key) -> Cause | None:
    """Why a wrong answer is wrong. Feedback and follow-through both ask here."""
    if mistake := _named_mistake(part.kind, answer, part.mistakes, part.places):
        return Cause(mistake.say, mistake)
    if slip := _general_slip(kind_named(part.kind), answer, key, part.places):
        return Cause(slip)
    return None


def _named_mistake(
    kind: str, answer: Answer, mistakes: Sequence[Mistake], places: int
) -> Mistake | None:
    """The first mistake that the answer matches, or else the only one that it roughly matches."""
    rough: dict[Key, Mistake] = {}
    for mistake in mistakes:
        gives = read_key(kind, mistake.gives)
        found = kind_named(kind).fit(answer, gives, places)
        if found.is_correct:
            return mistake
        # 4 may be 25/6 poorly rounded, but 1 says too little about 0.6.
        if found is not Fit.WRONG and is_near(answer, gives, places, one_in=20):
            rough.setdefault(gives, mistake)
    return next(iter(rough.values())) if len(rough) == 1 else None


def is_near(answer: Answer, key: Key, places: int, one_in: int) -> bool:
    """Whether every poorly rounded number of the answer is within this share of its key."""
    return not isinstance(key, str) and all(
        fit(link, value, places).is_correct
        or within_share(link.value, value, one_in)
        or (at + 1 < len(chain) and reaches_next(chain, at))
        for chain, value in zip(answer.numbers, key, strict=True)
        for at, link in enumerate(chain)
    )


def has_broken_chain(answer: Answer, key: Key, places: int) -> bool:
    """Whether a wrong number comes with working whose links are not equal."""
    return max(map(len, answer.numbers), default=0) > 1 and any(
        not (agree(first, second) or reaches_next(chain, at))
        and fit(second, first.value, places) is fit(first, second.value, places) is Fit.WRONG
        for chain, _ in _wrong_items(answer, key, places)
        for at, (first, second) in enumerate(pairwise(chain))
    )


def _wrong_items(answer: Answer, key: Key, places: int) -> list[tuple[Chain, Exact]]:
    if isinstance(key, str) or len(answer.numbers) != len(key):
        return []
    pairs = zip(answer.numbers, key, strict=True)
    return [(one, value) for one, value in pairs if fit_chain(one, value, places) is Fit.WRONG]


def _general_slip(kind: Kind, answer: Answer, key: Key, places: int) -> str:
    """A sentence on a slip that any question invites, or nothing."""
    if isinstance(key, str) or has_broken_chain(answer, key, places):
        return ""
    wrong = _wrong_items(answer, key, places)
    if kind.is_sequence and len(wrong) > 1 and _is_shuffled(answer, key, places):
        return _ORDER
    slips = {_slip(chain, value, places) for chain, value in wrong}
    slip = slips.pop() if len(slips) == 1 else ""
    return slip if kind.is_rounded or slip == _SIGN else ""


def _is_shuffled(answer: Answer, key: tuple[Exact, ...], places: int) -> bool:
    rising = sorted(answer.numbers, key=lambda chain: chain[0].value)
    pairs = zip(rising, sorted(key), strict=True)
    return all(_resembles(chain, value, places) for chain, value in pairs)


def _slip(chain: Chain, key: Exact, places: int) -> str:
    for slip, gives in _slipped_keys(chain, key):
        if _resembles(chain, gives, places):
            return slip
    return ""


def _slipped_keys(chain: Chain, key: Exact) -> Iterator[tuple[str, Exact]]:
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


def _resembles(chain: Chain, value: Exact, places: int) -> bool:
    """Whether the chain is this value, to enough digits that chance is an unlikely cause."""
    found = fit_chain(chain, value, places)
    if found is Fit.WRONG:
        return False
    return within_share(chain[0].value, value, one_in=50 if found.is_correct else 200)
