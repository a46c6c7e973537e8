"""Uploads, put through small models of what the platforms' importers do with a file."""

import csv
import shutil

import pytest

from quizgen.classroom.folder import Folder
from quizgen.classroom.tables.roster import read_roster

FULL, HALF = "25/6,250/3,b,-0.5", "25/6,250/3,a,1"
BOTH = ["--gradebook", "canvas", "--gradebook", "moodle"]


class Canvas:
    """A column keeps its first maximum, a blank erases, and a name is the last way to match."""

    def __init__(self, people, maxima=None):
        self.people, self.maxima, self.marks = people, maxima or {}, {}

    def take(self, week):
        with (week.folder.marks / "upload-canvas.csv").open(encoding="utf-8") as file:
            header, possible, *rows = csv.reader(file)
        column = header[-1]
        maximum = self.maxima.setdefault(column, float(possible[-1]))
        for name, _, number, login, _, mark in rows:
            for at, given in enumerate((number, login, name)):
                if found := [person for person in self.people if person[at] == given]:
                    self.marks[column, found[0][1]] = mark and round(100 * float(mark) / maximum)
                    break

    @property
    def percentages(self):
        return {login: mark for (_, login), mark in self.marks.items()}


def roster(tmp_path, *lines):
    path = tmp_path / "roster.csv"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def canvas_roster(tmp_path, points):
    return roster(
        tmp_path,
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (507),Current Score",
        ",,,,,Manual Posting,",
        f'    Points Possible,,,,,"{points}",(read only)',
        '"Li, Ming",81,001,mli,A,3.00,',
        '"Student, Test",99,,0a1b,A,7.00,',
    )


def test_only_students_with_a_settled_mark_have_a_row(week):
    week.mark(f"004217,{FULL}", "310552,25/6,lots,,", "310678,1,1,a,1", options=BOTH)
    canvas = {row["SIS User ID"]: list(row.values())[-1] for row in week.table("upload-canvas.csv")}
    moodle = {row["ID number"]: list(row.values())[-1] for row in week.table("upload-moodle.csv")}
    assert moodle == {"004217": "10", "310678": "0"}
    assert canvas == {"": "10"} | moodle


def test_saying_that_there_is_no_answer_holds_no_upload_up(week):
    week.mark("004217,25/6,?,don't know,n/a", options=BOTH)
    assert not week.cases
    assert list(week.table("upload-moodle.csv")[0].values())[-1] == "2"


@pytest.mark.parametrize(
    ("written", "points"),
    [("100.00", 100), ("2,50", 2.5), ("1,000.00", 1000), ("1.000,00", 1000), ("20", 20)],
)
def test_marks_are_on_the_scale_of_the_rosters_column(make_week, tmp_path, written, points):
    path = canvas_roster(tmp_path, written)
    assert read_roster(path).points_possible == {"Quiz 1 (507)": points}
    week = make_week(path)
    week.mark(f"001,{HALF}", options=["--gradebook", "canvas", "--assignment", "quiz 1"])
    canvas = Canvas([("001", "mli", "Li, Ming")], {"Quiz 1 (507)": points})
    canvas.take(week)
    assert canvas.marks == {("Quiz 1 (507)", "mli"): 50}


def test_a_newer_roster_brings_the_columns_new_scale(command, tmp_path):
    issue = ["worksheet", "--out", "w", "--roster", canvas_roster(tmp_path, "10.00")]
    command(*issue, "--template", "split-gain", "--format", "md")
    (tmp_path / "answers.csv").write_text("id,1a,1b\n001,-,-\n")
    command("mark", "w", "answers.csv", "--gradebook", "canvas", "--assignment", "Quiz 1")
    command("override", "w", "001", "1a", "1")
    canvas_roster(tmp_path, "50.00")
    command(*issue, "--add")
    upload = (Folder(tmp_path / "w").marks / "upload-canvas.csv").read_text()
    assert [line.rpartition(",")[2] for line in upload.splitlines()[1:]] == ["50", "25"]


def test_a_void_after_the_first_upload_keeps_to_the_columns_scale(week):
    canvas = Canvas([("004217", "zoe", ""), ("310552", "ming", "")])
    week.mark("004217,25/6,250/3,b,1", "310552,25/6,1,b,1", options=BOTH)
    canvas.take(week)
    assert "out of 10, scaled from 6" in week.run("void", "3")
    canvas.take(week)
    assert len(canvas.maxima) == 1
    assert canvas.percentages == {"zoe": 100, "ming": 50}
    assert [list(row.values())[-1] for row in week.table("upload-moodle.csv")] == ["10", "5"]


