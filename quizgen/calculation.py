"""Arithmetic as a tree: how the working reaches a value, or what a student typed.

A question stores one as text, operands first: `#0 4 -:2 2 ^:2` is (step 0 − 4)².
An irrational operand is spelled as a key, after `=` and with no spaces.
"""

from collections.abc import Iterator, Sequence
from functools import reduce

from msgspec import Struct

from quizgen.exact import ARITHMETIC, Exact, plain, ratio
from quizgen.irrational.digits import (
    Irrational,
    in_latex,
    is_irrational,
    read_irrational,
    worked_out,
)
from quizgen.irrational.notation import FUNCTIONS

Sign = str

_SIGNS = ("+", "-", "*", "/", "^", "min", "max", *FUNCTIONS)
_CALLS = {"sqrt": r"\sqrt{{{}}}", "ln": r"\ln({})", "log2": r"\log_2({})", "exp": "e^{{{}}}"}
_STRENGTHS = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_WRITTEN = {"+": " + ", "-": " - ", "*": r" \times ", "/": r" \div "}


class Term(Struct, frozen=True, gc=False):
    """A calculation with its values. With no sign, it is one number."""

    value: Exact
    sign: Sign | None = None
    of: tuple["Term", ...] = ()
    source: str | int = ""  # what a template calls the number, or the step that reaches it

    def walk(self) -> Iterator["Term"]:
        """The term and all that it is made of, outermost first."""
        yield self
        for operand in self.of:
            yield from operand.walk()


def combined(sign: Sign, values: Sequence[Exact]) -> Exact:
    """Raises ArithmeticError where there is no exact value."""
    is_rational = Irrational not in map(type, values)
    match sign:
        case "+" if is_rational:
            return sum(values[1:], values[0]) if values else 0
        case "+":
            return reduce(lambda total, value: worked_out("+", (total, value)), values)
        case "-" | "*" | "/" if is_rational:
            left, right = values
            return ARITHMETIC[sign](left, right)
        case "min":
            return min(values)
        case "max":
            return max(values)
    return worked_out(sign, values)


def joined(sign: Sign, operands: Sequence[Term]) -> Term:
    return Term(combined(sign, [one.value for one in operands]), sign, tuple(operands))


def stored_operand(value: Exact) -> str:
    return f"={value}".replace(" ", "") if is_irrational(value) else str(value)


def read_calculation(text: str, earlier: Sequence[Term]) -> Term:
    """Raises ArithmeticError, LookupError or ValueError if it is damaged."""
    stack: list[Term] = []
    for word in text.split():
        sign, _, count = word.partition(":")
        if count and sign in _SIGNS:
            stack[-int(count) :] = [joined(sign, stack[-int(count) :])]
        elif word[0] == "=":
            stack.append(Term(read_irrational(word[1:])))
        elif word[0] == "#":
            stack.append(Term(earlier[int(word[1:])].value, source=int(word[1:])))
        else:
            top, _, bottom = word.partition("/")
            stack.append(Term(ratio(int(top), int(bottom or 1))))
    (term,) = stack
    return term


def as_latex(term: Term) -> str:
    if term.sign is None:
        return in_latex(term.value) if is_irrational(term.value) else plain(term.value)
    if term.sign in _CALLS:
        return _CALLS[term.sign].format(as_latex(term.of[0]))
    if term.sign in ("min", "max"):
        return rf"\{term.sign}({', '.join(map(as_latex, term.of))})"
    first, *others = (_as_operand(one, term, at) for at, one in enumerate(term.of))
    if term.sign == "^":
        return f"{first}^{{{as_latex(term.of[1])}}}"
    return _WRITTEN[term.sign].join([first, *others])


def _as_operand(operand: Term, whole: Term, position: int) -> str:
    text = as_latex(operand)
    if operand.sign is None and is_irrational(operand.value):
        needs_brackets = text[0] == "-" or " + " in text or " - " in text or whole.sign == "^"
    elif operand.sign is None:
        needs_brackets = (text[0] == "-" or "/" in text) and (position > 0 or whole.sign == "^")
    else:
        gap = _STRENGTHS.get(operand.sign, 4) - _STRENGTHS[whole.sign or "+"]
        needs_brackets = gap < 0 or (gap == 0 and position > 0 and whole.sign != "+")
    return f"({text})" if needs_brackets else text
