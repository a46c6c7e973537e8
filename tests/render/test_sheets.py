import re
import subprocess
import sys
from html import unescape
from io import BytesIO

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace
from pypdf import PdfReader

from quizgen.errors import QuizgenError
from quizgen.render.joining import join_for_printing
from quizgen.render.pdf import compile_pdf
from quizgen.render.sheets import PartResult, Sheet, feedback, paper, solutions
from tests.outside import give_up
from tests.render.samples import part, question

SHEET = Sheet("Week 3", "s042", (question(), question(parts=(part(),))), "Zoë Müller")
every_format = pytest.mark.parametrize("format", ["pdf", "html", "md"])


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def words(document, format):
    """What a reader sees, without spaces, which a PDF does not keep reliably."""
    if format == "pdf":
        text = "".join(pages(document))
    else:
        html = MarkdownIt().render(document.decode()) if format == "md" else document.decode()
        text = unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", html, flags=re.DOTALL))
    return re.sub(r"[\s\u200b]", "", text)


def missing(document, format, *phrases):
    text = words(document, format)
    return [phrase for phrase in phrases if phrase.replace(" ", "") not in text]


@every_format
def test_a_paper_has_what_a_student_needs(format):
    wanted = ["Week 3", "Zoë Müller", "s042", "Question 2", "1a", "1b", "3 points", "S = 25"]
    wanted += ["2 decimal places", "Give one letter", "leaves are too small"]
    assert missing(paper(SHEET, format), format, *wanted) == []
    assert words(paper(SHEET, format), format).count("Whatisleftafteraprediction") == 1


@every_format
def test_a_paper_does_not_depend_on_anything_private(format):
    def blanked(old):
        parts = [
            replace(p, id="x", answer="", hints=(), working=(), mistakes=()) for p in old.parts
        ]
        private = dict.fromkeys(["template", "title", "skill", "case", "lesson"], "")
        terms, figures = {"residual": old.terms["residual"]}, {"1": old.figures["1"]}
        return replace(old, parts=tuple(parts), given={}, terms=terms, figures=figures, **private)

    other = replace(SHEET, questions=[blanked(old) for old in SHEET.questions])
    assert paper(other, format) == paper(SHEET, format)
    assert solutions(other, format) != solutions(SHEET, format)


@every_format
def test_solutions_have_the_working_key_mistakes_and_lesson(format):
    wanted = ["secretstep", "secretcut", "1410.14", "6543", "secretsay", "secretlesson"]
    assert missing(solutions(SHEET, format), format, *wanted) == []


@every_format
def test_feedback_shows_how_each_part_was_marked(format):
    results = {
        "1a": PartResult("about 6543.0", "6543", "incorrect", 0.5, 2, "You *forgot* it.", "See me"),
        "1b": PartResult("", "", "blank", 0, 1),
        "2": PartResult("umm", "", "unreadable", None, 2),
    }
    wanted = ["Total: 0.5 of 5", "about 6543.0", "Read as", "0.5 of 2 points", "0.5 of 3 points"]
    wanted += ["You forgot it.", "See me", "No answer", "waiting for review", "secretstep"]
    assert missing(feedback(SHEET, results, "0.5 of 5", format), format, *wanted) == []


@every_format
@pytest.mark.parametrize(
    "text", ["=1+1", "<b>x</b>", "#x $y$", 'a\\b "c" \\', "*a* _b_ [c](d) // e", "</style>%s"]
)
def test_anybodys_text_stays_text(format, text):
    typed = text[:1] + "\x1b\x00\u202e" + text[1:]
    sheet = Sheet(f"T{typed}", f"I{typed}", SHEET.questions[1:], f"N{typed}")
    results = {"1": PartResult(f"A{typed}", f"R{typed}", "incorrect", 0, 2, "", f"O{typed}")}
    document = feedback(sheet, results, f"S{typed}", format)
    assert missing(document, format, *(letter + text for letter in "TINAROS")) == []


def test_very_long_names_leave_room_for_the_questions():
    sheet = Sheet("T" * 9000, "i" * 9000, SHEET.questions[1:], "N" * 9000)
    assert "Question 1" in pages(paper(sheet, "pdf"))[0]


