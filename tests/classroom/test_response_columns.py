import pytest

from quizgen.classroom.grading.run_together import may_be_run_together
from quizgen.errors import QuizgenError
from quizgen.question import Part
from tests.classroom.conftest import submissions

DUE = "2026-10-05 17:00"
TWO, FOUR = "25/6,,,", ",,,-0.5"  # answers worth that many points
EARLY, LATE = "2026-10-05 09:00:00", "2026-10-07 09:00:00"


def outcomes(week):
    return [row["outcome"].split()[0] for row in week.table("rows.csv")]


@pytest.mark.parametrize(
    ("name", "due", "expected"),
    [
        ("newest-first", "none", ["counts", "replaced"]),
        ("owndate", DUE, ["late"]),
        ("vi", DUE, ["late"]),
        ("ko", DUE, ["counts", "late"]),
        ("yy", DUE, ["counts", "late"]),
        ("long-times", DUE, ["counts", "replaced"]),
        ("pst", f"{DUE} Asia/Manila", ["counts"]),
        ("pst", "2026-10-05 15:00 Asia/Manila", ["late"]),
    ],
)
def test_the_right_row_counts_however_the_time_is_written(week, samples, name, due, expected):
    week.run("mark", samples / "awkward" / f"{name}.csv", "--due", due)
    assert outcomes(week) == expected


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Cap waktu,When did you do it?", f"{LATE},{EARLY}", LATE),
        ("Cap waktu,Dikerjakan", f"{LATE},{EARLY}", LATE),
        ("Timestamp,Submission date", f"{LATE},2026-10-05", LATE),
        ("Timestamp,Date", f"{LATE},{EARLY}", LATE),
        ("Date,Eingang", f"2026-10-05,{LATE}", LATE),
        ("Date,Time", "2026-10-07,09:00:00", LATE),
        ("Started,Completed", f"{EARLY},{LATE}", LATE),
        ("Nr,Startzeit,Fertigstellungszeit", f"1,{EARLY},{LATE}", LATE),
        ("Nr,Beginn,Ende,Ort,Kurs,Geändert", f"1,{EARLY},{EARLY},x,y,{LATE}", LATE),
        ("Finished,EndDate", f"True,{LATE}", LATE),
        ("Date of birth", "2004-03-02", ""),
        ("Comments", "see you at 10:30", ""),
        ("Working", "64.25 - 12.50 = 51.75", ""),
        ("Time taken", "12 mins", ""),
        ("Submitted", "last night", "last night"),
        ("Aika", "7.10.26 9.00", "7.10.26 9.00"),
    ],
)
def test_the_time_of_submission_is_told_from_other_times(week, header, cells, expected):
    path = week.file(f"{cells},004217,{TWO}", header=f"{header},id,1a,1b,2,3")
    [row] = submissions(path)
    assert (row.time, row.time_doubt) == (expected, "")


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ('id,"Q. 1 /4.00","Q. 2 /2.00","Q. 3 /4.00",Grade/10.00', "holds scores"),
        ("id,1a score,1b score,2 score,3 score", "holds scores"),
        ("id,1a,1b,2,3 [Score]", "holds scores"),
        ("id,1a (2 pts),1b (3 pts),2 (1 point),3 (4 pts)", "holds scores"),
        ("id,1a,1b,2,3,Total", "holds scores"),
    ],
)
def test_a_file_of_scores_is_refused(week, header, cause):
    row = "004217,2,0,1,4,7" if header.endswith("Total") else "004217,2,0,1,4"
    assert cause in week.refusal("mark", week.file(row, header=header))


@pytest.mark.parametrize(
    "name", ["student_analysis", "student_analysis_no_sis", "new_quizzes_analysis"]
)
def test_canvas_points_are_never_taken_for_parts(samples, name):
    with pytest.raises(QuizgenError, match=r"Student Analysis.*scores"):
        submissions(samples / "awkward" / f"canvas_{name}.csv")


def test_a_gradebook_is_refused(week, samples):
    assert "gradebook" in week.refusal("mark", samples / "roster_canvas.csv")


def test_answers_are_marked_beside_their_scores_and_under_their_points(week):
    week.mark(f"004217,0,{TWO},0", header="id,1a score,1a,1b,2,3,Total")
    header = "id,1a (2 pts),1b (3 pts),2 (1 point),3 (4 pts)"
    week.mark(f"310552,{FOUR}", header=header, name="more.csv")
    assert week.totals == {"004217": "2", "310552": "4"}


def test_prose_is_not_a_part_while_another_column_is_unclaimed(week, samples):
    said = week.refusal("mark", samples / "awkward" / "prose.csv")
    assert "'3 words to describe this week'" in said
    assert "'Last question'" in said
    header = "Timestamp,Name,id,1a,1b,2,3 Give the slope,Comments"
    week.mark(f"{EARLY},Zoë,004217,{FOUR},fun", header=header)
    assert week.totals == {"004217": "4"}


