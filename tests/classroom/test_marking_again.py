"""A second file: what it repeats, corrects or adds."""

import shutil
from pathlib import Path

import pytest

from quizgen.classroom.folder import Folder

STORED = Path(__file__).parents[1] / "stored"
FILES = Path(__file__).parent / "samples" / "marking_again"
TIMED = "Timestamp,id,1a,1b,2,3"
TWO, ONE, FOUR = "25/6,,,", ",,b,", ",,,-0.5"  # answers worth that many points
ZOE, MING, DARA, SAM = "004217", "310552", "310678", "311045"


def at(clock, id, answers):
    return f"2026-10-05 {clock},{id},{answers}"


@pytest.fixture
def real(week):
    """The papers that the sample files answer."""
    shutil.copy(STORED / "worksheet-1-roster" / "issued.json", week.folder.issued)
    return week


def mark_as(week, sample, name="answers.csv"):
    return week.run("mark", shutil.copy(FILES / sample, week.folder.root.parent / name))


def add(week, command, sample):
    command("worksheet", "--out", week.folder.root, "--roster", FILES / sample, "--add")


def test_a_row_under_a_classmates_id_moves_when_the_file_is_corrected(real):
    real.run("mark", FILES / "other-name.csv")
    real.run("mark", FILES / "other-name-fixed.csv")
    assert (set(real.totals), real.totals[ZOE], real.cases) == ({ZOE, SAM}, "4", [])


def test_leaving_a_row_out_does_not_leave_out_a_newcomer_with_that_id(real, command):
    real.run("mark", FILES / "first.csv")
    real.run("settle", 1, "--ignore")
    add(real, command, "late2.csv")
    assert real.gradebook["313000"]["status"] == "no response"
    real.run("mark", FILES / "second.csv")
    outcomes = {row["file"]: row["outcome"] for row in real.table("rows.csv")}
    assert outcomes == {"first.csv": "left out", "second.csv": "counts"}


@pytest.mark.parametrize("decided_in", ["format 1", "format 2"])
def test_giving_a_row_to_a_student_does_not_give_them_a_newcomers(real, command, decided_in):
    if decided_in == "format 1":
        shutil.copytree(STORED / "worksheet-1-roster", real.folder.private, dirs_exist_ok=True)
    else:
        real.run("mark", FILES / "responses.csv")
        real.run("settle", 1, "--student", DARA)
    add(real, command, "late.csv")
    before = real.gradebook[DARA]
    real.run("mark", FILES / "r2.csv")
    assert real.gradebook[DARA] == before
    rows = [row for row in real.table("rows.csv") if row["typed_id"] == "310687"]
    assert [(row["student"], row["outcome"]) for row in rows] == [
        (DARA, "counts"),
        ("310687", "counts"),
    ]


def test_an_unused_line_of_the_answer_sheet_is_no_response(real):
    for sample in ("sheet-before.csv", "sheet-after.csv"):
        mark_as(real, sample)
        assert real.totals == {ZOE: "4"}


@pytest.mark.parametrize("second_name", ["answers.csv", "fixed.csv"])
def test_answers_typed_on_the_wrong_line_move_even_if_the_folder_has(real, second_name):
    real.run("mark", shutil.copy(FILES / "wrongrow-before.csv", real.folder.root / "answers.csv"))
    real.folder = Folder(real.folder.root.rename(real.folder.root.with_name("moved")))
    mark_as(real, "wrongrow-after.csv", second_name)
    assert real.totals == {ZOE: "4"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([f"{ZOE},{FOUR}", f"{MING},{TWO}"], [f"{DARA},{FOUR}", f"{SAM},{TWO}"]),
        (
            [f"{ZOE},{FOUR}", f"{MING},{TWO}", f"{DARA},,,,", f"{SAM},,,,"],
            [f"{ZOE},,,,", f"{MING},,,,", f"{DARA},{FOUR}", f"{SAM},50/12,,,"],
        ),
        (
            [at("9:00:07", ZOE, FOUR), at("9:01:00", MING, TWO)],
            [at("9:00:07", DARA, FOUR), at("9:02:00", SAM, TWO)],
        ),
    ],
)
def test_two_sections_under_one_name_both_count_though_their_answers_match(week, first, second):
    header = {"header": TIMED} if first[0].startswith("2026") else {}
    for rows in (first, second, first):
        week.mark(*rows, **header)
    assert week.totals == {ZOE: "4", MING: "2", DARA: "4", SAM: "2"}


def test_correcting_one_sections_file_leaves_the_others_rows(week):
    week.mark(at("9:00:07", "999", TWO), header=TIMED)
    week.mark(at("9:30:00", ZOE, FOUR), header=TIMED)
    week.mark(at("9:00:07", ZOE, TWO), header=TIMED)
    assert (week.totals, week.cases) == ({ZOE: "4"}, [])


