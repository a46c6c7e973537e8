"""sympy's part: a value's simplest form, and proofs that two values are equal.

sympy cannot be interrupted, so it is handed only what it is known to finish quickly.
"""

from fractions import Fraction
from functools import lru_cache, reduce
from math import comb
from typing import Any

import sympy

from quizgen.irrational.digits import NoValueError
from quizgen.irrational.notation import FUNCTIONS, OPERATIONS, Form, pieces, spelling

# sympy leaves these as they stand. The last holds a power that it would be slow to work out.
_LN, _LOG2, _POWER = (sympy.Function(name) for name in ("ln", "log2", "power"))
_LOGS = {"ln": _LN, "log2": _LOG2}
_HIGHEST_ROOT, _HIGHEST_POWER = 12, 200
_MOST_BITS = 1500
_MOST_TERMS = 300
_DEEPEST = 12
_LARGEST_PRIME = 10_000


@lru_cache(4096)
def simplest(form: Form) -> str:
    """Logarithms are split into those of primes where that is shorter: `log2(3) - 2/3`."""
    logs = sum(isinstance(one, tuple) and one[0] in _LOGS for one in pieces(form))
    ways = (True,) if not logs else (False, True)
    values = [_built(form, split) for split in ways]
    if any(one.exp.is_negative and one.base.is_Add for one in values[-1].atoms(sympy.Pow)):
        values.append(_over_one_line(values[-1]))
    return min((spelling(_form(value)) for value in values), key=len)


@lru_cache(4096)
def are_equal(one: Form, other: Form) -> bool:
    """False means only that no proof was found."""
    left, right = _built(one, True), _built(other, True)
    # The digits have shown that the signs agree, so equal squares will do.
    return left == right or _is_zero(left - right) or _is_zero(left**2 - right**2)


def _is_zero(gap: Any) -> bool:
    gap = gap.replace(_POWER, lambda base, power: sympy.exp(power * _LN(base)))
    gap = gap.replace(_LOG2, lambda inner: _LN(inner) / _LN(2))
    gap = gap.replace(_LN, lambda inner: _split_log("ln", _over_one_line(inner)))
    return max(_terms(gap)) <= _MOST_TERMS and gap.as_numer_denom()[0].expand() == 0


def _over_one_line(value: Any) -> Any:
    """The odds p/(1 - p) of a logistic p come to one exponential."""
    if value.is_Rational or max(_terms(value)) > _MOST_TERMS:
        return value
    above, below = value.as_numer_denom()
    top, bottom = (sympy.Mul(*map(_opened, sympy.Mul.make_args(side))) for side in (above, below))
    return top / bottom


def _opened(factor: Any) -> Any:
    return sympy.factor_terms(factor.expand()) if factor.is_Add else factor


