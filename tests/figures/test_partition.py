from xml.etree import ElementTree

from quizgen.figure import Cell, Partition
from quizgen.render.figures.forms import figure_alt, figure_graphic, figure_text

CELLS = [
    ("B", "0", "2.5", "0", "10"),
    ("A", "2.5", "10", "0", "4"),
    ("<C>", "2.5", "10", "4", "10"),
]
FIGURE = Partition("age", "pay", tuple(Cell(*cell) for cell in CELLS))


def test_the_terminal_gets_a_drawing():
    assert figure_text(FIGURE).splitlines()[:6] == [
        "10 ┌─────┬─────┐",
        "   │     │ <C> │",
        " 4 │  B  ├─────┤",
        "   │     │  A  │",
        " 0 └─────┴─────┘",
        "   0     2.5   10",
    ]


def test_the_words_give_every_region():
    for words in (figure_alt(FIGURE), " ".join(figure_text(FIGURE, 20).split())):
        assert "Across is age; up is pay. <C> runs from 2.5 to 10 across, and from 4" in words
        assert "B runs from 0 to 2.5 across, and from 0 to 10 up." in words


def test_the_picture_is_to_scale_with_higher_values_further_up():
    texts = ElementTree.fromstring(figure_graphic(FIGURE).svg()).findall(".//{*}text")
    x, y = ({one.text: int(one.get(axis)) for one in texts} for axis in "xy")
    assert y["<C>"] < y["B"] < y["A"]
    assert x["2.5"] - x["B"] == (x["A"] - x["2.5"]) / 3
