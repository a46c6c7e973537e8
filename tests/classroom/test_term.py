import csv
import random
import shutil
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from pypdf import PdfReader

from quizgen.classroom.marking_run import marking_run
from quizgen.classroom.reports.class_report import summarise
from quizgen.errors import QuizgenError
from tests.classroom.conftest import Week

STORED = Path(__file__).parent.parent / "stored"
RIGHT = "25/6,250/3,b,-0.5"


@pytest.fixture
def new_week(tmp_path, command):
    def make(name, *students, rows=()):
        roster = tmp_path / "roster.csv"
        lines = [each if "," in each else f"{each},{each.title()}," for each in students]
        roster.write_text("\n".join(["id,name,email", *lines]), encoding="utf-8")
        week = Week(tmp_path / name, command, roster, 1, {}, "md")
        if rows:
            week.mark(*rows)
        return week

    return make


def table(name="term.csv"):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def column(name):
    return {id: row[name] for id, row in table().items()}


def test_a_term_with_people_joining_leaving_and_stopping(new_week, command):
    new_week("w1", "ann", "bob", "cy", "di", rows=["ann,3/4,,b,-.5", f"bob,{RIGHT}", "cy,,,b,"])
    new_week("w2", "ann", "bob", "di", "ed", rows=["ann,0.75,,b,-.5", f"ed,{RIGHT}"])
    new_week("w10", "ann", "bob", "di", "ed", rows=[f"ann,{RIGHT}"])
    new_week("w11", "ann")
    said = command("term", "w1", "w10", "w11", "w2", "--out", "term.csv")
    assert list(table()["ann"])[:7] == ["id", "name", "email", "w1", "w2", "w10", "total"]
    assert column("total") == {"ann": "20", "bob": "10", "cy": "1", "di": "", "ed": "10"}
    assert column("out_of") == {"ann": "30", "bob": "30", "cy": "10", "di": "30", "ed": "20"}
    assert column("status") == {
        "ann": "",
        "bob": "stopped after w1",
        "cy": "on no class list after w1",
        "di": "has handed in nothing",
        "ed": "",
    }
    assert table()["ann"]["weak_skills"] == "trip (5 of 15)"
    assert table()["ann"]["repeated_mistakes"] == "inverted (2 times)"
    assert table()["bob"]["missed"] == "w2; w10"
    assert "w11 has not been marked" in said and "bob (Bob), di (Di)" in said


def test_voids_penalties_and_open_cases_reach_the_term(new_week, command):
    first = new_week("a", "ann", "bob", rows=[f"ann,{RIGHT}", "bob,25/6,,b,see my working"])
    first.run("void", "2")
    options = ("--due", "2026-10-05 17:00", "--late-penalty", "25")
    late = f"2026-10-05 18:00,ann,{RIGHT}"
    new_week("b", "ann", "bob").mark(late, header="Timestamp,id,1a,1b,2,3", options=options)
    said = command("term", "a", "b", "./a/", "--out", "term.csv")
    assert column("total") == {"ann": "16.5", "bob": "2"}
    assert column("out_of") == {"ann": "19", "bob": "19"}
    assert table()["bob"]["status"] == "review pending in a"
    assert "slope" not in table()["bob"]["weak_skills"]
    assert "named twice" in said and "quizgen settle a" in said


def test_each_folders_marks_are_brought_up_to_date_first(new_week, command):
    week = new_week("a", "ann", rows=["ann,,,b,"])
    [kept] = week.folder.responses.iterdir()
    kept.write_text(f"id,1a,1b,2,3\nann,{RIGHT}\n", encoding="utf-8")
    command("term", "a", "--out", "term.csv")
    assert column("total") == week.totals == {"ann": "10"}


def test_a_student_is_followed_by_address_but_classmates_are_never_merged(new_week, command):
    new_week("a", "007,Ann,", "7,Bob,", "cy,Cy,cy@x.edu", rows=["007,,,b,", "7,,,,-.5", "cy,,,b,"])
    new_week("b", "7,Bob,", "007,Ann,", "55,Cy,CY@x.edu", rows=["007,,,b,", "7,,,,-.5", "55,,,b,"])
    assert "55 in b is cy (Cy)" in command("term", "a", "b", "--out", "term.csv")
    assert column("total") == {"007": "2", "7": "8", "55": "2"}


