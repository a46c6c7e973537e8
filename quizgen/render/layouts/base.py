"""What a format must be able to set out."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from quizgen.render.converter import Figures
from quizgen.render.formats import Page

M = TypeVar("M")  # a format's markup
M_co = TypeVar("M_co", covariant=True)


class Cover(NamedTuple):
    """The plain text at the top of a sheet, and at the foot of each page."""

    title: str
    kind: str  # "Solutions"; empty on a paper
    fields: Sequence[tuple[str, str]]  # an empty value is a line to write on
    footer: str
    page: Page
    front: bool = False  # it has a page to itself
    large: bool = False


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
    room_mm: int | None  # the least room to work in; None if there is nothing to work out
    lines: int | None = None  # ruled, in place of the box


class Posed(NamedTuple, Generic[M]):
    """A question on a paper."""

    heading: str
    points: str
    stem: M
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

    def question(
        self, heading: str, points: str, stem: M, blanks: Sequence[Blank[M]], first: bool
    ) -> M:
        """A question to answer, kept on one page if it fits on one, under the title if `first`."""

    def pages(
        self, lead: M, questions: Sequence[Posed[M]], terms: M, breaks: Sequence[int] = ()
    ) -> M:
        """A paper whose parts have all their room. The questions in `breaks` start a page."""
        pieces = [lead]
        for number, question in enumerate(questions, 1):
            pieces += [self.page_break()] * (number in breaks)
            pieces.append(self.question(*question, first=number == 1))
        return self.joined([*pieces, terms])

    def one_sheet(self, lead: M, questions: Sequence[Posed[M]], terms: M) -> M:
        """A paper that gives up room, if that keeps it to two pages."""
        return self.pages(lead, questions, terms)

    def page_break(self) -> M: ...

    def front_matter(self, instructions: M, points: Sequence[tuple[str, int]]) -> M:
        """The rest of a cover page, with a grid for each question's score."""
        names, worth = ("|".join(map(str, row)) for row in zip(*points, strict=True))
        rule, empty = ":-:|" * len(points), " |" * len(points)
        grid = f"|Question|{names}|\n|:--|{rule}\n|Points|{worth}|\n|Score|{empty}"
        return self.joined([instructions, self.prose.blocks(grid), self.page_break()])

    def banner(self, name: M) -> M:
        """A heading above several questions."""

    def line(self, name: M, rest: M) -> M:
        """One line of a long list."""

    def link(self, name: str, address: str) -> M:
        """A line with a web address, which can be followed or copied. Both are plain text."""

    def section(self, heading: str, points: str, body: M) -> M:
        """A question with its working, which may run over pages."""

    def stem(self, blocks: M) -> M:
        """A worked question's text, which stays in one piece with its figures."""

    def beside(self, before: M, aside: M, after: M) -> M:
        """Three passages in reading order, of which the second may stand beside the others."""

    def ask(self, ask: Ask[M]) -> M: ...

    def steps(self, heading: str, steps: Sequence[M]) -> M:
        """The heading may be empty."""

    def key(self, line: M) -> M: ...

    def mistakes(self, heading: str, items: Sequence[M]) -> M: ...

    def lesson(self, before: M, blocks: M) -> M:
        """`before` is what comes just before the lesson, and keeps it company on a new page."""

    def result(self, marked: Marked[M]) -> M: ...

    def terms(self, heading: str, meanings: Sequence[tuple[M, M]], solved: bool) -> M: ...
