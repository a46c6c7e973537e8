"""Prose as Typst markup. The functions that it calls are in layouts/sheet.typ.

Words go in strings, so nothing in them is ever markup. Each row, item and paragraph starts a new
line of source, which lets the layout judge a piece's height cheaply.
"""

import re
from collections.abc import Sequence

from quizgen.figure import Figure
from quizgen.render.converter import Converter, writer
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.maths.mathml import rough_width
from quizgen.render.maths.typst import formula_typst, quoted
from quizgen.render.prose import HOLE, ProseNode, table_rows

_LONG_WORD = re.compile(r"\S{40,}")
_QUOTES = re.compile(r'(?<!\w)"([^"]+)"(?!\w)')
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'")
# The text's own font: each further one in a PDF takes time to embed.
_FIGURE_FONTS = "New Computer Modern,Libertinus Serif,Noto Serif CJK SC"
_MOST_COLUMNS = 13
_NARROW_TABLE = 50  # in characters
_SHORT_TABLE, _LONG_TABLE = 12, 30  # in rows
_WRAPPERS = {"strong": "strong", "em": "emph", "heading": "subheading", "blockquote": "quotation"}


def plain_typst(text: str) -> str:
    """Anybody's text, exactly as it is."""
    return f"#{_string(text)};" if text else ""


def _running(text: str) -> str:
    """A space at either end is left as markup, which Typst drops beside a display or a figure."""
    before, after = (" " if end == " " else "" for end in (text[:1], text[-1:]))
    return before + plain_typst(text.strip(" ")) + after


def _string(text: str) -> str:
    """A word that is too long for a line gets places to break."""
    return quoted(_LONG_WORD.sub(lambda word: "\u200b".join(word[0]), text))


def _figure(figure: Figure) -> str:
    graphic = figure_graphic(figure)
    svg = graphic._replace(alt="").svg(_FIGURE_FONTS).replace('"', "'")
    return f"#graphic({graphic.width}, {graphic.height}, {quoted(svg)}, {quoted(graphic.alt)});"


def _row(figures: Sequence[str]) -> str:
    return f"#graphics[{''.join(figures)}];"


def _element(node: ProseNode) -> str:
    kind, children, text = node
    match kind:
        case "text":
            text = _APOSTROPHE.sub("’", _QUOTES.sub(r"“\1”", text))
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
    table = f"data(({sides}), ({heading},),\n{cells})"
    wide = len(rows[0]) > _MOST_COLUMNS or (
        len(rows) < _LONG_TABLE and _least_width(rows) > _NARROW_TABLE
    )
    if wide:
        return f"#fit({table})\n\n"
    return f"#unbroken({table})\n\n" if len(rows) < _SHORT_TABLE else f"#{table}\n\n"


def _least_width(rows: Sequence[Sequence[ProseNode]]) -> int:
    """In characters, with every cell wrapped as far as it can be."""
    columns = (" ".join(map(_plain, cells)).split() for cells in zip(*rows, strict=True))
    return sum(max([3, *map(rough_width, words)]) + 2 for words in columns)


def _plain(node: ProseNode) -> str:
    return "".join(map(_plain, node.children)) if node.children else node.text.replace(HOLE, "xxx")


_write = writer(_element)
TYPST = Converter(_write, formula_typst, _figure, _row)
