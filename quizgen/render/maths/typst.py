"""A formula as Typst markup."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from quizgen.render.maths import tree
from quizgen.render.maths.flat import flat_text
from quizgen.render.maths.mathml import TexError, has_fraction
from quizgen.render.shapes import by_shape

_LONG = 44  # in characters: a piece this wide must be able to break, or it may leave its column
_SHORT_LIST = 16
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
    if text := flat_text(root):
        return f"#{quoted(text)};"
    runs = _runs(root)
    if has_fraction(tex) or r"\sqrt" in tex:
        return f"#roomy[{_full_size(runs)}];"
    return " ".join(f"${run}$" for run in runs)


@by_shape
def _display(tex: str) -> str:
    root = tree.formula_tree(tex, True)
    if root.find(".//mtable") is not None:
        elements = tree.flattened(root)
        if len(elements) <= 2 and elements[0].tag == "mtable" and tree.is_aligned(elements[0]):
            body = _joined([" \\\n".join(map(_aligned_row, elements[0])), _row(elements[1:])])
        else:
            body = _row(root)
        widest = max(map(tree.width, root.iter("mtr")), default=0)
        fits = widest < _LONG and len(root) <= 2
        return f"$ {body} $" if fits else f"#fit(box($ {body} $));"
    if tree.width(root) < _LONG:
        return f"$ {_row(root)} $"
    # Typst breaks only inline equations across lines.
    return f"#displayed[{_full_size(_runs(root))}];"


def _full_size(runs: list[str]) -> str:
    return " ".join(f"$display({run})$" for run in runs)


def _runs(root: Element) -> list[str]:
    """Typst breaks a line after a sign but not after a comma, so a list is several equations."""
    if tree.width(root) < _SHORT_LIST:
        return [_row(root) or '""']
    runs: list[list[Element]] = [[]]
    for element in tree.loosened(root, _LONG):
        if runs[-1] or not runs[1:] or not tree.text_of(element).isspace():
            runs[-1].append(element)
        if element.tag == "mo" and element.text in (",", ";") and element.get("rspace") != "0":
            runs.append([])
    return list(filter(None, map(_row, runs)))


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
        words = quoted(text.replace("\xa0", " "))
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
