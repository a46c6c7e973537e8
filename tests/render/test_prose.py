import re
import subprocess
import sys
from html import escape
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from quizgen.english import as_prose
from quizgen.render.html import inline_html, prose_html, question_html
from quizgen.render.layouts.pdf import set_alone
from quizgen.render.markup.html import html_converter
from quizgen.render.markup.markdown import MARKDOWN, with_tables
from quizgen.render.markup.typst import TYPST
from quizgen.render.phrases import how_to_answer, key_prose
from quizgen.render.solution import worked_part
from quizgen.render.terminal import prose_text, question_text, working_text
from quizgen.render.terms import used_terms
from tests.render.samples import LONG_SUM, TREE, part, question

PIECES = [
    *"$\\`*_|#><&![]()%{}^\"';/~-=@",
    *["$$", "```", "**", "%s"],
    *[" ", "\n", "\n\n", "\n- ", "\n1. ", "\n|a|b|\n|-|-|\n|", "\x1b", "\x1a", "&#27;", "  \n"],
    *["a", "é", "12", "3.5", "970009", "$x_1$", r"\frac", "![t](figure:1)", "<b>", "http://a.b"],
]
any_prose = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@pytest.mark.parametrize(
    ("prose", "html"),
    [
        ("A **b** *c* `d < 3`", "<p>A <strong>b</strong> <em>c</em> <code>d &lt; 3</code></p>"),
        ("3. a 10\n4. b 20", '<ol start="3"><li>a 10</li><li>b 20</li></ol>'),
        (r"\$5 and \$6, 50%", "<p>$5 and $6, 50%</p>"),
        ("`$x$` and $x$", "<p><code>$x$</code> and <math><mi>x</mi></math></p>"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](http://b.c) ![d](e.png)", "<p>[a](http://b.c) ![d](e.png)</p>"),
        ("![A tree](figure:9)", "<p>A tree</p>"),
        ("$5\n\nand $6", "<p>$5</p><p>and $6</p>"),
        (r"$\oops<$", r"<p><code>\oops&lt;</code></p>"),
        ("```$````", "<p>```$````</p>"),
        ("", ""),
    ],
)
def test_prose_as_html(prose, html):
    assert prose_html(prose) == html


def test_inline_prose_has_no_paragraph_and_starts_no_list():
    assert inline_html("1. a **b**") == "1. a <strong>b</strong>"


def test_maths_and_figures_can_be_rendered_another_way():
    converter = html_converter(lambda tex, display: rf"\({escape(tex)}\)", lambda _: "<img>")
    prose = "So $a<12$.\n\n![t](figure:1)"
    assert converter.blocks(prose, {"1": TREE}) == r"<p>So \(a&lt;12\).</p><p><img></p>"


def test_bars_in_a_formula_do_not_split_a_cell():
    table = "| $|T|$ | RSS |\n|--:|---|\n| 12 | $\\frac{1}{3}$ |"
    assert prose_text(table) == "|T|  RSS\n───  ───\n 12  1/3"
    written = with_tables(MARKDOWN.blocks(table))
    assert MarkdownIt().enable("table").render(written).count("</th>") == 2


def test_a_row_with_a_cell_too_many_loses_no_formula():
    assert "z²" in prose_text("|a|\n|-|\n|$y$|$z^2$|")


def test_a_display_in_a_paragraph_gets_its_own_lines():
    assert prose_text("So $$a = 1$$ in all.") == "So\n\n    a = 1\n\nin all."


def test_a_long_sum_wraps_after_its_signs():
    *lines, last = prose_text(f"${LONG_SUM}$").split("\n")
    assert lines
    assert all(len(line) <= 80 and line.endswith(")² +") for line in lines)
    assert last.endswith("(24 − 4.5)²")


def test_a_wide_table_continues_below_with_its_first_column():
    numbers = [str(n) for n in range(100, 130)]
    text = prose_text(f"|x|{'|'.join(numbers)}|\n{'|-' * 31}|\n|y|{'|'.join(numbers)}|", width=60)
    assert max(map(len, text.split("\n"))) <= 60
    assert re.findall(r"\d+", " ".join(re.findall(r"^y .*", text, re.MULTILINE))) == numbers


def test_wide_characters_count_twice():
    assert prose_text("王" * 15, width=20) == "王" * 10 + "\n" + "王" * 5


@given(any_prose, st.integers(40, 100))
def test_any_prose_fits_the_terminal_and_cannot_control_it(prose, width):
    lines = prose_text(prose, {"1": TREE}, width).split("\n")
    assert all(cell_len(line) <= width and line.isprintable() for line in lines)


@given(any_prose)
def test_any_prose_is_well_formed_html_and_valid_typst(prose):
    page = fromstring(f"<div>{prose_html(prose, {'1': TREE}).replace('<br>', '<br/>')}</div>")
    assert not {element.tag for element in page.iter()} & {"a", "img", "script"}
    source = TYPST.blocks(prose, {"1": TREE}) + TYPST.inline(prose)
    assert set_alone(source).startswith(b"%PDF")


@given(any_prose)
def test_any_prose_is_inert_in_a_markdown_file(prose):
    html = MarkdownIt().enable("table").render(with_tables(MARKDOWN.blocks(prose)))
    assert not re.search("<b>|<a |<img", html)


@given(any_prose.map(lambda text: " ".join(re.sub("[\x1a\x1b]", "", text).split())))
def test_escaped_text_comes_back_as_it_was(text):
    assert prose_text(as_prose(text), width=10_000) == text


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"answer": "48"}, "48"),
        ({"answer": "-5/2"}, "−2.5"),
        ({"answer": "25/6"}, "25/6 ≈ 4.17"),
        ({"answer": "1/16", "places": 4}, "1/16 = 0.0625"),
        ({"kind": "list", "answer": "1/2, 25/6"}, "0.5, 25/6, or about 0.5, 4.17"),
        ({"kind": "interval", "answer": "[2, oo)"}, "[2, ∞)"),
        ({"kind": "yesno", "answer": "no", "words": ("kept", "pruned")}, "pruned"),
        ({"kind": "choices", "answer": "a,c", "options": ("$x^2$", "y", "z")}, "(a) x²; (c) z"),
        ({"answer": "*$odd"}, "*$odd"),
    ],
)
def test_a_key_is_written_for_people(fields, text):
    assert prose_text(key_prose(part(**fields))) == text


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("number", ("4", "25/6")),
        ("list", ("1", "1, 2, 1/3")),
        ("interval", ("[0, 1)", "[1, oo)")),
        ("choices", ("a", "a,b")),
    ],
)
def test_the_instruction_is_the_same_whatever_the_key(kind, keys):
    first, second = (how_to_answer(part(kind=kind, answer=key, places=3)) for key in keys)
    assert first == second
    assert ("3 decimal places" in first) == (kind != "choices")


