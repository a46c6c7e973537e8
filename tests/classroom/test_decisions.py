import json
import shutil
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError

STORED = Path(__file__).parents[1] / "stored"
COMMAS = '004217,,"1,250",,', '310552,,"1,250",,'


def test_one_reading_marks_each_student_in_a_group_against_their_own_key(make_week):
    week = make_week(speeds={"004217": "1250"})
    said = week.mark(*COMMAS)
    assert [case["students"] for case in week.cases] == ["004217; 310552"]
    assert "1 --read-as TEXT" in said
    week.run("settle", 1, "--read-as", "1250")
    assert (week.totals, week.cases) == ({"004217": "3", "310552": "0"}, [])
    assert "read this as '1250'" in week.feedback("004217")


def test_decisions_survive_marking_again_without_the_response_file(week):
    week.mark(*COMMAS, "310678,25/6,,b,-0.5")
    week.run("settle", 1, "--points", "1.5")
    week.run("override", "DONEILL@example.edu", "1a", "0.25", "--note", "Show your working.")
    week.run("void", "3")
    decided = week.folder.decisions.read_bytes()
    week.mark(*COMMAS)
    week.file().unlink()
    shutil.rmtree(week.folder.marks)
    week.run("mark", "--again")
    assert week.totals == {"004217": "1.5", "310552": "1.5", "310678": "1.25"}
    assert {row["out_of"] for row in week.gradebook.values()} == {"6"}
    assert "Show your working" in week.feedback("310678")
    assert week.folder.decisions.read_bytes() == decided


def test_a_decision_whose_answer_has_changed_comes_back(week):
    week.mark(*COMMAS)
    week.run("settle", 1, "--points", "1")
    week.mark("004217,,250/3,,")
    [case] = week.cases
    assert (case["students"], week.gradebook["004217"]["1b"]) == ("004217", "")
    assert "'1,250'" in case["why"]
    week.run("settle", case["case"], "--as-typed")
    assert (week.totals, week.cases) == ({"004217": "3", "310552": "1"}, [])


def test_a_case_keeps_its_number_when_others_are_settled(week):
    week.mark("004217,what,,,", "310552,,,z,", "999,,,b,")
    week.run("settle", 1, "--ignore")
    week.run("settle", 2, "--points", "0")
    assert [(case["case"], case["typed"]) for case in week.cases] == [("3", "z")]


def test_a_reading_carries_through_to_the_next_part(week):
    week.mark("004217,03-Apr,15,,")
    week.run("settle", 1, "--read-as", "3/4")
    assert (week.gradebook["004217"]["1a"], week.gradebook["004217"]["1b"]) == ("0", "3")
    week.run("override", "004217", "1a", "1")
    assert week.totals == {"004217": "4"}


def test_undo_takes_a_decision_back_and_keeps_the_record(week):
    week.mark("004217,25/6,250/3,b,what")
    week.run("void", "1")
    week.run("void", "3")
    assert (week.totals, week.cases) == ({"004217": "1"}, [])
    assert "Decision 1: 1a, 1b are void" in week.run("undo")
    week.run("undo", 1)
    assert (week.totals, week.gradebook["004217"]["out_of"]) == ({"004217": "6"}, "6")
    assert len(json.loads(week.folder.decisions.read_bytes())["decisions"]) == 3


def test_settling_by_asking_retries_skips_and_follows_up_new_cases(week):
    week.mark("4271,what,,,", "310552,,,z,", "310678,,,,huh")
    said = week.run("settle", stdin="nobody\n004217\n\npoints 9\npoints 2\n25/6\n")
    assert "No student has" in said
    assert "run from 0 to 4" in said
    assert week.totals == {"004217": "2", "310552": "0", "310678": "2"}
    assert [case["typed"] for case in week.cases] == ["z"]


def test_one_command_zeroes_the_unreadable_answers_and_leaves_other_cases(week):
    week.mark("004217,lots,,b,", "310552,25/6,see my working,,", "310678,03-Apr,,,", "999,,,b,")
    week.run("settle", "--zero-unreadable")
    assert [case["typed"] for case in week.cases] == ["999", "03-Apr"]
    assert [week.gradebook[id]["status"] for id in ("004217", "310552")] == ["marked"] * 2
    assert (week.totals["004217"], week.totals["310552"]) == ("1", "2")
    assert "No unreadable answer is open" in week.run("settle", "--zero-unreadable")
    week.run("undo", 1)
    assert week.gradebook["004217"]["status"] == "review pending"


