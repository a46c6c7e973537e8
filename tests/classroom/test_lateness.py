from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.classroom.grading.deadlines import days_late

FULL, HALF, TWO = "25/6,250/3,b,-0.5", "25/6,250/3,a,1", "25/6,1,a,1"
TIMED = "Timestamp,id,1a,1b,2,3"
DUE = ["--due", "2026-10-05 17:00"]
PENALTY = [*DUE, "--late-penalty", "10"]


def mark(week, *rows, options=PENALTY):
    return week.mark(*(f"2026-10-{row}" for row in rows), header=TIMED, options=options)


@pytest.mark.parametrize(
    ("time", "days", "total"),
    [
        ("05 17:00:00", "0", "5"),
        ("05 17:00:01", "1", "4.5"),
        ("06 17:00:00", "1", "4.5"),
        ("06 17:01:00", "2", "4"),
        ("30 09:00:00", "25", "0"),
    ],
)
def test_each_day_or_part_of_one_costs_a_share_of_the_points_earned(week, time, days, total):
    mark(week, f"{time},004217,{HALF}")
    row = week.gradebook["004217"]
    assert (row["days_late"], row["total"], row["status"]) == (days, total, "marked")
    assert (row["1a"], row["1b"], float(row["penalty"])) == ("2", "3", 5 - float(total))


def test_the_penalty_is_in_the_summary_the_feedback_and_the_upload(week):
    options = [*DUE, "--late-penalty", "12.5%", "--gradebook", "moodle", "--assignment", "Q"]
    said = mark(week, f"07 09:00,004217,{FULL}", options=[*options, "--out-of", "100"])
    assert "004217 (25% for 2 days late)" in said
    feedback = week.feedback("004217").replace("\\", "")
    assert "7.5 out of 10 (10 earned, less 25% for 2 days late)" in feedback
    assert week.table("upload-moodle.csv")[0]["Q"] == "75"
    assert week.table("mail-merge.csv")[0]["total"] == "7.5"


def test_the_penalty_is_remembered_until_it_is_lifted(week):
    mark(week, f"06 09:00,004217,{FULL}")
    week.run("override", "004217", "2", "0")
    assert week.totals == {"004217": "8.1"}
    week.run("mark", "--late-penalty", "0")
    assert week.totals == {"004217": "9"}
    week.run("mark", "--late-penalty", "none")
    assert week.gradebook["004217"]["status"] == "late"
    assert "penalty" not in week.gradebook["004217"]


def test_of_a_timely_row_and_late_ones_the_one_worth_most_counts(week):
    mark(
        week,
        *(f"05 09:00,{id},{HALF}" for id in ("004217", "310552", "310678")),
        f"06 09:00,004217,{FULL}",
        f"06 09:00,310552,{HALF}",
        f"06 09:00,310678,{FULL}",
        f"06 10:00,310678,{TWO}",  # the latest of its day, as among timely rows
        f"06 09:00,311045,{HALF}",
        f"20 09:00,311045,{FULL}",
    )
    assert week.totals == {"004217": "9", "310552": "5", "310678": "5", "311045": "4.5"}


def test_a_late_row_with_an_unknown_id_is_a_case_once_it_could_count(week):
    mark(week, f"05 09:00,310552,{TWO}", f"06 09:00,999,{FULL}", options=DUE)
    assert not week.cases
    week.run("extend", "004217", "2026-10-06")
    assert len(week.cases) == 1
    week.run("undo", 1)
    week.run("mark", "--late-penalty", "10")
    week.run("settle", 1, "--student", "004217")
    assert week.totals["004217"] == "9"


def test_a_date_order_that_changes_the_penalty_is_asked_for(week):
    path = week.file(f"10/11/2026 09:00,004217,{FULL}", header=TIMED)
    assert "--dates" in week.refusal("mark", path, *PENALTY)


@pytest.mark.parametrize("value", ["-5", "101", "ten", "nan", "1e1"])
def test_a_penalty_is_a_percentage(week, value):
    mark(week, f"05 09:00,004217,{FULL}")
    assert "from 0 to 100" in week.refusal("mark", f"--late-penalty={value}")


def test_a_penalty_needs_a_due_time(week):
    assert "--due" in week.refusal("mark", week.file(f"004217,{FULL}"), "--late-penalty", "10")


def test_an_extension_is_one_students_and_can_be_taken_back(week):
    mark(week, f"07 09:00,004217,{FULL}", f"07 09:00,310552,{FULL}", options=DUE)
    week.run("extend", "zalvarez@example.edu", "2026-10-07")
    assert week.totals == {"004217": "10"}
    assert "Decision 1: '004217' has until 2026-10-07 23:59:59." in week.run("undo")
    week.run("undo", 1)
    assert week.totals == {}


def test_the_penalty_runs_from_the_latest_extension(week):
    mark(week, f"09 09:00,004217,{FULL}", f"09 09:00,310552,{FULL}")
    week.run("extend", "4217", "2026-10-10 17:00")
    week.run("extend", "4217", "2026-10-07 17:00")
    assert week.totals == {"004217": "8", "310552": "6"}
    week.run("mark", "--due", "2026-10-09 17:00")
    assert week.totals == {"004217": "10", "310552": "10"}


