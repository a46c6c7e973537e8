"""Decides how closely a paper is set, and what goes on each of its pages.

Room to work is what a page has left over, so a height that is a little out costs only room.
"""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.render.converter import Figures
from quizgen.render.formats import Page
from quizgen.render.heights import Ruler
from quizgen.render.layouts.base import Density, Plan, Posed, Spot
from quizgen.render.style import Style

_MOST_ON_ONE_SHEET = 5
_PAGE_MM = {"a4": 297, "letter": 279.4}
_MARGINS_MM, _CLOSE_MARGINS_MM = 33, 27
_HEAD_MM, _CLOSE_HEAD_MM, _LARGE_HEAD_MM = 18, 8, 59  # the name and the rule, below the title
_TITLE_SIZE = 1.7  # it is bold, and so as wide as type of this size
_TERMS_HEADING_MM, _TERMS_SIZE = 5, 0.8
_GAP_MM = 4  # wanted after each question, as room to work is after an ask
_DOUBT_MM = 6  # by which a page's heights may be out
_EVEN_SHARE, _MOST_SHARE = 1.5, 2.5


class _Way(NamedTuple):
    density: Density
    share: float  # of the room that the questions want, at least
    may_flank: bool = False  # parts may stand beside a figure
    doubt_mm: float = _DOUBT_MM


_EXAM, _LARGE, _HOMEWORK = _Way(Density(), 1), _Way(Density(1.8), 0.7), _Way(Density(), 0.4)
_SHORT_HOMEWORK = (
    _Way(Density(), 0.6),
    _Way(Density(1, close=True), 0.3),
    _Way(Density(1, close=True), 0.2, may_flank=True),
    _Way(Density(0.95, close=True), 0.1, may_flank=True),
    _Way(Density(0.9, close=True), 0, may_flank=True, doubt_mm=2),
    _Way(Density(0.85, close=True), 0, may_flank=True, doubt_mm=2),
    _Way(Density(0.85, close=True), 0, may_flank=True, doubt_mm=-_DOUBT_MM),
)


class Draft(NamedTuple):
    """A paper, as prose."""

    title: str
    lead: str
    questions: Sequence[Posed[str]]
    figures: Sequence[Figures]  # by question
    terms: str


def planned(draft: Draft, style: Style, page: Page) -> Plan:
    """The roomiest way that keeps a short homework to one sheet, or else to the fewest pages."""
    ways: Sequence[_Way] = [_LARGE if style.large else _EXAM]
    is_ruled = any(blank.lines for each in draft.questions for blank in each.blanks)
    if style.may_be_squeezed and not is_ruled:
        ways = _SHORT_HOMEWORK if len(draft.questions) <= _MOST_ON_ONE_SHEET else [_HOMEWORK]
    tried = []
    for way in ways:
        tried.append(_Pager(draft, style, page, way))
        if tried[-1].count <= 2:
            break
    return min(tried, key=lambda pager: pager.count).plan()


class _Page(NamedTuple):
    questions: range
    spare_mm: float
    wanted_mm: float

    @property
    def is_cut(self) -> bool:
        """It has one question, which is too tall for it, and breaks between parts."""
        return self.spare_mm < -_DOUBT_MM


class _Pager:
    def __init__(self, draft: Draft, style: Style, page: Page, way: _Way) -> None:
        density, ruler = way.density, Ruler(way.density)
        self._way, self._asked_for = way, {number - 1 for number in style.new_pages}
        self._page_mm = _PAGE_MM[page] - (_CLOSE_MARGINS_MM if density.close else _MARGINS_MM)
        self._heights = [
            ruler.question(question, figures, way.may_flank)
            for question, figures in zip(draft.questions, draft.figures, strict=True)
        ]
        self._wanted = [
            _GAP_MM + sum(blank.room_mm or 0 for blank in each.blanks) for each in draft.questions
        ]
        head = _LARGE_HEAD_MM if style.large else _CLOSE_HEAD_MM if density.close else _HEAD_MM
        head_mm = head + ruler.prose(draft.title, _TITLE_SIZE) + ruler.prose(draft.lead)
        # A title in large print is tall, and keeps its page to itself rather than cut a question.
        is_crowded = any(head_mm + first.mm > self._page_mm for first in self._heights[:1])
        self._title_alone = style.large and not style.cover and is_crowded
        self._title_mm = 0 if style.cover or self._title_alone else head_mm
        terms_mm = _TERMS_HEADING_MM + ruler.prose(draft.terms, _TERMS_SIZE)
        self._terms_mm = terms_mm if draft.terms else 0
        # The glossary follows the last question, unless it saves a page at the foot of the first.
        last, first = self._pages(way.share, False), self._pages(way.share, True)
        self._terms_first = len(first) < len(last) and bool(first[-1].questions)
        self.count = len(first if self._terms_first else last)

    def plan(self) -> Plan:
        pages = self._pages(self._evenest_share(), self._terms_first)
        spots = [
            self._spot(at, page, before)
            for before, page in zip([None, *pages], pages, strict=False)
            for at in page.questions
        ]
        last = pages[-1]
        return Plan(
            self._way.density,
            spots,
            least_share=self._way.share,
            terms_after=len(pages[0].questions if self._terms_first else spots),
            terms_follow=bool(last.questions),
            blank_mm=max(last.spare_mm - _MOST_SHARE * last.wanted_mm, 0),
        )

    def _spot(self, at: int, page: _Page, before: _Page | None) -> Spot:
        share = min(max((page.spare_mm - _DOUBT_MM) / page.wanted_mm, 0), _MOST_SHARE)
        follows_cut = before is not None and before.is_cut
        # After a page that is nearly full, a break might follow its overflow.
        turns = before is not None and (page.is_cut or before.spare_mm > _DOUBT_MM)
        if page.is_cut or follows_cut:
            share = self._way.share if page.is_cut else min(share, self._way.share)
        return Spot(
            turns=(turns and at == page.questions[0]) or (at == 0 and self._title_alone),
            is_whole=not page.is_cut and (at > 0 or not self._title_mm),
            is_fixed=page.is_cut or follows_cut,
            share=share,
            parts_aside=self._heights[at].parts_aside,
            aside_ems=self._heights[at].aside_ems,
        )

    def _evenest_share(self) -> float:
        """The most room that every page can have, on no more pages."""
        low, high = self._way.share, _EVEN_SHARE
        while high - low > 0.03:
            middle = (low + high) / 2
            if len(self._pages(middle, self._terms_first)) <= self.count:
                low = middle
            else:
                high = middle
        return low

    def _pages(self, share: float, terms_first: bool) -> list[_Page]:
        """Fills each page in turn. One question may always have a page, however tall it is."""
        doubt, heights = self._way.doubt_mm, [height.mm for height in self._heights]
        spare, start, wanted = self._page_mm - self._title_mm, 0, 0.0
        at = 0 if terms_first else len(heights) - 1
        room = self._page_mm if at > 0 else spare
        terms_fit = bool(heights) and heights[at] + self._terms_mm < room - doubt
        if terms_fit:
            heights[at] += self._terms_mm
        pages = []
        for at, height in enumerate(heights):
            is_full = spare - height - doubt < share * (wanted + self._wanted[at])
            if at > start and (is_full or at in self._asked_for):
                pages.append(_Page(range(start, at), spare, wanted))
                start, spare, wanted = at, self._page_mm, 0
            spare, wanted = spare - height, wanted + self._wanted[at]
        pages.append(_Page(range(start, len(heights)), spare, wanted))
        return pages + [_Page(range(0), 0, 0)] * (bool(self._terms_mm) and not terms_fit)
