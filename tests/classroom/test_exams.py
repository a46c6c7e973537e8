"""An exam from a paper file: its papers, key, points given by hand, and reprints."""

import csv
import json
import re
import shutil
from collections import Counter
from importlib.resources import files
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.classroom.papers.paper_file import shared_out
from quizgen.errors import QuizgenError
from quizgen.render.marking_key import key_line
from tests.render.samples import part, question

PAPER = """\
title: Midterm
instructions: Closed book.
cover: yes
glossary: no
questions:
  - {template: split-gain, points: [4, 2], case: fails}
  - new page
  - text: What is half of five?
    answer: 5/2
    points: 3
  - text: Explain why.
    points: 6
    lines: 5
    scheme: SECRET scheme.
"""
WRITTEN_PART = """\
  - id: why
    kind: written
    ask: Why is {{ gamma }} the limit?
    scheme: SECRET, and {{ gain }}.
    points: 3

lesson:"""
STORED = Path(__file__).parent.parent / "stored"


def write(name, *lines):
    Path(name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return name


def issued(out="w"):
    return json.loads(Path(out, "private/issued.json").read_text(encoding="utf-8"))


def marks(name="gradebook.csv"):
    with Path("w/private/marks", name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def totals():
    return {row["id"]: row["total"] for row in marks() if row["total"]}


def text_of(path):
    if path.suffix != ".pdf":
        return path.read_text(encoding="utf-8")
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


def own_template(old, new):
    source = (files("quizgen.templates") / "gain" / "split-gain.yaml").read_text(encoding="utf-8")
    assert old in source
    return write("own.yaml", source.replace(old, new, 1))


@pytest.fixture
def make(command):
    def make(*options, paper=PAPER, format="md"):
        write("roster.csv", "id,name", "101,Ann Lee", "102,Bo Chan", "103,Cy Dow")
        options = options or ("--roster", "roster.csv", "--versions", 2)
        return command(
            "worksheet", write("p.yaml", paper), "--out", "w", "--format", format, *options
        )

    return make


@pytest.fixture
def points(make, command):
    make()

    def give(*rows, header="id,1a,1b,2,3", name="points.csv"):
        return command("mark", "w", "--points", write(name, header, *rows), "--gradebook", "moodle")

    return give


def test_the_file_sets_the_points_the_case_and_the_look(make):
    assert "3 papers of 3 questions, worth 15 points, in 2 versions" in make()
    papers = issued()["papers"]
    assert [paper["version"] for paper in papers] == ["1", "2", "1"]
    assert papers[0]["questions"] == papers[2]["questions"] != papers[1]["questions"]
    assert {paper["questions"][0]["parts"][1]["answer"] for paper in papers} == {"no"}
    paper = text_of(Path("w/handout/101.md"))
    assert paper.startswith("# Midterm")
    assert "Closed book." in paper
    assert "Words used" not in paper
    assert len(re.findall(r"^(?:\\_)+$", paper, re.MULTILINE)) == 5
    sheets = (openpyxl.load_workbook(f"w/private/{name}.xlsx") for name in ("answers", "points"))
    assert [[cell.value for cell in book.active[1]][2:] for book in sheets] == [
        ["1a", "1b", "2"],
        ["1a", "1b", "2", "3"],
    ]


@pytest.mark.parametrize("format", ["md", "html", "pdf"])
def test_only_the_key_has_the_scheme_and_no_handout_has_a_key(make, command, format):
    make("--versions", 2, paper=PAPER.replace("5/2", "987654"), format=format)
    command("reprint", "w", "--large", "--paper", 1)
    command("mark", "w", "--points", write("a.csv", "id,paper,1a,1b,2,3", "7,1,1,1,1,1"))
    sheets = {path.as_posix(): text_of(path) for path in Path("w").rglob(f"*.{format}")}
    assert [name for name in sheets if "SECRET" in sheets[name]] == [f"w/private/key.{format}"]
    assert re.search(r"987\D{0,3}654", sheets[f"w/private/key.{format}"])
    handouts = [text for name, text in sheets.items() if "handout" in name]
    assert len(handouts) == len(list(Path("w/handout").rglob("*.*"))) == 3
    assert not any(re.search(r"987\D{0,3}654|parent's|p\.yaml", text) for text in handouts)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("questions:", "question:", "p.yaml:5: .* Did you mean 'questions'"),
        ("split-gain", "split-gane", "p.yaml:6: .* Did you mean 'split-gain'"),
        ("[4, 2]", "[4, 2, 1]", r"p.yaml:6: .* 2 parts \(gain, passes\)"),
        ("[4, 2]", "1", "p.yaml:6: .* at least 2"),
        ("fails", "failes", "p.yaml:6: .* Did you mean 'fails'"),
        ("new page", "newpage", "p.yaml:7: .* Did you mean 'new page'"),
        ("5/2", "two and a half", "p.yaml:9: .* call it 'scheme'"),
        ("5/2", "cross-validation", "p.yaml:9: .* call it 'scheme'"),
        ("5/2", "up\n    options: [Up, Down]", "p.yaml:9: .* its letter, a to b"),
        ("5/2", "2,5", "p.yaml:9: .* one number or a list"),
        ("5/2", "1,250,000", "p.yaml:9: .* one number or a list"),
        ("    points: 3\n", "", "p.yaml:8: 'points' is missing"),
        ("half of five", r"$\frac{1$", "p.yaml:8: .* will not render"),
        ("Closed book.", "See ![a crest](a.png)", "p.yaml:2: .* cannot hold a picture"),
        ("cover: yes", "total: 40", r"p.yaml:3: the points come to 6 \+ 3 \+ 6 = 15"),
    ],
)
def test_a_fault_gets_its_line_and_cure(make, old, new, said):
    with pytest.raises(QuizgenError, match=said):
        make(paper=PAPER.replace(old, new))
    assert not Path("w").exists()


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("4.17", "25/6", "21/5"),
        ("0.333, 2", "1/3, 2", "17/50, 3"),
        ("0.1", "1/10", "2/21"),
        ("False", "no", "true"),
        ("−2", "-2", "2"),
        ("RSS + 3*leaves", "3 leaves + RSS", "RSS + leaves"),
    ],
)
def test_an_own_key_marks_as_its_author_meant(make, command, key, right, wrong):
    make(paper=PAPER.replace("5/2", key))
    command("mark", "w", write("r.csv", "id,1a,1b,2", f'101,,,"{right}"', f'102,,,"{wrong}"'))
    assert [row["2"] for row in marks()] == ["3", "0", ""]


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(1, 5), min_size=1, max_size=6), st.integers(1, 9), st.integers(0, 9))
def test_a_total_is_shared_in_proportion(weights, times, more):
    assert shared_out(times * sum(weights), weights) == tuple(times * each for each in weights)
    shares = shared_out(len(weights) + more, weights)
    assert sum(shares) == len(weights) + more
    assert min(shares) >= 1


