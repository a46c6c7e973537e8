import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

TIMED = "Timestamp,id,1a,1b,2,3"
ADDRESSED = "id,email,1a,1b,2,3"
TWO, ONE, FOUR = "25/6,,,", ",,b,", ",,,-0.5"  # answers worth that many points


def test_a_blank_submission_totals_zero_and_an_unused_line_has_no_total(week):
    week.mark("2026-10-05 9:00,004217,,,,", ",312330,,,,", header=TIMED)
    assert week.totals == {"004217": "0"}
    assert week.gradebook["312330"]["status"] == "no response"
    assert list(week.gradebook["312330"])[:8] == [
        "id",
        "name",
        "1a",
        "1b",
        "2",
        "3",
        "total",
        "out_of",
    ]


def test_an_absent_student_keeps_the_answers_marked_before(week):
    week.mark(f"004217,{TWO}", f"310552,{TWO}")
    week.mark(f"310552,{ONE}", f"310678,{FOUR}")
    assert week.totals == {"004217": "2", "310552": "1", "310678": "4"}
    week.mark(f"310678,{FOUR}", options=["--fresh"])
    assert week.totals == {"310678": "4"}
    assert [path.name for path in week.folder.feedbacks.iterdir()] == ["310678-feedback.md"]


def test_marking_a_file_twice_changes_nothing(week, samples):
    first = week.run("mark", samples / "responses_google_form.csv"), week.table("rows.csv")
    assert (
        week.run("mark", samples / "responses_google_form.csv"),
        week.table("rows.csv"),
    ) == first


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.permutations([("9:58 AM", TWO), ("12:20 PM", ONE), ("1:05 PM", FOUR)]))
def test_the_latest_row_counts_in_any_order_of_files(week, rows):
    files = [
        week.file(f"2026/10/05 {time},004217,{answers}", header=TIMED, name=f"{at}.csv")
        for at, (time, answers) in enumerate(rows)
    ]
    week.run("mark", *files, "--fresh")
    assert week.totals == {"004217": "4"}


def test_the_due_time_holds_until_it_is_changed(week, samples):
    path = samples / "responses_google_form.csv"
    said = week.run("mark", path, "--due", "2026-10-05 12:00")
    assert "Late, so not counted: 311902" in said
    assert week.gradebook["311902"]["status"] == "late"
    assert week.gradebook["311902"]["total"] == ""
    assert week.gradebook["004217"]["3"] == "0"
    week.run("mark", path)
    assert week.gradebook["004217"]["3"] == "0"
    for due in ("2026-10-05", "2026-10-05T12:05:44Z", "none"):
        week.run("mark", "--due", due)
        assert week.gradebook["004217"]["3"] == "4"


def test_an_ambiguous_date_stops_marking_only_where_it_matters(week, samples):
    path = samples / "responses_google_sheet.csv"
    week.run("mark", path, "--due", "2026-12-01")
    assert "5 October or 10 May" in week.refusal("mark", path, "--due", "2026-10-05 12:00")
    week.run("mark", path, "--due", "2026-10-05 12:00", "--dates", "month-first")
    assert week.gradebook["004217"]["3"] == "0"


@pytest.mark.parametrize("due", ["10/5/2026 12:00", "Friday", "17:00"])
def test_an_unclear_due_time_is_refused(week, due):
    assert "2026-10-05 17:00" in week.refusal("mark", week.file(f"004217,{TWO}"), "--due", due)


def test_an_unreadable_time_is_refused_where_it_decides(week):
    week.mark(f"teatime,004217,{TWO}", header=TIMED)
    assert "row 2: 'teatime'" in week.refusal("mark", "--due", "2026-10-05")


def test_an_edit_after_the_due_time_leaves_the_earlier_answers(week):
    week.mark(f"2026-10-05 9:00,004217,{TWO}", header=TIMED, options=["--due", "2026-10-05"])
    week.mark(f"2026-10-06 9:00,004217,{FOUR}", header=TIMED)
    assert week.totals == {"004217": "2"}


def test_a_file_corrected_by_hand_replaces_its_earlier_version(week):
    week.mark(f"2026-10-05 9:00:30,004217,{TWO}", f"2026-10-05 9:01,31055,{ONE}", header=TIMED)
    [case] = week.cases
    assert "close to 310552" in case["why"]
    week.mark(f"2026-10-05 9:00,004217,{FOUR}", f"2026-10-05 9:01,310552,{ONE}", header=TIMED)
    assert (week.totals, week.cases) == ({"004217": "4", "310552": "1"}, [])


