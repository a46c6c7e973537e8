"""Where two features meet: points sheets, versions, quizzes, rekey, reprint and term."""

import csv
from importlib.resources import files
from pathlib import Path

import openpyxl
import pytest

from quizgen.classroom.issued import load_issued, slots
from quizgen.errors import QuizgenError
from tests.classroom.platforms import Sitting, moodle_file, moodle_rows

EXAM = """\
questions:
  - {text: What is half of five, answer: 5/2, points: 4}
  - {text: Explain why., points: 6}
"""


def write(name, *lines, encoding="utf-8"):
    Path(name).write_text("\n".join(lines) + "\n", encoding=encoding)
    return name


def table(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def totals(out="w"):
    return {id: row["total"] for id, row in table(f"{out}/private/marks/gradebook.csv").items()}


@pytest.fixture
def exam(command):
    def make(*options, out="w", format="md"):
        write("roster.csv", "id,name", "1,Ann Lee", "2,Bo Chan")
        return command(
            "worksheet", write("p.yaml", EXAM), "--out", out, "--format", format, *options
        )

    return make


def test_two_quizzes_with_one_title_have_different_names(command):
    for out in ("a", "b"):
        options = ("--title", "Quiz", "--template", "split-gain", "--versions", 1, "--seed", out)
        command("worksheet", "--out", out, "--format", "canvas", *options)
    names = {load_issued(Path(out, "private/issued.json")).heading for out in ("a", "b")}
    assert len(names) == 2 and all(name.startswith("Quiz [") for name in names)


def test_a_points_sheet_keeps_the_options_that_read_it(exam, command):
    exam("--roster", "roster.csv")
    write("p.csv", "id,考号,1,2,3 day average", "2,1,4,5,7", "1,2,0,1,7", encoding="gbk")
    reading = ("--encoding", "gbk", "--id-column", "考号", "--ignore-column", "3 day average")
    command("mark", "w", "--points", "p.csv", *reading)
    command("mark", "w", "--again")
    assert totals() == {"1": "9", "2": "1"}
    assert "--encoding gbk" in command("responses", "w")


def test_an_id_corrected_in_a_points_sheet_leaves_no_second_student(exam, command):
    exam()
    command("mark", "w", "--points", write("p.csv", "id,1,2", "11,4,5", "21,0,1"))
    command("mark", "w", "--points", write("p.csv", "id,1,2", "11,4,5", "12,0,1"))
    assert totals() == {"11": "9", "12": "1"}
    command("mark", "w", "--points", write("p.csv", "id,1,2", "12,4,5"))
    assert totals() == {"11": "9", "12": "9"}


@pytest.fixture
def mistyped(exam, command):
    """With no roster, 4217's points are under 4271. Gives what `mark` printed."""
    exam()
    write("r.csv", "id,1", "4217,2.5", "5830,1", "6902,2.5")
    return command("mark", "w", "r.csv", "--points", write("p.csv", "id,2", "4271,5", "5830,3"))


def test_a_mistyped_id_in_a_points_sheet_is_a_case_that_names_its_owner(mistyped, command):
    assert "unknown id '4271' in p.csv row 2" in mistyped and "close to 4217" in mistyped
    assert "settle w 1 --student 4217  or  --student 4271  or  --ignore" in mistyped
    assert totals() == {"4217": "", "5830": "3", "6902": ""}
    command("settle", "w", 1, "--student", 4217)
    assert totals() == {"4217": "9", "5830": "3", "6902": ""}
    assert "Case 1" in command("undo", "w", 1)


@pytest.mark.parametrize(
    ("cure", "expected"),
    [
        (("settle", "w", 1, "--student", 4271), {"4217": "", "4271": ""}),
        (("settle", "w", 1, "--ignore"), {"4217": ""}),
        (("mark", "w", "--points", "p.csv"), {"4217": "9"}),
    ],
)
def test_a_doubted_points_row_is_kept_dropped_or_corrected(mistyped, command, cure, expected):
    write("p.csv", "id,2", "4217,5", "5830,3")
    assert "Case" not in command(*cure)
    assert totals() == {"5830": "3", "6902": "", **expected}


def test_points_are_not_settled_on_a_student_who_has_others(mistyped, command):
    with pytest.raises(QuizgenError, match="gives 5830 other points"):
        command("settle", "w", 1, "--student", 5830)
    assert "No decisions" in command("undo", "w")


@pytest.mark.parametrize(
    ("first", "rows", "clue"),
    [
        ((), ["4217,Ann Lee,,5", "77,Bo Chan,,1"], "has the name of 5830"),
        ((), ["4217,,,5", "77,,,1"], "may be from 5830"),
        ((), ["4217,,,5", "583,,4,1"], "is close to 5830"),
        (("--points",), ["4217,,,5", "5839,,,1"], "is close to 5830"),
        ((), ["4217,,,5", "5839,Cy Roe,,1"], None),
        ((), ["4217,,,5", "77,,4,1"], None),
        ((), ["4217,,,5", "5830,,,2", "5831,,,1"], None),
    ],
)
def test_a_new_id_with_points_is_doubted_only_with_a_likely_owner(exam, command, first, rows, clue):
    exam()
    command("mark", "w", *first, write("r.csv", "id,name,1", "4217,Ann Lee,2.5", "5830,Bo Chan,1"))
    said = command("mark", "w", "--points", write("p.csv", "id,name,1,2", *rows))
    assert clue in said if clue else "Case" not in said


def test_a_mistyped_id_is_found_when_the_answers_come_after_the_points(exam, command):
    exam()
    sheet = write("p.csv", "id,1,2", "101,,5", "102,4,", "4271,,1")
    assert "Case" not in command("mark", "w", "--points", sheet)
    assert "close to 4217" in command("mark", "w", write("r.csv", "id,1", "101,2.5", "4217,1"))


def sheet(part, ids):
    return write(f"part-{part}-from-{ids[0]}.csv", f"id,{part}", *(f"{id},2" for id in ids))


@pytest.mark.parametrize("order", [(0, 3, 1, 4, 2), (4, 0, 3, 2, 1), (3, 1, 0, 2, 4)])
def test_markers_who_share_out_both_students_and_parts_get_no_case(exam, command, order):
    exam()
    sheets = [sheet(1, range(n, n + 6)) for n in (101, 107)]
    sheets += [sheet(2, range(n, n + 4)) for n in (101, 105, 109)]
    for at in order:
        assert "Case" not in command("mark", "w", "--points", sheets[at])
    assert totals() == dict.fromkeys(map(str, range(101, 113)), "4")


def test_students_who_sat_on_paper_are_not_taken_for_those_who_typed(exam, command):
    exam()
    command("mark", "w", write("r.csv", "id,1", "101,2.5", "102,1", "103,2.5"))
    on_paper = write("p.csv", "id,1,2", "104,4,1", "105,0,2")
    assert "Case" not in command("mark", "w", "--points", on_paper)
    assert totals() == {"101": "", "102": "", "103": "", "104": "5", "105": "2"}


@pytest.mark.parametrize("ids", [(101, 102, 130, 104), (130,), (101, 102, 130, *range(104, 120))])
def test_a_slip_is_still_found_among_shared_out_sheets(exam, command, ids):
    exam()
    command("mark", "w", "--points", sheet(1, range(101, 105)))
    command("mark", "w", "--points", sheet(1, range(201, 205)))
    assert "unknown id '130'" in command("mark", "w", "--points", sheet(2, ids))


def test_a_reprint_mends_the_mail_merge_list_only_after_a_move(exam, command):
    exam("--roster", "roster.csv", out="old")
    Path("old").rename("w")
    command("reprint", "w")
    listing = Path("w/private/mail-merge.csv")
    assert Path(table(listing)["1"]["paper"]).samefile("w/handout/1.md")
    listing.write_bytes(listing.read_bytes().replace(b"Ann Lee,", b"Ann Lee,ann@example.edu"))
    command("reprint", "w")
    assert table(listing)["1"]["email"] == "ann@example.edu"


def test_a_late_student_is_added_by_naming_a_template_that_moved(command):
    source = files("quizgen.templates") / "gain" / "split-gain.yaml"
    Path("own.yaml").write_bytes(source.read_bytes())
    sheet = ("worksheet", "--out", "w", "--format", "md", "--roster")
    command(*sheet, write("roster.csv", "id", "1"), "--template", "own.yaml")
    Path("own.yaml").rename("moved.yaml")
    with pytest.raises(QuizgenError, match=r"own\.yaml, which is no longer there.*--template"):
        command(*sheet, write("late.csv", "id", "2"), "--add")
    command(*sheet, "late.csv", "--add", "--template", "moved.yaml")
    assert Path("w/handout/2.md").exists()


def test_answers_to_another_version_wait_however_large_the_roster(command):
    write("roster.csv", "id", *map(str, range(101, 141)))
    options = ["--template", "split-gain", "--template", "weakest-link", "--count", 4, "--seed", 1]
    command(
        "worksheet",
        "--out",
        "w",
        "--format",
        "md",
        "--roster",
        "roster.csv",
        "--versions",
        2,
        *options,
    )
    first, second = (
        slots(each.read()) for each in load_issued(Path("w/private/issued.json")).papers[:2]
    )
    rows = [
        ",".join([id, *(f'"{slot.part.answer}"' for slot in paper)])
        for id, paper in {"101": first, "102": second, "103": second}.items()
    ]
    said = command("mark", "w", write("a.csv", ",".join(["id", *(s.label for s in first)]), *rows))
    full = totals()["101"]
    assert "fit version 2" in said and "--paper 102  or  --paper 103" in said
    assert (totals()["102"], totals()["103"]) == (full, "")
    command("settle", "w", 1, "--paper", "102")
    assert totals()["103"] == full


def test_a_term_counts_no_sheet_that_still_awaits_points(exam, command):
    exam("--roster", "roster.csv", out="a")
    exam("--roster", "roster.csv", out="b")
    command("mark", "a", "--points", write("p.csv", "id,1,2", "1,4,6"))
    command("mark", "b", write("r.csv", "id,1", "1,2.5"))
    assert "b awaits points for 1 student" in command("term", "a", "b", "--out", "t.csv")
    row = table("t.csv")["1"]
    assert (row["out_of"], row["percent"], row["status"]) == ("10", "100", "points pending in b")
    with pytest.raises(QuizgenError, match="marking keeps"):
        command("term", "a", "--out", "a/private/points/t.csv")


def test_a_quizs_variants_are_reprinted_as_nobodys(exam, command):
    exam("--roster", "roster.csv", "--versions", 2, format="moodle")
    command("reprint", "w", "--format", "md")
    assert "Ann Lee" not in Path("w/handout/1.md").read_text(encoding="utf-8")
    with pytest.raises(QuizgenError, match="on the platform"):
        command("reprint", "w", "--due", "2026-10-05 17:00")


def test_a_rekey_says_what_it_cannot_reach(exam, command):
    exam("--roster", "roster.csv", "--versions", 1, format="moodle")
    command("mark", "w", "--points", write("p.csv", "id,1,2", "1,0,6"))
    write("p.yaml", EXAM.replace("5/2", "7/2"))
    said = command("rekey", "w", 1)
    assert "given by hand for 1 stay" in said and "still has the old key" in said


def test_a_late_students_paper_reaches_the_key_in_every_format(exam, command):
    exam("--roster", "roster.csv")
    command("reprint", "w", "--format", "html")
    said = command("worksheet", "--out", "w", "--add", "--roster", write("r.csv", "id", "77"))
    assert "Paper 77" in Path("w/private/key.html").read_text(encoding="utf-8")
    assert "quizgen reprint w --format html" in said


def test_a_quizs_sheet_of_points_lists_those_who_sat_it(exam, command):
    exam("--versions", 1, format="moodle")
    stamp = load_issued(Path("w/private/issued.json")).quiz.stamp
    rows = moodle_rows([Sitting("ann", ("2.5",), ("Because.",))], stamp=stamp)
    command("mark", "w", moodle_file(Path("r.csv"), rows))
    book = openpyxl.load_workbook(sheet := "w/private/points.xlsx")
    assert list(book.active.values)[1:] == [("ann@example.edu", "Ann Doe", None, None)]
    book.active["D2"] = 5
    book.save(sheet)
    rows += moodle_rows([Sitting("bo", ("1",), ("No.",))], stamp=stamp)[1:]
    command("mark", "w", moodle_file(Path("r.csv"), rows))
    command("mark", "w", "--points", sheet)
    assert totals() == {"ann@example.edu": "9", "bo@example.edu": ""}
    write("class.csv", "id,name,email", "7,Ann Doe,ann@example.edu")
    exam("--roster", "class.csv", out="a")
    command("mark", "a", "--points", write("p.csv", "id,1,2", "7,4,6"))
    command("term", "a", "w", "--out", "t.csv")
    assert table("t.csv")["7"]["total"] == "19"
