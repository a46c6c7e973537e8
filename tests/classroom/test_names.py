"""Names reach the sheets as they were written, or the instructor is told."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from quizgen.classroom.tables.roster import read_roster
from quizgen.errors import QuizgenError
from quizgen.render import fonts, pdf

ONE = ("--out", "w", "--template", "leaf-size")


@pytest.fixture
def read(tmp_path):
    def read(text, saved_as="utf-8", **options):
        (tmp_path / "roster.csv").write_bytes(text.encode(saved_as))
        return read_roster(tmp_path / "roster.csv", **options)

    return read


@pytest.fixture
def no_system_fonts(monkeypatch):
    compiler = pdf._compiler(False)
    monkeypatch.setattr(pdf, "_compiler", lambda system_fonts: compiler)
    fonts._has_glyph.cache_clear()
    yield
    fonts._has_glyph.cache_clear()


def first_page(path):
    return " ".join(PdfReader(path).pages[0].extract_text().split())


@pytest.mark.parametrize(
    ("encoding", "name", "garbled"),
    [("cp1250", "Łukasz Dvořák", "£ukasz Dvoøák"), ("gbk", "李明轩", "ÀîÃ÷Ðù")],
)
def test_a_code_page_is_shown_and_can_be_named(command, samples, encoding, name, garbled):
    roster = samples / f"roster-{encoding}.csv"
    assert any(garbled in note and "--encoding" in note for note in read_roster(roster).notes)
    command("worksheet", *ONE, "--format", "md", "--roster", roster, "--encoding", encoding)
    assert name in Path("w/handout/1001.md").read_text(encoding="utf-8")


def test_a_response_file_keeps_its_code_page(make_week, tmp_path):
    week = make_week(roster=None)
    (tmp_path / "old.csv").write_bytes("id,name,1a,1b,2,3\n7,Dvořák,25/6,,,".encode("cp1250"))
    week.run("mark", "old.csv", "--encoding", "cp1250")
    week.mark("8,Zoë,25/6,,b,", header="id,name,1a,1b,2,3")
    assert [row["name"] for row in week.gradebook.values()] == ["Dvořák", "Zoë"]


def test_the_one_misread_name_is_shown_among_many(read):
    rows = "".join(f"{id},José\n" for id in range(20))
    assert "Dvoøák" in read(f"id,name\n{rows}99,Dvořák", "cp1250").notes[-1]


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_unicode_needs_no_checking(read, saved_as):
    roster = read("id,name\n1,Zoë − ²", saved_as)
    assert (roster.students[0].name, roster.notes[1:]) == ("Zoë − ²", [])


def test_an_accent_far_down_a_file_is_read(read):
    rows = "".join(f"{id},{'a' * 150}\n" for id in range(2000))
    assert read(f"id,name\n{rows}x,Zoë", "cp1252").students[-1].name == "Zoë"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "not known"), ("hex", "not known"), ("utf-8", "line 3"), (None, "--encoding")],
)
def test_bytes_that_do_not_decode_are_refused(read, encoding, cause):
    with pytest.raises(QuizgenError, match=cause):
        read("id,name\n1,Ann\n2,Ťapák", "cp1250", encoding=encoding)


@pytest.mark.parametrize(
    "text",
    [
        "Achternaam,Voornaam,Tussenvoegsel,Studentnummer\nBerg,Eva,van,1",
        "Efternamn;Förnamn;ID-nummer\nvan Berg;Eva;1",
        "Imię,Nazwisko,Numer albumu\nEva,van Berg,1",
        "id,Imię i nazwisko\n1,Eva van Berg",
        "id,Фамилия,Имя\n1,van Berg,Eva",
        "id,氏名\n1,Eva van Berg",
        "id,name\n\x1b[32m1\x1b[0m,\x1b[32mEva van Berg\x1b[0m",
    ],
)
def test_names_are_found(read, text):
    assert [(each.id, each.name) for each in read(text).students] == [("1", "Eva van Berg")]


def test_a_roster_whose_names_were_not_found_says_so(read):
    assert "'Jina'" in read("id,Jina,Umri\n1,Amani,20").notes[-1]
    assert read("id,email,year\n1,ann@example.edu,2").notes[1:] == []


def test_the_canvas_test_student_is_left_out_in_any_language(read, samples):
    text = (samples / "roster_canvas.csv").read_text(encoding="utf-8")
    assert len(read(text.replace("Student, Test", "prueba, Estudiante de")).students) == 6


def test_the_id_stands_in_for_a_name_with_no_font(command, samples, no_system_fonts):
    said = command("worksheet", *ONE, "--roster", samples / "roster-scripts.csv")
    assert "Noto Sans Bengali, Noto Sans CJK, Noto Sans Tamil, Noto Sans Thai" in said
    Path("answers.csv").write_text("id,1\n3,yes\n", encoding="utf-8")
    assert "Install Noto Sans Thai and" in command("mark", "w", "answers.csv")
    for name in ("handout/3", "private/solutions/3-solution", "private/marks/feedback/3-feedback"):
        assert "Name: 3 " in first_page(f"w/{name}.pdf")


def test_a_title_or_respondent_with_no_font_leaves_no_empty_boxes(command, no_system_fonts):
    assert "Noto Sans Tamil" in command("worksheet", *ONE, "--title", "தமிழ்")
    Path("answers.csv").write_text("id,name,1\nab7,สมชาย,yes\n", encoding="utf-8")
    command("mark", "w", "answers.csv")
    assert "Name: ab7 " in first_page("w/private/marks/feedback/ab7-feedback.pdf")
    assert "Worksheet" in first_page("w/private/marks/report.pdf")


def test_a_web_page_keeps_any_name(command, samples, no_system_fonts):
    roster = ("--roster", samples / "roster-scripts.csv")
    assert "font" not in command("worksheet", *ONE, "--format", "html", *roster)
    assert "สมชาย" in Path("w/handout/3.html").read_text(encoding="utf-8")
