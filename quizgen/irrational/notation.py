"""How an irrational number or a formula is made, and how that is spelled in a key and in LaTeX."""

import ast
import re
from collections.abc import Iterator
from fractions import Fraction
from operator import add, mul, sub, truediv
from typing import Any

from quizgen.exact import Exact, latex, plain

# A number, a variable's name, or a sign with its operands: ("/", ("ln", 3), 2).
Form = Exact | str | tuple[Any, ...]

OPERATIONS: dict[str, Any] = {"+": add, "-": sub, "*": mul, "/": truediv, "^": pow}
FUNCTIONS = ("sqrt", "ln", "log2", "exp")
_GREEK_NAMES = "alpha beta gamma delta epsilon eta theta lambda mu nu pi rho sigma tau"
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεηθλμνπρστ", strict=True))

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_NAME_START = re.compile(r"\b(?=[^\W\d])")


def pieces(form: Form) -> Iterator[Form]:
    yield form
    if isinstance(form, tuple):
        for operand in form[1:]:
            yield from pieces(operand)


def spelling(form: Form) -> str:
    """As a key has it, and as it could be typed: `3*sqrt(5)/5`."""
    if not isinstance(form, tuple):
        return str(form)

    def operand(inner: Form, least: int) -> str:
        return spelling(inner) if _binding(inner) >= least else f"({spelling(inner)})"

    match form:
        case ("-", 0, right):
            return f"-{operand(right, _PRODUCT)}"
        case ("+" | "-" as sign, left, right):
            return f"{spelling(left)} {sign} {operand(right, _PRODUCT)}"
        case ("*" | "/" as sign, left, right):
            first = operand(left, _SUM if _is_negated(left) else _PRODUCT)
            return f"{first}{sign}{operand(right, _POWER)}"
        case ("^", left, right):
            return f"{operand(left, _ATOM)}^{operand(right, _ATOM)}"
    return f"{form[0]}({spelling(form[1])})"


def typeset(form: Form, stacked: bool = True) -> str:
    """As LaTeX. A fraction with a slash survives being copied from a page."""
    if isinstance(form, str):
        return _variable(form)
    if not isinstance(form, tuple):
        return latex(form) if stacked else plain(form)

    def operand(inner: Form, least: int) -> str:
        text = typeset(inner, stacked)
        is_stack = text.startswith(r"\frac") and _is_quotient(inner) and least < _ATOM
        is_raised = least == _ATOM and isinstance(inner, tuple) and inner[0] in FUNCTIONS
        return text if is_stack or (_binding(inner) >= least and not is_raised) else bracketed(text)

    match form:
        case ("-", 0, right):
            return f"-{operand(right, _PRODUCT)}"
        case ("+" | "-" as sign, left, right):
            return f"{typeset(left, stacked)} {sign} {operand(right, _PRODUCT)}"
        case ("*", left, right):
            first = operand(left, _SUM if _is_negated(left) else _PRODUCT)
            second = operand(right, _POWER)
            is_clear = not (second[0].isdigit() or second.startswith(r"\frac") or "/" in first)
            return f"{first} {second}" if is_clear else rf"{first} \times {second}"
        case ("/", ("*", int(top), ("ln" | "log2", _) as log), int(bottom)):
            share = rf"\frac{{{top}}}{{{bottom}}}" if stacked else f"({top}/{bottom})"
            return f"{share} {typeset(log, stacked)}"
        case ("/", ("ln" | "log2", _) as log, int(bottom)) if stacked:
            return rf"\frac{{1}}{{{bottom}}} {typeset(log)}"
        case ("/", left, right) if stacked:
            return rf"\frac{{{typeset(left)}}}{{{typeset(right)}}}"
        case ("/", left, right):
            first = operand(left, _SUM if _is_negated(left) else _PRODUCT)
            return f"{first}/{operand(right, _POWER)}"
        case ("^", left, right):
            return f"{operand(left, _ATOM)}^{{{typeset(right, False)}}}"
        case ("exp", power):
            return "e" if power == 1 else f"e^{{{typeset(_as_number(power), False)}}}"
        case ("sqrt", inner):
            return rf"\sqrt{{{typeset(inner, stacked)}}}"
    return (r"\ln" if form[0] == "ln" else r"\log_2") + bracketed(typeset(form[1], stacked))


def _as_number(form: Form) -> Form:
    """-7/10 as one number, which then prints as a decimal."""
    match form:
        case ("-", 0, ("/", int(top), int(bottom))):
            return Fraction(-top, bottom)
        case ("/", int(top), int(bottom)):
            return Fraction(top, bottom)
    return form


def _variable(name: str) -> str:
    stem, _, index = name.partition("_")
    letter = f"\\{stem}" if stem in GREEK else stem if len(stem) == 1 else rf"\mathit{{{stem}}}"
    return f"{letter}_{{{index}}}" if index else letter


def bracketed(maths: str) -> str:
    return rf"\left({maths}\right)" if r"\frac" in maths else f"({maths})"


def _binding(form: Form) -> int:
    """How tightly it holds together. Whatever starts with a minus sign counts as a sum."""
    if isinstance(form, str):
        return _ATOM
    if not isinstance(form, tuple):
        return _SUM if form < 0 else _ATOM if form.denominator == 1 else _PRODUCT
    return _SUM if _is_negated(form) else _BINDING.get(form[0], _ATOM)


def _is_negated(form: Any) -> bool:
    return isinstance(form, tuple) and form[:2] == ("-", 0)


def _is_quotient(form: Form) -> bool:
    return form[0] == "/" if isinstance(form, tuple) else not isinstance(form, str)


def _sign_first(sign: str, left: Any, right: Form) -> Form:
    """The minus of -3*x/5 belongs to the whole product."""
    if sign in "*/" and _is_negated(left):
        return ("-", 0, (sign, left[2], right))
    return (sign, left, right)


def read_form(text: str) -> Form:
    """The reverse of `spelling`, for keys. Raises ValueError."""
    # The underscore lets a name be one that Python keeps for itself, such as lambda.
    source = _NAME_START.sub("_", text.strip()).replace("^", "**")
    try:
        return _form_of(ast.parse(source, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError(text) from None


def _form_of(node: ast.expr) -> Form:
    match node:
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
            return _sign_first(_SIGNS[type(sign)], _form_of(left), _form_of(right))
        case ast.Constant(value=int(number)):
            return number
        case ast.Constant(value=float(number)):
            return Fraction(repr(number))
        case ast.Name(id=name):
            return name[1:]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return ("-", 0, _form_of(operand))
        case ast.Call(func=ast.Name(id=name), args=[operand], keywords=[]) if name[1:] in FUNCTIONS:
            return (name[1:], _form_of(operand))
    raise ValueError(node)
