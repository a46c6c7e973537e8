"""Nothing leaves its column or lands on something else, by where PDFium finds each character."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdfium2 import PdfDocument

from quizgen.authoring.loading.banks import load_bank
from quizgen.figure import Box, TreeFigure
from quizgen.render.sheets import PartResult, Sheet, feedback, paper, solutions
from quizgen.render.style import Style
from tests.render.samples import LONG_SUM, part, question

MM = 72 / 25.4
HALF_TEXT, HALF_GUTTER, SLACK = 90 * MM, 3.5 * MM, 2


def characters(pdf):
    """Each character, with its page and its box, measured from the middle of the page."""
    for number, page in enumerate(PdfDocument(pdf)):
        text, middle = page.get_textpage(), page.get_width() / 2
        for at in range(text.count_chars()):
            left, foot, right, top = text.get_charbox(at)
            if right - left > 0.01 and (sign := text.get_text_range(at, 1)).strip(
                "\u200b\xa0 \r\n"
            ):
                yield sign, number, left - middle, right - middle, foot, top


def strays(pdf):
    """The characters that are in a margin, between two columns, or printed over a digit."""
    found = list(characters(pdf))
    lost = [
        sign
        for sign, _, left, right, foot, _ in found
        if max(-left, right) > HALF_TEXT + SLACK or foot < 15
    ]
    # The first question's points end at the right of its column.
    heading = "".join(sign for sign, *_ in found).index("Question1")
    line = found[heading][4]
    if max(right for _, _, _, right, foot, _ in found[heading:][:20] if abs(foot - line) < 4) < 0:
        body = (each for each in found[heading:] if each[4] > 16 * MM)
        lost += [s for s, _, left, right, *_ in body if max(left, -right) < HALF_GUTTER - SLACK]
    digits = sorted(
        (page, round(foot), left, right) for s, page, left, right, foot, _ in found if s.isdigit()
    )
    return lost + [
        two for one, two in pairwise(digits) if one[:2] == two[:2] and two[2] < one[3] - 1
    ]


def every_sheet(questions, size, typed="1"):
    sheet = Sheet("Week 3", "s042", questions, page=size)
    results = {
        label: PartResult(typed, typed + "0", "incorrect", 0, 1, note=typed)
        for number, each in enumerate(questions, 1)
        for label in each.labels(number)
    }
    return paper(sheet, "pdf"), solutions(sheet, "pdf"), feedback(sheet, results, "0", "pdf")


def table(cell, columns, rows=1):
    line = f"|{cell}" * columns + "|\n"
    return line + "|-" * columns + "|\n" + line * rows


def everywhere(text):
    """A question with the text in each place where prose can stand."""
    options = (text, "No") if "\n" not in text else ("Yes", "No")
    asked = part(ask=text, working=(text, f"- {text}"), mistakes=())
    choice = part(kind="choice", answer="a", options=options, working=(), mistakes=())
    figures = {
        "1": TreeFigure(Box("A", ("wide " * 14,))),
        "2": TreeFigure(Box("B", ("wide " * 28,))),
    }
    return question(text=text, parts=(asked, choice), lesson=f"So:\n\n{text}", figures=figures)


PRICES = " + ".join(["89.61"] * 10)
WIDE = {
    "prices": f"$${PRICES} = 896.1$$",
    "long numbers": "$$" + " + ".join(["1234567.891"] * 5) + "$$",
    "mean": rf"$\frac{{{PRICES}}}{{10}} = 89.61$",
    "short mean": r"$\frac{1234.5678 + 1234.5678 + 1234.5678 + 1234.5678 + 1}{5}$",
    "sum": f"${LONG_SUM}$",
    "root": rf"$$\sqrt{{\left({LONG_SUM}\right)}}$$",
    "aligned": rf"$$\begin{{aligned}} a &= {LONG_SUM} \\ &= 1 \end{{aligned}}$$",
    "cases": rf"$\begin{{cases}} {PRICES} & x < 1 \\ 0 & x > 1 \end{{cases}}$",
    "matrix": r"$$\begin{pmatrix}" + " & ".join(["100.25"] * 16) + r"\end{pmatrix}$$",
    "list": "$" + r",\ ".join(map(str, range(-40, 40))) + "$",
    "tight list": ",".join(f"${n}$" for n in range(100, 160)),
    "product": "$" + "(1.25)" * 30 + "$",
    "letters": "$$" + "W" * 60 + "$$",
    "power": f"$e^{{{PRICES} + {PRICES}}}$",
    "brace": rf"$\underbrace{{{PRICES}}}_{{10}}$",
    "boxed": rf"$\boxed{{{PRICES}}}$",
    "spaces": "$1" + r" \qquad 1" * 30 + "$",
    "words": r"$\frac{1}{2} \text{" + "many words " * 14 + "}$",
    "digits": f"${'9' * 130}$ and {'8' * 130}",
    "word": "W" * 39 + " `" + "m" * 200 + "` " + "\xa0".join(["glued"] * 30),
    "columns": table("$100.25$", 30),
    "number cells": table("123456789.123456", 6),
    "formula cells": table(r"$\frac{1234.5 + 1234.5}{2}$", 7),
    "long table": table("$12345.678$", 11, rows=35),
    "wordy table": table("a few plain words that wrap over 2 lines", 5),
    "figure": "![a](figure:1)",
    "wider figure": "![a](figure:2)",
    "figure cells": table("![a](figure:1)", 3),
}


@pytest.mark.parametrize(("at", "name"), list(enumerate(WIDE)))
def test_nothing_wide_leaves_its_place(at, name):
    for pdf in every_sheet([everywhere(WIDE[name])], ("a4", "letter")[at % 2]):
        assert strays(pdf) == []


@pytest.mark.parametrize("length", [1500, 3600, 4800])
@pytest.mark.parametrize("large", [False, True])
def test_a_long_passage_of_wide_letters_does_not_run_off_the_foot(length, large):
    text = "\u2014" * length + " end"  # as wide as a Chinese letter, and in Typst's own fonts
    sheet = Sheet("T", "1", [question(), question(text=text)], style=Style(large=large))
    assert strays(paper(sheet, "pdf")) == []


def test_a_wide_sum_keeps_every_digit_at_full_size():
    asked = question(text="Add.", parts=(part(working=(WIDE["prices"],), mistakes=()),))
    found = list(characters(solutions(Sheet("T", "1", [asked]), "pdf")))
    text = "".join(sign for sign, *_ in found)
    assert "+".join(["89.61"] * 10) + "=896.1" in text
    eights = [found[match.start()] for match in re.finditer(r"89\.61", text)]
    assert min(top - foot for *_, foot, top in eights) > 6


def test_a_table_that_continues_below_has_each_cell_once():
    cells = [f"{n}.25" for n in range(100, 140)]
    text = "|x" * 40 + "|\n" + "|-" * 40 + "|\n|" + "|".join(cells) + "|"
    pdf = paper(Sheet("T", "1", [question(text=text)]), "pdf")
    assert re.findall(r"1\d\d\.25", "".join(sign for sign, *_ in characters(pdf))) == cells


@pytest.mark.parametrize("typed", ["9" * 900, "W" * 39, "1.5," * 100])
def test_a_long_answer_stays_in_its_box(typed):
    assert strays(every_sheet([question()], "a4", typed)[2]) == []


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.sampled_from(
        ["$%s$", "$$%s$$", r"$\frac{%s}{7}$", r"$$\left(%s\right)^2$$", r"$\sqrt{%s}$"]
    ),
    st.sampled_from([" + ", r" \times ", ",", "/"]),
    st.integers(1, 12),
    st.integers(2, 14),
)
def test_numbers_of_any_length_stay_in_their_column(frame, sign, digits, count):
    asked = everywhere(frame % sign.join(["8" * digits] * count))
    assert strays(solutions(Sheet("T", "1", [asked]), "pdf")) == []


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_every_built_in_question_stays_in_its_place(size):
    for template in load_bank("all").templates.values():
        for pdf in every_sheet([template.draw(1, size)], size):
            assert strays(pdf) == [], template.id
