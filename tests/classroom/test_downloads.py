"""Marking the reports that Moodle and Canvas give out."""

import csv
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.classroom.downloads.attempts import AnswerCell
from quizgen.classroom.downloads.canvas_report import canvas_boxes
from quizgen.classroom.downloads.moodle_report import moodle_boxes
from quizgen.classroom.issued import load_issued
from quizgen.classroom.quiz import Code
from tests.classroom.platforms import (
    ENGLISH,
    Sitting,
    canvas_rows,
    make_quiz,
    moodle_file,
    moodle_rows,
    saved,
)

CUT = ("b", "yes", "2<a<5")
CLASS = [
    Sitting("zalvarez", ("50/12", "83,33"), ("B", "Yes", "[1; 4)"), (1, 2)),  # 2b is wrong
    Sitting("mli", ("6/25", "4.8")),  # a named mistake, followed through
    Sitting("doneill", ("", ""), ("", "", ""), (2, 2)),
    Sitting("spatel", end=None),
    Sitting("spatel2", ("4.5", "90"), variants=(2, 1), start="9:10"),
    Sitting("spatel2", ("1", "1"), start="9:05"),  # it ended in the same minute
]
TOTALS = {"004217": "8", "310552": "8", "310678": "0", "311902": "10"}


@pytest.fixture
def moodle(make_week):
    return make_quiz(make_week("roster_moodle.csv"), "moodle")


@pytest.fixture
def canvas(make_week):
    return make_quiz(make_week("roster_canvas.csv"), "canvas")


def download(*sittings, name="responses.csv", **more):
    return moodle_file(Path(name), moodle_rows(sittings, **more))


def analysis(*sittings, name="analysis.csv", **more):
    return saved(Path(name), canvas_rows(sittings, **more))


def held(week):
    return [(case["problem"], case["part"], case["students"]) for case in week.cases]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "json", "html"])
def test_each_moodle_format_is_marked_by_the_variants_drawn(moodle, suffix):
    said = moodle.run("mark", download(*CLASS, name=f"responses.{suffix}"))
    assert (moodle.totals, moodle.cases) == (TOTALS, [])
    assert "not submitted, so not marked: spatel@example.edu" in said
    assert "Divide the distance by the time" in moodle.feedback("310552")


@pytest.mark.parametrize(
    ("header", "label", "day"),
    [
        (
            "Nachname,Vorname,E-Mail-Adresse,Status,Begonnen,Beendet,Dauer,Bewertung/10.00,"
            "Frage {},Antwort {}",
            "Teil {}: ",
            "5. Oktober 2026",
        ),
        (
            "Nom de famille,Prénom,Adresse de courriel,Statut,Commencé,Terminé,Durée,Note/10.00,"
            "Question {},Réponse {}",
            "partie {}\xa0: ",
            "5 octobre 2026",
        ),
        ("ሀ,ለ,ሐ,መ,ሠ,ረ,ሰ,ቀ/10.00,问题{},答题{}", "第{}部分：", "2026年10月5日"),
    ],
)
def test_translated_reports_give_the_same_marks(moodle, header, label, day):
    moodle.run("mark", download(*CLASS, header=header, label=label, day=day))
    assert (moodle.totals, moodle.cases) == (TOTALS, [])


