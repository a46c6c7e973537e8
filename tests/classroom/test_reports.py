import csv
import json
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from quizgen.classroom.marking_run import marking_run
from quizgen.classroom.reports.class_report import summarise


def cells(path):
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    return header, sorted(rows)


@pytest.mark.parametrize(
    ("roster", "platform", "expected"),
    [
        ("canvas", "canvas", "canvas"),
        ("plain", "canvas", "canvas_from_plain"),
        ("moodle", "moodle", "moodle"),
    ],
)
def test_uploads_match_the_sample_layouts(make_week, samples, roster, platform, expected):
    week = make_week(f"roster_{roster}.csv")
    week.mark(
        "004217,25/6,,b,-0.5",
        "310552,25/6,250/3,b,-0.5",
        "310678,,,,-0.5",
        "311045,1,1,a,1",
        "311902,25/6,250/3,b,",
        options=["--gradebook", platform, "--assignment", "Quiz 1"],
    )
    week.run("override", "004217", "1b", "0.5")
    week.run("override", "310678", "1b", "0.25")
    upload = week.folder.marks / f"upload-{platform}.csv"
    assert cells(upload) == cells(samples / f"upload_{expected}.csv")


@pytest.mark.parametrize("typed", ["3/4", "9", "4.16", "", "see my working"])
@pytest.mark.parametrize(
    ("points", "verdict"), [("2", "Credit given"), ("1.5", "Part credit given")]
)
def test_feedback_says_that_credit_was_given(week, typed, points, verdict):
    week.mark(f"004217,{typed},250/3,b,-0.5")
    week.run("override", "004217", "1a", points)
    text = week.feedback("004217")
    assert verdict in text
    for contradiction in ("Not correct", "Could not be read", "No answer", "Type one number"):
        assert contradiction not in text
    assert points != "2" or "not right" not in text


def test_feedback_agrees_with_settled_followed_and_lowered_points(week):
    week.mark("004217,3/4,15,b,see my working")
    week.run("settle", "1", "--points", "4")
    week.run("override", "004217", "2", "0")
    text = week.feedback("004217")
    assert [text.count(each) for each in ("Not correct", "Follow-through", "Credit given")] == [
        1
    ] * 3
    assert "Points set by your instructor" in text and "That is right" not in text


def test_the_class_report_counts_no_mistake_that_was_given_full_credit(week):
    week.mark("004217,3/4,,b,", "310552,3/4,,a,")
    week.run("override", "004217", "1a", "2")
    with marking_run(week.folder.root) as run:
        report = summarise(run.assess()[0])
    assert [each.students for each in report.mistakes] == [1]
    assert report.lessons[1].evidence == "question 1 (20%)"


def test_feedback_explains_one_students_answers_and_nobody_elses(week):
    week.mark("004217,0.75,,b,", "310552,123.456,,,")
    text = week.feedback("004217")
    for expected in ("Zoë", "0.75", "Divide the distance", "Work out the time", "1 out of 10"):
        assert expected in text
    for private in ("310552", "李", "123.456"):
        assert private not in text


def test_feedback_is_renewed_when_a_mark_changes(week):
    week.mark("004217,,,b,", "310552,,,b,")
    week.run("override", "004217", "3", "4")
    assert "5 out of 10" in week.feedback("004217")
    assert "1 out of 10" in week.feedback("310552")


def test_the_mail_merge_list_pairs_each_student_with_their_own_files(week):
    week.mark("004217,,,b,")
    first, second, *_ = week.table("mail-merge.csv")
    assert first["email"] == "zalvarez@example.edu"
    assert Path(first["paper"]).name == "004217.md"
    assert "Zoë" in Path(first["feedback"]).read_text(encoding="utf-8")
    assert second["feedback"] == ""


def test_the_class_report_counts_scores_difficulty_and_mistakes_on_one_page(week):
    week.mark("004217,3/4,,b,-0.5", "310552,0.75,,b,-0.5", "310678,25/6,,b,", "311045,,,b,-.5")
    with marking_run(week.folder.root) as run:
        report = summarise(run.assess()[0])
    assert {bar.label: bar.count for bar in report.scores if bar.count} == {"3": 1, "5": 3}
    assert [line.share for line in report.parts] == [0.25, 0, 1, 0.75]
    assert [(each.name, each.parts, each.students) for each in report.mistakes] == [
        ("Inverted", "1a", 2)
    ]
    assert [lesson.skill for lesson in report.lessons] == ["trip"]
    [page] = PdfReader(week.folder.marks / "report.pdf").pages
    assert "Divide the distance" in page.extract_text()


def test_the_report_copes_with_no_marks_and_no_points(week):
    week.mark("999,1,1,a,1")
    for question in "123":
        week.run("void", question)
    assert len(PdfReader(week.folder.marks / "report.pdf").pages) == 1


def test_what_people_type_stays_text(make_week):
    week = make_week(roster=None, format="html")
    header = "id,name,1a,1b,2,3"
    said = week.mark("../x,=1+1,<b>,=cmd(),\x1b[2J,#x $", header=header)
    assert "\x1b" not in said
    assert week.gradebook["../x"]["name"] == "'=1+1"
    assert "'=cmd()" in [case["typed"] for case in week.cases]
    name = openpyxl.load_workbook(week.folder.marks / "gradebook.xlsx").active["B2"]
    assert (name.value, name.data_type) == ("=1+1", "s")
    [sheet] = week.folder.feedbacks.iterdir()
    assert "&lt;b&gt;" in sheet.read_text(encoding="utf-8")


def test_a_gradebook_changed_by_hand_is_kept(week):
    week.mark("004217,,,b,")
    (week.folder.marks / "gradebook.csv").write_text("my own marks", encoding="utf-8")
    assert "gradebook.csv" in week.run("mark", "--again").splitlines()[1]
    assert [path.read_text("utf-8") for path in week.folder.kept.iterdir()] == ["my own marks"]
    assert week.totals == {"004217": "1"}


def test_one_paper_is_checked_at_the_terminal_and_nothing_is_recorded(week):
    before = week.snapshot()
    said = week.run("mark", stdin="4217\n3/4\n15\nwhat\n-0.5\n")
    assert (
        said.index("1b> 15") < said.index("Divide the distance") < said.index("Work out the time")
    )
    assert said.endswith("Total: 7 out of 10.\n")
    cut_short = week.run("mark", "--paper", "310552", stdin="25/6\n")
    assert "Total: 2 out of 2 (stopped after 0 of 3)" in cut_short
    assert week.snapshot() == before


def test_causes_beyond_named_mistakes_reach_the_feedback_and_the_report(run_quizgen, tmp_path):
    run_quizgen(
        "worksheet", "--out", "w", "--template", "split-gain", "--seed", 5, "--format", "md"
    )
    (paper,) = json.loads((tmp_path / "w/private/issued.json").read_text("utf-8"))["papers"]
    given = paper["questions"][0]["given"]
    rows = [int(value) for value in given["left"] + given["right"]]
    parent = sum((value - Fraction(sum(rows), len(rows))) ** 2 for value in rows)
    (tmp_path / "r.csv").write_text(f"id,1a,1b\nann,{parent},\nbob,{parent},\n")
    run_quizgen("mark", "w", "r.csv")
    feedback = (tmp_path / "w/private/marks/feedback/ann-feedback.md").read_text("utf-8")
    assert "That is the parent's squared error" in feedback
    with marking_run(tmp_path / "w") as run:
        (line,) = summarise(run.assess()[0]).mistakes
    assert (line.name, line.parts, line.students) == ("Stopped at a value on the way", "1a", 2)
