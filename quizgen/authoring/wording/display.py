"""Functions that lay numbers out in prose: sums, fractions, tables."""

import re
from collections.abc import Sequence
from math import inf
from typing import Any, Literal

from quizgen import exact
from quizgen.authoring.wording.figures import Page
from quizgen.authoring.wording.printing import STEP_END, marked, printed
from quizgen.calculation import Term
from quizgen.exact import Exact
from quizgen.expressions.budget import current
from quizgen.expressions.operators import describe, is_number
from quizgen.irrational.digits import is_irrational
from quizgen.quotients import Quotient

_WORD = re.compile(r"[^\W\d]|[=\[(]")  # a column with none is numbers, and aligns right
_BAR_OR_MATHS = re.compile(r"(\\.|\$[^$]*\$)|\|")


def join(items: Sequence[Any], between: str = ", ") -> str:
    """The items with this text between them."""
    current().spend(len(items) * len(between))
    return between.join(map(printed, items))


def added(items: Sequence[Any]) -> str:
    """The items as a sum, in maths: `1 + (-2) + 3`."""
    return join(items, " + ")


def squares(values: Sequence[Exact], about: Exact = 0) -> str:
    """A sum of squares, in maths: `(-1)^2 + 3^2`, or about a value, `(4 - 5)^2 + (8 - 5)^2`."""
    pattern = f"({{}} - {printed(about)})^2" if about else "{}^2"
    return added([pattern.format(printed(value)) for value in values])


def frac(top: Exact | str, bottom: Exact | str) -> str:
    """A fraction that is not worked out, in maths."""
    return rf"\frac{{{printed(top)}}}{{{printed(bottom)}}}"


def quotient(top: Exact, bottom: Exact) -> str:
    """A division and its result, in maths, without a step that says nothing: `9/2 = 4.5`."""
    result = exact.ratio(top, bottom)
    if bottom == 1 or exact.plain(result) == f"{top}/{bottom}":
        return printed(result)
    return f"{frac(top, bottom)} = {printed(result)}"


def versus(left: Exact, right: Exact) -> str:
    """Two numbers with the sign that is true of them, in maths: `3 < 5`."""
    sign = "<" if left < right else ">" if left > right else "="
    return f"{printed(left)} {sign} {printed(right)}"


def interval(low: Exact, high: Exact | float, ends: Literal["[)", "(]", "[]", "()"] = "[)") -> str:
    """An interval, in maths: `[2, 5)`."""
    return rf"\left{ends[0]}{printed([low, high])}\right{')' if high == inf else ends[1]}"


def fixed(value: Exact, places: int) -> str:
    """A decimal rounded to exactly so many places, as a library would print it."""
    if not 0 <= places <= 12:
        raise ValueError("fixed() takes 0 to 12 places")
    return marked(exact.fixed(value, places))


def short(value: Exact) -> str:
    """The value as text, outside maths. A fraction too long to take in is rounded: `≈4.1667`."""
    text = exact.plain(value)
    is_long = len(text.lstrip("-")) > (8 if "/" in text else 12) and value.denominator > 1
    if is_long or is_irrational(value):
        text = "≈" + exact.fixed(value, 4 if abs(value.numerator) >= value.denominator else 8)
    return text.replace("-", "−")


def plural(count: Exact, one: str, many: str) -> str:
    """The word that agrees with the count: `plural(n, 'is', 'are')`."""
    return one if count == 1 else many


def table(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> str:
    """A table, as a paragraph of its own."""
    if any(len(row) != len(header) for row in rows):
        raise ValueError(f"every row needs {len(header)} cells, like the header")
    cells = [list(map(_cell, row)) for row in rows]
    worded = [any(_WORD.search(row[at]) for row in cells) for at in range(len(header))]
    rule = [":--" if words else "--:" for words in worded]
    lines = [f"| {' | '.join(row)} |" for row in (map(_cell, header), rule, *cells)]
    return "\n\n" + "\n".join(lines) + "\n\n"


def _cell(value: object) -> str:
    """A bar outside maths would start another cell, and a line break another row."""
    text = printed(value).replace("\n", " ")
    return _BAR_OR_MATHS.sub(lambda match: match[1] or r"\|", text) if "|" in text else text


def step(page: Page, value: Term, name: str = "", by: Term | None = None, shown: str = "") -> str:
    """Prints a value that the working reaches, and names it, so that a learner can be asked it."""
    if not is_number(value.value) and not isinstance(value.value, bool | Quotient):
        raise ValueError(
            f"a step is a number or a yes or no, or a formula, not {describe(value.value)}"
        )
    if by and by.value != value.value:
        raise ValueError(f"'by' comes to {by.value}, but the step to {value.value}")
    text = shown or printed(value.value)
    mark = page.steps.add(value, name, by or value) if page.steps else ""
    return f"{mark}{text}{STEP_END}" if mark else text