def test_a_sheet_that_goes_back_to_an_older_state_leaves_no_row_behind(week):
    for ming in (TWO, FOUR, TWO):
        week.mark(f"{MING},{ming}")
    week.mark(f"{MING},{TWO}", f"{ZOE},{ONE}")
    week.mark(f"{MING},,,,", f"{ZOE},{ONE}")
    assert week.totals == {ZOE: "1"}


def test_late_answers_are_accepted_one_student_at_a_time_from_one_file(week):
    rows = at("18:00", ZOE, FOUR), at("18:01", MING, FOUR)
    week.mark(*rows, header=TIMED, name="form.csv", options=["--due", "2026-10-05 17:00"])
    for id in (ZOE, MING):
        week.mark(f"{id},{FOUR}", name="late.csv")
    week.mark(*rows, header=TIMED, name="form.csv")
    assert week.totals == {ZOE: "4", MING: "4"}


@pytest.mark.parametrize(
    ("before", "after", "name", "totals"),
    [
        # a later row is deleted
        ([at("9:00", MING, TWO), at("9:30", MING, ONE)], [at("9:00", MING, TWO)], "a", {MING: "2"}),
        # a time is put right
        ([at("23:00", MING, TWO)], [at("11:00", MING, TWO)], "a", {MING: "2"}),
        # an answer is put right, in a copy that has lost its seconds
        ([at("9:00:30", MING, ONE)], [at("9:00", MING, TWO)], "b", {MING: "2"}),
        # two ids are swapped back
        (
            [at("9:00", MING, ONE), at("9:01", DARA, TWO)],
            [at("9:00", DARA, ONE), at("9:01", MING, TWO)],
            "b",
            {MING: "2", DARA: "1"},
        ),
        # an older download comes second
        ([at("9:00", MING, TWO), at("9:30", MING, ONE)], [at("9:00", MING, TWO)], "b", {MING: "1"}),
        # a line is emptied
        ([f",{MING},{TWO}"], [f",{MING},,,,"], "a", {}),
    ],
)
def test_a_plain_correction_needs_no_question(week, before, after, name, totals):
    other = at("8:00", ZOE, FOUR)
    week.mark(other, *before, header=TIMED, name="a", options=["--due", "2026-10-05 17:00"])
    week.mark(other, *after, header=TIMED, name=name)
    assert week.totals == {ZOE: "4", **totals}


@pytest.mark.parametrize("option", ["--corrects", "--adds"])
@pytest.mark.parametrize(
    ("before", "after", "corrected", "added"),
    [
        # on a shared paper, the same answers with no time
        (
            [f",{ZOE},{ONE}", f",{MING},{TWO}"],
            [f",{ZOE},{ONE}", f",{DARA},{TWO}"],
            {ZOE: "1", DARA: "2"},
            {ZOE: "1", MING: "2", DARA: "2"},
        ),
        # the id and an answer both change
        (
            [at("8:00", ZOE, ONE), at("9:00", MING, TWO)],
            [at("8:00", ZOE, ONE), at("9:00", DARA, FOUR)],
            {ZOE: "1", DARA: "4"},
            {ZOE: "1", MING: "2", DARA: "4"},
        ),
        # an earlier time and other answers
        ([at("9:00", MING, TWO)], [at("8:00", MING, FOUR)], {MING: "4"}, {MING: "2"}),
    ],
)
def test_an_unclear_file_stops_and_an_option_decides(week, before, after, corrected, added, option):
    week.mark(*before, header=TIMED)
    path = week.file(*after, header=TIMED)
    question = week.refusal("mark", path)
    assert all(word in question for word in ("1-answers.csv row", "--corrects", "--adds"))
    week.run("mark", path, option)
    week.run("mark", path)
    assert week.totals == (corrected if option == "--corrects" else added)


def test_a_time_that_could_not_be_read_is_put_right_under_any_name(week):
    week.mark(f"teatime,{MING},{TWO}", header=TIMED)
    week.mark(at("9:00", MING, TWO), header=TIMED, name="b.csv", options=["--due", "2026-10-05"])
    assert week.totals == {MING: "2"}


def test_an_unclear_file_that_changes_no_mark_is_not_questioned(week):
    week.mark(at("9:00", MING, TWO), header=TIMED)
    week.mark(at("8:00", MING, "50/12,,,"), header=TIMED)
    assert week.totals == {MING: "2"}


def test_a_second_download_does_not_quietly_undo_a_correction(week):
    rows = at("8:00", ZOE, ONE), at("9:00", MING, TWO)
    week.mark(*rows, header=TIMED, name="form.csv")
    week.mark(rows[0], at("9:00", DARA, TWO), header=TIMED, name="fixed.csv")
    path = week.file(*rows, at("10:00", SAM, FOUR), header=TIMED, name="form.csv")
    assert "before 2-fixed.csv corrected it" in week.refusal("mark", path)
    week.run("mark", path, "--adds")
    assert week.totals == {ZOE: "1", DARA: "2", SAM: "4"}


def test_a_lone_row_that_returns_under_another_id_is_pointed_out(week):
    week.mark(f"{ZOE},{FOUR}")
    assert f"still count: {ZOE}" in week.mark(f"{MING},{FOUR}")


