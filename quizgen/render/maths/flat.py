"""A formula that keeps to one level, as a run of text.

Most formulas are like `S = 4 + 9`, and Typst sets text several times quicker than maths.
"""

import unicodedata
from functools import cache
from xml.etree.ElementTree import Element

from quizgen.render.maths import tree
from quizgen.render.widths import ALWAYS_FITS, text_ems

_RELATIONS, _OPERATORS = frozenset("=<>≤≥"), frozenset("+−×÷")
_CLOSING = frozenset(")]")
_UNSPACED = _OPERATORS | _CLOSING | frozenset("([∞")
_GLUE = "\xa0"
_UNBROKEN = 8  # in ems


def flat_text(root: Element, ems: float) -> str | None:
    """None if the formula needs more than letters, numbers, brackets and common signs.

    None too if, at `ems` wide, it has too few places to break.
    """
    if any("style" in name for element in root.iter("mrow") for name in element.attrib):
        return None
    gap = _GLUE if ems < _UNBROKEN else " "
    text, after_value = "", False
    for element in tree.flattened(root):
        sign = tree.text_of(element)
        if len(element) or not sign or element.get("minsize"):
            return None
        if element.tag == "mo" and (sign in _RELATIONS or (sign in _OPERATORS and after_value)):
            text += f"{_GLUE}{sign}{gap}" if text else sign + _GLUE
        elif sign == "," and element.tag == "mo" and element.get("rspace") != "0":
            text += f",{gap}"
        elif element.tag == "mtext" and sign.isspace():
            text += "" if text[-1:].isspace() else gap
            continue
        elif element.tag == "mtext":
            text += sign.replace(_GLUE, " ")
        elif element.tag == "mn" or sign in _UNSPACED:
            text += sign
        elif element.tag == "mi" and (letter := _letter(sign, element.get("mathvariant"))):
            text += letter
        else:
            return None
        after_value = element.tag != "mo" or sign in _CLOSING
    if ems > ALWAYS_FITS and max(map(text_ems, text.split(" "))) > ALWAYS_FITS:
        return None
    return text.rstrip(" ") or None


@cache
def _letter(letter: str, variant: str | None) -> str:
    """A Latin or Greek letter in its italic form for maths, unless it is to stay upright."""
    if len(letter) > 1:
        return ""
    if variant == "normal":
        return letter
    name = unicodedata.name(letter, "").partition(" ")[2].replace("LETTER ", "")
    try:
        return unicodedata.lookup(f"MATHEMATICAL ITALIC {name}")
    except KeyError:
        return ""