@pytest.mark.parametrize("separator", [";", "\t"])
def test_a_report_saved_again_with_its_columns_moved_gives_the_same_marks(moodle, separator):
    with Path("moved.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ([*row[:8], *reversed(row[8:])] for row in moodle_rows(CLASS))
        csv.writer(file, delimiter=separator).writerows(rows)
    moodle.run("mark", "moved.csv")
    assert (moodle.totals, moodle.cases) == (TOTALS, [])


def test_lateness_goes_by_the_end_of_an_attempt_and_a_later_download_adds_to_the_first(moodle):
    late, due = Sitting("mli", end="11:00"), ("--due", "2026-10-05 10:00")
    moodle.run("mark", download(Sitting("spatel", end=None), late), *due)
    assert moodle.gradebook["310552"]["status"] == "late"
    moodle.run("extend", "310552", "2026-10-05 12:00")
    moodle.run("mark", download(Sitting("spatel"), late))
    assert moodle.totals == {"310552": "10", "311045": "10"}


@pytest.mark.parametrize(
    ("first", "second", "parts"),
    [
        (("x<3", "250/3"), ("b", "yes", "[2, 5)"), ["1a", "1b"]),
        (("25/6", "250/3"), CUT, ["2c"]),  # every label is there
        (("25/6", "250/3"), ("b", "yes", "2 ≤ a<5"), ["2c"]),  # what is left can be read
        (("25/6", "250/3"), ("b", "yes", "<5"), ["2c"]),  # nothing is left
        (("25/6", "250/3"), ("b<c", "a>b", "[2, 5)"), ["2a", "2b"]),  # the cut ends
        (("25/6", "250/3"), ("b", "yes; part 3: 9", "[2, 5)"), ["2b", "2c"]),
    ],
)
def test_a_damaged_moodle_cell_waits_and_is_not_uploaded(moodle, first, second, parts):
    moodle.run("mark", download(Sitting("mli", first, second)))
    assert held(moodle) == [("damaged answer", part, "310552") for part in parts]
    assert moodle.totals == {"310552": str(10 - 2 * len(parts))}
    moodle.run("settle", "--zero-unreadable")
    assert (len(moodle.cases), moodle.table("upload-moodle.csv")) == (len(parts), [])


def test_the_html_download_mends_what_the_csv_one_cut(moodle):
    sitting = Sitting("mli", second=("b", "yes", "2<=a<5"))
    assert "Download the report as HTML" in moodle.run("mark", download(sitting))
    moodle.run("mark", download(sitting, name="responses.html"))
    assert (moodle.totals, moodle.cases) == ({"310552": "10"}, [])


def test_cuts_that_look_alike_are_settled_apart(moodle):
    moodle.run("mark", download(*(Sitting(login, second=CUT) for login in ("mli", "spatel"))))
    [case] = [each["case"] for each in moodle.cases if each["students"] == "310552"]
    moodle.run("settle", case, "--read-as", "[2, 5)")
    assert held(moodle) == [("damaged answer", "2c", "311045")]
    assert moodle.totals == {"310552": "10", "311045": "8"}


def test_a_whole_answer_that_looked_cut_can_be_marked_as_typed(moodle):
    moodle.run("mark", download(Sitting("mli", second=("b", "yes", "2 < a"))))
    moodle.run("settle", 1, "--as-typed")
    assert (moodle.gradebook["310552"]["status"], moodle.cases) == ("marked", [])


def test_a_row_with_a_changed_code_waits_for_its_variants(moodle):
    moodle.run("mark", download(Sitting("mli", variants=(1, 9)), Sitting("spatel")))
    assert held(moodle) == [("unknown paper", "", "310552")]
    assert "as in v3.1.2" in moodle.refusal("settle", 1, "--paper", "v1.3")
    moodle.run("settle", 1, "--paper", "v1.1")
    assert moodle.totals == {"310552": "10", "311045": "10"}


def test_the_moodle_upload_has_safe_feedback_and_the_quizs_own_scale(make_week):
    week = make_quiz(make_week(roster=None), "moodle")
    sitting = Sitting("mli", ("6/25", "4.8"), ("b", "<script>\\", "[2, 5)"))
    week.run("mark", download(sitting, name="r.html", header=ENGLISH.replace("/10.", "/50.")))
    week.run("settle", "--zero-unreadable")
    [row] = week.table("upload-moodle.csv")
    assert list(row) == ["Email address", "Feedback", "Quiz 1"]
    assert (row["Email address"], row["Quiz 1"]) == ("mli@example.edu", "30")
    feedback = row["Feedback"]
    assert set(re.findall(r"</?(\w+)", feedback)) <= {"p", "b", "br"}
    assert not re.search(r"[\\$\n]|frac", feedback)
    for words in ("by the time: d/t &lt; α.", "Follow-through", "Right answer: 25/6"):
        assert words in feedback


def test_a_void_and_points_by_hand_reach_the_upload(moodle):
    moodle.run("mark", download(Sitting("mli", ("1", "1"), CUT)))
    assert "Not received whole" in moodle.feedback("310552")
    moodle.run("override", "310552", "2c", "2")
    moodle.run("void", "1")
    assert [row["Quiz 1"] for row in moodle.table("upload-moodle.csv")] == ["10"]
    assert "no attempt that counts" in moodle.refusal("override", "311045", "2c", "2")


def without(rows, *titles):
    kept = [at for at, title in enumerate(rows[0]) if not title.startswith(titles)]
    return [[row[at] for at in kept] for row in rows]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (without(moodle_rows(CLASS), "Question"), "lacks the question text"),
        (without(moodle_rows(CLASS), "Response"), "not the students' responses"),
        (moodle_rows(CLASS, ENGLISH.replace("Response", "Right answer")), "not the students'"),
        (without(moodle_rows(CLASS), "Question 2", "Response 2"), "lacks question 2"),
        (moodle_rows(CLASS, stamp="BCDF"), "another quiz's report: its codes start BCDF"),
        (moodle_rows(CLASS, stamp="none"), "another quiz's report"),
        ([["Email address", "Grade/10.00", "Q. 1 /4.00"], ["a@b.edu", "4", "4"]], "Grades report"),
        ([["id", "1a", "1b"], ["310552", "4", "4"]], "not the quiz's own report"),
        ([["%PDF-1.7"]], "is a PDF"),
    ],
)
def test_a_wrong_moodle_download_is_refused_with_the_steps(moodle, rows, words):
    path = saved(Path("wrong.csv"), rows)
    path.write_bytes(path.read_bytes()[3:])
    message = moodle.refusal("mark", path)
    assert words in message and "Tick 'question text'" in message