def test_a_decision_outlasts_a_spreadsheet_that_rewrites_the_times(week):
    header = "Timestamp,id,1a,1b,2,3"
    week.mark("2026/10/05 1:05:44 PM GMT+1,999,25/6,,,", header=header)
    week.run("settle", 1, "--student", "310678")
    week.mark("05/10/2026 13:05,999,25/6,,,", header=header, name="saved again.csv")
    assert (week.totals, week.cases) == ({"310678": "2"}, [])


@pytest.mark.parametrize("points", ["2.5", "2,5", "2½", "2 1/2", "2.5E+00", "5/2", "2.5/4"])
def test_an_override_takes_points_as_a_sheet_does_or_as_a_fraction(week, points):
    week.mark("004217,,,b,")
    week.run("override", "004217", "3", points)
    assert week.totals == {"004217": "3.5"}


def test_with_no_roster_an_unknown_student_is_not_sent_to_add(make_week):
    week = make_week(roster=None)
    week.mark("7,,,b,")
    message = week.refusal("override", "8", "3", "1")
    assert "--points" in message and "--add" not in message


def test_work_on_paper_can_be_given_points(week):
    week.mark("004217,,,b,")
    week.run("override", "312330", "3", "4")
    assert week.totals == {"004217": "1", "312330": "4"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("settle", 9, "--points", "1"), "Case 9 is not up for review"),
        (("settle", 1, "--read-as", "1,250"), "cannot be read"),
        (("settle", 1, "--ignore"), "--read-as TEXT or --points N"),
        (("settle", 1, "--points", "nan"), "from 0 to 3"),
        (("override", "004217", "1", "1"), "1a, 1b"),
        (("override", "004217", "3", "3/4"), "Give 3 or 0.75"),
        (("override", "004217", "2", "1.5"), "from 0 to 1"),
        (("override", "Zoë Álvarez", "2", "1"), "No student"),
        (("void", "7"), "no question or part '7'"),
        (("undo", 1), "no decision 1"),
    ],
)
def test_a_decision_that_makes_no_sense_is_refused(week, arguments, cause):
    week.mark(*COMMAS)
    assert cause in week.refusal(*arguments)


def test_a_folder_stored_in_format_1_still_opens(command, tmp_path):
    shutil.copytree(STORED / "worksheet-1", tmp_path / "old" / "private")
    command("mark", "old", "--again")
    assert (tmp_path / "old/private/marks/gradebook.csv").read_text("utf-8").splitlines() == [
        "id,name,1a,1b,2,3,total,out_of,status,paper",
        "ann,,1,1,,0.5,2.5,3,marked,1",
        "bo,,1,0,,0,1,3,marked,2",
        "cy,,0,0,,1,1,3,marked,2",
    ]


@pytest.mark.parametrize(("before", "after"), [("7,", "007,"), (",a@x.edu", "007,a@x.edu")])
def test_a_decision_follows_a_student_whose_id_is_later_spelled_another_way(
    make_week, before, after
):
    week, header = make_week(roster=None), "id,email,1a,1b,2,3"
    week.mark(f"{before},1,,,", header=header)
    week.run("override", before.strip(","), "1a", "3/2")
    week.mark(f"{after},1,,b,", header=header, name="more.csv")
    assert week.totals == {"007": "2.5"}


def test_leaving_out_a_row_with_an_unknown_paper_does_not_leave_out_the_next(make_week):
    week, header = make_week(roster=None, versions=2), "id,paper,1a,1b,2,3"
    week.mark("ann,9,25/6,,,", "bo,1,25/6,,,", header=header)
    week.run("settle", 1, "--ignore")
    assert (week.totals, week.cases) == ({"bo": "2"}, [])
    week.mark("ann,2,,,b,", header=header, name="more.csv")
    assert week.totals == {"bo": "2", "ann": "1"}


def test_a_folder_inside_the_worksheet_points_to_the_right_one(week, command):
    with pytest.raises(QuizgenError, match=r"such as .*week\."):
        command("undo", week.folder.private)
