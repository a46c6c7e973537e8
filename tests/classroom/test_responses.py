import zipfile
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from quizgen.classroom.tables.times import read_due, read_time, read_times
from quizgen.errors import QuizgenError
from tests.classroom.conftest import submissions

ANSWERS = [
    ["4.17", "250/3", "b", "1.2e-3"],
    ["4,17", "83.3 m/s", "A", ""],
    ["=25/6", "1,250", "D", "2x + 1"],
    ["3/4", "0", "C", "x^2"],
    ["25/6", "83.3", "B", "-0.5"],
]
FORMS = ["google_form.csv", "google_quiz.csv", "google_sheet.csv", "microsoft_forms.xlsx"]


def answers(path):
    return [list(row.answers.values()) for row in submissions(path)]


@pytest.mark.parametrize("name", FORMS)
def test_each_sample_form_gives_the_answers_as_typed(samples, name):
    assert answers(samples / f"responses_{name}") == [["4", "83.3", "C", "7"], *ANSWERS]


@pytest.mark.parametrize("name", [*FORMS, "plain.csv"])
@pytest.mark.parametrize("roster", ["plain", "canvas", "moodle_no_id", "excel_cp1252"])
def test_each_sample_is_marked_alike_against_each_kind_of_roster(make_week, samples, name, roster):
    week = make_week(f"roster_{roster}.csv")
    said = week.run("mark", samples / f"responses_{name}")
    if (name, roster) == ("plain.csv", "moodle_no_id"):  # numbers cannot find addresses
        assert [case["problem"] for case in week.cases] == ["unknown id"] * 5
        return
    totals = {row["name"]: row["total"] for row in week.gradebook.values()}
    assert next(iter(totals.values())) == "8.5"  # Zoë's later row, where 83.3 is imprecise
    assert sorted(week.totals.values()) == ["0", "2", "2", "6", "8.5"]
    assert ("the latest counts" in said) == (name != "plain.csv")


def test_cells_that_excel_changed_are_read_as_stored_and_dates_are_flagged(week, samples):
    path = samples / "responses_excel_damaged.xlsx"
    assert answers(path)[1][3] == "0.0012"
    assert answers(path)[3][:2] == ["4.16666666666667", "1250"]
    assert "4217 as 004217" in week.run("mark", path)
    dates = [case for case in week.cases if "date" in case["problem"]]
    assert [(case["students"], case["part"]) for case in dates] == [
        ("004217", "1a"),
        ("311902", "1a"),
    ]
    assert "25/6" in dates[0]["why"]
    assert week.gradebook["311045"]["1a"] == "2"


@pytest.mark.parametrize(
    "header",
    [
        "ID,Q1A,q1b,Question 2,Q 3",
        "id,1(a),1 (b),2),3:",
        "id,1.a,1_b,2.0,03",
        "id,Q1a,Q1b,Q2.0,Question 3.0",
        'id,1a,1b,2.00,"3,00"',
        "id,1a,1b,2E+00,3.00E+00",
        "id,1 a,Question 1 part b,2. A tree has four leaves,3 a tree again",
        "id,１ａ,1b - gain,2.Which?,Answer 3",
    ],
)
def test_labels_are_found_however_a_header_spells_them(week, header):
    assert answers(week.file("7,w,x,y,z", header=header)) == [["w", "x", "y", "z"]]


def test_columns_come_in_any_order_among_others(week):
    header = "3,2026 cohort,2,1st language,1b,5 words on the course,1a,id"
    assert answers(week.file("z,.,y,.,x,.,w,7", header=header)) == [["w", "x", "y", "z"]]


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("id,1a,1b,2,notes", "no column for part 3"),
        ("id,1a,1b,2,3,4. Why?", "not on the paper: '4. Why?'"),
        ("id,1a,1b,2a,3", "not on the paper: '2a'"),
        ("id,1a,1b,2,3,Q3", "two columns for part 3"),
        ("name,1a,1b,2,3", "no student ids"),
    ],
)
def test_the_wrong_columns_are_named_and_change_nothing(week, header, cause):
    week.mark("004217,25/6,,,")
    assert cause in week.refusal("mark", week.file("310552,1,1,1,1", header=header))


def test_a_numbered_column_that_holds_no_answer_can_be_ignored(week):
    options = ("--ignore-column", "4. Comments")
    week.mark("004217,25/6,,,,fun", header="id,1a,1b,2,3,4. Comments", options=options)
    assert week.totals == {"004217": "2"}


def test_an_unquoted_decimal_comma_never_shifts_the_answers(week):
    with pytest.raises(QuizgenError, match="row 3: 6 cells"):
        answers(week.file("7,1,2,b,4", "8,4,17,2,b,"))


