"""The forms of a figure: a graphic, alt text, and lines for the terminal."""

from collections.abc import Callable
from functools import lru_cache
from textwrap import wrap
from typing import Any, NamedTuple

from quizgen.figure import Chart, Figure, Partition, Picture, TreeFigure
from quizgen.render.figures import chart_svg, chart_text, picture, tree_svg, tree_text
from quizgen.render.figures.labels import flattened
from quizgen.render.figures.partition_svg import partition_sketch
from quizgen.render.figures.partition_text import partition_lines, partition_sentences
from quizgen.render.figures.sketch import Bitmap, Graphic, Sketch, captioned

_LEAST_WIDTH = 20


class Forms(NamedTuple):
    """How one kind of figure is shown. Its caption is added to each form here."""

    sketch: Callable[[Any], Sketch]
    sentences: Callable[[Any], list[str]]
    lines: Callable[[Any, int], list[str]]
    bitmap: Callable[[Any], Bitmap | None] = lambda _: None  # for outputs that take files


_FORMS = {
    TreeFigure: Forms(tree_svg.tree_sketch, tree_text.tree_sentences, tree_text.tree_lines),
    Chart: Forms(chart_svg.chart_sketch, chart_text.chart_sentences, chart_text.chart_lines),
    Partition: Forms(partition_sketch, partition_sentences, partition_lines),
    Picture: Forms(picture.sketch, picture.sentences, picture.lines, picture.bitmap),
}


@lru_cache(128)  # made once for a paper and its solutions
def figure_graphic(figure: Figure) -> Graphic:
    width, height, body = captioned(_FORMS[type(figure)].sketch(figure), figure.caption)
    return Graphic(round(width + 0.5), round(height + 0.5), body, figure_alt(figure))


def figure_bitmap(figure: Figure) -> Bitmap | None:
    return _FORMS[type(figure)].bitmap(figure)


def figure_alt(figure: Figure) -> str:
    """One line of plain text that says what the figure shows, and no more."""
    caption = [figure.caption.rstrip(".") + "."] if figure.caption else []
    return flattened(" ".join(caption + _FORMS[type(figure)].sentences(figure)))


def figure_text(figure: Figure, width: int = 80) -> str:
    width = max(width, _LEAST_WIDTH)
    lines = wrap(flattened(figure.caption), width) + _FORMS[type(figure)].lines(figure, width)
    return "\n".join(map(str.rstrip, lines))
