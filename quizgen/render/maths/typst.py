"""A formula as Typst markup."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from quizgen.render.maths import tree
from quizgen.render.maths.flat import GLUE, RELATIONS, flat_text, keeps_result
from quizgen.render.maths.mathml import TexError, has_fraction
from quizgen.render.shapes import by_shape
from quizgen.render.widths import ALWAYS_FITS

# In ems. A piece is shrunk to fit, unless that would leave it too small: then it is taken apart.
_WIDEST_PIECE, _WIDEST_ALIGNED = 28, 36
_SHORT_LIST = 10
_BREAKS_AFTER = frozenset("+−×÷⋅=≠≈<>≤≥")
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_TEXT_STYLES = {"b": "bold", "i": "italic", "code": "mono"}
_SAME_IN_TYPST = {"·": "⋅", "―": "−"}


def quoted(text: str) -> str:
    """A Typst string, in which nothing is markup."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def formula_typst(tex: str, display: bool) -> str:
    """A formula that cannot be read is shown as it was written."""
    try:
        return strict_typst(tex, display)
    except TexError:
        return f"#raw({quoted(tex)});"


def strict_typst(tex: str, display: bool) -> str:
    return _display(tex) if display else _inline(tex)


@by_shape
def _inline(tex: str) -> str:
    root = tree.formula_tree(tex, False)
    ems = tree.width(root)
    if text := flat_text(root, ems):
        return f"#{quoted(text)};"
    tall = has_fraction(tex) or r"\sqrt" in tex
    *sides, (result, _) = _sides(root)
    set_out = ""
    for side, relation in sides:
        holds = side is sides[-1][0] and keeps_result(tree.width(side), tree.width(result))
        gap = GLUE if holds or ems < _SHORT_LIST else " "
        set_out += f'{_side(side, tall)}#"{GLUE}{relation}{gap}";'
    set_out += _side(result, tall)
    return f"#roomy[{set_out}];" if tall else set_out


def _sides(root: Element) -> Iterator[tuple[Element, str]]:
    """Each side of an equation, with the relation that follows it."""
    side = Element("math")
    for element in root:
        if (
            element.tag == "mo"
            and element.text in RELATIONS
            and len(side)
            and element is not root[-1]
        ):
            yield side, element.text or ""
            side = Element("math")
        else:
            side.append(element)
    yield side, ""


def _side(side: Element, full_size: bool) -> str:
    """A sum stays on one line, if it can."""
    ems = tree.width(side)
    if text := flat_text(side, ems):
        return f"#{quoted(text)};"
    signs = {element.text for element in side.iter("mo")}
    if ems > (_SHORT_LIST if "," in signs else ALWAYS_FITS):
        return _breakable(side, full_size)
    equation = _equation(side, full_size)
    return f"#box[{equation}];" if signs & _BREAKS_AFTER else equation


@by_shape
def _display(tex: str) -> str:
    root = tree.formula_tree(tex, True)
    if root.find(".//mtable") is None:
        return f"$ {_row(root)} $" if tree.width(root) < ALWAYS_FITS else _displayed(root)
    table, *after = tree.flattened(root)
    if after[1:] or table.tag != "mtable" or not tree.is_aligned(table):
        body = _row(root)
    elif tree.width(table) < _WIDEST_ALIGNED:
        body = _joined([" \\\n".join(map(_aligned_row, table)), _row(after)])
    else:
        rows = [[element for cell in row for element in cell] for row in table]
        return "".join(map(_displayed, [*rows[:-1], rows[-1] + after]))
    return f"#align(center, fit(box($ {body} $)));"


def _displayed(elements: Iterable[Element]) -> str:
    """Typst breaks only inline equations across lines."""
    return f"#displayed[{_breakable(elements, full_size=True)}];"


def _equation(elements: Iterable[Element], full_size: bool) -> str:
    return f"$display({_argument(elements)})$" if full_size else f"${_argument(elements)}$"


def _breakable(elements: Iterable[Element], full_size: bool) -> str:
    """Several equations, since within one Typst breaks a line only after a sign."""
    equations: list[str] = []
    run: list[Element] = []
    unbroken = 0.0  # the width since the last place to break

    def close() -> None:
        nonlocal unbroken
        if run:
            equation = _equation(run, full_size)
            equations.append(f"#fit[{equation}];" if unbroken > ALWAYS_FITS else equation)
        run.clear()
        unbroken = 0

    for element in tree.loosened(elements, _WIDEST_PIECE):
        ems, sign = tree.width(element), element.text if element.tag == "mo" else ""
        opens = sign in tree.OPENING and unbroken > _SHORT_LIST
        if opens or unbroken + (0 if sign else ems) > ALWAYS_FITS:
            close()
        if run or not equations or not tree.text_of(element).isspace():
            run.append(element)
            unbroken = 0 if sign in _BREAKS_AFTER else unbroken + ems
        if sign in (",", ";") and element.get("rspace") != "0":
            close()
    close()
    return " ".join(equations)