def test_a_total_waits_for_the_written_part(points, command):
    command("mark", "w", write("r.csv", "id,1a,1b,2", "101,,no,2.5", "102,,no,9"))
    assert [row["status"] for row in marks()] == ["points pending"] * 2 + ["no response"]
    points("101,4.5,", "102,,", "103,6,", header="id,3,1a")
    assert totals() == {"101": "9.5"}
    assert [row["ID number"] for row in marks("upload-moodle.csv")] == ["101"]
    points("102,1,2", header="id,3,2", name="second-marker.csv")
    command("override", "w", 101, 3, 6)
    assert totals() == {"101": "11", "102": "5"}


def test_sheets_are_corrected_listed_and_taken_out(points, command):
    points("101,4,2,3,6", '102,"2,5",0,3/3,½')
    assert totals() == {"101": "15", "102": "6"}
    points("101,4,2,3,5", "102,,,,", "103,2.5,0,3,0.5")
    assert totals() == {"101": "14", "103": "6"}
    points("101,,,,", "102,1,1,1,1")  # another marker's copy, under the same name
    assert totals() == {"101": "14", "102": "4", "103": "6"}
    assert "p2-points.csv: 2 students" in command("responses", "w")
    command("responses", "w", "--remove", "p2", "--remove", "p3")
    assert totals() == {"101": "15", "102": "6"}
    Path("w/private/points/p1-points.csv").unlink()
    command("responses", "w")
    assert totals() == {}


def test_a_second_markers_sheet_of_the_same_name_takes_no_points_away(points, command):
    points("101,4,2,3,", "102,1,1,1,", "103,0,0,0,")
    said = points("101,,,2,6", "102,,,,1", "103,,,,2")
    assert totals() == {"101": "14", "102": "4", "103": "2"}
    assert "quizgen responses w --remove p1-points.csv" in said
    command("responses", "w", "--remove", "p1-points.csv")
    assert totals() == {}


