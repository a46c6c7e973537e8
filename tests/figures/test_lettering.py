"""Typst sets a figure's labels itself. The judge is its own drawing of the whole SVG."""

import pytest
from pypdfium2 import PdfDocument

from quizgen.figure import Box, TreeFigure
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.layouts.pdf import set_alone
from quizgen.render.markup.typst import TYPST
from quizgen.render.maths.typst import quoted
from tests.figures.samples import FIGURES


def text_of(source):
    return PdfDocument(set_alone(source))[0].get_textpage()


def in_prose(figure):
    return TYPST.blocks("![](figure:1)", {"1": figure})


def letters(source):
    text = text_of(source)
    found = ((text.get_text_range(at, 1), text.get_charbox(at)) for at in range(text.count_chars()))
    return [(letter, box) for letter, box in found if letter.strip()]


@pytest.mark.parametrize("name", ["cut", "shape", "four", "data", "curves", "limit"])
def test_labels_stand_where_the_svg_has_them(name):
    graphic = figure_graphic(FIGURES[name])
    svg = quoted(graphic.svg("New Computer Modern"))
    drawn = letters(f"#graphic({graphic.width}, {graphic.height}, {svg}, none, none)")
    set_out = letters(in_prose(FIGURES[name]))
    assert len(set_out) == len(drawn) > 0
    for letter, box in drawn:
        assert (letter, pytest.approx(box, abs=0.2)) in set_out


def test_a_label_stays_text():
    label = '") #panic() <g> & \\ *a* $x$ </text>'
    assert text_of(in_prose(TreeFigure(Box(label)))).get_text_range().strip() == label