@pytest.mark.parametrize(
    ("text", "hour"),
    [
        ("2026/10/05 1:05:44 PM GMT+1", 12),
        ("2026/10/05 1:05:44 p.m. GMT-4", 17),
        ("2026/10/05 6:35:44 PM GMT+5:30", 13),
        ("2026/10/05 1:05:44 PM MDT", 19),
        ("2026-10-05T13:05:44Z", 13),
    ],
)
def test_time_zones_point_the_right_way(text, hour):
    assert read_time(text) == (datetime(2026, 10, 5, hour, 5, 44, tzinfo=UTC),)


@pytest.mark.parametrize("text", ["05.10.2026 12:00", "5 Oct 2026 12:00", "46300.5"])
def test_other_spellings_of_a_time_are_read(text):
    assert read_time(text) == (datetime(2026, 10, 5, 12),)


@pytest.mark.parametrize("text", ["12:00", "soon", "7", "2026-13-45"])
def test_text_without_a_whole_date_is_no_time(text):
    assert read_time(text) == ()


def test_one_plain_date_settles_the_order_of_a_column():
    assert read_times(["5/10/2026"]) == [(datetime(2026, 5, 10), datetime(2026, 10, 5))]
    assert read_times(["5/10/2026", "30/9/2026"])[0] == (datetime(2026, 10, 5),)
    assert read_times(["5/10/2026", "5/13/2026"])[0] == (datetime(2026, 5, 10),)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("−–≈²½αΔ×°é4x", min_size=1, max_size=4), min_size=4, max_size=4))
@example(["≈41", "4", "4", "4"])
@example(["x−31", "–31", "4", "4"])
def test_typed_symbols_in_utf_8_are_never_taken_for_a_code_page(tmp_path, typed):
    path = tmp_path / "answers.csv"
    path.write_bytes(f"id,1a,1b,2,3\ns0,{','.join(typed)}".encode())
    [row] = submissions(path)
    assert list(row.answers.values()) == typed


def test_a_comment_of_several_lines_is_not_taken_for_an_open_quotation_mark(week):
    comment = '"Thanks.\nHard, long, dull, odd, but fair, I think, really."'
    week.mark(f"004217,25/6,,,,{comment}", "310552,,,b,,", header="id,1a,1b,2,3,Comments")
    assert week.totals == {"004217": "2", "310552": "1"}
    for rows in (['004217, 1, 1, b, "4', "310552, 1, 1, b, 4"], ['4217,,,,"4', '310552,,,,4"']):
        assert "never closed" in week.refusal("mark", week.file(*rows))


@pytest.mark.parametrize("title", ["id", "ID2"])
def test_a_microsoft_forms_question_may_be_called_id(week, title):
    header = f"ID,Start time,Completion time,Email,Name,{title},1a,1b,2,3"
    week.mark("1,2026-10-05 9:00,2026-10-05 9:05,anonymous,,310552,,,b,", header=header)
    assert week.totals == {"310552": "1"}


def test_a_google_form_is_read_from_the_zip_that_it_is_downloaded_in(samples, tmp_path):
    path = tmp_path / "Week 3.csv.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(samples / "responses_google_form.csv", "Week 3.csv")
    last = submissions(path)[-1]
    assert (last.id, list(last.answers.values())) == ("004217", ["25/6", "83.3", "B", "-0.5"])


def test_the_gradebook_is_not_taken_for_responses(week):
    week.mark("004217,25/6,,,")
    assert "holds marks" in week.refusal("mark", week.folder.marks / "gradebook.csv")


def test_a_fraction_that_became_a_month_is_among_the_guesses(week):
    week.mark("004217,1932-05-01,,,")
    assert "5/32" in week.cases[0]["why"]


@pytest.mark.parametrize(
    ("text", "hour"), [("2026/10/05 下午8:05:44 GMT+8", 12), ("2026/10/05 9:05:44 午前 GMT+9", 0)]
)
def test_chinese_and_japanese_clocks_are_read(text, hour):
    assert read_time(text) == (datetime(2026, 10, 5, hour, 5, 44, tzinfo=UTC),)


def test_a_due_time_may_name_a_place_but_not_an_unknown_zone():
    assert read_due("2026-10-05 17:00 Europe/London", None) == datetime(2026, 10, 5, 16, tzinfo=UTC)
    assert read_due("2026-12-05 17:00 Europe/London", None) == datetime(2026, 12, 5, 17, tzinfo=UTC)
    assert read_due("17:00 2026 5 Oct", None) == datetime(2026, 10, 5, 17)
    for zone in ("IST", "Europe/Atlantis"):
        with pytest.raises(QuizgenError, match="time zone"):
            read_due(f"2026-10-05 17:00 {zone}", None)
