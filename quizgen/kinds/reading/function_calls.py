"""Roots, logarithms and exponentials in typed arithmetic."""

import re
from typing import TYPE_CHECKING

from quizgen.kinds.reading.values import Amount, Unreadable

if TYPE_CHECKING:
    from quizgen.kinds.reading.arithmetic import Parser

LOG = r"\\?log(?:_?(?:10|2)(?![\d.])|_ ?\{ ?(?:\d+|e) ?\}|_\d+|_?e\b)"
_ANY_LOG = re.compile(f"{LOG}|log").fullmatch
_FUNCTIONS = frozenset(["√", "∛", "sqrt", "ln", "exp"])
_MOST_NESTED = 10


def is_function(token: str) -> bool:
    return token in _FUNCTIONS or ("log" in token and bool(_ANY_LOG(token)))


def read_call(parser: "Parser", name: str) -> Amount:
    parser.at += 1
    if name == "log":
        raise Unreadable("The base of that `log` is unclear: write `ln` or `log2`.")
    index = Amount(3) if name == "∛" else None
    if name == "√" and parser.take("["):
        index = parser.sum("]")
    inner = _argument(parser, name)
    if index:
        return parser.worked("^", inner, parser.worked("/", Amount(1), index))
    if "log" not in name:
        return parser.worked("sqrt" if name == "√" else name, inner)
    base = name.partition("log")[2].strip("_{ }")
    if base in ("2", "e"):
        return parser.worked("log2" if base == "2" else "ln", inner)
    return parser.worked("/", parser.worked("ln", inner), parser.worked("ln", Amount(int(base))))


def _argument(parser: "Parser", name: str) -> Amount:
    if parser.tokens[parser.at] == "{":
        return parser.braced()
    parser.nested += 1
    if parser.nested > _MOST_NESTED:
        raise Unreadable(f"The functions are nested over {_MOST_NESTED} deep.")
    is_root = name in "√∛" or (name == "sqrt" and not parser.spaces[parser.at])
    is_bare, inner = parser.tokens[parser.at] not in ("(", "["), parser.atom()
    parser.nested -= 1
    # √3/2 and ln 3/ln 2 have one reading, but ln 3/2 has two.
    sign, after = [*parser.tokens[parser.at : parser.at + 2], ""][:2]
    runs_on = sign in ("^", "(") or (sign == "/" and not is_function(after))
    if is_bare and runs_on and not is_root:
        raise Unreadable("Put brackets round what the function applies to, as in `ln(3)/2`.")
    return inner
