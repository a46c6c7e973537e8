"""Reads prose: lifts out its formulas and figures, then parses the Markdown that is left.

With those lifted out, the bars of `$|T|$` cannot split a table's cell, and most variants of a
question leave the same Markdown behind.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from quizgen.question import FIGURE_LINK, FIGURE_OPENING
from quizgen.render.plain import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

HOLE = "\x1a"  # where an inset was; `printable` keeps it out of the prose itself

# No group is possessive: Python 3.11's `re` gets those wrong.
_UP_TO_AN_INSET = re.compile(
    r"""
    ( (?: [^$`\\!~]++ | \\.? | !(?!\[)
        | (`{3,}+|~{3,}+) .*? \2                                    # fenced code
        | (`++) (?: [^`\n]++ | \n(?!\n) | (?!\3(?!`))`++ )* \3     # a code span
        | `++ | ~++
      )* )
    ( \$\$ (?: [^$\\]++ | \\. )+ \$\$
    | \$ (?: [^$\\\n]++ | \\. | \n(?!\n) )+ \$
    | FIGURE_OPENING [^\s()]+\)
    | . | \Z )
    """.replace("FIGURE_OPENING", FIGURE_OPENING),
    re.VERBOSE | re.DOTALL,
)
_MARKUP = re.compile(r"[*_`\\|&~\t]|  \n|^ *(?:[-+#>]|[0-9]+[.)])", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n\s*\n")
_SPACES = re.compile(r"[ \n]{2,}|\n")
_DEEPEST = 30
_RULES = "backticks blockquote emphasis entity escape fence heading list newline table"


class ProseNode(NamedTuple):
    """A piece of prose. The kinds are markdown-it's: paragraph, bullet_list, td, strong..."""

    kind: str
    children: Sequence["ProseNode"] = ()
    text: str = ""  # the words or code; a cell's alignment; a numbered list's first number


class Maths(NamedTuple):
    tex: str
    display: bool


class FigureLink(NamedTuple):
    name: str
    alt: str


def lift_insets(markdown: str) -> tuple[str, list[str]]:
    """The prose with a HOLE for each formula and figure, and those insets as they were written."""
    pieces = _UP_TO_AN_INSET.split(printable(markdown))
    insets = pieces[4::5]
    count = insets.index("")
    return HOLE.join(pieces[1 : 5 * count + 2 : 5]), insets[:count]


def read_inset(inset: str) -> Maths | FigureLink | str:
    """What an inset is. A lone `$` or `!` that opened nothing is text."""
    if len(inset) == 1:
        return inset
    if inset[0] == "!":
        alt, _, name = inset[2:-1].rpartition(FIGURE_LINK)
        return FigureLink(name, alt)
    display = inset[1] == "$"
    return Maths(inset[2:-2] if display else inset[1:-1], display)


@lru_cache(512)
def parse_blocks(text: str) -> Sequence[ProseNode]:
    if _MARKUP.search(text):
        tokens = _parser().parse(text)
        # Markdown drops a row's extra cells. Better an ugly table than a lost formula.
        if sum(token.content.count(HOLE) for token in tokens) == text.count(HOLE):
            return _nest(tokens)
    paragraphs = filter(str.strip, _BLANK_LINE.split(text))
    return [ProseNode("paragraph", _words(paragraph)) for paragraph in paragraphs]


def parse_inline(text: str) -> Sequence[ProseNode]:
    return _nest(_parser().parseInline(text.strip())) if _MARKUP.search(text) else _words(text)


def _words(text: str) -> list[ProseNode]:
    return [ProseNode("text", text=_SPACES.sub(" ", text.strip()))]


@cache
def _parser() -> "MarkdownIt":
    """Links, images and HTML are not among the rules, so they stay text."""
    from markdown_it import MarkdownIt  # slow to import, and plain paragraphs do without it

    return MarkdownIt("zero").enable(_RULES.split())


def _nest(tokens: Sequence["Token"]) -> list[ProseNode]:
    levels: list[list[ProseNode]] = [[]]
    for token in tokens:
        if token.nesting > 0 and len(levels) > _DEEPEST:
            levels.append(levels[-1])  # emphasis within so much emphasis adds nothing
        elif token.nesting > 0:
            detail = str(token.attrs.get("start", token.attrs.get("style", "")))
            children: list[ProseNode] = []
            kind = token.type.removesuffix("_open")
            levels[-1].append(ProseNode(kind, children, detail.removeprefix("text-align:")))
            levels.append(children)
        elif token.nesting < 0:
            levels.pop()
        elif token.type == "inline":
            levels[-1] += _nest(token.children or ())
        elif token.type == "softbreak":
            levels[-1].append(ProseNode("text", text=" "))
        else:
            # An entity can spell a character that `printable` took out.
            content = HOLE.join(map(printable, token.content.split(HOLE)))
            content = _SPACES.sub(" ", content) if token.type == "text" else content
            levels[-1].append(ProseNode(token.type, text=content))
    return levels[0]


def table_rows(table: ProseNode) -> list[Sequence[ProseNode]]:
    """A table's cells, row by row, the heading first."""
    return [row.children for section in table.children for row in section.children]
