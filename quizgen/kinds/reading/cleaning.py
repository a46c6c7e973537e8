"""Turns typed text, with its Unicode and LaTeX, into the one spelling that the readers know."""

import re
import unicodedata
from itertools import accumulate, repeat
from operator import itemgetter

from quizgen.irrational.notation import GREEK
from quizgen.kinds.reading.values import Unreadable

MOST_CHARACTERS = 200
MOST_DEPTH = 10

_ROUND, _CURLY = {"(": 1, ")": -1}, {"{": 1, "}": -1}
_BRACKETS = _ROUND | _CURLY | {"[": 1, "]": -1}
_INVISIBLE = re.compile("[\xad\u061c\ufeff\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_SIGNS = (
    dict.fromkeys("−–‐", "-")
    | dict.fromkeys("×·⋅∙∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("≤⩽", "<=")
    | dict.fromkeys("≥⩾", ">=")
    | {"٫": ".", "∼": "~", "∆": "δ", "ɑ": "α", "∝": "α", "ɣ": "γ", "⇒": "→", "⟶": "→"}
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”„«»", '"')
)

_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SMALL_DIGITS = re.compile(
    f"(?P<fraction>[¼-¾⅐-⅞↉]|[{_RAISED}]+[⁄/][{_LOWERED}]+|⅟[{_LOWERED}]*)"
    f"|(?P<power>[⁺⁻]?[{_RAISED}]+)|[{_LOWERED}]+"
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")

_COMMANDS = (
    GREEK
    | dict.fromkeys(["left", "right", "big", "bigl", "bigr", "displaystyle", "!"], "")
    | dict.fromkeys(["land", "wedge"], " and ")
    | dict.fromkeys([",", ";", ":", " ", "quad", "qquad"], " ")
    | dict.fromkeys(["dfrac", "tfrac"], r"\frac")
    | dict.fromkeys(["times", "cdot", "ast"], "*")
    | dict.fromkeys(["dots", "ldots", "cdots"], "...")
    | dict.fromkeys(["le", "leq", "leqslant"], "<=")
    | dict.fromkeys(["ge", "geq", "geqslant"], ">=")
    | dict.fromkeys(["to", "rightarrow"], "→")
    | dict.fromkeys(["vert", "lvert", "rvert"], "|")
    | {"div": "/", "approx": "≈", "sim": "~", "lt": "<", "gt": ">", "ne": "≠", "neq": "≠"}
    | {"in": "∈", "infty": "∞", "lbrack": "[", "rbrack": "]"}
    | {char: char for char in "{}_&%"}
)
_MATHS = re.compile(r"\$\$([^$]+)\$\$|\$([^$]+)\$|\\\((.+?)\\\)|\\\[(.+?)\\\]")
_UPRIGHT = re.compile(r"\\(?:text|textrm|texttt|mathrm|operatorname) ?\{([^{}]*)\}")
_COMMAND = re.compile(r"\\([a-z]+|.)")
_BOXED = re.compile(r"\\(?:boxed|fbox|mathbf|textbf|boldsymbol|bm|mathit|textit|underline) ?\{")
# Markdown's bold, italics and code, or quotation marks. The stars of 2**3 touch their numbers.
_DRESSED = re.compile(
    r"""(?=[*_`"'])(?<![\w)}*])(\*{1,3}|__?|`+|["'])(?=[^\s*])(.+?)(?<=\S)\1(?![\w({*])"""
)
_DRESSING = re.compile(r"""[*_`"']""")
_ALREADY_CLEAN = re.compile(r"[-+/^,;:=<>()\[\]a-z0-9]++(?:[ .][-+/^,;:=<>()\[\]a-z0-9]++)*")
_SHORT_FRACTION = re.compile(r"\\frac(?!\{[^{}]*\}\{) ?(?:(\d)|\{([^{}]*)\}) ?(?:(\d)|(?=\{))")


def visible(typed: str) -> str:
    """The text without its outer whitespace and zero-width characters. Empty means blank."""
    text = typed.strip()
    if text.isascii() or len(text) > 10 * MOST_CHARACTERS:  # too long to be worth a second look
        return text
    return _INVISIBLE.sub("", text).strip()


def clean(text: str, most_characters: int = MOST_CHARACTERS) -> str:
    """`normalise` for a student's text, which must keep within the limits."""
    if len(text) > most_characters:
        raise Unreadable(f"That is over {most_characters} characters long.")
    if not _ALREADY_CLEAN.fullmatch(text):
        text = normalise(text)
        while _DRESSING.search(text) and (undressed := _DRESSED.sub(itemgetter(2), text)) != text:
            text = undressed.removesuffix(".")
    may_be_deep = len(text) > MOST_DEPTH and text.count("(") + text.count("{") > MOST_DEPTH
    if may_be_deep and max(_depths(text, _ROUND) + _depths(text, _CURLY)) > MOST_DEPTH:
        raise Unreadable(f"The brackets are nested over {MOST_DEPTH} deep.")
    return text


def normalise(text: str) -> str:
    """Lower case, with ASCII digits and signs, single spaces and no final full stop."""
    if not text.isascii():
        if not unicodedata.is_normalized("NFKC", text):
            # Small digits go first, or NFKC would turn 4½ into 41/2 and 3² into 32.
            text = unicodedata.normalize("NFKC", _SMALL_DIGITS.sub(_full_size, text))
        text = _NOT_ASCII.sub(_usual_spelling, text)
    text = " ".join(text.lower().split())
    if "\\" in text or "$" in text:
        text = " ".join(_without_latex(text).split())
    text = text.replace("{,}", ",").replace("...", "…").replace(" …", "…")
    return text.removesuffix(".").rstrip()


def closes_last(text: str) -> bool:
    """Whether the bracket that opens the text is the one that ends it: not so in `(1)+(2)`."""
    return text[:1] + text[-1:] in ("()", "[]", "{}") and 0 not in _depths(text[:-1], _BRACKETS)


def _depths(text: str, brackets: dict[str, int]) -> list[int]:
    return list(accumulate(map(brackets.get, text, repeat(0))))


def _usual_spelling(found: re.Match[str]) -> str:
    char = found[0]
    return str(int(char)) if char.isdecimal() else _SIGNS.get(char, char)


def _full_size(small: re.Match[str]) -> str:
    digits = unicodedata.normalize("NFKC", small[0])
    if small["fraction"]:
        top, _, bottom = digits.replace("⁄", "/").partition("/")
        return rf"\frac{{{top}}}{{{bottom}}}"
    if small.string.endswith(("log", "Log"), 0, small.start()):
        return f"_{{{digits}}}"  # or log₂3 would have the base 23
    return f"^{{{digits}}}" if small["power"] else f"_{digits}"


def _without_latex(text: str) -> str:
    r"""Leaves `\frac`, `\overline` and braces for the grammar, and unknown commands to fail it."""
    # Spaces stand in for the delimiters, so that $4$$8$ is not 48.
    text = _MATHS.sub(lambda maths: f" {maths[maths.lastindex or 0]} ", text)
    text = _COMMAND.sub(lambda command: _COMMANDS.get(command[1], command[0]), text)
    text = _UPRIGHT.sub(itemgetter(1), _unboxed(text))
    return _SHORT_FRACTION.sub(_braced_fraction, text)


def _unboxed(text: str) -> str:
    while box := _BOXED.search(text):
        inside = text[box.end() :]
        depths = _depths(inside, _CURLY)
        if -1 not in depths:
            break
        end = depths.index(-1)
        text = f"{text[: box.start()]} {inside[:end]} {inside[end + 1 :]}"
    return text


def _braced_fraction(fraction: re.Match[str]) -> str:
    bottom = f"{{{fraction[3]}}}" if fraction[3] else ""
    return rf"\frac{{{fraction[1] or fraction[2]}}}{bottom}"
