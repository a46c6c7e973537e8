"""How values print in prose, so that authors never handle signs or fractions.

A value cannot know what surrounds it, so `printed` marks the awkward ones, and `finished`
writes them once the whole text is there.
"""

import re
from contextvars import ContextVar
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING

from msgspec import Struct

from quizgen.authoring.wording.plurals import agreeing
from quizgen.authoring.wording.symbols import (
    AFTER_FACTOR,
    AFTER_SIGN,
    BEFORE_POWER,
    HAS_SYMBOLS,
    with_symbols,
)
from quizgen.exact import Exact, plain
from quizgen.expressions.budget import FormulaError, current
from quizgen.expressions.operators import LISTS, NUMBERS, describe, is_number
from quizgen.generators.algebra import in_lowest_terms
from quizgen.quotients import Quotient

if TYPE_CHECKING:  # a site draws figures without YAML
    from quizgen.authoring.loading.nodes import Node


class Listener(Struct):
    """Lets `quizgen check` hear every number that is printed, with the text that printed it."""

    node: "Node | None"
    numbers: list[tuple[Exact, "Node"]] = []


listener: ContextVar[Listener | None] = ContextVar("listener", default=None)

# Round the value of a step. The first mark says which step it is.
STEP_STARTS, STEP_END = "".join(map(chr, range(0xE100, 0xE1C8))), "\ue002"

_NO_STEP_MARKS = dict.fromkeys(map(ord, STEP_STARTS + STEP_END))
_OPEN, _CLOSE = "\ue000", "\ue001"
_PIECES = re.compile(rf"(\\[\\$`]|\$\$?|`+|{_OPEN}[^{_CLOSE}]*{_CLOSE})")
_FRACTION = re.compile(r"(\d+)/(\d+)")
_AFTER_SIGN_IN_WORDS = re.compile(r"[\w)$] *[-+−×*/·÷] *$")
_OWN_GROUP = re.compile(r"(?<![\w^}\]])\{ *$")  # {-2}^2, but not x_{-2}^2


def printed(value: object) -> str:
    if type(value) is int and not listener.get():  # nearly every value, so it goes first
        return str(value) if value >= 0 else f"{_OPEN}{value}{_CLOSE}"
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, LISTS):
        return marked(_digits(value))
    if not value:
        raise FormulaError("an empty list cannot be printed; test for it with {% if %}")
    if isinstance(value[0], LISTS):
        raise FormulaError("a list of lists cannot be printed; use table() or {% for %}")
    if any(isinstance(item, str) for item in value):
        *first, last = map(printed, value)
        return f"{', '.join(first)} and {last}" if first else last
    return f"{_OPEN}{', '.join(map(_digits, value))}{_CLOSE}"


def printed_factor(value: object) -> str:
    """Straight after another number, even a plain one needs brackets."""
    return f"{_OPEN}{_digits(value)}{_CLOSE}" if is_number(value) else printed(value)


def marked(digits: str) -> str:
    """A written number, marked if it may need brackets or maths."""
    awkward = "-" in digits or "/" in digits or digits == "∞" or HAS_SYMBOLS.search(digits)
    return f"{_OPEN}{digits}{_CLOSE}" if awkward else digits


def _digits(value: object) -> str:
    if isinstance(value, NUMBERS) and not isinstance(value, bool):
        if (heard := listener.get()) and heard.node:
            heard.numbers.append((value, heard.node))
        return plain(value)
    if isinstance(value, Quotient):
        return str(in_lowest_terms(value))
    if value in (inf, -inf):
        return "∞" if value == inf else "-∞"
    raise FormulaError(f"{describe(value)} cannot be printed; print a number, text or a list")


def joined_text(*values: object) -> str:
    """An f-string."""
    pieces = [printed(value) for value in values]
    current().spend(sum(map(len, pieces)))
    return "".join(pieces)


def unmarked(text: str) -> str:
    """As plain text, for a figure's labels."""
    return re.sub(r"-(?=[\d∞])", "−", re.sub(f"[{_OPEN}{_CLOSE}]", "", text))


def finished(text: str) -> str:
    text = agreeing(text)
    return _with_numbers(text) if _OPEN in text else text


def _with_numbers(text: str) -> str:
    pieces = _PIECES.split(text)
    inside = ""  # the dollar signs or backticks that are open
    for at in range(1, len(pieces), 2):
        piece = pieces[at]
        if piece[0] == _OPEN:
            before = "".join(pieces[max(at - 5, 0) : at])[-20:]
            after = "".join(pieces[at + 1 : at + 4])[:8]
            pieces[at] = _written(piece[1:-1], inside[:1], before, after)
        elif piece[0] != "\\" and inside in ("", piece):
            inside = "" if inside else piece
    return "".join(pieces)


@lru_cache(4096)  # a template puts the same few numbers in the same few places
def _written(digits: str, inside: str, before: str, after: str) -> str:
    if inside == "`":
        return digits
    before, after = before.translate(_NO_STEP_MARKS), after.translate(_NO_STEP_MARKS)
    if HAS_SYMBOLS.search(digits):
        maths = with_symbols(digits.split(", "), bool(inside), before, after)
        return maths if inside else f"${maths}$"
    maths = _FRACTION.sub(r"\\frac{\1}{\2}", digits).replace(", ", r",\ ").replace("∞", r"\infty ")
    if "," not in digits and _needs_brackets(digits, bool(inside), before, after):
        maths = rf"\left({maths}\right)" if "/" in digits else f"({maths})"
    return maths if inside else f"${maths.strip()}$"


def _needs_brackets(digits: str, in_maths: bool, before: str, after: str) -> bool:
    if digits == "∞":
        return False
    if after.startswith("}") and _OWN_GROUP.search(before):
        after = after[1:]
    if BEFORE_POWER.match(after) or (in_maths and AFTER_FACTOR.search(before)):
        return True
    sign = (AFTER_SIGN if in_maths else _AFTER_SIGN_IN_WORDS).search(before)
    return sign is not None and (digits[0] == "-" or sign[0].rstrip().endswith(("/", "÷")))
