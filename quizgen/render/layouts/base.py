"""What a format must be able to set out."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Generic, NamedTuple, Protocol, TypeVar

from quizgen.render.converter import Figures
from quizgen.render.formats import Page
from quizgen.render.style import RULED_MM

M = TypeVar("M")  # a format's markup
M_co = TypeVar("M_co", covariant=True)


class Density(NamedTuple):
    """How closely a paper is set."""

    zoom: float = 1  # of 10-point type
    close: bool = False  # with small gaps and margins, and each box beside its ask

    @property
    def is_large(self) -> bool:
        return self.zoom > 1

    @property
    def ruled_mm(self) -> float:
        return RULED_MM * sqrt(self.zoom)


class Spot(NamedTuple):
    """Where a question falls on the pages."""

    turns: bool  # the page is turned before it
    is_whole: bool  # if it does not fit after all, it moves to the next page as one
    is_fixed: bool  # its room is set aside, since what else is on its page is not known
    share: float  # of the room that it wants, as much as it is sure to have
    parts_aside: int  # how many stand beside its figure
    aside_ems: float  # of the line, that the figure takes


class Plan(NamedTuple):
    density: Density
    spots: Sequence[Spot]
    least_share: float  # of the room that its questions want
    terms_after: int  # the number of the question that the glossary follows
    terms_follow: bool  # the glossary shares a page with that question
    blank_mm: float  # at the foot of the last page


class Cover(NamedTuple):
    """The plain text at the top of a sheet, and at the foot of each page."""

    title: str
    kind: str  # "Solutions"; empty on a paper
    fields: Sequence[tuple[str, str]]  # an empty value is a line to write on
    footer: str
    page: Page
    front: bool = False  # it has a page to itself
    density: Density = Density()
    has_breaks: bool = False  # it is in columns, and has page breaks


class Ask(NamedTuple, Generic[M]):
    """What a part asks, as markup."""

    label: str  # empty in a question of one part
    blocks: M
    options: Sequence[M]
    widths: Sequence[int]  # of the options, in characters


class Blank(NamedTuple, Generic[M]):
    """A part on a paper, with its place to answer."""

    ask: Ask[M]
    how: M  # may be empty
    label: str
    points: str  # empty where the question's heading tells them
    box_mm: int
    room_mm: int | None  # the room that it wants, to work in; None if there is nothing to work out
    lines: int | None = None  # ruled, in place of the box

    def is_by_box(self, density: Density) -> bool:
        """Whether its box stands beside the ask, and not below the room to work."""
        has_room = self.room_mm is not None and not density.close and not self.ask.options
        return self.lines is None and not has_room


class Stem(NamedTuple, Generic[M]):
    """A question's text, in its order. `aside` may stand beside `before` and `after`."""

    before: M
    aside: M
    after: M
    below: M


class Posed(NamedTuple, Generic[M]):
    """A question on a paper."""

    heading: str
    points: str
    stem: Stem[M]
    blanks: Sequence[Blank[M]]


class Marked(NamedTuple, Generic[M]):
    """How a student's answer was marked, as markup."""

    right: bool
    verdict: M
    points: str
    rows: Sequence[tuple[str, M]]
    message: M


class ProseWriter(Protocol[M_co]):
    def blocks(self, markdown: str, figures: Figures = ...) -> M_co: ...

    def inline(self, markdown: str, figures: Figures = ...) -> M_co: ...


class Layout(Protocol[M]):
    """Methods return markup, and take it, except for labels and headings: plain words of ours."""

    @property
    def prose(self) -> ProseWriter[M]: ...

    def joined(self, pieces: Iterable[M]) -> M: ...

    def legible(self, plain: str, stand_in: str) -> str:
        """A name or title, unless the format has no way to show it."""
        return plain

    def text(self, plain: str) -> M:
        """Anybody's one line of text, as markup."""

    def document(self, cover: Cover, body: M) -> bytes: ...

    def pages(
        self, questions: Sequence[Posed[M]], terms: M, plan: Plan, new_pages: Sequence[int]
    ) -> M:
        """A paper's questions and glossary. The instructor asked for the `new_pages`."""

    def page_break(self) -> M: ...

    def front_matter(self, instructions: M, points: Sequence[tuple[str, int]]) -> M:
        """The rest of a cover page, with a grid for each question's score."""
        names, worth = ("|".join(map(str, row)) for row in zip(*points, strict=True))
        rule, empty = ":-:|" * len(points), " |" * len(points)
        grid = f"|Question|{names}|\n|:--|{rule}\n|Points|{worth}|\n|Score|{empty}"
        return self.joined([instructions, self.prose.blocks(grid), self.page_break()])

    def banner(self, name: M) -> M:
        """A heading above several questions."""

    def small(self, blocks: M) -> M:
        """Notes on the line above."""
        return blocks

    def line(self, name: M, rest: M) -> M:
        """One line of a long list."""

    def link(self, name: str, address: str) -> M:
        """A line with a web address, which can be followed or copied. Both are plain text."""

    def section(self, heading: str, points: str, body: M) -> M:
        """A question with its working, which may run over pages."""

    def stem(self, blocks: M) -> M:
        """A worked question's text, which stays in one piece with its figures."""

    def ask(self, ask: Ask[M]) -> M: ...

    def steps(self, heading: str, steps: Sequence[M]) -> M:
        """The heading may be empty."""

    def key(self, line: M) -> M: ...

    def mistakes(self, heading: str, items: Sequence[M]) -> M: ...

    def lesson(self, before: M, blocks: M) -> M:
        """`before` is what comes just before the lesson, and keeps it company on a new page."""

    def result(self, marked: Marked[M]) -> M: ...

    def terms(self, heading: str, meanings: Sequence[tuple[M, M]], run_on: bool) -> M:
        """`run_on` lets them share lines, to save paper."""
