"""Entropies as exact values that are quick to add and compare.

`irrational.Real` would ask sympy to prove ties, and growing a big tree meets very many.
"""

from decimal import Context
from fractions import Fraction
from functools import lru_cache, total_ordering

from quizgen.exact import Exact, magnitude, ratio

_DIGITS = 30


@total_ordering
class Bits:
    """A sum of rational multiples of log₂ of primes: the logarithm of a factorised rational.

    A number factorises in one way only, so equal values have equal terms, and ties are exact.
    """

    def __init__(self, terms: dict[int, Exact]) -> None:
        self.terms = {prime: times for prime, times in terms.items() if times}

    @classmethod
    def log2(cls, whole: int) -> "Bits":
        terms: dict[int, Exact] = {}
        prime = 2
        while whole > 1:
            if whole % prime:
                prime = prime + 1 if prime * prime < whole else whole
            else:
                terms[prime], whole = terms.get(prime, 0) + 1, whole // prime
        return cls(terms)

    def __add__(self, other: "Bits | Exact") -> "Bits":
        terms = self.terms.copy()
        for prime, times in _terms(other).items():
            terms[prime] = terms.get(prime, 0) + times
        return Bits(terms)

    def __mul__(self, factor: Exact) -> "Bits":
        return Bits({prime: times * factor for prime, times in self.terms.items()})

    def __neg__(self) -> "Bits":
        return self * -1

    def __sub__(self, other: "Bits | Exact") -> "Bits":
        return self + -other

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bits | int | Fraction) and self.terms == _terms(other)

    def __lt__(self, other: "Bits | Exact") -> bool:
        return (self - other).estimate() < 0

    def estimate(self) -> Exact:
        """The value to at least fifteen significant digits, however nearly its terms cancel."""
        digits, doubt = _DIGITS, sum(map(magnitude, self.terms.values()))
        while True:
            units = sum(times * _log2_units(prime, digits) for prime, times in self.terms.items())
            if magnitude(units) >= doubt * 10**16:
                return ratio(units, 10**digits)
            digits *= 2

    def __str__(self) -> str:
        """As in `2/5 - 3/5*log2(3) + 1/2*log2(5)`."""
        terms = [
            str(times) if prime == 2 else f"{times}*log2({prime})"
            for prime, times in sorted(self.terms.items())
        ]
        text = (" + " + " + ".join(terms)).replace("+ -", "- ").replace(" 1*", " ")
        return ("-" if text[1] == "-" else "") + text[3:] or "0"


def _terms(value: Bits | Exact) -> dict[int, Exact]:
    return value.terms if isinstance(value, Bits) else {2: value} if value else {}


@lru_cache(8192)
def _log2_units(prime: int, digits: int) -> int:
    """log₂ of the prime in units of its last decimal place, to within one unit."""
    context = Context(prec=digits + 10)
    return round(context.divide(context.ln(prime), context.ln(2)).scaleb(digits, context))
