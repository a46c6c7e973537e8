"""A paper's questions as Typst source, on the pages that were planned for them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.render.heights import Ruler
from quizgen.render.layouts.base import Blank, Density, Plan, Posed, Spot
from quizgen.render.layouts.pieces import Piece, holding, joined, options

# A taller piece may break, since it might not fit a page. Less is risked in a question that is cut.
_TALLEST_MM, _TALLEST_IN_CUT_MM = 235, 205
_VERDICT_MM, _QUESTION_MM = 2, 4  # the weights of the gaps after them, beside room to work


class _Link(NamedTuple):
    """One of the chain of blocks that make a question."""

    style: str
    body: Piece
    room_mm: float = 0  # after it
    may_end_page: bool = False  # in a question that is cut


def paper_pages(
    questions: Sequence[Posed[Piece]], terms: Piece, plan: Plan, new_pages: Sequence[int]
) -> Piece:
    source: list[str] = []
    for number, (question, spot) in enumerate(zip(questions, plan.spots, strict=True), 1):
        has_terms = bool(terms.source) and number == plan.terms_after
        is_last = number == len(questions)
        source += ["#colbreak(weak: true)\n"] * (spot.turns or number in new_pages)
        # The glossary must not start the last page by itself.
        holds_next = has_terms and is_last and plan.terms_follow and spot.is_whole
        source += _chained(list(_links(question, spot, plan)), spot, plan.density, holds_next)
        source += ["#v(question-gap)"] * (not is_last)
        source.append(f"#v({_QUESTION_MM + plan.blank_mm * is_last:.0f}fr)\n")
        source += [terms.source] * has_terms
    return Piece("".join(source))


def _chained(
    links: Sequence[_Link], spot: Spot, density: Density, holds_next: bool
) -> Iterator[str]:
    tallest = _TALLEST_MM if spot.is_whole else _TALLEST_IN_CUT_MM / density.zoom
    for link in links:
        sticks = holds_next if link is links[-1] else spot.is_whole or not link.may_end_page
        is_tall = link.body.mm * density.zoom > tallest
        style = "sticky: true, " * (sticks and not is_tall) + "breakable: true" * is_tall
        rule = "#show par: whole-if-short\n" * is_tall
        yield f"#{link.style}({style})[{rule}{link.body.source.rstrip()}]\n"
        if link.room_mm:
            yield (
                f"#v({link.room_mm * spot.share:.0f}mm)" * spot.is_fixed + f"#v({link.room_mm}fr)\n"
            )


def _links(question: Posed[Piece], spot: Spot, plan: Plan) -> Iterator[_Link]:
    before, aside, after, stem = question.stem
    inside, below = question.blanks[: spot.parts_aside], question.blanks[spot.parts_aside :]
    if aside.source:
        parts = (link for blank in inside for link in _part(blank, plan.density, spot.aside_ems))
        blocks = "".join(f"#{link.style}[{link.body.source}]" for link in parts)
        prose = (before.source + after.source).rstrip()
        beside = f"#beside[{prose}{blocks}][{aside.source.rstrip()}]\n"
        stem = holding(beside + stem.source, [max(joined([before, after]), aside, key=_mm), stem])
    heading = f'#heading-line("{question.heading}", "{question.points}")\n\n'
    room = sum(blank.room_mm or 0 for blank in inside)
    yield _Link("opening", joined([stem], heading), room, may_end_page=True)
    for blank in below:
        yield from _part(blank, plan.density)


def _mm(piece: Piece) -> float:
    return piece.mm


def _part(blank: Blank[Piece], density: Density, taken_ems: float = 0) -> Iterator[_Link]:
    ask = blank.ask
    style, label = ("labelled-part", f'#numbered("{ask.label}");') if ask.label else ("part", "")
    asked = label + ask.blocks.source.rstrip()
    if blank.lines is not None:
        yield _Link(style, holding(f'{asked}#h(1fr)#how("{blank.points}")', [ask.blocks]))
        for at in range(blank.lines):
            yield _Link("rule", Piece(""), may_end_page=at > 0)
        return
    asked += f" #how[{blank.how.source}]" if blank.how.source else ""
    box = f'answer-box("{blank.label}", "{blank.points}", {blank.box_mm}mm)'
    if blank.is_by_box(density):
        listed = options(ask, Ruler(density).option_room(blank, taken_ems))
        body = holding(f"#by-box([{asked}\n\n{listed.source}], {box})", [ask.blocks, listed])
        yield _Link(style, body, blank.room_mm or _VERDICT_MM, may_end_page=True)
    else:
        yield _Link(style, holding(asked, [ask.blocks]), blank.room_mm or 0)
        yield _Link("piece", Piece(f"#align(right, {box})"), may_end_page=True)
