"""Reads a formula's text, and explains the slips that authors make in it."""

import ast
import re
import warnings
from typing import Any

from quizgen.errors import character_name
from quizgen.expressions.budget import FormulaError

MOST_CHARACTERS = 2_000

# Where compile() would otherwise need a second walk over the tree to fill these in.
AT: dict[str, Any] = {"lineno": 1, "col_offset": 0}

_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_NO_SEPARATORS = "write a number with no separators, as in 1000, and a list in [ ]"

# Python would read these, but not as the author meant them.
_MISREAD = {
    r"#": "a formula cannot hold a comment; put it on a line of its own, above the key",
    r"\d,000\b|\b\d+(_\d+)+\.|\.\d+_\d": _NO_SEPARATORS,
    r"^\{\{": "this is a formula already, so leave out the {{ }}",
    r"\^": "write a power as x ** 2, not with ^",
    r"\|\||&|!(?!=)": "write the words and, or and not",
    r"\|": "there are no '|' filters; call a function, as in round(x, 2) or abs(x)",
    r"~": 'there is no ~; join texts with +, or write f"node {name}"',
    r"(?<![\w.])[\d.]+ ?\(": "write a product with *, as in 2 * (x + 1)",
}
# The likely cure for what Python cannot read. The first that fits is given.
_UNREADABLE = {
    r"^$": "put a formula there",
    r"\blambda\b": "'lambda' is a reserved word, so use a name such as 'lam'",
    r"[×÷−–—‐‑·≤≥≠²³]": "write signs as * / - <= >= != and **",
    r"[“”‘’]": "use straight quotes",
    r"[\u00ad\u200b-\u200f\u2060\ufeff]": "delete it, or type the formula again",
    r"[$£€\\]|%\s*($|[,)\]])": "leave out units and LaTeX; write 5% as 0.05",
    r"\d,0\d": _NO_SEPARATORS,
    r"\b\d+[a-z]": "write a product with *, as in 2 * x",
    r"^(?!.*\b(else|for)\b).*\bif\b": "write 'a if condition else b', or [x for x in xs if ...]",
    r"^[A-Za-z]+( (?!(and|or|not|in|is)$)[A-Za-z]+)+$": "put a text in both quotes: \"'like so'\"",
    r"[^=<>!]=[^=]": "check its brackets, commas and quotes, and compare with == and not =",
    r"": "check its brackets, commas and quotes",
}
_ANY_MISREAD = re.compile("|".join(_MISREAD))


def parse(source: str) -> ast.expr:
    if len(source) > MOST_CHARACTERS:
        raise FormulaError(f"it is over {MOST_CHARACTERS:,} characters long; split it into steps")
    if _ANY_MISREAD.search(_QUOTED.sub("''", source)):
        raise FormulaError(cure_for(source))
    try:
        with warnings.catch_warnings(action="ignore"):
            # Doubled, so that '\times' in a formula is LaTeX, and not a tab.
            tree = ast.parse(source.replace("\\", "\\\\"), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise FormulaError(f"it cannot be read; {cure_for(source)}") from None
    if isinstance(tree, ast.Tuple) and not source.startswith("("):
        raise FormulaError(_NO_SEPARATORS)
    return tree


def call_of(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load(), **AT), list(arguments), [], **AT)


def source_of(tree: ast.AST) -> str:
    """The text that `parse` reads as this tree."""
    return ast.unparse(tree).replace("\\\\", "\\")


def cure_for(source: str) -> str:
    bare = _QUOTED.sub("''", source)
    slips = ((re.search(slip, bare), cure) for slip, cure in (_MISREAD | _UNREADABLE).items())
    found, cure = next((found[0], cure) for found, cure in slips if found)
    return cure if found.isascii() else f"it holds {character_name(max(found))}; {cure}"