def test_a_list_stored_as_a_number_is_a_case(command, samples, tmp_path):
    (tmp_path / "roster.csv").write_text("id\n100028\n")
    (tmp_path / "p.yaml").write_text("questions: [{text: List., answer: [10, 17], points: 2}]\n")
    options = "p.yaml --roster roster.csv --format md"
    command("worksheet", "--out", "w", *options.split())
    assert "'10.17'" in command("mark", "w", samples / "awkward" / "list-as-number.xlsx")
    command("settle", "w", 1, "--read-as", "10, 17")
    gradebook = (tmp_path / "w/private/marks/gradebook.csv").read_text()
    *_, total, out_of, status = gradebook.strip().split(",")
    assert (total, status) == (out_of, "marked")


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("10, 170", "10170", True),
        ("10, 20", "10.2", True),
        ("10, 20", "10,2", True),
        ("0, 125", "125", True),
        ("5, 10, 26", "5/10/26", True),
        ("10, 17", "10", False),
        ("10, 17", "10,18", False),
        ("10", "10.5", False),
    ],
)
def test_only_what_a_spreadsheet_could_have_made_of_a_list_is_queried(key, typed, expected):
    assert may_be_run_together(Part("p", "", "list", key, 1, (), (), (), 2), typed) is expected


@pytest.mark.parametrize(
    ("header", "time", "due", "cause"),
    [
        ("Timestamp", "2026/10/05 11:30 XM", DUE, "can read in full"),
        ("Amser", "5 Hydref 2026 11:30", DUE, "can read in full"),
        ("Timestamp", "2026/10/05 4:00 PM PST", f"{DUE} UTC", "UTC-08:00 or UTC+05:00 or UTC+08"),
        ("Timestamp", "2026/10/05 8:00 PM IST", f"{DUE} UTC", "time zone"),
        ("Timestamp", "2026-10-05", DUE, "no time of day"),
        ("Timestamp", "26/10/27 09:00", "2026-11-01", "27 October 2026 or 26 October 2027"),
        ("Abgabe", "2026-10-07", DUE, "may be in 'Abgabe'"),
        ("Date created", "last night", DUE, "may be in 'Date created'"),
        ("When did you do it?", EARLY, DUE, "may be in 'When did you do it?'"),
    ],
)
def test_a_time_in_doubt_stops_a_run_only_where_it_decides(week, header, time, due, cause):
    path = week.file(f"004217,{TWO},{time}", header=f"id,1a,1b,2,3,{header}")
    said = week.refusal("mark", path, "--due", due)
    assert "answers.csv row 2" in said
    assert cause in said
    week.run("mark", path)
    assert week.totals == {"004217": "2"}


def test_two_rows_wait_for_an_unclear_time_column_to_be_named(week):
    rows = f"004217,{LATE},{TWO},{EARLY}", f"004217,{EARLY},{FOUR},{LATE}"
    path = week.file(*rows, header="id,Eins,1a,1b,2,3,Zwei")
    assert "'Eins', 'Zwei'" in week.refusal("mark", path)
    week.run("mark", path, "--ignore-column", "Zwei")
    assert week.totals == {"004217": "2"}


@pytest.mark.parametrize(
    ("zone", "place"),
    [
        ("CST", "Asia/Shanghai"),
        ("IST", "Asia/Kolkata"),
        ("IST", "Europe/Dublin"),
        ("BST", "Asia/Dhaka"),
        ("BST", "Europe/London"),
        ("AST", "Asia/Riyadh"),
    ],
)
def test_an_abbreviation_takes_the_meaning_that_it_has_where_the_work_is_due(week, zone, place):
    rows = [f"2026/10/05 {row} {zone},{TWO}" for row in ("4:59 PM", "5:01 PM")]
    rows = [f"{id},{row}" for id, row in zip(("004217", "310552"), rows, strict=True)]
    week.mark(*rows, header="id,Timestamp,1a,1b,2,3", options=["--due", f"{DUE} {place}"])
    assert outcomes(week) == ["counts", "late"]


def test_a_row_on_the_stroke_of_the_due_time_counts(week):
    rows = f"{DUE}:00,004217,{TWO}", f"{DUE}:01,310552,{TWO}"
    for zone in ("", " +02:00"):
        zoned = [row.replace(",", f"{zone},", 1) for row in rows]
        week.mark(*zoned, header="Timestamp,id,1a,1b,2,3", options=["--fresh", "--due", DUE + zone])
        assert outcomes(week) == ["counts", "late"]
