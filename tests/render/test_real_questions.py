"""The built-in questions, rendered as their readers get them."""

import re

import pytest
from playwright.sync_api import sync_playwright
from rich.cells import cell_len

from quizgen.authoring.loading.banks import load_bank
from quizgen.render.marking_key import KeyVersion, full_key
from quizgen.render.sheets import Sheet, paper, solutions
from quizgen.render.terminal import question_text
from tests.outside import chromium
from tests.render.samples import LONG_SUM, question
from tests.render.test_sheets import pages


@pytest.fixture(scope="module")
def questions():
    return [template.draw(5) for template in load_bank("all").templates.values()]


def test_the_terminal_shows_no_latex_and_keeps_to_its_width(questions):
    for drawn in questions:
        text = question_text(drawn)
        assert "\\frac" not in text
        assert "$" not in text
        assert max(map(cell_len, text.split("\n"))) <= 80


@pytest.mark.parametrize("format", ["pdf", "html", "md"])
def test_solutions_hold_more_than_the_paper(questions, format):
    sheet = Sheet("All", "1", questions)
    assert len(solutions(sheet, format)) > len(paper(sheet, format))


def test_a_phone_needs_no_sideways_scrolling(questions):
    sheet = Sheet("T" * 200, "1", [question(text=f"So ${LONG_SUM}$."), *questions], "N" * 200)
    path = chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 360, "height": 700})
        page.set_content(solutions(sheet, "html").decode())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        long_sum = "[...document.querySelector('section p').querySelectorAll('math')]"
        assert page.evaluate(f"{long_sum}.every(m => m.scrollWidth <= m.clientWidth + 1)")
        assert page.evaluate(f"new Set({long_sum}.map(m => m.getBoundingClientRect().y)).size") > 5


def test_a_printed_html_key_starts_each_version_on_a_new_page(questions):
    versions = [KeyVersion(f"Version {name}", questions[:2]) for name in "ABC"]
    path = chromium()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        page.set_content(full_key("Midterm", versions, "a4", "html").decode())
        texts = pages(page.pdf(prefer_css_page_size=True))
    assert [re.findall(r"Version (\w)", text) for text in texts] == [["A"], ["B"], ["C"]]
