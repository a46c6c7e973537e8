"""Where things fall on the page, read back from the PDFs."""

import random
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from quizgen.authoring.loading.banks import load_bank
from quizgen.figure import Box, TreeFigure
from quizgen.render.html import prose_html
from quizgen.render.sheets import Sheet, paper, solutions
from quizgen.render.style import Style
from tests.render.samples import TREE, part, question
from tests.render.test_sheets import pages

TEMPLATES = list(load_bank("all").templates.values())
both_sizes = pytest.mark.parametrize("size", ["a4", "letter"])


def printed(questions, size="a4", write=paper):
    return write(Sheet("Week 3", "s042", questions, page=size), "pdf")


def cut_pages(texts):
    """The pages that open with the rest of a question, if only its last box."""
    return [text[:60] for text in texts[1:] if not text.startswith(("Question ", "Words used"))]


def place(pdf, word):
    """The page of a word, and how far across and up it the word's run of text starts."""
    found = []
    for number, page in enumerate(PdfReader(BytesIO(pdf)).pages):
        page.extract_text(
            visitor_text=lambda text, cm, tm, *_, number=number: (
                word in text and found.append((number, cm[4] + tm[4], cm[5] + tm[5]))
            )
        )
    return found[0]


def lines(count, word="line"):
    return "\\\n".join(f"{word}{n}x" for n in range(count))


@both_sizes
def test_every_built_in_question_fits_under_the_title(size):
    for template in TEMPLATES:
        for seed in range(3):
            texts = pages(printed([template.draw(seed, size)], size))
            assert "Question 1" in texts[0], (template.id, seed)
            assert cut_pages(texts) == [], (template.id, seed)


@both_sizes
@pytest.mark.parametrize("seed", range(3))
def test_no_built_in_question_is_cut_later_in_a_paper(size, seed):
    shuffled = random.Random(seed).sample(TEMPLATES, len(TEMPLATES))
    texts = pages(printed([template.draw(seed, "later") for template in shuffled], size))
    assert cut_pages(texts) == []
    assert len(texts) <= len(TEMPLATES) * 2 / 3


@both_sizes
@pytest.mark.parametrize("before", [0, 1])
@pytest.mark.parametrize("row", ["Line {}\\\n", "Paragraph {}\n\n", "- Item {}\n", "|{}|\n"])
def test_room_to_work_gives_way_before_a_question_is_cut(size, before, row):
    for count in range(15, 28, 2):  # with all their room, the longest would pass the page's foot
        text = "|a|\n|-|\n" * (row[0] == "|") + "".join(map(row.format, range(count)))
        tall = question(text=text, level=5, parts=(part(ask="What?"),) * 4, terms={})
        texts = pages(printed([question(terms={})] * before + [tall], size))
        assert "Question 1" in texts[0]
        assert cut_pages(texts) == []


@both_sizes
def test_a_question_taller_than_a_page_breaks_between_parts(size):
    parts = [part(ask=f"Start{n}x\\\n{lines(3 + n)}", points=n + 11) for n in range(12)]
    texts = pages(printed([question(parts=tuple(parts), level=5)], size))
    assert len(texts) > 2
    assert "Start0x" in texts[0]
    for text in texts:
        boxes = [int(points) - 11 for points in re.findall(r"1[a-l] ?(\d\d) points", text)]
        assert [int(n) for n in re.findall(r"Start(\d+)x", text)] == boxes


@pytest.mark.parametrize("seed", range(2))
def test_large_print_turns_the_page_only_before_a_question_or_a_part(seed):
    names = ["node-error", "greedy-growth", "score-lines", "kfold-alpha", "subtree-wins"]
    questions = [load_bank("all").templates[name].draw(seed) for name in names]
    style = Style(large=True, cover=True, glossary=False)
    texts = pages(paper(Sheet("T", "1", questions, style=style), "pdf"))
    assert [text[:20] for text in texts[1:] if not re.match(r"Question|\d[a-c]", text)] == []


def test_a_title_in_large_print_does_not_cut_the_first_question():
    for count, page in [(3, 0), (21, 1)]:
        first = question(text=lines(count), parts=(part(ask="Asked?"),), terms={})
        pdf = paper(Sheet("T", "1", [first], style=Style(large=True)), "pdf")
        assert {place(pdf, word)[0] for word in ("Question 1", "Asked?")} == {page}