def test_a_typed_correction_outlasts_a_second_download_but_a_blank_line_does_not(week):
    rows = [f"2026-10-05 9:00,{id},{TWO}" for id in ("004217", "310552")]
    week.mark(*rows, header=TIMED, name="form.csv")
    week.mark(f"004217,{FOUR}", "310552,,,,")
    week.mark(*rows, header=TIMED, name="form.csv")
    assert week.totals == {"004217": "4", "310552": "2"}


def test_every_row_is_accounted_for(week):
    rows = [
        f"2026-10-0{day} 9:00,{id},{TWO}" for day, id in [(1, 4217), (2, 4217), (9, 4217), (1, 5)]
    ]
    week.mark(*rows, "2026-10-01 9:00,,,,,", header=TIMED, options=["--due", "2026-10-05"])
    outcomes = [row["outcome"].split()[0] for row in week.table("rows.csv")]
    assert outcomes == ["replaced", "counts", "late", "waits", "left"]


def test_an_id_and_address_that_disagree_hold_both_students(week):
    rows = f"004217,zalvarez@example.edu,{TWO}", f"004217,mli@example.edu,{FOUR}"
    week.mark(*rows, header=ADDRESSED, options=["--gradebook", "moodle"])
    assert [case["students"] for case in week.cases] == ["004217; 310552"]
    assert week.table("upload-moodle.csv") == []
    week.run("settle", 1, "--student", "310552")
    assert week.totals == {"004217": "2", "310552": "4"}


def test_naming_the_id_column_sets_the_addresses_aside(week):
    week.mark(f"004217,zoe@home.example,{TWO}", header=ADDRESSED, options=["--id-column", "id"])
    assert (week.totals, week.cases) == ({"004217": "2"}, [])


def test_without_a_roster_any_id_is_a_student_with_the_paper_that_they_name(make_week):
    week = make_week(roster=None, versions=2, speeds={"2": "90"})
    assert "no 'paper' column" in week.refusal("mark", week.file("ann,,90,,"))
    header = "id,paper,1a,1b,2,3"
    week.mark("ann,2,,90,,", "007,1,,90,,", "cy,9,,90,,", ",2,,90,,", header=header)
    assert week.totals == {"ann": "3", "007": "0"}
    week.run("settle", stdin="di\n2\n")
    week.mark("7,Paper 2,,90,,", header=header, name="more.csv")
    assert week.totals == {"ann": "3", "007": "3", "cy": "3", "di": "3"}


def test_without_a_roster_nobody_can_answer_under_another_id_unnoticed(make_week):
    week = make_week(roster=None)
    week.mark(f"ann,ann@example.edu,{FOUR}", f"ann,bo@example.edu,{ONE}", header=ADDRESSED)
    week.run("settle", 1, "--student", "bo")
    assert week.totals == {"ann": "4", "bo": "1"}


def test_the_same_answers_from_someone_else_displace_nobody(week):
    week.mark(f"2026-10-05,004217,{TWO}", header=TIMED)
    week.mark(f"2026-10-05,310552,{TWO}", header=TIMED)
    assert week.totals == {"004217": "2", "310552": "2"}
    week.mark(f"999,{FOUR}", name="typed.csv")
    week.mark(f"310678,{FOUR}", name="more.csv")
    assert [case["typed"] for case in week.cases] == ["999"]


def test_an_id_corrected_in_the_file_moves_the_answers_and_says_so(week):
    other = f"2026-10-05 9:00,004217,{TWO}"
    week.mark(other, f"2026-10-05 9:01,311045,{ONE}", header=TIMED)
    said = week.mark(other, f"2026-10-05 9:01,311902,{ONE}", header=TIMED)
    assert week.totals == {"004217": "2", "311902": "1"}
    assert "from 311045 to 311902" in said


@pytest.mark.parametrize("second", ["answers.csv", "other.csv"])
def test_answers_that_a_later_row_leaves_blank_are_pointed_out(week, second):
    said = week.mark("310552,25/6,250/3,,", "310678,1,,,")
    assert "replaced row" not in said
    said = week.mark("310552,,,b,-1/2", "310678,25/6,,b,", name=second, options=["--force"])
    assert said.count("blank in the one that counts: 310552 (1a, 1b).") == 1
    week.run("override", "310552", "1a", "--read-as", "25/6")
    assert week.totals == {"310552": "7", "310678": "3"}


def test_a_sheet_that_was_never_saved_is_pointed_out(week):
    assert "answers.csv has no answers" in week.mark("310552,,,,")
    assert "has no answers" not in week.mark("310552,1,,,")