def test_a_workbook_keeps_text_as_text_and_folders_of_one_name_apart(new_week, command):
    for name in ("x/total", "y/total"):
        new_week(name, "007,=1+1,", rows=["007,,,b,"])
    out = "marks for the [autumn] term of this year.xlsx"
    command("term", "x/total", "y/total", "--out", out)
    header, row = openpyxl.load_workbook(out).active.iter_rows(max_col=6)
    assert [cell.value for cell in header[3:]] == ["x/total", "y/total", "total"]
    assert [cell.value for cell in row] == ["007", "=1+1", None, 1, 1, 2]
    assert row[1].data_type == "s"


def test_a_folder_from_the_first_release_opens(command, tmp_path):
    shutil.copytree(STORED / "worksheet-1", tmp_path / "old/private")
    command("term", "old", "--out", "term.csv")
    gradebook = table("old/private/marks/gradebook.csv")
    assert column("total") == {id: row["total"] for id, row in gradebook.items()} != {}


@pytest.mark.parametrize(
    ("folder", "out", "why"),
    [
        ("a", "term.pdf", "ends in .csv or .xlsx"),
        ("a", "a/handout/term.csv", "goes to students"),
        ("a", "a/private/marks/gradebook.csv", "marking keeps"),
        ("b", "term.csv", "has marks yet"),
        ("nowhere", "term.csv", "nowhere"),
    ],
)
def test_refusals(new_week, command, folder, out, why):
    new_week("a", "ann", rows=["ann,,,b,"])
    new_week("b", "ann")
    with pytest.raises(QuizgenError, match=why):
        command("term", folder, "--out", out)


@pytest.mark.parametrize("out", ["term.csv", "term.xlsx"])
def test_only_an_earlier_term_table_is_replaced(new_week, command, out):
    new_week("a", "ann", rows=["ann,,,b,"])
    Path(out).write_text(roster := "id,name,email\nann,Ann,\n")
    with pytest.raises(QuizgenError, match="is there already"):
        command("term", "a", "--out", out)
    assert Path(out).read_text() == roster
    Path(out).unlink()
    command("term", "a", "--out", out)
    first = Path(out).read_bytes()
    new_week("b", "ann", rows=["ann,,,b,"])
    command("term", "a", "b", "--out", out)
    assert Path(out).read_bytes() != first


@pytest.mark.parametrize("size", [19, 40])
def test_the_report_tells_how_well_each_part_separates(new_week, size):
    chance = random.Random(1)
    right = np.array([[chance.random() < at / size for _ in range(3)] for at in range(size)])
    rows = [
        f"s{at},{'25/6' * a},{'250/3' * b},b,{'-.5' * c}"
        for at, (a, b, c) in enumerate(right.tolist())
    ]
    week = new_week("a", *(f"s{at}" for at in range(size + 1)), rows=rows)
    with marking_run(week.folder.root) as run:
        found = {line.label: line for line in summarise(run.assess()[0]).parts}
    [page] = PdfReader(week.folder.marks / "report.pdf").pages
    assert ("Separation" in page.extract_text()) == (size >= 20)
    assert found["2"].separation is None  # everybody got it right
    points = right * [2, 3, 4]
    for at, label in enumerate(["1a", "1b", "3"]):
        expected = np.corrcoef(points[:, at], np.delete(points, at, axis=1).sum(axis=1))[0, 1]
        assert found[label].share == pytest.approx(right[:, at].mean())
        assert found[label].separation == (pytest.approx(expected) if size >= 20 else None)
        assert (f"{expected:.2f}" in page.extract_text()) == (size >= 20)


def test_files_that_a_pattern_finds_beside_the_folders_are_passed_over(new_week, command):
    new_week("w1", "ann", rows=[f"ann,{RIGHT}"])
    Path("w1.yaml").touch()
    assert "1 student" in command("term", "w1", "w1.yaml", "--out", "term.csv")
    with pytest.raises(QuizgenError, match="it is a file"):
        command("term", "w1.yaml", "--out", "term.csv")
