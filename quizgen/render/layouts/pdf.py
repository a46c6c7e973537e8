"""A sheet as a PDF, by way of Typst. The functions that it calls are in sheet.typ.

Measuring lays a thing out twice, so Typst measures only what might not fit. A generous guess, which
each Piece carries, says what that is.

Typst reuses the layout of a paragraph that it has just seen with the same styles and the same
place in the source. So the body is one string for `eval`, which gives all of it one place, and
what differs between sheets (the title and the footer's text) is kept out of the styles.
The preamble goes through `eval` too, which remembers its result, so it is read only once.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, starmap

from quizgen.question import LETTERS
from quizgen.render.arranging import option_columns
from quizgen.render.fonts import legible_or
from quizgen.render.layouts.base import Ask, Blank, Cover, Layout, Marked, Posed
from quizgen.render.layouts.pieces import LINE_LENGTH, LINE_MM, Piece, SizedProse, holding
from quizgen.render.markup.typst import plain_typst
from quizgen.render.maths.typst import quoted
from quizgen.render.pdf import compile_pdf
from quizgen.render.style import RULED_MM

# Letter is the shorter page, and a heading takes some of it.
_PAGE_MM, _TITLE_MM, _SMALL_PIECE_MM = 238, 40, 50
_STEM_MM = 125  # in a column, its words take twice the height
_HEADING_MM = 10
_PART_MM = 13  # a box, and the gap above a part
_PAPER_LINE, _COLUMN_LINE = 90, 56  # characters for options to share


@cache
def preamble(columns: int = 1, worked: bool = False, zoom: float = 1) -> str:
    sources = (files(__package__).joinpath(name) for name in ("sheet.typ", "exam.typ"))
    styles = "".join(source.read_text(encoding="utf-8") for source in sources)
    return (
        f"#let column-count = {columns}\n#let worked = {str(worked).lower()}\n"
        f"#let zoom = {zoom}\n{styles}"
    )


@cache
def _look(columns: int, worked: bool, zoom: float) -> str:
    """A Typst expression for a dictionary of all that the preamble defines."""
    source = preamble(columns, worked, zoom)
    names = dict.fromkeys(re.findall(r"^#let ([\w-]+)", source, re.MULTILINE))
    gather = f"#{{ look = ({', '.join(f'{name}: {name}' for name in names)}) }}"
    return f"eval({quoted(f'let look; let _ = [{source}{gather}]; look')})"


def _whole(style: str, body: Piece, lead: str = "", most_mm: int = _SMALL_PIECE_MM) -> Piece:
    """A block that stays in one piece, unless it is tall."""
    tall = "(breakable: true)" if body.mm > most_mm else ""
    return Piece(f"#{style}{tall}[{lead}{body.source.rstrip()}]\n", body.mm + LINE_MM, body.wide)


def _joined(pieces: Iterable[Piece], lead: str = "") -> Piece:
    pieces = list(pieces)
    return holding(lead + "".join([piece.source for piece in pieces]), pieces)


def _item(marker: str, body: Piece) -> Piece:
    """A bare paragraph is far quicker to set than a list's item."""
    if not body.one_paragraph:
        return _whole("item", body, f"#hang[{marker}];")
    return Piece(f"#entry[#mark[{marker}];{body.source.rstrip()}]\n", body.mm + LINE_MM)


def _options(ask: Ask[Piece], room: int) -> Piece:
    lettered = [(f"({at})", line) for at, line in zip(LETTERS, ask.options, strict=False)]
    if (count := option_columns(ask.widths, room)) == 1:
        return _joined(starmap(_item, lettered))
    cells = "".join(f"[#mark[{marker}];{line.source}],\n" for marker, line in lettered)
    return holding(f"#options({count}, {cells})", ask.options, len(lettered) * LINE_MM)


def _blank(blank: Blank[Piece]) -> Piece:
    ask, options = blank.ask, _options(blank.ask, _PAPER_LINE)
    if blank.lines is not None:
        asked = ask.blocks.source.rstrip()
        source = f'ruled("{ask.label}", [{asked}], "{blank.points}", {blank.lines}), '
        return holding(source, [ask.blocks], blank.lines * RULED_MM + _PART_MM)
    listed = f"[{options.source}]" if ask.options else "none"
    room = "none" if blank.room_mm is None else f"{blank.room_mm}mm"
    source = (
        f'blank("{ask.label}", [{ask.blocks.source.rstrip()} #how[{blank.how.source}]], {listed}, '
        f'answer-box("{blank.label}", "{blank.points}", {blank.box_mm}mm), {room}), '
    )
    return holding(source, [ask.blocks, blank.how, options], (blank.room_mm or 0) + _PART_MM)


def _arguments(question: Posed[Piece]) -> Piece:
    heading, points, stem, blanks = question
    parts = _joined(map(_blank, blanks))
    source = f'"{heading}", "{points}", [{stem.source.rstrip()}], ({parts.source})'
    return holding(source, [stem, parts])


def _surely_two_pages(heights: Sequence[float]) -> bool:
    on_front = max(mm for mm in accumulate(heights, initial=0.0) if mm <= _PAGE_MM - _TITLE_MM)
    return sum(heights) - on_front <= _PAGE_MM