def test_a_few_scripts_marked_again_leave_the_rest(points):
    points("101,4,2,3,6", "102,1,1,1,1", "103,0,0,0,2")
    points("101,,,,", "102,1,1,1,5", "103,,,,")
    assert totals() == {"101": "15", "102": "8", "103": "2"}


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (["101,Ann Lee,7"], "row 2: points for 3 run from 0 to 6"),
        (["101,Ann Lee,1E+01"], "run from 0 to 6"),
        (["101,Ann Lee,1 1/0"], "run from 0 to 6"),
        (["101,Ann Lee,-1"], "run from 0 to 6"),
        (["101,Ann Lee,1/2"], "run from 0 to 6"),
        (["999,Di,1"], "row 2: '999' does not identify a student"),
        (["101,Bo Chan,1"], "the name that of 102"),
        (["101,,1", "101,,2"], "row 3: an earlier row gives 101 other points"),
    ],
)
def test_faulty_points_are_refused(points, rows, said):
    with pytest.raises(QuizgenError, match=said):
        points(*rows, header="id,name,3")
    assert not Path("w/private/points").exists()
    assert not Path("w/private/marks").exists()


def test_points_are_read_in_a_spreadsheets_number_formats(points):
    points('101,2E+00,"1,50E+00",5.00E-01,4.000', "102,0.00E+00,1 1/2,2 3/4,+3")
    assert totals() == {"101": "8", "102": "7.25"}


def test_a_column_of_points_under_no_label_is_pointed_out(points):
    assert "not read: 'Essay'" in points("101,4,2.5", "102,3,½", header="id,1a,Essay")


def test_a_sheet_of_points_is_not_taken_for_answers(make, command):
    make()
    command("mark", "w", write("r.csv", "id,1a,1b,2,3", "101,,no,2.5,Because.", "102,,,,4 leaves"))
    with pytest.raises(QuizgenError, match="put --points before"):
        command("mark", "w", write("points.csv", "id,1a,1b,2,3", "101,,,,5.5", "102,1E+00,,,2"))
    assert marks()[0]["2"] == "3"


def test_unnamed_versions_are_marked_by_hand(make, command):
    make("--versions", 2)
    sheet = write("a.csv", "id,paper,1a,1b,2,3", "7,2,4,2,3,1", "8,,1,1,1,1")
    assert "no feedback sheet: 8" in command("mark", "w", "--points", sheet)
    assert [(row["total"], row["paper"]) for row in marks()] == [("10", "2"), ("4", "")]


def test_rekey_reaches_the_key_reprints_and_late_students(make, command):
    own_template("answer: gain >= gamma", "answer: gain < gamma")
    make(paper=PAPER.replace("split-gain", "own.yaml"))
    assert "1b (2 points):** passes" in text_of(Path("w/private/key.md"))
    own_template("title:", "title:")
    assert "3 keys changed" in command("rekey", "w", 1)
    write("p.yaml", PAPER.replace("5/2", "77"))
    assert "3 keys changed" in command("rekey", "w", 2)
    for name in ("p.yaml", "own.yaml", "w/handout/101.md"):
        Path(name).unlink()
    command("worksheet", "--out", "w", "--roster", write("late.csv", "id", "104"), "--add")
    assert issued()["papers"][3]["version"] == "2"
    key = text_of(Path("w/private/key.md"))
    assert key.count("1b (2 points):** fails") == key.count("Key to 2:** $77$") == 2
    command("reprint", "w", "--paper", 101)
    again, twin = (text_of(Path(f"w/handout/{id}.md")) for id in (101, 103))
    assert again.split("Question 1")[1:] == twin.split("Question 1")[1:]
    command("mark", "w", write("r.csv", "id,1a,1b,2", "102,,fails,77", "104,,fails,77"))
    assert [(row["1b"], row["2"]) for row in marks() if row["2"]] == [("2", "3")] * 2


def test_a_corrected_own_key_keeps_the_places_that_were_printed(make, command):
    make()
    command("mark", "w", write("r.csv", "id,1a,1b,2", "101,,,0.33", "102,,,0.34"))
    write("p.yaml", PAPER.replace("5/2", "1/3"))  # set afresh, it would ask for three places
    command("rekey", "w", 2)
    assert [row["2"] for row in marks()] == ["3", "0", ""]


