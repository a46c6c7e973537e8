import csv
import json
import re
from pathlib import Path

import pypdfium2
import pytest
import typer

from quizgen.classroom.issued import load_issued, slots
from quizgen.errors import QuizgenError
from tests.classroom.platforms import saved
from tests.lms.platforms import member

MAKE = ("worksheet", "--out", "w", "--template", "split-gain", "--template", "leaf-size")
LINK = "https://forms.example/d/e/1FAIpQLSf_x9Q3--mZb7Yk2Lw8Vn4Rt6Uj1Hc5Ds0Ae_Gp/view?a=1&b=2"


def google_columns():
    script = Path("w/private/google-form.gs").read_text(encoding="utf-8")
    titles = [title for found in re.findall(r"of (\[.*\])", script) for title in json.loads(found)]
    return {"Timestamp": "2026/10/05 1:05:44 PM GMT+1", "Username": "ana@example.edu"}, titles


def microsoft_columns():
    document = member("w/private/microsoft-form.docx", "word/document.xml")
    lines = ["".join(paragraph.itertext()) for paragraph in document.iterfind(".//{*}p")]
    assert not any(lines[1::2])
    times = dict.fromkeys(("Start time", "Completion time"), "2026-10-05 13:05:44")
    own = {"ID": "1", **times, "Email": "ana@example.edu", "Name": "Ana"}
    return own, [re.fullmatch(r"\d+\. (.+)", line)[1] for line in lines[2::2]]


@pytest.mark.parametrize(
    ("form", "file"), [(google_columns, "a.csv"), (microsoft_columns, "a.xlsx")]
)
def test_a_form_s_download_is_marked_as_it_is(command, form, file):
    command(*MAKE, "--format", "md", "--versions", 2, "--title", 'A "quiz" </w:t> & {more}')
    own, titles = form()
    parts = slots(load_issued(Path("w/private/issued.json")).papers[1].read())
    row = [*own.values(), "004217", "2", *(slot.part.answer for slot in parts)]
    assert len(row) == len(own) + len(titles)
    command("mark", "w", saved(Path(file), [[*own, *titles], row]))
    with Path("w/private/marks/gradebook.csv").open(encoding="utf-8") as gradebook:
        (marked,) = csv.DictReader(gradebook)
    assert (marked["id"], float(marked["total"])) == ("004217", sum(s.part.points for s in parts))


def test_a_link_given_later_is_printed_on_a_late_student_s_paper_too(command):
    Path("r.csv").write_text("id\n1\n", encoding="utf-8")
    command(*MAKE, "--format", "html", "--roster", "r.csv", "--due", "2026-10-05 17:00 +02:00")
    command("reprint", "w", "--form-link", LINK)
    Path("r.csv").write_text("id\n1\n2\n", encoding="utf-8")
    command("worksheet", "--out", "w", "--roster", "r.csv", "--add")
    for id in "12":
        page = Path(f"w/handout/{id}.html").read_text(encoding="utf-8")
        assert LINK.replace("&", "&amp;") in page
        assert "Monday 5 October 2026, 17:00 UTC+02:00" in page


def test_a_long_link_can_be_copied_from_a_pdf(command):
    command(*MAKE, "--form-link", LINK)
    page = pypdfium2.PdfDocument("w/handout/1.pdf")[0].get_textpage().get_text_range()
    assert LINK in "".join(page.split())


def test_a_bad_link_or_deadline_is_named(command):
    with pytest.raises(typer.BadParameter, match="web address"):
        command(*MAKE, "--form-link", "my form")
    with pytest.raises(QuizgenError, match="day-first or month-first"):
        command(*MAKE, "--due", "5/10/2026")
