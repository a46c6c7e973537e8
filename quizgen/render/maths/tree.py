"""A formula's MathML as a tree, and what the writers of text and Typst both ask of it."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from xml.etree.ElementTree import Element, ParseError, fromstring

from quizgen.render.maths.mathml import DEEPEST, TOO_DEEP, TexError, to_mathml
from quizgen.render.widths import text_ems

APPLY = "\u2061"  # between a function and its argument
NO_FENCE = "\u2063"  # the dot of `\right.`
OPENING = frozenset("([{⌈⌊⟨⟦")
CLOSING = frozenset(")]}⌉⌋⟩⟧")
BARS = frozenset("|‖")
FENCES = OPENING | CLOSING | BARS | {NO_FENCE}
BIG_OPERATORS = frozenset("∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂")
SCRIPTED = frozenset({"msub", "msup", "msubsup", "munder", "mover", "munderover"})
GROUPS = frozenset({"math", "mrow", "mstyle", "mpadded", "mtd"})

# MathML's accent: the combining character for text, and the name in Typst.
ACCENTS = {
    "¯": ("\u0304", "macron"),
    "‾": ("\u0305", "overline"),
    "\u0332": ("\u0305", "overline"),
    "ˆ": ("\u0302", "hat"),
    "^": ("\u0302", "hat"),
    "\u0302": ("\u0302", "hat"),
    "˜": ("\u0303", "tilde"),
    "~": ("\u0303", "tilde"),
    "\u0303": ("\u0303", "tilde"),
    "˙": ("\u0307", "dot"),
    "¨": ("\u0308", "dot.double"),
    "\u20db": ("\u20db", "dot.triple"),
    "ˇ": ("\u030c", "caron"),
    "\u030c": ("\u030c", "caron"),
    "˘": ("\u0306", "breve"),
    "´": ("\u0301", "acute"),
    "ˊ": ("\u0301", "acute"),
    "`": ("\u0300", "grave"),
    "ˋ": ("\u0300", "grave"),
    "˚": ("\u030a", "circle"),
    "\u20d7": ("\u20d7", "arrow"),
    "→": ("\u20d7", "arrow"),
    "←": ("\u20d6", "arrow.l"),
}
BRACES = {"⏟": "underbrace", "⏞": "overbrace", "⎵": "underbracket", "⎴": "overbracket"}


def formula_tree(tex: str, display: bool) -> Element:
    # Variation selectors choose between script styles, which neither writer has.
    mathml = to_mathml(tex, display).replace("\ufe00", "").replace("\ufe01", "")
    try:
        tree = fromstring(f"<math>{mathml}</math>")
    except ParseError:
        raise TexError("It uses a command that only a browser can show.") from None
    for row in tree.iter("mtr"):  # a browser centres `align` with empty cells
        row[:] = [cell for cell in row if len(cell) or "width: 50%" not in cell.get("style", "")]
    level = [tree]
    for _ in range(DEEPEST):
        if not (level := [child for element in level for child in element]):
            return tree
    raise TexError(TOO_DEEP)


def text_of(element: Element) -> str:
    return "".join(element.itertext())


def flattened(elements: Iterable[Element]) -> list[Element]:
    """The elements, with each group replaced by what it holds."""
    return [
        leaf
        for element in elements
        for leaf in (flattened(element) if element.tag in GROUPS else [element])
    ]


def width(element: Element) -> float:
    """In ems, and more often too much than too little."""
    if not len(element):
        return space_ems(element) if element.tag == "mspace" else text_ems(element.text or "")
    if element.tag == "mtable":
        columns = zip_longest(*(map(width, row) for row in element), fillvalue=0)
        return sum(max(column) + 1 for column in columns)
    first, *rest = map(width, element)
    if element.tag == "mfrac":
        return max(first, *rest) + 0.3
    if element.tag in SCRIPTED:
        return first + 0.8 * max(rest)
    return first + sum(rest) + (element.tag not in GROUPS)  # a root's sign, or a box


def loosened(elements: Iterable[Element], widest: float) -> list[Element]:
    """The elements, with any that is too wide for a line opened out into a row that can break."""
    out: list[Element] = []
    for element in elements:
        if width(element) < widest or element.find("mtable") is not None:
            out.append(element)
        elif element.tag in GROUPS:
            for child in element.findall("mo"):
                if child.text in FENCES:
                    child.set("stretchy", "false")
            out += loosened(element, widest)
        elif element.tag == "mfrac":
            top, bottom = _bracketed(element[:1], widest), _bracketed(element[1:], widest)
            out += [_sign("["), *top, _sign("/"), *bottom, _sign("]")]
        elif element.tag == "msqrt":
            out += [_sign("√"), *_bracketed(element, widest)]
        elif element.tag == "mtext":
            out += [_token("mtext", word) for word in re.findall(r"\s*\S+\s*", text_of(element))]
        else:
            out.append(element)
    return out


def _bracketed(elements: Iterable[Element], widest: float) -> list[Element]:
    inside = loosened(elements, widest)
    return inside if [each.tag for each in inside] == ["mn"] else [_sign("("), *inside, _sign(")")]


def _sign(text: str) -> Element:
    return _token("mo", text, stretchy="false", lspace="0", rspace="0")


def _token(tag: str, text: str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def scripts(element: Element) -> tuple[Element, Element | None, Element | None]:
    """The base of a scripted element, what is below it, and what is above it."""
    if len(element) == 3:
        return element[0], element[1], element[2]
    if element.tag in ("msub", "munder"):
        return element[0], element[1], None
    return element[0], None, element[1]


def is_accented(element: Element) -> bool:
    return "true" in (element.get("accent"), element.get("accentunder"))


def space_ems(space: Element) -> float:
    width = space.get("width", "")
    if width.endswith("em"):
        return float(width[:-2])
    return 0.3 if width else 0


def cell_side(cell: Element) -> str:
    style = cell.get("style", "")
    return next((side for side in ("left", "right") if f"text-align: {side}" in style), "center")


def is_aligned(table: Element) -> bool:
    """Whether the table is rows of an equation, as opposed to a matrix or cases."""
    return table.get("displaystyle") == "true"


def unknown(element: Element) -> TexError:
    return TexError(f"It needs MathML's <{element.tag}>, which only a browser can show.")
