"""What the kinds that hold numbers have in common."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import repeat

from msgspec.structs import replace

from quizgen.english import counted
from quizgen.exact import Exact, exact_places, fixed, magnitude, plain, ratio, tidy
from quizgen.irrational.digits import is_irrational, read_irrational
from quizgen.irrational.notation import read_form, typeset
from quizgen.kinds.protocol import Entry, Kind
from quizgen.kinds.reading.rounding import Fit, fit, fit_chain, reaches_next, within_share
from quizgen.kinds.reading.tolerance import Tolerance, leeway, read_tolerance
from quizgen.kinds.reading.values import MOST_DIGITS, Amount, Answer, Numbers
from quizgen.question import Part

_DECIMAL = re.compile(r" ?[+-]?\d*\.\d+(?:e[+-]?\d\d?)?| ?[+-]?\d+e[+-]?\d\d?")
_INFINITIES = {"oo": r"\infty", "+oo": r"\infty", "-oo": r"-\infty"}


class Numeric(Kind):
    is_numeric = is_rounded = True

    def key_prose(self, part: Part, key: str) -> str:
        return numbers_prose(key, part.places)

    def fit(self, answer: Answer, key: Numbers, places: int) -> Fit:
        if len(answer.numbers) != len(key):
            return Fit.WRONG
        return max(map(fit_chain, answer.numbers, key, repeat(places)))

    def is_near(self, answer: Answer, key: Numbers, places: int, one_in: int) -> bool:
        return all(
            fit(link, value, places).is_correct
            or within_share(link.value, value, one_in)
            or (at + 1 < len(chain) and reaches_next(chain, at))
            for chain, value in zip(answer.numbers, key, strict=True)
            for at, link in enumerate(chain)
        )

    def held_to(self, answer: Answer, key: Numbers, part: Part) -> Answer:
        if not part.tolerance:
            return answer
        tolerance, is_key_rounded = read_tolerance(part.tolerance), "." in part.answer

        def held(link: Amount) -> Amount:
            """No fraction can be asked to equal a rounded key."""
            is_rough = link.from_decimals or (is_key_rounded and link.places is None)
            return replace(link, tolerance=tolerance, from_decimals=is_rough)

        return replace(answer, numbers=tuple(tuple(map(held, one)) for one in answer.numbers))

    def confusable(self, key: Numbers, other: Numbers, places: int, tolerance: str = "") -> bool:
        if not self.is_rounded:
            return key == other
        rules = repeat(places), repeat(read_tolerance(tolerance))
        return len(key) == len(other) and all(map(could_pass, other, key, *rules))

    def entries(self, part: Part) -> list[Entry]:
        return [Entry("", part.places, item(0))]

    def platform_instruction(self, part: Part) -> str:
        if not part.places:
            return "Type a whole number, rounded if it is not exact."
        return f"Type a decimal, not a fraction. Round to {places_of(part)} if it is not exact."


def is_exact(value: object) -> bool:
    return type(value) in (int, Fraction) or is_irrational(value)


def places_of(part: Part) -> str:
    return counted(part.places, "decimal place")


def item(place: int) -> Callable[[Sequence[Exact]], Exact | None]:
    return lambda values: values[place] if -len(values) <= place < len(values) else None


def parse_exact(text: str) -> Exact:
    if len(text) >= MOST_DIGITS:
        raise ValueError(text)
    if "(" in text or "^" in text:
        return read_irrational(text)
    top, slash, bottom = text.partition("/")
    if slash:
        return ratio(int(top), int(bottom))
    is_decimal = ("." in text or "e" in text) and _DECIMAL.fullmatch(text)
    return tidy(Fraction(text)) if is_decimal else int(text)


@lru_cache(4096)
def numbers_prose(listed: str, places: int, opening: str = "", closing: str = "") -> str:
    """The exact values, then their decimals if any is a fraction.

    A fraction has a slash, since a stacked one falls apart when it is copied from the page.
    """
    if listed.isdecimal():
        return f"${listed}$"
    items = [_both_ways(one.strip(), places) for one in listed.split(",")]
    first, second = (opening + r",\ ".join(row) + closing for row in zip(*items, strict=True))
    if first == second:
        return f"${first}$"
    if len(items) > 1:
        return f"${first}$, or about ${second}$"
    needed = exact_places(parse_exact(listed.strip()))
    sign = "=" if needed is not None and needed <= (places or 2) else r"\approx"
    return f"${first} {sign} {second}$"


def _both_ways(spelled: str, places: int) -> tuple[str, str]:
    if spelled in _INFINITIES:
        return _INFINITIES[spelled], _INFINITIES[spelled]
    if is_irrational(value := parse_exact(spelled)):
        return typeset(read_form(spelled), stacked=False), fixed(value, places or 2)
    return plain(value), fixed(value, places or 2) if "/" in plain(value) else plain(value)


def could_pass(value: Exact, key: Exact, places: int, tolerance: Tolerance | None) -> bool:
    if tolerance or is_irrational(key) or is_irrational(value):
        # Working that is rounded moves a wrong method as far as it does the right one.
        reach = leeway(key, places, tolerance) + leeway(value, places, tolerance)
        if magnitude(value - key) <= reach + Fraction(1, 2 * 10**places):
            return True
    top, bottom = value.numerator, value.denominator
    gap = abs(top * key.denominator - key.numerator * bottom)
    if gap > bottom * key.denominator:
        return False  # over 1 apart, which no rounding explains
    # Half a unit from the key passes, and so does a value that one more place would round to it.
    if 20 * gap * 10**places <= 11 * bottom * key.denominator:
        return True
    # At an exact half, both neighbours are well rounded.
    doubled = 2 * top * 10**places
    for units in {(doubled + bottom) // (2 * bottom), -((bottom - doubled) // (2 * bottom))}:
        typed = places
        while typed and units % 10 == 0:  # without its last zeros, it is judged less finely
            units, typed = units // 10, typed - 1
        if fit(Amount(ratio(units, 10**typed), places=typed), key, places) < Fit.VANISHED:
            return True
    return False
