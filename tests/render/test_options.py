from io import BytesIO

import pytest
from pypdf import PdfReader

from quizgen.figure import Box, TreeFigure
from quizgen.question import Part, Question
from quizgen.render.sheets import Sheet, paper, solutions
from quizgen.render.terminal import question_text

PART = Part(
    id="which",
    ask="Which tree?",
    kind="choice",
    answer="b",
    points=1,
    hints=(),
    working=(),
    mistakes=(),
    options=("![](figure:1)", "![](figure:2)"),
)
TREES = {"1": TreeFigure(Box("Oak")), "2": TreeFigure(Box("Elm"))}
QUESTION = Question("made-up", "Made up", "skill", 1, "", "Look.", {}, (PART,), "", {}, TREES)
SHEET = Sheet("Trees", "1", [QUESTION])


@pytest.mark.parametrize("format", ["html", "md"])
def test_an_option_shows_its_figure_on_the_paper_and_again_as_the_answer(format):
    asked, solved = paper(SHEET, format), solutions(SHEET, format)
    assert asked.count(b"Oak") == asked.count(b"Elm") > 0
    assert solved.count(b"Elm") == 2 * solved.count(b"Oak")


def test_the_terminal_shows_the_figure_of_the_right_option():
    assert question_text(QUESTION).count("Elm") == 2


def test_an_option_s_figure_is_drawn_in_a_pdf():
    text = PdfReader(BytesIO(paper(SHEET, "pdf"))).pages[0].extract_text()
    assert "Oak" in text and "Elm" in text
