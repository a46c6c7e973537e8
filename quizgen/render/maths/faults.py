"""Finds the formulas that will not render, for the authors of templates."""

import re
from functools import lru_cache

from quizgen.render.layouts.pdf import set_alone
from quizgen.render.maths.mathml import TexError
from quizgen.render.maths.text import strict_text
from quizgen.render.maths.typst import strict_typst
from quizgen.render.prose import Maths, lift_insets, read_inset
from quizgen.render.shapes import CACHE_SIZE, by_any_digits, without_numbers

_PLAIN_STRINGS = re.compile(r'(?:#"[^"\\]*";)+')


def maths_faults(markdown: str) -> list[str]:
    """Each formula that will not render in some output, with why."""
    if "$" not in markdown:
        return []
    return list(dict.fromkeys(filter(None, map(_fault, lift_insets(markdown)[1]))))


def _fault(written: str) -> str:
    if written == "$":
        return r"A $ has no partner. Close the formula, or write \$ for a dollar sign."
    why = _why_not(written)
    return why and f"{written} will not render. {why}"


@by_any_digits
def _why_not(written: str) -> str:
    from typst import TypstError

    if not isinstance(formula := read_inset(written), Maths):
        return ""
    if re.search(r"(?<!\\)%", formula.tex):
        return r"A % hides the rest of its line. Write \% for a percent sign."
    try:
        typst = strict_typst(*formula)
        strict_text(*formula)
        # Most formulas differ only in their strings and numbers, of which Typst takes any.
        _set_once(without_numbers(_PLAIN_STRINGS.sub('#"x";', typst)))
    except TexError as error:
        return str(error)
    except TypstError as error:
        return f"It cannot be set in a PDF: {error.message}."
    return ""


@lru_cache(CACHE_SIZE)
def _set_once(typst: str) -> None:
    set_alone(typst)