@pytest.mark.parametrize("name", ["responses.html", "responses.json"])
def test_a_download_that_broke_off_is_refused(moodle, name):
    path = download(*CLASS, name=name)
    path.write_bytes(path.read_bytes()[:-700])
    assert "Download it again" in moodle.refusal("mark", path)


@pytest.mark.parametrize("name", ["responses.html", "responses.json"])
@pytest.mark.parametrize(
    "above",
    [
        "# Section A, second download\n",
        "// week 3\r\n\r\n",
        "Week 3\n",
        '<?xml version="1.0"?>\n<!-- saved from url=(0020)https://example.edu/ -->',
    ],
)
def test_comments_round_a_download_are_passed_over(moodle, name, above):
    path = download(*CLASS, name=name)
    path.write_bytes(above.encode() + path.read_bytes() + b"\n# the end\n")
    moodle.run("mark", path)
    assert moodle.totals == TOTALS


def test_a_cell_that_holds_markup_does_not_make_its_file_a_page(week):
    week.mark('310552,25/6,,,,"see\n<table>\n[[{"', header="id,1a,1b,2,3,comment")
    assert week.totals == {"310552": "2"}


def test_a_wrong_canvas_download_is_refused_with_the_steps(canvas):
    new = [["Name", "ID", "ItemID", "ItemType", "Ref. K7QM-1-01.", "EarnedPoints"], list("abcdef")]
    for path, words in {
        saved(Path("new.csv"), new): "New Quizzes",
        analysis(Sitting("a"), stamp="BCDF"): "another quiz's",
    }.items():
        message = canvas.refusal("mark", path)
        assert words in message and "choose Student Analysis" in message


ON_CANVAS = [
    Sitting("Zoë", ("4,5", "90"), ("b", "no", "[1, 4)"), (2, 2), "", "13:05", "8841", "004217"),
    Sitting("Sam", ("", "83.33"), ("b", "", ""), (1, 2), "", "11:40", "8879", "311902"),
    Sitting("Zoë", ("1", "1"), ("c", "no", "[5, ∞)"), (1, 1), "", "09:58", "8841", "004217"),
]


@pytest.mark.parametrize("sis", [True, False])
@pytest.mark.parametrize("translated", [True, False])
def test_the_student_analysis_is_marked_and_aimed_at_the_quiz(canvas, sis, translated):
    rows = canvas_rows(ON_CANVAS, sis)
    if translated:
        rows[0] = [title if title[0].isdigit() else f"ሀ{title[::-1]}" for title in rows[0]]
    canvas.run("mark", saved(Path("analysis.csv"), rows))
    assert (canvas.totals, canvas.cases) == ({"004217": "10", "311902": "4"}, [])
    upload = canvas.table("upload-canvas.csv")
    assert list(upload[0])[-1] == "Quiz 1 (50731)"
    assert {row["ID"]: row["Quiz 1 (50731)"] for row in upload[1:]} == {"8841": "10", "8879": "4"}