def test_with_every_question_void_nobody_is_touched(week):
    week.mark(f"004217,{FULL}", options=BOTH)
    for question in "123":
        week.run("void", question)
    assert week.table("upload-moodle.csv") == []


def test_namesakes_are_found_by_login_and_never_by_name(make_week, tmp_path):
    week = make_week(roster(tmp_path, "id,name", "sp1,Sam Patel", "sp2,Sam Patel", "77,Sam Patel"))
    week.mark(f"sp1,{FULL}", f"sp2,{HALF}", "77,1,1,a,1", options=BOTH)
    canvas = Canvas([("9001", "sp1", "Sam Patel"), ("9002", "sp2", "Sam Patel")])
    canvas.take(week)
    assert canvas.percentages == {"sp1": 100, "sp2": 50}


def test_each_worksheet_has_a_column_of_its_own_and_keeps_it(command, tmp_path):
    def column(name):
        return (Folder(tmp_path / name).marks / "upload-canvas.csv").read_text().splitlines()[0]

    (tmp_path / "answers.csv").write_text("id,1a,1b\n7,1,yes\n")
    for name in ("one", "two"):
        options = ["--title", "Quiz", "--seed", 1, "--template", "split-gain", "--format", "md"]
        command("worksheet", "--out", name, *options)
        command("mark", name, "answers.csv", "--gradebook", "canvas")
    first = column("one")
    assert ",Quiz [" in first and first != column("two")
    shutil.move(tmp_path / "one", tmp_path / "moved")
    command("mark", "moved", "answers.csv", "--fresh")
    assert column("moved") == first


def test_a_rosters_column_is_used_only_when_it_is_named(make_week):
    week = make_week("roster_canvas.csv")
    week.mark(f"004217,{FULL}", options=["--gradebook", "canvas"])
    assert list(week.table("upload-canvas.csv")[0])[-1].startswith("week [")
    assert "Canvas ignores" in week.refusal("mark", "--assignment", "Final score")


MOODLE = ("First name,Last name,ID number,Email address", "A,B,01,a@x.edu", "T,T,,t@x.edu")


def test_a_teacher_with_no_id_number_leaves_no_gap(make_week, tmp_path):
    week = make_week(roster(tmp_path, *MOODLE))
    said = week.mark(f"01,{FULL}", options=["--gradebook", "moodle", "--assignment", "Q"])
    assert "Map from 'Email address' to 'Email address'" in said
    first = {"Email address": "a@x.edu", "Q": "10"}
    assert week.table("upload-moodle.csv") == [{"ID number": "01"} | first]
    week.mark(f"t@x.edu,{HALF}", name="more.csv")
    assert week.table("upload-moodle.csv") == [first, {"Email address": "t@x.edu", "Q": "5"}]


def test_a_student_whom_moodle_could_not_find_is_named(make_week, tmp_path):
    week = make_week(roster(tmp_path, "id,email", "01,", "02,", ",c@x.edu"))
    options = ["--gradebook", "moodle", "--assignment", "Q"]
    said = week.mark(f"01,{FULL}", f"02,{FULL}", f"c@x.edu,{HALF}", options=options)
    assert week.table("upload-moodle.csv") == [{"ID number": id, "Q": "10"} for id in ("01", "02")]
    assert "by hand, as they have no 'ID number': c@x.edu (5)" in said


def test_a_given_scale_outranks_the_rosters_and_is_remembered(make_week, tmp_path):
    week = make_week(canvas_roster(tmp_path, "100.00"))
    said = week.mark(f"001,{HALF}", options=[*BOTH, "--assignment", "Quiz 1", "--out-of", "25"])
    assert "The roster showed it as out of 100" in said
    week.run("override", "001", "2", "1")
    assert [row["Quiz 1 (507)"] for row in week.table("upload-canvas.csv")] == ["25", "15"]
    assert (week.table("upload-moodle.csv")[0]["Quiz 1"], week.totals) == ("15", {"001": "6"})
    assert "--out-of takes" in week.refusal("mark", "--out-of", "0")
    week.run("mark", "--out-of", "none")
    assert [row["Quiz 1 (507)"] for row in week.table("upload-canvas.csv")] == ["100", "60"]