def test_a_lone_question_has_its_solution_in_the_terminal_but_not_in_a_notebook():
    assert not re.search("secret|9871|6543", question_html(question()))
    solved = question_text(question())
    assert all(word in solved for word in ("secretstep", "secretsay", "secretlesson", "9871"))


def test_working_is_numbered_and_indented():
    lines = working_text(question(), worked_part(question(), part())).split("\n")
    assert lines[0] == "1. The left mean is ȳ_L = (0 + 2)/2 = 1, the secretstep."
    assert [line[:3] for line in lines if line[:1].strip()] == ["1. ", "2. ", "3. ", "Ans"]


def test_plain_terminal_text_loads_no_heavy_library():
    code = (
        "import sys; from quizgen.render.terminal import prose_text; prose_text('So $x^2$.');"
        "print({'markdown_it', 'typst', 'jinja2', 'rich.console'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_term_is_explained_when_the_question_uses_any_form_of_it():
    terms = {"leaf": "one", "pruning": "two", "training rows": "three", "weakest link": "four"}
    asked = question(text="Leaves are pruned. Here is a *training* row.", terms=terms)
    assert re.findall(r"• .*: (\w+)", question_text(asked).split("Words used")[1]) == [
        "one",
        "two",
        "three",
    ]


def test_a_term_is_not_explained_for_a_lookalike_or_a_figures_alt_text():
    terms = {"leaf": "one", "gain": "two", "test rows": "three", "root": "four"}
    text = "At least test it again on the rows.\n\n![The root](figure:1)"
    asked = question(text=text, terms=terms, parts=(part(),))
    assert not used_terms(asked, solved=False)


@pytest.mark.parametrize("text", ["It  is   so.", "It  *is*   so.", "It \n is so."])
def test_runs_of_spaces_are_closed_up(text):
    assert prose_text(text) == "It is so."


@pytest.mark.parametrize(
    ("options", "key"),
    [
        (("It rises.", "No.", "It falls."), "(a) It rises. (c) It falls."),
        (("Tree 1", "Tree 2", "Tree 3"), "(a) Tree 1; (c) Tree 3"),
    ],
)
def test_several_options_read_as_a_key(options, key):
    assert key_prose(part(kind="choices", answer="a, c", options=options)) == key


def test_a_lists_length_is_told_only_where_the_question_states_it():
    assert how_to_answer(part(kind="list", size=4)).startswith("Give the 4 numbers in order")
    assert how_to_answer(part(kind="list", answer="1, 2")).startswith("Give the numbers in order")


@pytest.mark.parametrize("kind", ["number", "list", "interval"])
def test_no_places_asks_for_whole_numbers(kind):
    assert "whole number" in how_to_answer(part(kind=kind, places=0))
