"""Makes a word that its author wrote as `row(s)` or `leaf//leaves` agree with its number."""

import re

_MARKS = "\ue000-\uf8ff"  # invisible characters that printing puts round a number
_WORD = r"[^\W\d](?:[^\W\d]|-)*+"
# Maths and code come first, so that sin(s) is passed over.
_COUNTED = re.compile(
    r"(\\.|\$\$(?:[^$\\]|\\.)*+\$\$|\$(?:[^$\\]|\\.)*+\$|`[^`]*+`|\d[\d.]*+)"
    rf"(?:([{_MARKS}*]*+(?:\s++{_WORD}){{0,3}}\s++)({_WORD})(?:\((e?s)\)|//({_WORD})))?",
    re.DOTALL,
)
_JUST_ONE = re.compile(rf"(?:\$(?:.*= *)?)?[{_MARKS}]*1[{_MARKS}]*\$?")


def agreeing(text: str) -> str:
    return _COUNTED.sub(_chosen, text) if "s)" in text or "//" in text else text


def _chosen(match: re.Match[str]) -> str:
    number, between, singular, ending, plural = match.groups()
    if not singular or number[0] in "\\`":
        return match[0]
    signed = match.string.endswith(("-", "/"), 0, match.start())
    one = _JUST_ONE.fullmatch(number) and not signed
    return number + between + (singular if one else plural or singular + ending)
