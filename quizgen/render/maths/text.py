"""A formula as readable Unicode: (a + b)/c, (25/6)², n_L."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from quizgen.render.maths import tree
from quizgen.render.maths.mathml import TexError
from quizgen.render.shapes import CACHE_SIZE

_RAISED = dict(zip("0123456789+−()ni′″‴*∗∘⊤T", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ′″‴**°ᵀᵀ", strict=True))
_LOWERED = dict(zip("0123456789+−=ijkmnt", "₀₁₂₃₄₅₆₇₈₉₊₋₌ᵢⱼₖₘₙₜ", strict=True))
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_UNSPACED = frozenset("/!.·…⋯⋮⋱′″‴%\\?")
_SIGNS = frozenset("+−±∓¬∀∃∂∇")
_FACTORS = ("value", "word", "loose", "fraction", "function")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|\|[^|]*\||⌈[^⌈⌉]*⌉|⌊[^⌊⌋]*⌋")
_ONE_THING = re.compile(r"[0-9][0-9.,]*[⁰-⁹¹²³]*|[^\s0-9+−/×÷⋅±=,^√][^\s+−/×÷⋅±=,^]*")


class _Atom(NamedTuple):
    text: str
    role: str  # value, word, loose, fraction, function, open, close, sign, between, comma, gap


def formula_text(tex: str, display: bool = False) -> str:
    """One line, or a line a row for an aligned display. What cannot be read is left as it is."""
    try:
        return strict_text(tex, display)
    except TexError:
        return " ".join(tex.split())


@lru_cache(CACHE_SIZE)
def strict_text(tex: str, display: bool) -> str:
    root = tree.formula_tree(tex, display)
    elements = tree.flattened(root)
    if display and elements and elements[0].tag == "mtable":
        text = _aligned(elements[0]) + _row(elements[1:], continues=True)
    else:
        text = _row(root)
    return unicodedata.normalize("NFC", text)


def _row(elements: Iterable[Element], tight: bool = False, continues: bool = False) -> str:
    """`tight` leaves out the spaces round signs. `continues` has a value before the row."""
    atoms = [_Atom("", "value" if continues else "open")]
    open_bars = ""
    for element in tree.flattened(elements):
        text, role = _atom(element)
        before = next(atom.role for atom in reversed(atoms) if atom.role != "gap")
        expects_value = before in ("open", "sign", "between", "comma", "function")
        if role == "bar":
            closes = open_bars.endswith(text[0]) and not expects_value
            open_bars = open_bars[:-1] if closes else open_bars + text[0]
            role = "close" if closes else "open"
        elif role == "sign" and not expects_value and text in "+−±∓":
            role = "between"
        if text == tree.APPLY:
            atoms[-1] = atoms[-1]._replace(role="function")
        elif text:
            atoms.append(_Atom(text, role))
    return _joined([*atoms, _Atom("", "close")], "" if tight else " ")


def _joined(atoms: list[_Atom], space: str) -> str:
    solid = [atom for atom in atoms if atom.role != "gap"]
    out, index = "", 0
    for (text, role), following in pairwise(atoms[1:]):
        index += role != "gap"
        if role == "fraction":
            text = _fraction_among(solid[index - 1], text, solid[index + 1])
        elif role == "between":
            text = space + text + space
        elif role == "comma":
            text += space
        elif _needs_space(role, text, following):
            text += " "
        if text.startswith(" "):
            out = out.rstrip(" ") if role == "gap" else out.removesuffix(" ")
        out += text
    return out.strip()


def _needs_space(role: str, text: str, following: _Atom) -> bool:
    if role == "function":
        return following.text[:1] != "(" or "_" in text
    if following.text[:1] in tree.BIG_OPERATORS:
        return role in (*_FACTORS, "close")
    if following.role in ("value", "word", "function", "loose") and role in ("word", "loose"):
        return not text.endswith(" ") and following.text[0].isalnum()
    if role in ("value", "close") and following.role in ("word", "function"):
        return following.text[0].isalpha() and text != "Δ"
    return role == "loose" and following.role == "open" and following.text not in "(["


def _fraction_among(before: _Atom, text: str, after: _Atom) -> str:
    """With brackets where the slash would take in a neighbour, or be taken in: 3 ÷ (1/2)."""
    touches_after = after.role in (*_FACTORS, "open") and after.text[:1] not in " ."
    if before.text.isdecimal() and text.replace("/", "", 1).isdecimal() and not touches_after:
        return " " + text  # a mixed number
    touches_before = before.role in (*_FACTORS, "close") and before.text[-1:] not in ("", " ")
    divides = before.text in ("÷", "/") or after.text == "÷"
    two_signs = text[0] == "−" and before.text in ("+", "−", "×", "⋅")
    return f"({text})" if touches_before or touches_after or divides or two_signs else text


def _atom(element: Element) -> _Atom:
    tag = element.tag
    if tag in ("mi", "mn", "mtext"):
        text = "".join(map(_ordinary_letter, tree.text_of(element))).replace("\xa0", " ")
        if text.isspace():
            return _Atom(" ", "gap")
        return _Atom(text, "word" if tag == "mtext" or (tag == "mi" and text[1:]) else "value")
    if tag == "mo":
        return _operator(element)
    if tag == "mspace":
        ems = tree.space_ems(element)
        return _Atom("   " if ems >= 1 else " " if ems > 0 else "", "gap")
    if tag == "mfrac":
        top, bottom = _row(element[:1]), _row(element[1:])
        if element.get("linethickness") == "0":
            return _Atom(f"{top} choose {bottom}", "value")
        if not _is_one_thing(top.removeprefix("−")):
            top = f"({top})"
        if not _is_one_thing(bottom.removeprefix("√")) or _is_product(element[1]):
            bottom = f"({bottom})"
        return _Atom(f"{top}/{bottom}", "fraction")
    if tag in ("msqrt", "mroot"):
        inside, index = (list(element), "") if tag == "msqrt" else (element[:1], _row(element[1:]))
        sign = _ROOTS.get(index) or _script(index, _RAISED, "^") + "√"
        text = _row(inside)
        bare = _is_one_thing(text) and not _is_product(inside)
        return _Atom(sign + (text if bare else f"({text})"), "loose" if bare else "value")
    if tag in tree.SCRIPTED:
        return _scripted(element)
    if tag == "mtable":
        between = " " if tree.is_aligned(element) else ", "
        rows = (
            between.join(filter(None, (_row(cell).rstrip(",") for cell in row))) for row in element
        )
        return _Atom("; ".join(rows), "value")
    if tag == "menclose":
        text = _row(element)
        if "strike" in element.get("notation", ""):
            return _Atom("".join(letter + "\u0336" for letter in text), "value")
        return _Atom(f"[{text}]", "value")
    if tag == "mphantom":
        return _Atom("", "gap")
    raise tree.unknown(element)


def _operator(element: Element) -> _Atom:
    text = tree.text_of(element)
    if text == tree.NO_FENCE:
        return _Atom(" ", "gap")
    if text in tree.OPENING:
        return _Atom(text, "open")
    if text in tree.CLOSING:
        return _Atom(text, "close")
    if text in tree.BARS:
        return _Atom(text, "bar")
    if text in tree.BIG_OPERATORS:
        return _Atom(text, "function")
    if text in _SIGNS:
        return _Atom(text, "sign")
    if text in (",", ";") and element.get("rspace") != "0":
        return _Atom(text, "comma")
    return _Atom(text, "value" if text in _UNSPACED or text == "," else "between")


def _scripted(element: Element) -> _Atom:
    base, below, above = tree.scripts(element)
    inner = tree.flattened([base])
    text, role = _atom(inner[0]) if len(inner) == 1 else (_row(inner), "value")
    if tree.is_accented(element):
        mark = tree.text_of(element[1])
        if mark in tree.BRACES:
            return _Atom(_row(inner), "braced")
        combining = tree.ACCENTS.get(mark, ("", ""))[0] if below is None else "\u0332"
        return _Atom("".join(letter + combining for letter in text), "value")
    if role == "braced":
        return _Atom(f"({text}) [{_row(element[1:])}]", "value")
    stacked = role in ("loose", "value") and inner[:1] and inner[0].tag in ("msup", "msqrt")
    if role == "fraction" or stacked or (role == "value" and text and not _is_one_thing(text)):
        text, role = f"({text})", "value"
    lowered = "" if below is None else _script(_row([below], tight=True), _LOWERED, "_")
    raised = "" if above is None else _script(_row([above], tight=True), _RAISED, "^")
    if role in ("value", "word") and (raised or lowered)[:1] in ("_", "^"):
        role = "loose"  # its end is unmarked, so a letter after it needs a space
    return _Atom(text + lowered + raised, role)


def _script(text: str, small: dict[str, str], mark: str) -> str:
    if all(letter in small for letter in text) and not (text.isalpha() and len(text) > 2):
        return "".join(small[letter] for letter in text)
    one_thing = text.isalnum() if mark == "_" else text.isalpha()
    return mark + (text if one_thing or len(text) == 1 else f"({text})")


def _is_one_thing(text: str) -> bool:
    """Whether the text needs no brackets beside a slash or under a power."""
    count = 1
    while count:
        text, count = _BRACKETED.subn("x", text)
    return bool(_ONE_THING.fullmatch(text))


def _is_product(elements: Iterable[Element] | Element) -> bool:
    """Whether several factors stand side by side, as in `ab` and `n(n + 1)`."""
    whole = [elements] if isinstance(elements, Element) else elements
    texts = [text for element in tree.flattened(whole) if (text := _atom(element).text)]
    return len(texts) > 1 and not _BRACKETED.fullmatch("".join(texts))


def _ordinary_letter(letter: str) -> str:
    """Few terminal fonts have the bold and italic alphabets of mathematics."""
    return unicodedata.normalize("NFKC", letter) if letter >= "\U0001d400" else letter


def _aligned(table: Element) -> str:
    rows = [
        [
            (_row(cell, continues=index > 0 and tree.is_aligned(table)), tree.cell_side(cell))
            for index, cell in enumerate(row)
        ]
        for row in table
    ]
    widths: dict[int, int] = {}
    for row in rows:
        for index, (text, _) in enumerate(row):
            widths[index] = max(widths.get(index, 0), _columns(text))
    lines = []
    for row in rows:
        line = ""
        for index, (text, side) in enumerate(row):
            padding = " " * (widths[index] - _columns(text))
            if widths[index]:
                line += f"{padding}{text} " if side == "right" else f"{text}{padding}   "
        lines.append(line.rstrip())
    return "\n".join(lines)


def _columns(text: str) -> int:
    return sum(not unicodedata.combining(letter) for letter in text)