def test_a_deleted_row_still_counts_and_the_note_says_how_to_drop_it(week):
    week.mark(f"{ZOE},{FOUR}", f"{MING},{TWO}")
    said = week.mark(f"{ZOE},{FOUR}")
    assert f"still count: {MING}" in said and week.totals == {ZOE: "4", MING: "2"}
    assert "--remove 1-answers.csv" in said
    week.run("responses", "--remove", "1-answers.csv")
    assert week.totals == {ZOE: "4"}


@pytest.mark.parametrize("time", ["2026-10-05 09:00", ""])
def test_a_settled_row_stays_settled_when_an_answer_is_corrected(week, time):
    week.mark(f"{time},999,25/6,,b,7", header=TIMED)
    week.run("settle", 1, "--student", DARA)
    week.mark(f"{time},999,25/6,,b,-0.5", header=TIMED)
    assert (week.totals, week.cases) == ({DARA: "7"}, [])
    week.run("undo", 1)
    assert (week.totals, len(week.cases)) == ({}, 1)


@pytest.mark.parametrize(("option", "totals"), [("--adds", {DARA: "3"}), ("--corrects", {})])
def test_other_answers_under_a_settled_id_do_not_quietly_replace_the_row(week, option, totals):
    week.mark("999,25/6,,b,7")
    week.run("settle", 1, "--student", DARA)
    path = week.file("999,3,,b,-0.5")
    assert f"counted for {DARA}" in week.refusal("mark", path)
    week.run("mark", path, option)
    assert (week.totals, len(week.cases)) == (totals, 1)


def test_a_few_rows_of_bare_scores_are_refused(week):
    path = week.file(f"{ZOE},2,3,1,4", f"{MING},0,1.5,,4")
    assert "seems to hold scores" in week.refusal("mark", path)
    week.run("mark", path, "--force")
    assert set(week.totals) == {ZOE, MING}


def test_points_that_stay_behind_with_a_corrected_id_are_pointed_out(make_week):
    week = make_week(roster=None)
    week.mark(at("9:00:07", "bbo", TWO), header=TIMED)
    week.run("override", "bbo", "3", "1")
    said = week.mark(at("9:00:07", "bob", TWO), header=TIMED)
    assert "Decision 1, on 3, was about bbo" in said and week.totals == {"bob": "2"}


def test_marking_again_lists_the_totals_that_changed(real):
    real.run("mark", FILES / "other-name-fixed.csv")
    assert "Totals changed" not in str(real.run("mark", "--again"))
    gradebook = real.folder.marks / "gradebook.csv"
    gradebook.write_text(f"id,total\n{ZOE},2.5\n", encoding="utf-8")  # as older rules left it
    assert f"Totals changed: {ZOE} from 2.5 to 4." in str(real.run("mark", "--again"))


ALL_RIGHT = "25/6,250/3,b,-0.5"


@pytest.mark.parametrize("name", ["answers.csv", "fix.csv"])
@pytest.mark.parametrize(("option", "owners"), [("--corrects", {SAM}), ("--adds", {SAM, MING})])
def test_a_lone_row_with_one_classmates_wrong_answers_is_asked_about(week, name, option, owners):
    week.mark(f"{ZOE},{FOUR}", f"{MING},{TWO}")
    fix = week.file(f"{SAM},{TWO}", name=name)
    assert "--corrects" in week.refusal("mark", fix)
    week.run("mark", fix, option)
    assert week.totals == {ZOE: "4"} | dict.fromkeys(owners, "2")


def test_a_lone_row_that_would_free_a_classmates_own_row_is_asked_about(week):
    week.mark(f"{DARA},{ALL_RIGHT}", f"{MING},{TWO}", f"{MING},{ALL_RIGHT}")
    fix = week.file(f"{SAM},{ALL_RIGHT}", name="fix.csv")
    assert "--corrects" in week.refusal("mark", fix)
    week.run("mark", fix, "--corrects")
    assert week.totals == {DARA: "10", MING: "2", SAM: "10"}


def test_a_lone_row_that_is_all_right_counts_with_a_note_and_can_correct(week):
    week.mark(f"{ZOE},{FOUR}", f"{MING},{ALL_RIGHT}")
    assert f"both {SAM} and {MING}" in week.mark(f"{SAM},{ALL_RIGHT}", name="fix.csv")
    assert week.totals == {ZOE: "4", MING: "10", SAM: "10"}
    week.mark(f"{SAM},{ALL_RIGHT}", name="fix.csv", options=["--corrects"])
    assert week.totals == {ZOE: "4", SAM: "10"}


def test_a_lone_row_with_answers_that_several_gave_is_a_late_students(week):
    week.mark(f"{ZOE},{TWO}", f"{MING},{TWO}")
    week.mark(f"{SAM},{TWO}", name="late.csv")
    assert week.totals == {ZOE: "2", MING: "2", SAM: "2"}
