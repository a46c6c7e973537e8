"""What an option says, however its numbers are written: 1/2, 0.5 and 50% say the same."""

import re
from fractions import Fraction
from functools import lru_cache

from quizgen.exact import Exact

_DECIMAL = r"\d{0,30}\.\d{1,30}|\d{1,30}"
_LAYOUT = re.compile(r"\$|\\(?:left\b|right\b|[ ,;!])|(?<=\d)(?:,|\{,\})(?=\d{3}\b)")
_LATEX_FRACTION = re.compile(
    rf"\\[dt]?frac(?:\{{(-?)({_DECIMAL})\}}\{{({_DECIMAL})\}}| ?(\d) ?(\d))"
)
# Not part of a name, a power or a longer quotient: x^2/4 is not x^0.5.
_NUMBER = re.compile(
    rf"(?<![\w.^/])({_DECIMAL})(?: ?/ ?({_DECIMAL}))?( ?\\?%)?(?![\d^/]|\.\d)|`[^`]*`"
)
_SPARE_SPACE = re.compile(r"(?<!\w)\s+|\s+(?!\w)")
_LONE_NUMBER = re.compile(r"([-+]?)⟨(\d+(?:/\d+)?)⟩")


@lru_cache(4096)
def option_value(text: str) -> Exact | str:
    """A number, if the option is one; or else its text, with each number in lowest terms."""
    text = _LAYOUT.sub("", text.casefold().replace("−", "-")).removesuffix(".")
    text = _LATEX_FRACTION.sub(_as_quotient, text)
    text = _SPARE_SPACE.sub("", _NUMBER.sub(_in_lowest_terms, text))
    lone = _LONE_NUMBER.fullmatch(text)
    return Fraction(lone[1] + lone[2]) if lone else text


def _as_quotient(fraction: re.Match[str]) -> str:
    return f" {fraction[1] or ''}{fraction[2] or fraction[4]}/{fraction[3] or fraction[5]} "


def _in_lowest_terms(number: re.Match[str]) -> str:
    top, bottom = number[1], Fraction(number[2] or 1) * (100 if number[3] else 1)
    return f"⟨{Fraction(top) / bottom}⟩" if top and bottom else number[0]
