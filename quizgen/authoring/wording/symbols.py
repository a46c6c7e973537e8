"""How a root, a logarithm or a formula prints, given the LaTeX before and after it."""

import re

from quizgen.exact import fixed
from quizgen.irrational.digits import read_irrational
from quizgen.irrational.notation import Form, bracketed, pieces, read_form, typeset
from quizgen.quotients import read_quotient

HAS_SYMBOLS = re.compile(r"[a-z^]")

SPACING = r"(?:[\s~]|\\[ ,;:!])*"
AFTER_SIGN = re.compile(rf"(?:[-+−×*/·÷]|\\(?:times|cdot|div|pm|mp|ast)){SPACING}(?:\{{\s*)?$")
# A product with no sign: 3(-2) must not print as 3-2.
AFTER_FACTOR = re.compile(
    r"(?:[\d)]|\d\}|(?<![\\A-Za-z])[A-Za-z]|\\(?:alpha|beta|gamma|eta|lambda|mu|sigma|theta)) *$"
)
BEFORE_POWER = re.compile(rf"{SPACING}[\^²³]")

_AFTER_EQUALS = re.compile(rf"=&?{SPACING}$")
_AFTER_APPROX = re.compile(rf"(?:\\approx|≈)&?{SPACING}$")
_AFTER_FUNCTION = re.compile(r"\\(?:ln|exp|log(?:_\w|_\{\w+\})?) *$")
_ENDS_TERM = re.compile(rf"{SPACING}(?:$|[-+=<>,.;:$&)\]}}]|\\(?:right|approx|[lg]eq?\b|ne|\\))")
_ENDS_FORMULA = re.compile(rf"{SPACING}[.,;]?\s*\$")


def with_symbols(keys: list[str], in_maths: bool, before: str, after: str) -> str:
    """A decimal follows an irrational number that is a result, and stands alone after ≈."""
    is_rough = bool(_AFTER_APPROX.search(before))
    maths = r",\ ".join((is_rough and _decimal(key)) or _exact(key) for key in keys)
    if is_rough or len(keys) > 1:
        return maths
    if not in_maths or (_AFTER_EQUALS.search(before) and _ENDS_FORMULA.match(after)):
        return rf"{maths} \approx {decimal}" if (decimal := _decimal(keys[0])) else maths
    return bracketed(maths) if _needs_grouping(read_form(keys[0]), maths, before, after) else maths


def _has_variables(form: Form) -> bool:
    return any(isinstance(piece, str) for piece in pieces(form))


def _exact(key: str) -> str:
    if "∞" in key:
        return key.replace("∞", r"\infty ")
    form = read_form(key)
    return typeset(read_quotient(key).form if _has_variables(form) else form)


def _decimal(key: str) -> str:
    """Three places, or more for three significant digits. Empty unless the key is irrational."""
    if not HAS_SYMBOLS.search(key) or _has_variables(read_form(key)):
        return ""
    value, places = read_irrational(key), 3
    while 0 < abs(value.numerator) * 10**places < 100 * value.denominator:
        places += 1
    return fixed(value, places)


def _needs_grouping(form: Form, maths: str, before: str, after: str) -> bool:
    if not isinstance(form, tuple):
        return False
    sign = form[0]
    if BEFORE_POWER.match(after) or (sign != "sqrt" and _AFTER_FUNCTION.search(before)):
        return True
    if sign in "+-" or maths[0] == "-":
        is_bound = AFTER_SIGN.search(before) or AFTER_FACTOR.search(before)
        return bool(is_bound or not _ENDS_TERM.match(after))
    is_divisor = before.rstrip().endswith(("/", "÷", r"\div"))
    return sign in "*/^" and bool(is_divisor or AFTER_FACTOR.search(before))