def test_a_passage_taller_than_a_page_breaks_between_paragraphs():
    text = "\n\n".join(lines(7, f"p{n}line") for n in range(12))
    sheet = Sheet("T", "1", [question(text=text, terms={})], style=Style(large=True))
    counts = [len(re.findall(r"line\dx", page)) for page in pages(paper(sheet, "pdf"))]
    assert sum(counts) == 84
    assert [count % 7 for count in counts] == [0] * len(counts)


def test_spare_room_goes_to_a_calculation_and_not_to_a_choice():
    choice = part(ask="Choose.", kind="choice", answer="a", options=("Up", "Down"))
    first = question(text="One.", parts=(part(ask="Calculate."), choice, part(ask="Last.")))
    pdf = printed([first, question(text=lines(45), parts=(part(),))])
    calculate, choose, last = (place(pdf, word)[2] for word in ("Calculate", "Choose", "Last"))
    assert calculate - choose > 200
    assert choose - last < 100


@pytest.mark.parametrize(
    "later",
    [{"kind": "expression"}, {"kind": "choice", "answer": "a", "options": ("At 1.5", "At 2.5")}],
)
def test_a_later_formula_or_choice_of_values_has_room_too(later):
    parts = (part(ask="First."), part(ask="Second.", **later), part(ask="Last."))
    pdf = printed([question(text="One.", parts=parts, level=4)])
    assert place(pdf, "Second")[2] - place(pdf, "Last")[2] > 120


def test_points_are_printed_once_for_a_question_of_one_part():
    assert pages(printed([question(parts=(part(points=7),))]))[0].count("7 points") == 1


def test_short_options_share_a_line_and_long_ones_do_not():
    def heights(ending):
        options = (f"First{ending}", f"Second{ending}")
        pdf = printed([question(parts=(part(kind="choice", answer="a", options=options),))])
        return {round(place(pdf, word)[2]) for word in ("First", "Second")}

    assert len(heights("")) == 1
    assert len(heights(" and so on" * 6)) == 2


def test_figures_that_follow_one_another_share_a_row():
    figures = {word: TreeFigure(Box(word)) for word in ("Oak", "Elm", "Ash")}
    text = "See.\n\n![a](figure:Oak)\n\n\n\n![b](figure:Elm)\n\nAnd:\n\n![c](figure:Ash)"
    texts = pages(printed([question(text=text, figures=figures)]))
    assert re.search("Oak ?Elm", texts[0])
    row, _ = prose_html(text, figures).split("And:")
    assert row.count("<p>") == 3
    assert row.count("<svg") == 2
    assert "display:flex" in row


@pytest.mark.parametrize(
    "aside", ["![a](figure:1)", r"![f\[0\](x)](figure:1)", "|a|b|\n|-|-|\n|1|2|\n|3|4|\n|5|6|"]
)
def test_a_narrow_tree_or_table_stands_beside_the_text(aside):
    pdf = printed([question(text=f"Before.\n\n{aside}\n\nAfter.", figures={"1": TREE})])
    assert 0 < place(pdf, "Before")[2] - place(pdf, "After")[2] < 20


def test_solutions_leave_no_heading_ask_or_lesson_stranded():
    asked = part(ask="Asked?", working=("Firststep.", "Next."), mistakes=())
    for count in range(100, 128):  # so that each piece in turn reaches the foot of the page
        filler = question(text=lines(count), parts=(part(working=(), mistakes=()),), lesson="")
        solved = question(text="Stem.", parts=(asked,), terms={})
        for text in pages(printed([filler, solved], write=solutions)):
            assert ("Question 2" in text) == ("Stem." in text)
            assert ("Asked?" in text) == ("Firststep." in text)
            assert "Lesson" not in text or "Answer" in text


def test_solutions_with_a_wide_figure_take_one_column():
    wide = TreeFigure(Box("A", ("wide " * 20,)))
    questions = [question(text=lines(90))]
    assert place(printed(questions, write=solutions), "line89x")[0] == 0
    questions.append(question(figures={"1": wide}))
    assert place(printed(questions, write=solutions), "line89x")[0] == 1


def test_a_table_s_rows_are_evenly_spaced_unless_one_needs_more_room():
    rows = ["Ant|1", "Bee|2", "Cat|two words", "Dog|4", r"Eel|$\frac{1}{2}$", "Fox|6"]
    text = "|Name|Value|\n|-|-|\n" + "".join(f"|{row}|\n" for row in rows)
    pdf = printed([question(text=text, figures={})])
    ant, bee, cat, dog, _, fox = (place(pdf, row[:3])[2] for row in rows)
    assert ant - bee == pytest.approx(bee - cat, abs=0.01) == cat - dog
    assert dog - fox > 2.5 * (ant - bee)