def test_only_papers_have_a_templates_written_parts(command):
    template = own_template("lesson:", WRITTEN_PART)
    assert [part.id for part in quizgen.generate(template, 1).parts] == ["gain", "passes"]
    command("worksheet", "--out", "w", "--template", template, "--format", "md")
    question = issued()["papers"][0]["questions"][0]
    assert f"Why is {question['given']['gamma']} the limit?" in text_of(Path("w/handout/1.md"))
    assert f"SECRET, and {question['parts'][0]['answer']}." in text_of(Path("w/private/key.md"))
    assert "Nothing changed" in command("rekey", "w", 1)
    assert "a person marks them: 1c" in command("mark", "w", stdin="1\nyes\n")


def test_a_rekey_corrects_a_written_parts_scheme(command):
    template = own_template("lesson:", WRITTEN_PART)
    paper = write("p.yaml", "questions:", f"  - {{template: {template}, points: [2, 1, 7]}}")
    command("worksheet", paper, "--out", "w", "--versions", 3, "--format", "md")
    own_template("lesson:", WRITTEN_PART.replace("SECRET", "MENDED"))
    command("rekey", "w", 1)
    key = text_of(Path("w/private/key.md"))
    assert "SECRET" not in key and "1c (7 points)" in key
    for paper in issued()["papers"]:
        assert f"MENDED, and {paper['questions'][0]['parts'][0]['answer']}." in key


def test_papers_are_of_equal_work_and_can_be_rekeyed(command):
    templates = ("--template", "split-gain", "--template", "weakest-link")
    command("worksheet", "--out", "w", *templates, "--versions", 24, "--seed", 3, "--format", "md")
    gains, links = zip(*(paper["questions"] for paper in issued()["papers"]), strict=True)
    assert len({(len(q["given"]["left"]), len(q["given"]["right"])) for q in gains}) == 1
    assert min(Counter(q["parts"][1]["answer"] for q in gains)[word] for word in ("yes", "no")) > 5
    keys = [q["parts"][0]["answer"] for q in links]
    assert len({key.count(",") for key in keys}) == 1
    assert len(set(keys)) > 20
    for number in (1, 2):
        assert "Nothing changed" in command("rekey", "w", number)


@pytest.mark.parametrize("seed", range(3))
def test_versions_have_different_keys(make, seed):
    make("--versions", 4, "--seed", seed)
    assert len({paper["questions"][0]["parts"][0]["answer"] for paper in issued()["papers"]}) == 4


def test_own_choices_get_no_room_to_work(make):
    asked = "  - {text: Which?, options: [Up, Down], answer: a, points: 1}\n"
    make("--versions", 1, paper="cover: yes\nquestions:\n" + asked * 18, format="pdf")
    assert len(pypdfium2.PdfDocument(next(Path("w/handout").iterdir()))) == 3


def test_a_pdf_key_has_every_version(command):
    command("worksheet", "--template", "split-gain", "--versions", 3, "--out", "w")
    key = text_of(Path("w/private/key.pdf"))
    assert re.findall(r"Paper (\d)", key) == ["1", "2", "3"]
    assert key.count("Key to 1a") == 3
    assert "Page 3 of 3" in " ".join(key.split())


def test_a_large_class_gets_a_line_of_keys_each(make):
    make("--roster", write("many.csv", "id", *map(str, range(101, 114))))
    key = text_of(Path("w/private/key.md"))
    assert key.count("SECRET") == 1
    assert len(re.findall(r"^\*\*Paper 1\d\d\*\* .*fails; .*2\.5$", key, re.MULTILINE)) == 13


@pytest.mark.parametrize(
    ("key", "said"),
    [("25/6", "25/6 ≈ 4.17"), ("-1/2, 7, 3/4", "-0.5, 7, 0.75"), ("ln(3)/2", "ln(3)/2")],
)
def test_a_line_of_keys_has_the_decimals_that_students_write(key, said):
    asked = question(parts=(part(answer=key, places=2),))
    assert key_line([asked]).replace("\xa0", " ") == f"(1) {said}"


def test_a_stored_exam_opens(command):
    shutil.copytree(STORED / "exam-2", "w/private")
    command("mark", "w", "--again")
    assert totals() == {"101": "15", "102": "6"}
    command("reprint", "w")
    assert "Closed book." in text_of(Path("w/handout/103.md"))


def test_a_stored_sheet_of_points_is_read_by_its_stored_options(command):
    shutil.copytree(STORED / "exam-2-points", "w/private")
    shutil.copy(STORED / "exam-2" / "issued.json", "w/private")
    command("mark", "w", "--again")
    assert totals() == {"102": "15", "103": "6"}
