"""Prose as portable Markdown, in which anybody's links and HTML stay inert."""

import re
from collections.abc import Sequence

from quizgen.english import as_prose
from quizgen.figure import Figure
from quizgen.render.converter import Converter, writer
from quizgen.render.figures.forms import figure_alt, figure_bitmap, figure_text
from quizgen.render.prose import ProseNode, table_rows

_CELL_EDGE = "\x1f"  # stands for a table's bars until those in its formulas are out of the way
_BAR = re.compile(r"(?<!\\)\|")
_BACKTICKS = re.compile(r"`+")
# A viewer without maths reads a formula as Markdown. TeX ignores the space that disarms these.
_LIVE = re.compile(r"<(?=[A-Za-z/!?])|\](?=\()")
_RULES = {"left": ":--", "right": "--:", "center": ":-:", "": "---"}


def with_tables(markdown: str) -> str:
    """Finishes what MARKDOWN wrote."""
    if _CELL_EDGE not in markdown:
        return markdown
    return "\n".join(
        _BAR.sub(r"\\vert{}", line).replace(_CELL_EDGE, "|") if _CELL_EDGE in line else line
        for line in markdown.split("\n")
    )


def list_item(marker: str, body: str) -> str:
    return marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), body.strip()) + "\n"


def _maths(tex: str, display: bool) -> str:
    tex = _LIVE.sub(r"\g<0> ", " ".join(tex.replace(r"\|", r"\Vert{}").replace("`", "‘").split()))
    tex = tex + " {}" if tex.endswith("\\") else tex or "{}"
    return f"$${tex}$$" if display else f"${tex}$"


def _figure(figure: Figure) -> str:
    if bitmap := figure_bitmap(figure):
        return f"![{as_prose(figure_alt(figure))}]({bitmap.address})"
    return "\n" + _fenced(figure_text(figure, 76) + "\n").removesuffix("\n")


def _fenced(code: str) -> str:
    fence = _longer_than_any(code).ljust(3, "`")
    return f"{fence}text\n{code}{fence}\n\n"


def _longer_than_any(code: str) -> str:
    return max(_BACKTICKS.findall(code), default="") + "`"


def _element(node: ProseNode) -> str:
    kind, children, text = node
    match kind:
        case "text":
            return as_prose(text)
        case "code_inline":
            ticks = _longer_than_any(text)
            return f"`{text}`" if ticks == "`" else f"{ticks} {text} {ticks}"
        case "fence":
            return _fenced(text)
        case "hardbreak":
            return "\\\n"
        case "strong":
            return f"**{_write(children)}**"
        case "em":
            return f"*{_write(children)}*"
        case "heading":
            return f"#### {_write(children)}\n\n"
        case "blockquote":
            return "> " + _write(children).strip().replace("\n", "\n> ") + "\n\n"
        case "bullet_list":
            return "".join(list_item("- ", _write(item.children)) for item in children) + "\n"
        case "ordered_list":
            items = enumerate(children, int(text or 1))
            return "".join(list_item(f"{at}. ", _write(item.children)) for at, item in items) + "\n"
        case "table":
            return _table(table_rows(node))
    return _write(children) + "\n\n"


def _table(rows: Sequence[Sequence[ProseNode]]) -> str:
    cells = [[_BAR.sub(r"\\|", _write(cell.children)) for cell in row] for row in rows]
    cells.insert(1, [_RULES[cell.text] for cell in rows[0]])
    lines = (f" {_CELL_EDGE} ".join(["", *row, ""]).strip(" ") for row in cells)
    return "\n".join(lines) + "\n\n"


_write = writer(_element)
MARKDOWN = Converter(_write, _maths, _figure)
