"""A sheet as one HTML file, for screens and for printing."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from importlib.resources import files

from quizgen.render.layouts.base import (
    Ask,
    Blank,
    Cover,
    Density,
    Layout,
    Marked,
    Plan,
    Posed,
    Spot,
    Stem,
)
from quizgen.render.markup.html import HTML

_SURE_SHARE = 0.85  # of the room that is planned: a browser's fonts are not known
_SHORT_OPTION = 30  # in characters
_NOT_PLAIN_IN_CSS = re.compile(r"[^A-Za-z0-9 ]")


@cache
def _styles(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _items(items: Sequence[str]) -> str:
    return f"<li>{'</li><li>'.join(items)}</li>"


def _labelled(label: str, body: str) -> str:
    return f'<div class="ask"><b class="label">{label}</b><div>{body}</div></div>'


def _options(ask: Ask[str]) -> str:
    if not ask.options:
        return ""
    short = " short" if max(ask.widths) <= _SHORT_OPTION else ""
    return f'<ol class="options{short}" type="a">{_items(ask.options)}</ol>'


def _blank(blank: Blank[str], density: Density, share: float) -> str:
    ask, how = blank.ask, f'<span class="how">{blank.how}</span></p>'
    asked = f"{ask.blocks[:-4]} {how}" if ask.blocks.endswith("</p>") else f"{ask.blocks}<p>{how}"
    if blank.lines is not None:
        ruled = '<div class="ruled"></div>' * blank.lines
        return _labelled(ask.label, f'{asked}<p class="how">{blank.points}</p>{ruled}')
    box = (
        f'<div class="box" style="width:{blank.box_mm}mm">'
        f"<b>{blank.label}</b> <span>{blank.points}</span></div>"
    )
    mm = int((blank.room_mm or 0) * share)
    room = f'<div style="height:{mm}mm"></div>' if mm else ""
    if blank.is_by_box(density):
        body = f'<div class="answer"><div>{asked}{_options(ask)}</div>{box}</div>{room}'
    else:
        body = f'{asked}{room}<div class="answer"><div></div>{box}</div>'
    return _labelled(ask.label, body)


class HtmlLayout(Layout[str]):
    prose = HTML

    def joined(self, pieces: Iterable[str]) -> str:
        return "".join(pieces)

    def text(self, plain: str) -> str:
        return escape(plain)

    def fragment(self, body: str) -> str:
        return f'<div class="quizgen"><style>{_styles("question.css")}</style>{body}</div>'

    def document(self, cover: Cover, body: str) -> bytes:
        footer = _NOT_PLAIN_IN_CSS.sub(lambda sign: f"\\{ord(sign[0]):06x} ", cover.footer)
        fields = "".join(
            f'<div class="{"known" if value else "blank"}">'
            f"<dt>{name}:</dt><dd>{escape(value)}</dd></div>"
            for name, value in cover.fields
        )
        kind = f'<p class="kind">{cover.kind}</p>' if cover.kind else ""
        worked = ' class="worked"' if cover.kind else ""
        if worked:  # a browser cannot be made to turn a page inside columns
            runs = body.split(self.page_break())
            body = self.page_break().join(f'<div class="columns">{run}</div>' for run in runs)
        title, density = escape(cover.title), cover.density
        looks = " front" * cover.front + " large" * density.is_large + " close" * density.close
        margin = "margin: 12mm 15mm 15mm; " * density.close
        head = (
            '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{title}: {escape(cover.footer)}</title>\n"
            f"<style>\n{_styles('page.css')}{_styles('question.css')}"
            f"body {{ --size: {10 * density.zoom:g}pt }}\n"
            f'@page {{ size: {cover.page}; {margin}@bottom-left {{ content: "{footer}" }} }}\n'
            f'</style></head>\n<body class="quizgen{looks}"><header><h1>{title}</h1>{kind}'
            f"<dl>{fields}</dl></header>\n<main{worked}>"
        )
        return b"".join([head.encode(), body.encode(), b"</main></body></html>\n"])

    def section(self, heading: str, points: str, body: str) -> str:
        top = f'<h2>{heading} <span class="points">{points}</span></h2>' if heading else ""
        return f"<section>{top}{body}</section>\n"

    def pages(
        self, questions: Sequence[Posed[str]], terms: str, plan: Plan, new_pages: Sequence[int]
    ) -> str:
        """Only the instructor's page breaks are forced, since a browser's lines may differ."""
        pieces = []
        for number, (question, spot) in enumerate(zip(questions, plan.spots, strict=True), 1):
            pieces += [self.page_break()] * (number in new_pages)
            pieces.append(self._question(question, spot, plan))
            pieces += [terms] * (number == plan.terms_after)
        return "".join(pieces)

    def _question(self, question: Posed[str], spot: Spot, plan: Plan) -> str:
        share = max(spot.share * _SURE_SHARE, min(spot.share, plan.least_share))
        parts = [_blank(blank, plan.density, share) for blank in question.blanks]
        stem = question.stem._replace(
            after=question.stem.after + "".join(parts[: spot.parts_aside])
        )
        body = self.arranged(stem) + "".join(parts[spot.parts_aside :])
        return self.section(question.heading, question.points, body)

    def page_break(self) -> str:
        return '<div class="page-break"></div>'

    def banner(self, name: str) -> str:
        return f"<h1>{name}</h1>"

    def small(self, blocks: str) -> str:
        return f'<div class="small">{blocks}</div>'

    def line(self, name: str, rest: str) -> str:
        return f"<p><b>{name}</b> {rest}</p>\n"

    def link(self, name: str, address: str) -> str:
        anchor = f'<a href="{escape(address)}" style="overflow-wrap:anywhere">{escape(address)}</a>'
        return self.line(escape(name), anchor)

    def stem(self, blocks: str) -> str:
        return f'<div class="stem">{blocks}</div>'

    def arranged(self, stem: Stem[str]) -> str:
        before, aside, after, below = stem
        if not aside:
            return below
        return (
            f'<div class="beside"><div>{before}</div><div class="aside">{aside}</div>'
            f"<div>{after}</div></div>{below}"
        )

    def ask(self, ask: Ask[str]) -> str:
        return _labelled(ask.label, ask.blocks + _options(ask))

    def instruction(self, how: str, points: str) -> str:
        return f'<p class="how">{how} [{points}]</p>'

    def steps(self, heading: str, steps: Sequence[str]) -> str:
        top = f"<h3>{heading}</h3>" if heading else ""
        return f'{top}<ol class="steps">{_items(steps)}</ol>'

    def key(self, line: str) -> str:
        return f'<p class="key"><b>Answer:</b> {line}</p>'

    def mistakes(self, heading: str, items: Sequence[str]) -> str:
        return f'<div class="mistakes"><h3>{heading}</h3><ul>{_items(items)}</ul></div>'

    def lesson(self, before: str, blocks: str) -> str:
        return f'{before}<div class="lesson">{blocks}</div>'

    def result(self, marked: Marked[str]) -> str:
        listed = "".join(f"<dt>{name}:</dt><dd>{value}</dd>" for name, value in marked.rows)
        return (
            f'<div class="result{" right" if marked.right else ""}">'
            f'<p class="verdict"><b>{marked.verdict}</b> {marked.points}</p>'
            f"<dl>{listed}</dl>{marked.message}</div>"
        )

    def terms(self, heading: str, meanings: Sequence[tuple[str, str]], run_on: bool) -> str:
        listed = "".join(f"<p><b>{term}:</b> {meaning}</p> " for term, meaning in meanings)
        look = "terms run-on" if run_on else "terms"
        return f'<aside class="{look}"><h3>{heading}</h3><div>{listed}</div></aside>\n'


LAYOUT = HtmlLayout()