class PdfLayout(Layout[Piece]):
    zoom: float = 1
    prose = SizedProse()
    joined = staticmethod(_joined)

    def legible(self, plain: str, stand_in: str) -> str:
        return legible_or(plain, stand_in)

    def text(self, plain: str) -> Piece:
        return Piece(plain_typst(plain), len(plain) / LINE_LENGTH * LINE_MM)

    def document(self, cover: Cover, body: Piece) -> bytes:
        fields = "".join(
            f'("{name}", {f"[{plain_typst(value)}]" if value else "none"}), '
            for name, value in cover.fields
        )
        style = "front" if cover.front else "cover"
        head = f'{style}([{plain_typst(cover.title)}], "{cover.kind}", ({fields}))'
        top = f"#let head = {head}\n#head\n"
        worked = bool(cover.kind)
        columns = 2 if worked and not body.wide else 1
        return compile_pdf(
            f"#let look = {_look(columns, worked, self.zoom)}\n"
            f"#[#set document(date: none, title: {quoted(f'{cover.title}: {cover.footer}')})]\n"
            f'#show: look.sheet.with("{cover.page}")\n'
            f"#metadata[{plain_typst(cover.footer)}] <footer>\n"
            f'#eval({quoted(f"{top}{body.source}#ending")}, mode: "markup", scope: look)'
        )

    def question(
        self, heading: str, points: str, stem: Piece, blanks: Sequence[Blank[Piece]], first: bool
    ) -> Piece:
        asked = _arguments(Posed(heading, points, stem, blanks))
        title = _TITLE_MM if first else 0
        if asked.mm + title < _PAGE_MM:
            return Piece(f"#question({asked.source})\n", asked.mm)
        return Piece(f"#tall-question({asked.source}, {title}mm)\n", asked.mm)

    def one_sheet(self, lead: Piece, questions: Sequence[Posed[Piece]], terms: Piece) -> Piece:
        asked = list(map(_arguments, questions))
        if _surely_two_pages([*(each.mm + _HEADING_MM for each in asked), terms.mm]):
            return self.pages(lead, questions, terms)
        listed = "".join(f"({each.source}), " for each in asked)
        return Piece(f"#one-sheet(head, [{lead.source}], ({listed}), [{terms.source}])\n")

    def page_break(self) -> Piece:
        # A worked sheet is set in `columns`, where Typst allows no page break.
        return Piece("#ending\n#(if worked { colbreak } else { pagebreak })(weak: true)\n")

    def front_matter(self, instructions: Piece, points: Sequence[tuple[str, int]]) -> Piece:
        rows = "".join(f'("{name}", "{worth}"), ' for name, worth in points)
        return Piece(f"#front-matter([{instructions.source}], ({rows}))\n")

    def banner(self, name: Piece) -> Piece:
        return Piece(f"#banner[{name.source}]\n")

    def line(self, name: Piece, rest: Piece) -> Piece:
        return Piece(f"#entry[#strong[{name.source}] {rest.source}]\n")

    def link(self, name: str, address: str) -> Piece:
        return Piece(f"#strong[{plain_typst(name)}] #link({quoted(address)})\n\n", 2 * LINE_MM)

    def section(self, heading: str, points: str, body: Piece) -> Piece:
        return _joined([body], f'#section("{heading}", "{points}")\n')

    def stem(self, blocks: Piece) -> Piece:
        return _whole("stem", blocks, most_mm=_STEM_MM)

    def beside(self, before: Piece, aside: Piece, after: Piece) -> Piece:
        source = f"#beside[{(before.source + after.source).rstrip()}][{aside.source.rstrip()}]\n"
        return holding(source, [before, aside, after])

    def ask(self, ask: Ask[Piece]) -> Piece:
        label = f"*{ask.label}*#h(0.6em);" if ask.label else ""
        return _whole("ask", _joined([ask.blocks, _options(ask, _COLUMN_LINE)], label))

    def steps(self, heading: str, steps: Sequence[Piece]) -> Piece:
        note = f'#note("{heading}")\n' if heading else ""
        return _joined((_item(f"{at}\\.", step) for at, step in enumerate(steps, 1)), note)

    def key(self, line: Piece) -> Piece:
        return _whole("key", line, "*Answer:* ")

    def mistakes(self, heading: str, items: Sequence[Piece]) -> Piece:
        listed = _joined(_item("•", item) for item in items)
        return _whole("mistakes", listed, f'#note("{heading}")\n')

    def lesson(self, before: Piece, blocks: Piece) -> Piece:
        return _joined([_whole("kept", before), _whole("lesson", blocks)])

    def result(self, marked: Marked[Piece]) -> Piece:
        rows = [_joined([value], f"\\\n{name}: ") for name, value in marked.rows]
        body = _joined([*rows, Piece("\n\n", len(rows) * LINE_MM), marked.message])
        verdict = f"#strong[{marked.verdict.source}] #h(1fr) {marked.points}"
        return _whole("correct" if marked.right else "wrong", body, verdict)

    def terms(self, heading: str, meanings: Sequence[tuple[Piece, Piece]], solved: bool) -> Piece:
        entries = [
            holding(f"#strong[{term.source}:] {meaning.source}\n\n", [term, meaning], LINE_MM / 2)
            for term, meaning in meanings
        ]
        if solved:
            return Piece(f'#words("{heading}")[{_joined(entries).source}]\n')
        heights = list(accumulate(entry.mm for entry in entries))
        half = next(at for at, filled in enumerate(heights, 1) if 2 * filled >= heights[-1])
        left, right = _joined(entries[:half]), _joined(entries[half:])
        words = f'words("{heading}", halves[{left.source}][{right.source}])'
        return Piece(f"#block(breakable: {str(left.mm > _PAGE_MM).lower()}, {words})\n", left.mm)


LAYOUT = PdfLayout()