def _row(elements: Iterable[Element]) -> str:
    return _joined(map(_element, elements))


def _joined(pieces: Iterable[str]) -> str:
    """Typst keeps a space beside text or a bar, so there is one only where names would merge."""
    out = ""
    for piece in pieces:
        out += " " + piece if out[-1:].isalnum() and piece[:1].isalnum() else piece
    return out


def _argument(elements: Iterable[Element]) -> str:
    return _row(elements) or '""'


def _element(element: Element) -> str:
    tag = element.tag
    if tag in ("mi", "mn", "mo", "mtext"):
        return _token(element)
    if tag in tree.GROUPS:
        return _group(element)
    if tag == "mspace":
        ems = tree.space_ems(element)
        return f"#h({ems:.3f}em);" if ems else ""
    if tag == "mfrac":
        top, bottom = _argument(element[:1]), _argument(element[1:])
        if element.get("linethickness") == "0":
            return f"vec(delim: #none, {top}, {bottom})"
        return _styled(element, f"frac({top}, {bottom})")
    if tag == "msqrt":
        return f"sqrt({_argument(element)})"
    if tag == "mroot":
        return f"root({_argument(element[1:])}, {_argument(element[:1])})"
    if tag in tree.SCRIPTED:
        return _accented(element) if tree.is_accented(element) else _scripted(element)
    if tag == "mtable":
        return _table(element)
    if tag == "mphantom":
        return f"#hide[${_argument(element)}$];"
    if tag == "menclose":
        if "strike" in element.get("notation", ""):
            return f"cancel({_argument(element)})"
        return f"#boxed[${_argument(element)}$];"
    raise tree.unknown(element)


def _token(element: Element) -> str:
    text = tree.text_of(element)
    if text in ("", tree.APPLY, tree.NO_FENCE):
        return "#h(0.167em);" if text == tree.APPLY and element.get("lspace") else ""
    if element.tag == "mtext" or not (len(text) == 1 or _NUMBER.fullmatch(text)):
        if text.isspace():
            return "#h(0.3em);"
        words = quoted(text.replace(" ", "\xa0"))
        style = _TEXT_STYLES.get(element[0].tag) if len(element) else None
        return f"{style}({words})" if style else words
    if text.isalnum() or element.tag == "mn":
        return f"upright({text})" if element.get("mathvariant") == "normal" else text
    sign = "\\" + _SAME_IN_TYPST.get(text, text)
    if size := element.get("minsize"):
        return f"stretch({sign}, size: #{size})"
    if element.get("rspace") == "0" and text in ",:⋅·":
        return f'class("normal", {sign})'
    return sign


def _group(element: Element) -> str:
    row = _row(element)
    if len(element) > 1 and _stretches(element[0]) and _stretches(element[-1]):
        return f"lr({row})"
    return _styled(element, row)


def _stretches(element: Element) -> bool:
    return (
        element.tag == "mo" and element.get("stretchy") != "false" and element.text in tree.FENCES
    )


def _styled(element: Element, body: str) -> str:
    style = {"true": "display", "false": "inline"}.get(element.get("displaystyle", ""))
    return f"{style}({body})" if style and body else body


def _scripted(element: Element) -> str:
    base, below, above = tree.scripts(element)
    if base.tag in tree.SCRIPTED and (brace := tree.BRACES.get(tree.text_of(base[1]))):
        return f"{brace}({_argument(base[:1])}, {_argument(element[1:2])})"
    body = _argument([base])
    if element.tag in ("munder", "mover", "munderover") and base.text not in tree.BIG_OPERATORS:
        body = f"limits({body})"
    lower = "" if below is None else f", b: {_argument([below])}"
    upper = "" if above is None else f", t: {_argument([above])}"
    return f"attach({body}{lower}{upper})"


def _accented(element: Element) -> str:
    base, mark = _argument(element[:1]), tree.text_of(element[1])
    if mark in tree.BRACES:
        return f"{tree.BRACES[mark]}({base})"
    if element.tag == "munder":
        return f"underline({base})"
    if mark not in tree.ACCENTS:
        raise TexError(f"Its accent ({mark}) has no form in a PDF.")
    return f"{tree.ACCENTS[mark][1]}({base})"


def _table(table: Element) -> str:
    if tree.is_aligned(table):
        return f"display(mat(delim: #none, {'; '.join(map(_aligned_row, table))}))"
    side = next(map(tree.cell_side, table.iter("mtd")), "center")
    rows = "; ".join(", ".join(map(_argument, row)) for row in table)
    return f"display(mat(delim: #none, column-gap: #0.9em, align: #{side},\n{rows}))"


def _aligned_row(row: Element) -> str:
    cells = [_row(cell) for cell in row]
    gaps = ("&" if index % 2 or not index else "&#h(1em);" for index in range(len(cells)))
    return "".join(gap + cell for gap, cell in zip(gaps, cells, strict=True))[1:] or '""'
