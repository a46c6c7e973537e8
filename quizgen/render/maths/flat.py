"""A formula that keeps to one level, as a run of text.

Most formulas are like `S = 4 + 9`, and Typst sets text several times quicker than maths.
"""

import re
import unicodedata
from functools import cache
from xml.etree.ElementTree import Element

from quizgen.render.maths import tree
from quizgen.render.widths import ALWAYS_FITS, text_ems

RELATIONS, _OPERATORS = frozenset("=<>≤≥"), frozenset("+−×÷")
_CLOSING = frozenset(")]")
_UNSPACED = _OPERATORS | _CLOSING | frozenset("([∞")
GLUE = "\xa0"
_IN_A_SUM = "\0"  # a gap that breaks only if the sum is too long for a line
_ROUND_A_SIGN = re.compile(f"{GLUE}([=<>≤≥+−×÷])[{GLUE}{_IN_A_SUM}]?")
_UNBROKEN, _SHORT_RESULT = 8, 4  # in ems


def flat_text(root: Element, ems: float) -> str | None:
    """None if the formula needs more than letters, numbers, brackets and common signs.

    None too if, at `ems` wide, it has too few places to break.
    """
    if any("style" in name for element in root.iter("mrow") for name in element.attrib):
        return None
    gap = GLUE if ems < _UNBROKEN else " "
    text, after_value = "", False
    for element in tree.flattened(root):
        if element.tag == "mspace" and not element.attrib:  # as before an upright letter
            continue
        sign = tree.text_of(element)
        if len(element) or not sign or element.get("minsize"):
            return None
        if element.tag == "mo" and (sign in RELATIONS or (sign in _OPERATORS and after_value)):
            after = gap if sign in RELATIONS else _IN_A_SUM
            text += f"{GLUE}{sign}{after}" if text else sign + GLUE
        elif sign == "," and element.tag == "mo" and element.get("rspace") != "0":
            text += f",{gap}"
        elif element.tag == "mtext" and sign.isspace():
            text += "" if text.endswith((" ", GLUE, _IN_A_SUM)) else gap
            continue
        elif element.tag == "mtext":
            text += sign.replace(GLUE, " ")
        elif element.tag == "mn" or sign in _UNSPACED:
            text += sign
        elif element.tag == "mi" and (letter := _letter(sign, element.get("mathvariant"))):
            text += letter
        else:
            return None
        after_value = element.tag != "mo" or sign in _CLOSING
    runs = list(map(_with_gaps, text.split(" ")))
    if runs[1:] and runs[-2].endswith("=") and keeps_result(_ems(runs[-2]), _ems(runs[-1])):
        runs[-2:] = [GLUE.join(runs[-2:])]
    text = " ".join(runs)
    if ems > ALWAYS_FITS and max(map(_ems, text.split(" "))) > ALWAYS_FITS:
        return None
    return text.rstrip(" ") or None


def keeps_result(side_ems: float, result_ems: float) -> bool:
    """Whether a result is too short to start a line, and can stay with the side that it equals."""
    return result_ems < _SHORT_RESULT and side_ems + result_ems + 1 <= ALWAYS_FITS


def _with_gaps(run: str) -> str:
    return run.replace(_IN_A_SUM, GLUE if _ems(run) <= ALWAYS_FITS else " ")


def _ems(run: str) -> float:
    """A sign's width already has the gaps round it, which a negative number's minus lacks."""
    negatives = run.count("−") - run.count(f"{GLUE}−")
    return text_ems(_ROUND_A_SIGN.sub(r"\1", run)) - 0.5 * negatives - 0.2 * run.count("(")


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
