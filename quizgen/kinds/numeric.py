"""What the kinds that hold numbers have in common."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import repeat

from quizgen.english import counted
from quizgen.exact import Exact, exact_places, fixed, plain, ratio, tidy
from quizgen.kinds.protocol import Entry, Kind
from quizgen.kinds.reading.rounding import Fit, fit, fit_chain
from quizgen.kinds.reading.values import MOST_DIGITS, Amount, Answer, Key
from quizgen.question import Part

_DECIMAL = re.compile(r" ?[+-]?\d*\.\d+(?:e[+-]?\d\d?)?| ?[+-]?\d+e[+-]?\d\d?")
_INFINITIES = {"oo": r"\infty", "+oo": r"\infty", "-oo": r"-\infty"}


class Numeric(Kind):
    is_numeric = is_rounded = True

    def key_prose(self, part: Part, key: str) -> str:
        return numbers_prose(key, part.places)

    def fit(self, answer: Answer, key: Key, places: int) -> Fit:
        if isinstance(key, str) or len(answer.numbers) != len(key):
            return Fit.WRONG
        return max(map(fit_chain, answer.numbers, key, repeat(places)))

    def confusable(self, key: Key, other: Key, places: int) -> bool:
        if isinstance(key, str) or isinstance(other, str) or not self.is_rounded:
            return key == other
        return len(key) == len(other) and all(map(_could_pass, other, key, repeat(places)))

    def entries(self, part: Part) -> list[Entry]:
        return [Entry("", part.places, item(0))]

    def platform_instruction(self, part: Part) -> str:
        if not part.places:
            return "Type a whole number, rounded if it is not exact."
        return f"Type a decimal, not a fraction. Round to {places_of(part)} if it is not exact."


def is_exact(value: object) -> bool:
    return type(value) in (int, Fraction)


def places_of(part: Part) -> str:
    return counted(part.places, "decimal place")


def item(place: int) -> Callable[[Sequence[Exact]], Exact | None]:
    return lambda values: values[place] if -len(values) <= place < len(values) else None


def parse_exact(text: str) -> Exact:
    if len(text) >= MOST_DIGITS:
        raise ValueError(text)
    top, slash, bottom = text.partition("/")
    if slash:
        return ratio(int(top), int(bottom))
    return tidy(Fraction(text)) if _DECIMAL.fullmatch(text) else int(text)


@lru_cache(4096)
def numbers_prose(listed: str, places: int, opening: str = "", closing: str = "") -> str:
    """The exact values, then their decimals if any is a fraction.

    A fraction has a slash, since a stacked one falls apart when it is copied from the page.
    """
    if listed.isdecimal():
        return f"${listed}$"
    values = [_INFINITIES.get(item.strip()) or Fraction(item) for item in listed.split(",")]
    exact = [value if isinstance(value, str) else plain(value) for value in values]
    decimals = [
        fixed(value, places or 2) if isinstance(value, Fraction) and "/" in shown else shown
        for value, shown in zip(values, exact, strict=True)
    ]
    first, second = (opening + r",\ ".join(row) + closing for row in (exact, decimals))
    if first == second:
        return f"${first}$"
    if isinstance(values[0], Fraction) and len(values) == 1:
        needed = exact_places(values[0])
        sign = "=" if needed is not None and needed <= (places or 2) else r"\approx"
        return f"${first} {sign} {second}$"
    return f"${first}$, or about ${second}$"


def _could_pass(value: Exact, key: Exact, places: int) -> bool:
    top, bottom = value.numerator, value.denominator
    gap = abs(top * key.denominator - key.numerator * bottom)
    if gap > bottom * key.denominator:
        return False  # no rounding bridges more than 1
    # Half a unit from the key passes, and so does a value that one more place would round to it.
    if 20 * gap * 10**places <= 11 * bottom * key.denominator:
        return True
    # At an exact half, both neighbours are well rounded.
    doubled = 2 * top * 10**places
    for units in {(doubled + bottom) // (2 * bottom), -((bottom - doubled) // (2 * bottom))}:
        typed = places
        while typed and units % 10 == 0:  # 4.2 passes where 4.20 would not
            units, typed = units // 10, typed - 1
        if fit(Amount(ratio(units, 10**typed), typed), key, places) is not Fit.WRONG:
            return True
    return False
