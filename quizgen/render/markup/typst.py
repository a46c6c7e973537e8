"""Prose as Typst markup. The functions that it calls are in layouts/sheet.typ.

Words go in strings, so nothing in them is ever markup.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from quizgen.figure import Figure
from quizgen.render.converter import Converter, writer
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.figures.lettering import PlacedLabel, without_labels
from quizgen.render.maths.typst import formula_typst, quoted
from quizgen.render.prose import HOLE, ProseNode, table_rows
from quizgen.render.shapes import CACHE_SIZE
from quizgen.render.widths import ALWAYS_FITS, text_ems

_LONG_WORD = re.compile(r"[^ \n]{16,}")
_ONE_WORD = re.compile(r"[0-9.]{1,15}|[A-Za-z]{1,15}")
_MAY_BREAK = "\u200b"
_BETWEEN_FORMULAS = re.compile(f"(?<={HOLE})[^ {HOLE}]+(?={HOLE})")
_QUOTES = re.compile(r'(?<!\w)"([^"]+)"(?!\w)')
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'")
# The text's own font: each further one in a PDF takes time to embed.
_FIGURE_FONTS = "New Computer Modern,Libertinus Serif,Noto Serif CJK SC"
_LABEL_LOOKS = {
    '"start"': ",side:left",
    '"end"': ",side:right",
    '"bold"': ',weight:"bold"',
    '"italic"': ',style:"italic"',
    "opacity": ",fill:luma(40%)",
}
_WRAPPERS = {"strong": "strong", "em": "emph", "heading": "subheading", "blockquote": "quotation"}


def plain_typst(text: str) -> str:
    """Anybody's text, exactly as it is."""
    return f"#{_string(text)};" if text else ""


def _running(text: str) -> str:
    """A space at either end is left as markup, which Typst drops beside a display or a figure."""
    before, after = (" " if end == " " else "" for end in (text[:1], text[-1:]))
    return before + plain_typst(text.strip(" ")) + after


def _string(text: str) -> str:
    return quoted(_LONG_WORD.sub(_breakable, text))


def _breakable(word: re.Match[str]) -> str:
    return _MAY_BREAK.join(word[0]) if text_ems(word[0]) > ALWAYS_FITS else word[0]


def _figure(figure: Figure) -> str:
    graphic, labels = without_labels(figure_graphic(figure))
    svg = graphic._replace(alt="").svg(_FIGURE_FONTS).replace('"', "'")
    parts = f"{graphic.width}, {graphic.height}, {quoted(svg)}, {quoted(graphic.alt)}"
    return f"#graphic({parts}, {{{';'.join(map(_label, labels))}}});"


@lru_cache(CACHE_SIZE)
def _label(label: PlacedLabel) -> str:
    look = "".join(typst for svg, typst in _LABEL_LOOKS.items() if svg in label.look)
    return f"label-at({label.x},{label.baseline},{quoted(label.words)}{look})"


def _row(figures: Sequence[str]) -> str:
    return f"#graphics[{''.join(figures)}];"


def _element(node: ProseNode) -> str:
    kind, children, text = node
    match kind:
        case "text":
            text = _APOSTROPHE.sub("’", _QUOTES.sub(r"“\1”", text))
            text = _BETWEEN_FORMULAS.sub(rf"\g<0>{_MAY_BREAK}", text)
            return HOLE.join(map(_running, text.split(HOLE)))
        case "code_inline":
            return HOLE.join(f"#raw({_string(code)});" for code in text.split(HOLE))
        case "fence":
            lines = text.rstrip("\n").split(HOLE)
            return HOLE.join(f"#raw({_string(code)}, block: true);" for code in lines) + "\n\n"
        case "hardbreak":
            return "\\\n"
        case "paragraph":
            return _write(children) + "\n\n"
        case "bullet_list" | "ordered_list":
            items = "".join(f"[{_write(item.children).rstrip()}],\n" for item in children)
            opening = "list(" if kind == "bullet_list" else f"enum(start: {text or 1}, "
            return f"#{opening}{items})\n\n"
        case "table":
            return _table(table_rows(node))
    return f"#{_WRAPPERS[kind]}[{_write(children)}];"


def _table(rows: Sequence[Sequence[ProseNode]]) -> str:
    sides = "".join(f"{cell.text or 'left'} + horizon, " for cell in rows[0])
    heading, *body = (",".join(f"[{_write(cell.children)}]" for cell in row) for row in rows)
    cells = ",\n".join(body)
    heights = "".join("one-line, " if _is_one_line(row) else "auto, " for row in rows)
    return f"#data(({sides}), ({heading},), rows: ({heights}),\n{cells})\n\n"


def _is_one_line(row: Sequence[ProseNode]) -> bool:
    """Typst lays a row out twice, unless it is told the height."""
    nodes = [node for cell in row for node in cell.children]
    return bool(nodes) and all(
        one.kind == "text" and _ONE_WORD.fullmatch(one.text) for one in nodes
    )


_write = writer(_element)
TYPST = Converter(_write, formula_typst, _figure, _row)
