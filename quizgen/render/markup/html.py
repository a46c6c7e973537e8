"""Prose as HTML."""

import re
from collections.abc import Callable, Sequence
from html import escape

from quizgen.figure import Figure
from quizgen.render.converter import Converter, writer
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.maths.html import formula_html
from quizgen.render.prose import HOLE, ProseNode

_PUNCTUATED = re.compile(f"[(“]?{HOLE}[.,;:?)”]+|[(“]{HOLE}")
_ROW = "display:flex;flex-wrap:wrap;justify-content:space-evenly;align-items:end;gap:.5em 1.5em"
_TAGS = {
    "paragraph": "p",
    "heading": "h4",
    "bullet_list": "ul",
    "ordered_list": "ol",
    "list_item": "li",
}


def html_converter(
    maths: Callable[[str, bool], str] = formula_html,
    figure: Callable[[Figure], str] | None = None,
) -> Converter:
    """Markdown to HTML, through `.blocks(markdown, figures)` and `.inline(markdown)`.

    `maths(tex, display)` and `figure(figure)` return HTML that may stand inside a paragraph.
    """
    write = _write_mathml if maths is formula_html else _write
    return Converter(write, maths, figure) if figure else Converter(write, maths, _inline_svg, _row)


def _inline_svg(figure: Figure) -> str:
    svg = figure_graphic(figure).svg()
    return f'<span class="figure" style="display:block;text-align:center">{svg}</span>'


def _row(figures: Sequence[str]) -> str:
    return f'<span class="figures" style="{_ROW}">{"".join(figures)}</span>'


def _write_mathml(nodes: Sequence[ProseNode]) -> str:
    """Browsers would break a line between a `<math>` and the full stop after it."""
    return _PUNCTUATED.sub(r'<span style="white-space:nowrap">\g<0></span>', _write(nodes))


def _element(node: ProseNode) -> str:
    kind, children, text = node
    match kind:
        case "text":
            return escape(text, quote=False)
        case "code_inline":
            return f"<code>{escape(text, quote=False)}</code>"
        case "fence":
            return f'<pre style="overflow-x:auto"><code>{escape(text, quote=False)}</code></pre>'
        case "hardbreak":
            return "<br>"
        case "table":
            table = f"<table>{_write(children)}</table>"
            return f'<div class="table" style="overflow-x:auto">{table}</div>'
        case "list_item" if len(children) == 1 and children[0].kind == "paragraph":
            return f"<li>{_write(children[0].children)}</li>"
        case "ordered_list" if text:
            return f'<ol start="{text}">{_write(children)}</ol>'
        case "th" | "td" if text:
            return f'<{kind} style="text-align:{text}">{_write(children)}</{kind}>'
    tag = _TAGS.get(kind, kind)
    return f"<{tag}>{_write(children)}</{tag}>"


_write = writer(_element)
HTML = html_converter()
