"""A sheet as a PDF, by way of Typst. The functions that it calls are in sheet.typ.

Typst reuses the layout of a paragraph that it has just seen with the same styles and the same
place in the source. So the body is one string for `eval`, which gives all of it one place, and
what differs between sheets (the title and the footer's text) is kept out of the styles.
The preamble goes through `eval` too, which remembers its result, so it is read only once.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from quizgen.render.fonts import legible_or
from quizgen.render.layouts.base import Ask, Cover, Density, Layout, Marked, Plan, Posed
from quizgen.render.layouts.pdf_paper import paper_pages
from quizgen.render.layouts.pieces import (
    LINE_LENGTH,
    LINE_MM,
    Piece,
    SizedProse,
    holding,
    item,
    joined,
    options,
    whole,
)
from quizgen.render.markup.typst import plain_typst
from quizgen.render.maths.typst import quoted
from quizgen.render.pdf import compile_pdf

_COLUMN_LINE = 56  # characters for options to share


@cache
def _look(columns: int, worked: bool, density: Density) -> str:
    """A Typst expression for a dictionary of all that the preamble defines."""
    styles = (files(__package__).joinpath(name) for name in ("sheet.typ", "exam.typ"))
    source = (
        f"#let column-count = {columns}\n#let worked = {str(worked).lower()}\n"
        f"#let zoom = {density.zoom}\n#let close = {str(density.close).lower()}\n"
    ) + "".join(style.read_text(encoding="utf-8") for style in styles)
    names = dict.fromkeys(re.findall(r"^#let ([\w-]+)", source, re.MULTILINE))
    gather = f"#{{ look = ({', '.join(f'{name}: {name}' for name in names)}) }}"
    return f"eval({quoted(f'let look; let _ = [{source}{gather}]; look')})"


def _in_look(source: str) -> str:
    return f'#eval({quoted(source)}, mode: "markup", scope: look)'


def set_alone(source: str) -> bytes:
    """A PDF of some markup, in a sheet's styles. Raises `typst.TypstError` if it is not valid."""
    look = _look(1, False, Density())
    return compile_pdf(f"#let look = {look}\n#show: look.styled\n{_in_look(source)}")


class PdfLayout(Layout[Piece]):
    prose = SizedProse()
    joined = staticmethod(joined)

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
        source, worked = f"#{head}\n{body.source}", bool(cover.kind)
        columns = 2 if worked and not body.wide else 1
        return compile_pdf(
            f"#let look = {_look(columns, worked, cover.density)}\n"
            f"#[#set document(date: none, title: {quoted(f'{cover.title}: {cover.footer}')})]\n"
            f'#show: look.sheet.with("{cover.page}", {str(cover.has_breaks).lower()})\n'
            f"#metadata[{plain_typst(cover.footer)}] <footer>\n{_in_look(source)}"
        )

    def pages(
        self, questions: Sequence[Posed[Piece]], terms: Piece, plan: Plan, new_pages: Sequence[int]
    ) -> Piece:
        return paper_pages(questions, terms, plan, new_pages)

    def page_break(self) -> Piece:
        return Piece("#pagebreak(weak: true)\n")

    def front_matter(self, instructions: Piece, points: Sequence[tuple[str, int]]) -> Piece:
        rows = "".join(f'("{name}", "{worth}"), ' for name, worth in points)
        return Piece(f"#front-matter([{instructions.source}], ({rows}))\n")

    def banner(self, name: Piece) -> Piece:
        return Piece(f"#banner[{name.source}]\n")

    def small(self, blocks: Piece) -> Piece:
        return Piece(f"#small[{blocks.source.rstrip()}]\n", blocks.mm, blocks.wide)

    def line(self, name: Piece, rest: Piece) -> Piece:
        return Piece(f"#entry[#strong[{name.source}] {rest.source}]\n")

    def link(self, name: str, address: str) -> Piece:
        return Piece(f"#strong[{plain_typst(name)}] #link({quoted(address)})\n\n", 2 * LINE_MM)

    def section(self, heading: str, points: str, body: Piece) -> Piece:
        return joined([body], f'#section("{heading}", "{points}")\n')

    def stem(self, blocks: Piece) -> Piece:
        tall = "(breakable: true)" * blocks.overruns_column
        return holding(f"#stem{tall}[{blocks.source.rstrip()}]\n", [blocks], LINE_MM)

    def ask(self, ask: Ask[Piece]) -> Piece:
        label = f"*{ask.label}*#h(0.6em);" if ask.label else ""
        return whole("ask", joined([ask.blocks, options(ask, _COLUMN_LINE)], label))

    def steps(self, heading: str, steps: Sequence[Piece]) -> Piece:
        note = f'#note("{heading}")\n' if heading else ""
        return joined((item(f"{at}\\.", step) for at, step in enumerate(steps, 1)), note)

    def key(self, line: Piece) -> Piece:
        return whole("key", line, "*Answer:* ")

    def mistakes(self, heading: str, items: Sequence[Piece]) -> Piece:
        listed = joined(item("•", each) for each in items)
        return whole("mistakes", listed, f'#note("{heading}")\n')

    def lesson(self, before: Piece, blocks: Piece) -> Piece:
        return joined([whole("kept", before), whole("lesson", blocks)])

    def result(self, marked: Marked[Piece]) -> Piece:
        rows = [joined([value], f"\\\n{name}: ") for name, value in marked.rows]
        body = joined([*rows, Piece("\n\n", len(rows) * LINE_MM), marked.message])
        verdict = f"#strong[{marked.verdict.source}] #h(1fr) {marked.points}"
        return whole("correct" if marked.right else "wrong", body, verdict)

    def terms(self, heading: str, meanings: Sequence[tuple[Piece, Piece]], run_on: bool) -> Piece:
        entries = [f"#strong[{term.source}:]~{meaning.source}" for term, meaning in meanings]
        style, gap = ("run-on-words", " #h(0.4em);") if run_on else ("words", "\n\n")
        return Piece(f'#{style}("{heading}")[{gap.join(entries)}]\n')


LAYOUT = PdfLayout()