@pytest.mark.parametrize("roster", [None, "roster_plain.csv"])
def test_canvas_ids_reach_the_upload_and_join_two_kinds_of_download(make_week, roster):
    week = make_quiz(make_week(roster), "canvas")
    week.run("mark", analysis(*ON_CANVAS))
    if not roster:
        week.run("mark", analysis(*ON_CANVAS, sis=False))
    assert week.totals == {"004217": "10", "311902": "4"}
    assert {row["ID"] for row in week.table("upload-canvas.csv")[1:]} == {"8841", "8879"}


def test_a_canvas_id_is_not_taken_for_another_students_number(make_week):
    week = make_quiz(make_week(), "canvas")
    week.run("mark", analysis(Sitting("Ann Lee", canvas_id="310552"), sis=False))
    assert (week.totals, held(week)) == ({}, [("unknown id", "", "")])


@pytest.mark.parametrize(
    ("second", "parts"),
    [
        (CUT, ["2c"]),
        (("b", "a<b", "[2, 5)"), ["2b", "2c"]),
        (("c\\", "yes", "[2, 5)"), ["2a", "2b", "2c"]),
    ],
)
def test_a_damaged_canvas_cell_waits(canvas, second, parts):
    canvas.run("mark", analysis(Sitting("Sam", second=second, canvas_id="8879")))
    assert held(canvas) == [("damaged answer", part, "311902") for part in parts]


def test_an_issued_quiz_is_marked_with_no_case_for_plainly_wrong_answers(command):
    Path("paper.yaml").write_text(
        "questions:\n- template: split-gain\n- {text: Explain., points: 3, scheme: Any.}\n"
    )
    command(
        "worksheet",
        "paper.yaml",
        "--format",
        "canvas",
        "--versions",
        2,
        "--seed",
        1,
        "--out",
        "quiz",
    )
    issued = load_issued(Path("quiz/private/issued.json"))
    gain, passes = issued.papers[1].read()[0].parts
    typed = (gain.answer, "no" if passes.answer == "yes" else "yes")
    sitting = Sitting("Ann", typed, ("Well, it is so",), (2, 1), number="7")
    command("mark", "quiz", analysis(sitting, stamp=issued.quiz.stamp))
    command("mark", "quiz", "--points", saved(Path("points.csv"), [["id", "2"], ["7", "2"]]))
    with Path("quiz/private/marks/gradebook.csv").open(encoding="utf-8") as file:
        [row] = csv.DictReader(file)
    assert row["status"] == "marked"
    assert (row["1a"], row["1b"], row["2"]) == (str(gain.points), "0", "2")


PIECES = st.sampled_from(
    ["4", " ", ",", ";", "\\", "; part 2: ", "; part 3: ", "part 1:", "[2, 5)"]
)
BOXES = st.lists(st.lists(PIECES, max_size=4).map("".join).map(str.strip), min_size=1, max_size=4)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(BOXES)
def test_a_box_is_read_as_typed_or_else_flagged(typed):
    cells = {
        moodle_boxes: "; ".join(f"part {n}: {text}" for n, text in enumerate(typed, 1)).strip(),
        canvas_boxes: ",".join(text.replace(",", "\\,") for text in typed),
    }
    for parted, cell in cells.items():
        boxes = parted(AnswerCell(Code("K7QM", 1, 1), cell), len(typed))
        for at, text in enumerate(typed):
            assert boxes.texts[at] == text or at in boxes.damaged | boxes.doubtful


def test_a_quizs_deadline_is_mentioned_and_left_to_the_platform(week, tmp_path):
    week.run("reprint", "--due", "2026-10-05 09:00")
    make_quiz(week, "moodle")
    report = moodle_file(tmp_path / "r.html", moodle_rows([Sitting("zalvarez")]))
    assert "late attempts count" in week.run("mark", report)
    assert week.totals == {"004217": "10"}


def test_an_address_is_not_taken_for_a_name_whose_column_was_deleted(make_week, tmp_path):
    moodle = make_quiz(make_week(roster=None), "moodle")
    rows = [[row[0], *row[2:]] for row in moodle_rows([Sitting("ann")])]
    moodle.run("mark", moodle_file(tmp_path / "r.csv", rows))
    assert moodle.gradebook["ann@example.edu"]["name"] == "Doe"
