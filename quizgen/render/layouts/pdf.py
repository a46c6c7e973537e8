"""A sheet as a PDF, by way of Typst. The functions that it calls are in sheet.typ.

Measuring lays a thing out twice, so Typst measures only what might not fit. A generous guess from
the source says what that is.

Typst reuses the layout of a paragraph that it has just seen with the same styles and the same
place in the source. So the body is one string for `eval`, which gives all of it one place, and
what differs between sheets (the title and the footer's text) is kept out of the styles.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate

from quizgen.question import LETTERS
from quizgen.render.arranging import option_columns
from quizgen.render.layouts.base import Ask, Blank, Cover, Outcome
from quizgen.render.layouts.heights import most_height
from quizgen.render.markup.typst import TYPST, plain_typst
from quizgen.render.maths.typst import quoted
from quizgen.render.pdf import compile_pdf

_TOO_WIDE_FOR_A_COLUMN = re.compile(
    r"#(?:graphic\((?:[5-9]\d\d|\d{4,}),|fit\(data\(\((?:\w+ \+ horizon, ){12})"
)
_NOT_ONE_PARAGRAPH = re.compile(r"\n|#(?:graphic|displayed|fit|quotation|subheading)|\$ \S.* \$")
# Letter is the shorter page, and a heading takes some of it.
_PAGE_MM, _TITLE_MM, _SMALL_PIECE_MM = 238, 32, 50
_PART_MM = 13  # a box, and the gap above a part
_PAPER_LINE, _COLUMN_LINE = 90, 56  # characters for options to share
_TERM_LINE = 80  # characters of source in a line of "Words used"


@cache
def preamble(columns: int = 1, worked: bool = False) -> str:
    styles = files(__package__).joinpath("sheet.typ").read_text(encoding="utf-8")
    return f"#let column-count = {columns}\n#let worked = {str(worked).lower()}\n{styles}"


@cache
def _scope() -> str:
    """All that the preamble defines, for the body to call."""
    return ", ".join(f"{name}: {name}" for name in re.findall(r"\n#let ([\w-]+)", preamble()))


def _whole(style: str, body: str) -> str:
    """A block that stays in one piece, unless it is tall."""
    tall = "(breakable: true)" if most_height(body) > _SMALL_PIECE_MM else ""
    return f"#{style}{tall}[{body.rstrip()}]\n"


def _listed(items: Sequence[tuple[str, str]]) -> str:
    """Items with their markers. A bare paragraph is far quicker to set than a list's item."""
    out = []
    for marker, blocks in items:
        body = blocks.rstrip()
        if _NOT_ONE_PARAGRAPH.search(body):
            out.append(_whole("item", f"#hang[{marker}];{body}"))
        else:
            out.append(f"#entry[#mark[{marker}];{body}]\n")
    return "".join(out)


def _options(ask: Ask, room: int) -> str:
    lettered = [(f"({at})", line) for at, line in zip(LETTERS, ask.options, strict=False)]
    if (count := option_columns(ask.widths, room)) == 1:
        return _listed(lettered)
    cells = "".join(f"[#mark[{marker}];{line}],\n" for marker, line in lettered)
    return f"#options({count}, {cells})"


def _blank(blank: Blank) -> str:
    ask = blank.ask
    options = f"[{_options(ask, _PAPER_LINE)}]" if ask.options else "none"
    room = "none" if blank.room_mm is None else f"{blank.room_mm}mm"
    return (
        f'blank("{ask.label}", [{ask.blocks.rstrip()} #how[{blank.how}]], {options}, '
        f'answer-box("{blank.label}", "{blank.points}", {blank.box_mm}mm), {room}), '
    )


def _blank_height(blank: Blank) -> float:
    asked = most_height("\n".join([blank.ask.blocks + blank.how, *blank.ask.options]))
    return asked + (blank.room_mm or 0) + _PART_MM


class TypstLayout:
    prose = TYPST

    def text(self, plain: str) -> str:
        return plain_typst(plain)

    def document(self, cover: Cover, body: str) -> bytes:
        fields = "".join(
            f'("{name}", {f"[{plain_typst(value)}]" if value else "none"}), '
            for name, value in cover.fields
        )
        top = f'#cover([{plain_typst(cover.title)}], "{cover.kind}", ({fields}))\n'
        worked = bool(cover.kind)
        columns = 2 if worked and not _TOO_WIDE_FOR_A_COLUMN.search(body) else 1
        return compile_pdf(
            f"{preamble(columns, worked)}"
            f"#[#set document(title: {quoted(f'{cover.title}: {cover.footer}')})]\n"
            f'#set page(..sheet("{cover.page}"))\n'
            f"#metadata({quoted(cover.footer)}) <footer>\n"
            f'#eval({quoted(f"{top}{body}#ending")}, mode: "markup", scope: ({_scope()}))'
        )

    def question(
        self, heading: str, points: str, stem: str, blanks: Sequence[Blank], first: bool
    ) -> str:
        arguments = f'"{heading}", "{points}", [{stem.rstrip()}], ({"".join(map(_blank, blanks))})'
        height = most_height(stem) + sum(map(_blank_height, blanks))
        title = _TITLE_MM if first else 0
        if height + title < _PAGE_MM:
            return f"#question({arguments})\n"
        return f"#tall-question({arguments}, {title}mm)\n"

    def section(self, heading: str, points: str, body: str) -> str:
        return f'#section("{heading}", "{points}")\n{body}'

    def beside(self, before: str, aside: str, after: str) -> str:
        return f"#beside[{(before + after).rstrip()}][{aside.rstrip()}]\n"

    def ask(self, ask: Ask) -> str:
        label = f"*{ask.label}*#h(0.6em);" if ask.label else ""
        return _whole(
            "ask", label + ask.blocks + (_options(ask, _COLUMN_LINE) if ask.options else "")
        )

    def steps(self, heading: str, steps: Sequence[str]) -> str:
        note = f'#note("{heading}")\n' if heading else ""
        return note + _listed([(f"{at}\\.", step) for at, step in enumerate(steps, 1)])

    def key(self, line: str) -> str:
        return _whole("key", f"*Answer:* {line}")

    def mistakes(self, heading: str, items: Sequence[str]) -> str:
        listed = _listed([("•", item) for item in items])
        return _whole("mistakes", f'#note("{heading}")\n{listed}')

    def lesson(self, before: str, blocks: str) -> str:
        return _whole("kept", before) + _whole("lesson", blocks)

    def result(self, outcome: Outcome) -> str:
        rows = "".join(f"\\\n{name}: {value}" for name, value in outcome.rows)
        body = f"#strong[{outcome.verdict}] #h(1fr) {outcome.points}{rows}\n\n{outcome.message}"
        return _whole("correct" if outcome.right else "wrong", body)

    def terms(self, heading: str, meanings: Sequence[tuple[str, str]], solved: bool) -> str:
        entries = [f"#strong[{term}:] {meaning}\n\n" for term, meaning in meanings]
        if solved:
            return f'#words("{heading}")[{"".join(entries)}]\n'
        lines = list(accumulate(len(entry) // _TERM_LINE + 1 for entry in entries))
        half = next(at for at, filled in enumerate(lines, 1) if 2 * filled >= lines[-1])
        left, right = "".join(entries[:half]), "".join(entries[half:])
        tall = str(most_height(left) > _PAGE_MM).lower()
        return f'#block(breakable: {tall}, words("{heading}", halves[{left}][{right}]))\n'
