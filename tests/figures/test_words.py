import pytest
from hypothesis import given, settings

from quizgen.figure import Box, Chart, Series, TreeFigure
from quizgen.render.figures.forms import figure_alt, figure_text
from tests.figures.samples import CURVES, CUT, DATA, FIGURES, charts, pairs, shape, trees


def test_a_tree_is_drawn_with_box_characters():
    assert figure_text(CUT).splitlines() == [
        "Step 1: cut at C",
        "A: S = 25",
        "├─ B: S = 1",
        "└─ C: S = 21, g = 16 ◀ cut here",
        "   ├─ D: S = 5 [removed]",
        "   └─ E: S = 0 [removed]",
    ]


def test_alt_text_gives_a_bare_tree_s_shape_but_does_not_count_its_leaves():
    assert figure_alt(TreeFigure(shape([[], [[], []]]))) == (
        "A tree. Its root splits. Its left node is a leaf. Its right node splits. "
        "Its right-left node is a leaf. Its right-right node is a leaf."
    )


def test_mirrored_trees_read_differently():
    left, right = TreeFigure(shape([[[], []], []])), TreeFigure(shape([[], [[], []]]))
    assert figure_alt(left) != figure_alt(right)
    assert figure_text(left) != figure_text(right)


def test_the_data_can_be_read_from_the_words():
    assert "(1, 1), (2, 2), (3, 4), (4, 7), (5, 8), (6, 11)" in figure_alt(DATA)
    assert "y │ 1  2  4  7  8  11" in figure_text(DATA)
    assert "Curve B: steps at 9 from 0, then 7 from 2, then 5.5 from 5" in figure_alt(CURVES)
    assert "α = 7 (labelled “marked α”)" in figure_text(CURVES)


@pytest.mark.parametrize("words", [figure_alt, figure_text])
def test_words_are_no_more_exact_than_the_picture(words):
    chart = Chart("α", "score", (Series("envelope", pairs((0, "25/6", 40), (5, 30, 60))),))
    assert "≈4.2" in words(chart)
    assert "25/6" not in words(chart) and "4.17" not in words(chart)


def test_a_thousand_points_are_summed_up():
    assert "1,000 points" in figure_alt(FIGURES["thousand"])
    assert len(figure_alt(FIGURES["thousand"])) < 500


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("name", [name for name in FIGURES if name != "sixty"])
def test_the_terminal_form_fits(name, width):
    assert max(map(len, figure_text(FIGURES[name], width).splitlines())) <= width


def test_labels_cannot_steer_a_terminal():
    figure = TreeFigure(Box("\x1b[2J", ("a\nb\x07",)))
    assert figure_text(figure).isprintable() and figure_alt(figure).isprintable()


@settings(max_examples=150)
@given(trees | charts)
def test_any_figure_has_printable_words(figure):
    assert figure_alt(figure).isprintable()
    assert all(line.isprintable() for line in figure_text(figure).split("\n"))


def test_a_tabled_chart_names_its_series_and_leaves_out_their_values():
    line = Series("line", (("0", "1.25"), ("4", "7.75")), "Training")
    text = figure_text(Chart("x", "y", (line,), tabled=True))
    assert text.endswith("o Training")
    assert "7.75" not in text
    assert "7.75" in figure_text(Chart("x", "y", (line,)))