@pytest.mark.parametrize("roster", ["roster_plain.csv", None])
def test_an_extension_can_be_given_before_any_answers_come(make_week, roster):
    week = make_week(roster)
    assert "--due" in week.run("extend", "4217", "2026-10-07 17:00")
    mark(week, f"07 09:00,004217,{FULL}", f"07 09:00,310552,{FULL}", options=DUE)
    assert week.totals == {"004217": "10"}


def test_an_extension_keeps_to_the_classs_zone_though_its_clocks_go_back(week):
    rows = [
        f"27 {time}Z,{id},{FULL}"
        for time, id in [("17:00", "004217"), ("17:01", "310552"), ("21:00", "310678")]
    ]
    mark(week, *rows, options=["--due", "2026-10-23 17:00 Europe/London"])
    week.run("extend", "004217", "2026-10-27 17:00")
    week.run("extend", "310552", "2026-10-27 17:00")
    week.run("extend", "310678", "2026-10-27 17:00 America/New_York")
    assert set(week.totals) == {"004217", "310678"}


def test_an_extension_in_another_zone_is_put_on_the_clock_of_the_rows(week):
    rows = f"07 22:00,004217,{FULL}", f"07 22:01,310552,{FULL}"
    mark(week, *rows, options=["--due", "2026-10-05 17:00 Europe/London"])
    for id in ("004217", "310552"):
        week.run("extend", id, "2026-10-07 17:00 America/New_York")
    assert set(week.totals) == {"004217"}


def test_a_refused_extension_changes_nothing(week):
    week.mark(f"10/11/2026 09:00,004217,{FULL}", header=TIMED, options=DUE)
    assert "No student" in week.refusal("extend", "999", "2026-10-07")
    assert week.refusal("extend", "004217", "soon").startswith("'soon' is not a date")
    assert "not after" in week.refusal("extend", "004217", "2026-10-04")
    assert "--dates" in week.refusal("extend", "004217", "2026-10-20")


@settings(max_examples=200, derandomize=True)
@given(st.integers(-(10**6), 10**7), st.integers(-12, 14), st.integers(-12, 14))
def test_days_late_depend_on_the_time_that_has_passed_and_not_on_zones(seconds, here, there):
    due = datetime(2026, 10, 5, 17, tzinfo=UTC)
    time = (due + timedelta(seconds=seconds)).astimezone(timezone(timedelta(hours=there)))
    due = due.astimezone(timezone(timedelta(hours=here)))
    assert days_late(time, due) == max(0, -(-seconds // 86400))


@pytest.mark.parametrize(
    ("stamp", "due"),
    [
        ("2026-10-05 17:00:{}", "2026-10-05 17:00"),
        ("2026-10-05 17:00:{}", "2026-10-05 17:00 Asia/Manila"),
        ("2026-10-05T09:00:{}Z", "2026-10-05 17:00 Asia/Manila"),
        ("2026-10-05T17:00:{}+08:00", "2026-10-05 17:00"),
    ],
)
@pytest.mark.parametrize(("second", "counts"), [("00", True), ("01", False)])
def test_a_row_at_the_due_time_counts_and_one_a_second_later_does_not(
    week, stamp, due, second, counts
):
    week.mark(f"{stamp.format(second)},004217,{FULL}", header=TIMED, options=["--due", due])
    assert (week.gradebook["004217"]["total"] == "10") == counts


@pytest.fixture
def told(week):
    """The papers give the deadline."""
    week.run("reprint", *DUE)
    return week


def test_the_printed_deadline_holds_until_another_is_given(told):
    rows = f"05 17:00:00,004217,{HALF}", f"05 17:01:00,310552,{FULL}"
    assert "as printed" in mark(told, *rows, options=[])
    assert told.totals == {"004217": "5"}
    assert "papers say 2026-10-05 17:00" in told.run("mark", "--due", "none")
    told.run("mark", "--again")
    assert told.totals == {"004217": "5", "310552": "10"}
    assert "--due none" in told.run("responses")
    told.run("mark", "--due", "2026-10-05 16:00")
    assert told.totals == {}


def test_penalties_and_extensions_run_from_the_printed_deadline(told):
    assert "not after" in told.refusal("extend", "310552", "2026-10-04 17:00")
    told.run("extend", "310552", "2026-10-06 17:00")
    rows = f"06 09:00:00,004217,{FULL}", f"06 09:00:00,310552,{FULL}"
    mark(told, *rows, options=["--late-penalty", "10"])
    assert told.totals == {"004217": "9", "310552": "10"}


def test_a_new_deadline_moves_the_marks_only_if_it_is_printed_for_all(told):
    mark(told, f"06 09:00:00,004217,{FULL}", options=[])
    later = "--due", "2026-10-07 17:00"
    assert "quizgen extend" in told.run("reprint", "--paper", "004217", *later)
    assert told.totals == {}
    told.run("reprint", *later)
    assert told.totals == {"004217": "10"}