def test_no_question_is_cut_and_every_page_is_labelled():
    questions = [
        question(text=f"Start{n}x " + "word " * 35 * n, parts=(part(), part(ask=f"End{n}x")))
        for n in range(8)
    ]
    printed = pages(paper(Sheet("T", "s042", questions), "pdf"))
    for number, page in enumerate(printed, 1):
        assert re.findall(r"Start(\d)x", page) == re.findall(r"End(\d)x", page)
        assert f"Paper s042 Page {number} of {len(printed)}" in page
    assert len(printed) > 2


@pytest.mark.parametrize(
    "shape", ["row{}x\n\n", "- row{}x\n", "|row{}x|\n", "row{}x and some more words to fill it "]
)
def test_a_question_taller_than_a_page_loses_nothing(shape):
    text = "|a|\n|-|\n" * (shape[0] == "|") + "".join(map(shape.format, range(150)))
    pdf = paper(Sheet("T", "1", [question(text=text)]), "pdf")
    heights = []
    for page in PdfReader(BytesIO(pdf)).pages:
        page.extract_text(visitor_text=lambda t, cm, tm, *_: "row" in t and heights.append(cm[5]))
    assert re.findall(r"row(\d+)x", " ".join(pages(pdf))) == [str(n) for n in range(150)]
    assert 50 < min(heights) < max(heights) < 800
    assert "row0x" in pages(pdf)[0]


def test_a_chinese_name_prints_with_the_machines_fonts():
    from typst import Fonts

    if not any("CJK" in family for family in Fonts().families()):
        give_up("No Noto CJK font is installed.")
    pdf = paper(replace(SHEET, student="王小明"), "pdf")
    assert "王小明" in pages(pdf)[0]
    assert b"CJK" in pdf


def test_other_text_uses_only_the_fonts_inside_typst():
    pdf = solutions(replace(SHEET, student="Nguyễn Łukasz Ольга"), "pdf")
    fonts = set(re.findall(rb"/BaseFont ?/\w+\+([A-Za-z]{5})", pdf))
    assert fonts == {b"NewCM", b"DejaV"}
    assert b"Liberation" not in pdf


def test_a_pdf_is_the_same_bytes_in_another_process(pytestconfig):
    code = (
        "import sys; from tests.render.test_sheets import *;"
        "sys.stdout.buffer.write(solutions(SHEET, 'pdf'))"
    )
    again = subprocess.check_output([sys.executable, "-c", code], cwd=pytestconfig.rootpath)
    assert again == solutions(SHEET, "pdf")


@pytest.mark.parametrize(("page", "width"), [("a4", 595), ("letter", 612)])
def test_page_size(page, width):
    first = PdfReader(BytesIO(paper(replace(SHEET, page=page), "pdf"))).pages[0]
    assert round(first.mediabox.width) == width


def test_html_fetches_nothing_and_runs_nothing():
    assert not re.search(rb"<script|<link|src=|href=|url\(|@import", solutions(SHEET, "html"))


def test_an_unknown_format_is_refused():
    with pytest.raises(QuizgenError, match="pdf, html, md"):
        paper(SHEET, "docx")


@pytest.mark.parametrize("batch", [1, 2, 300])
def test_joined_papers_each_start_on_a_new_sheet(tmp_path, monkeypatch, batch):
    monkeypatch.setattr("quizgen.render.joining._BATCH", batch)
    paths = [tmp_path / f"{count}.pdf" for count in (1, 2, 3)]
    for count, path in enumerate(paths, 1):
        texts = (f"paper{count} side{side}" for side in range(count))
        path.write_bytes(compile_pdf("#pagebreak()\n".join(f"{text}\n" for text in texts)))
    join_for_printing(paths, tmp_path / "print.pdf")
    assert pages((tmp_path / "print.pdf").read_bytes()) == [
        *["paper1 side0", ""],
        *["paper2 side0", "paper2 side1"],
        *["paper3 side0", "paper3 side1", "paper3 side2", ""],
    ]
    joined = PdfReader(tmp_path / "print.pdf", strict=True)
    assert len({tuple(map(round, page.mediabox)) for page in joined.pages}) == 1


def test_a_damaged_paper_is_named_and_the_old_file_is_kept(tmp_path):
    (tmp_path / "bad.pdf").write_bytes(b"not a PDF")
    (tmp_path / "print.pdf").write_bytes(b"old")
    with pytest.raises(QuizgenError, match=r"bad\.pdf"):
        join_for_printing([tmp_path / "bad.pdf"], tmp_path / "print.pdf")
    assert (tmp_path / "print.pdf").read_bytes() == b"old"
