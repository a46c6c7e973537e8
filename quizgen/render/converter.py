"""Turns prose into a markup language, remembering all the work that variants share."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from quizgen.figure import Figure
from quizgen.question import FIGURE_LINK
from quizgen.render.prose import (
    HOLE,
    FigureLink,
    Maths,
    ProseNode,
    lift_insets,
    parse_blocks,
    parse_inline,
    read_inset,
)
from quizgen.render.shapes import CACHE_SIZE, by_shape

Figures = Mapping[str, Figure]
NO_FIGURES: Figures = MappingProxyType({})


def writer(element: Callable[[ProseNode], str]) -> Callable[[Sequence[ProseNode]], str]:
    """A `write` for Converter, from a function that writes one node."""
    return lambda nodes: "".join(map(element, nodes))


class Converter:
    """Make one and keep it: its speed is in its caches.

    `write` turns parsed Markdown into markup, and leaves each HOLE as it is. `maths(tex,
    display)` and `figure(figure)` give the markup that fills a hole. `row` sets out the markup
    of figures that follow one another; without it, they stay where they are.
    """

    def __init__(
        self,
        write: Callable[[Sequence[ProseNode]], str],
        maths: Callable[[str, bool], str],
        figure: Callable[[Figure], str],
        row: Callable[[Sequence[str]], str] | None = None,
    ) -> None:
        remembered = lru_cache(CACHE_SIZE)
        self._write, self._maths, self._figure, self._row = write, maths, figure, row
        self._inset = remembered(self._convert_inset)
        self._block_frame = _frames(lambda text: write(parse_blocks(text)))
        self._inline_frame = _frames(lambda text: write(parse_inline(text)))
        self._blocks = remembered(lambda markdown: self._fill(self._block_frame, markdown))
        self._inline = remembered(lambda markdown: self._fill(self._inline_frame, markdown))

    def blocks(self, markdown: str, figures: Figures = NO_FIGURES) -> str:
        if figures and FIGURE_LINK in markdown:
            return self._with_figures(self._block_frame, markdown, figures)
        return self._blocks(markdown)

    def inline(self, markdown: str, figures: Figures = NO_FIGURES) -> str:
        """One line of prose, with no paragraph round it."""
        if figures and FIGURE_LINK in markdown:
            return self._with_figures(self._inline_frame, markdown, figures)
        return self._inline(markdown)

    def _with_figures(self, frame: Callable[[str], str], markdown: str, figures: Figures) -> str:
        text, insets = lift_insets(markdown)
        *leads, last = text.split(HOLE)
        kept: list[str] = []
        holes: list[list[str]] = []
        after_figure = False
        for lead, written in zip(leads, insets, strict=True):
            link = read_inset(written)
            is_figure = isinstance(link, FigureLink) and link.name in figures
            markup = self._convert_inset(written, figures) if is_figure else self._inset(written)
            if self._row and is_figure and after_figure and not lead.strip():
                holes[-1].append(markup)
            else:
                kept.append(lead)
                holes.append([markup])
            after_figure = is_figure
        filled = (self._row(hole) if self._row and hole[1:] else hole[0] for hole in holes)
        return frame(HOLE.join([*kept, last])) % tuple(filled)

    def _fill(self, frame: Callable[[str], str], markdown: str) -> str:
        text, insets = lift_insets(markdown)
        return frame(text) % tuple(map(self._inset, insets))

    def _convert_inset(self, written: str, figures: Figures = NO_FIGURES) -> str:
        inset = read_inset(written)
        if isinstance(inset, Maths):
            return self._maths(*inset)
        if isinstance(inset, FigureLink):
            if inset.name in figures:
                return self._figure(figures[inset.name])
            inset = inset.alt
        return self._write([ProseNode("text", text=inset)])


def _frames(convert: Callable[[str], str]) -> Callable[[str], str]:
    """`convert`, cached, giving a format string with a field for each hole."""
    return lru_cache(CACHE_SIZE)(
        by_shape(lambda text: convert(text).replace("%", "%%").replace(HOLE, "%s"), tex=False)
    )