def _terms(value: Any) -> tuple[int, int]:
    """At most how many terms it has above and below the line, once multiplied out."""
    counts = [_terms(one) for one in value.args]
    if value.is_Add:
        return reduce(lambda a, b: (a[0] * b[1] + b[0] * a[1], a[1] * b[1]), counts)
    if value.is_Mul:
        return reduce(lambda a, b: (a[0] * b[0], a[1] * b[1]), counts)
    if value.is_Pow and value.exp.is_Rational:
        times = -(-abs(value.exp.p) // value.exp.q)
        top, bottom = (comb(min(count, _MOST_TERMS + 1) + times - 1, times) for count in counts[0])
        return (top, bottom) if value.exp > 0 else (bottom, top)
    return max((max(count) for count in counts), default=1), 1


@lru_cache(4096)
def _built(form: Any, split: bool) -> Any:
    if not isinstance(form, tuple):
        return sympy.Rational(form.numerator, form.denominator)
    sign, *operands = form
    if sign in (*FUNCTIONS, "^", "/") and _depth(form) > _DEEPEST:
        raise NoValueError("roots, powers, logarithms and divisions are nested too deeply")
    left, right = _built(operands[0], split), _built(operands[-1], split)
    match sign:
        case "+" | "-" | "*" | "/":
            return OPERATIONS[sign](left, right)
        case "^" | "sqrt":
            return _raised(left, right if sign == "^" else sympy.S.Half)
        case "exp":
            return _undone(left, _LN, sympy.exp)
    return _split_log(sign, left) if split else _LOGS[sign](left)


def _depth(form: Form) -> int:
    if not isinstance(form, tuple):
        return 0
    is_level = form[0] in (*FUNCTIONS, "^") or (form[0] == "/" and isinstance(form[2], tuple))
    return is_level + max(map(_depth, form[1:]))


def _is_quick(base: Any, power: Any) -> bool:
    if not power.is_Rational or power.q > _HIGHEST_ROOT or abs(power.p) > _HIGHEST_POWER:
        return False
    bits = sum(abs(one.p).bit_length() + one.q.bit_length() for one in base.atoms(sympy.Rational))
    return bool(bits * max(abs(power.p), power.q) <= _MOST_BITS)


def _raised(base: Any, power: Any) -> Any:
    if base == 2 and power.has(_LOG2):
        return _undone(power, _LOG2, lambda rest: _power(base, rest))
    return _power(base, power)


def _power(base: Any, power: Any) -> Any:
    return base**power if _is_quick(base, power) else _POWER(base, power)


def _undone(power: Any, log: Any, raised: Any) -> Any:
    """e or 2 to a power, with each logarithm to that base taken out as a factor."""
    factors = []
    for term in sympy.Add.make_args(power):
        times, rest = term.as_coeff_Mul()
        factors.append(_power(rest.args[0], times) if rest.func == log else raised(term))
    return sympy.Mul(*factors)


def _split_log(name: str, inner: Any) -> Any:
    if inner.is_Rational:
        top, bottom = (
            sympy.factorint(side, _LARGEST_PRIME, use_rho=False, use_pm1=False, use_ecm=False)
            for side in (inner.p, inner.q)
        )
        powers = [*top.items(), *((prime, -times) for prime, times in bottom.items())]
        return sympy.Add(
            *(n if (name, prime) == ("log2", 2) else n * _LOGS[name](prime) for prime, n in powers)
        )
    if inner.is_Mul and all(one.is_positive for one in inner.args):
        return sympy.Add(*(_split_log(name, one) for one in inner.args))
    if inner.func == sympy.exp or inner == sympy.E:
        power = inner.args[0] if inner.args else sympy.S.One
        return power if name == "ln" else power / _LN(2)
    if inner.func == _POWER or (inner.is_Pow and inner.base.is_positive):
        return inner.args[1] * _split_log(name, inner.args[0])
    return _LOGS[name](inner)


def _form(value: Any) -> Form:
    """Positive terms go first, and each term's divisors go under one line."""
    if value.is_Rational:
        return int(value.p) if value.q == 1 else Fraction(value.p, value.q)
    if value.is_Add:
        first, *others = sorted(value.args, key=_is_negative)
        total = _form(first)
        for term in others:
            total = ("-", total, _form(-term)) if _is_negative(term) else ("+", total, _form(term))
        return total
    if value.is_Mul or (value.is_Pow and _is_negative(value.exp)):
        return _quotient(value)
    if value == sympy.E or value.func == sympy.exp:
        return ("exp", _form(value.args[0]) if value.args else 1)
    if value.is_Pow and value.exp == sympy.S.Half:
        return ("sqrt", _form(value.base))
    sign = "^" if value.is_Pow or value.func == _POWER else value.func.__name__
    return (sign, *map(_form, value.args))


def _is_negative(term: Any) -> bool:
    return bool(term.as_coeff_Mul()[0].p < 0)


def _quotient(product: Any) -> Form:
    number, factors = product.as_coeff_mul()
    above: list[Form] = [abs(int(number.p))] * (abs(number.p) != 1)
    below: list[Form] = [int(number.q)] * (number.q != 1)
    for factor in factors:
        if factor.is_Pow and _is_negative(factor.exp):
            below.append(_form(factor.base**-factor.exp))
        else:
            above.append(_form(factor))
    top, bottom = (reduce(lambda a, b: ("*", a, b), side or [1]) for side in (above, below))
    size = ("/", top, bottom) if below else top
    return ("-", 0, size) if number.p < 0 else size
