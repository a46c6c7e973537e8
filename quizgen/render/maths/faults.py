"""Finds the formulas that will not render, for the authors of templates."""

import re
from functools import lru_cache

from quizgen.render.layouts.pdf import preamble
from quizgen.render.maths.mathml import TexError
from quizgen.render.maths.text import strict_text
from quizgen.render.maths.typst import strict_typst
from quizgen.render.pdf import compile_pdf
from quizgen.render.prose import Maths, lift_insets, read_inset
from quizgen.render.shapes import CACHE_SIZE

_DIGITS = re.compile(r"[0-9]+")
_PLAIN_STRINGS = re.compile(r'(?:#"[^"\\]*";)+')


def maths_faults(markdown: str) -> list[str]:
    """Each formula that will not render in some output, with why."""
    if "$" not in markdown:
        return []
    return list(dict.fromkeys(filter(None, map(_fault, lift_insets(markdown)[1]))))


@lru_cache(CACHE_SIZE)
def _fault(written: str) -> str:
    if written == "$":
        return r"A $ has no partner. Close the formula, or write \$ for a dollar sign."
    formula = read_inset(written)
    if not isinstance(formula, Maths):
        return ""
    why = _why_not(formula)
    return why and f"{written} will not render. {why}"


def _why_not(formula: Maths) -> str:
    if re.search(r"(?<!\\)%", formula.tex):
        return r"A % hides the rest of its line. Write \% for a percent sign."
    try:
        typst = strict_typst(*formula)
    except TexError as error:
        return str(error)
    shape = _DIGITS.sub("1", typst)
    if shape not in _verdicts:
        if len(_verdicts) > 16 * CACHE_SIZE:
            _verdicts.clear()
        _verdicts[shape] = _tried(formula, typst)
    return _verdicts[shape]


_verdicts: dict[str, str] = {}  # by Typst source with its numbers masked: compiling is slow


def _tried(formula: Maths, typst: str) -> str:
    from typst import TypstError

    try:
        strict_text(*formula)
        # Most formulas differ only in their strings, and Typst takes any plain string.
        _compile_once(_PLAIN_STRINGS.sub('#"x";', typst))
    except TexError as error:
        return str(error)
    except TypstError as error:
        return f"It cannot be set in a PDF: {error.message}."
    return ""


@lru_cache(CACHE_SIZE)
def _compile_once(typst: str) -> None:
    compile_pdf(f"{preamble()}#show: styled\n{typst}")
