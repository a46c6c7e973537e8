"""Rows whose name or answers point away from the id or paper that they give."""

import random
import runpy
from pathlib import Path

import pytest

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import load_issued, slots
from quizgen.classroom.owners.answer_index import AnswerIndex
from quizgen.classroom.papers import issuing
from tests.classroom.conftest import Week

ZOE, LI, DARA, SAM = "004217", "310552", "310678", "311045"
NAMED = "Timestamp,Name,Student ID,1a,1b,2,3"
PLAIN = "Timestamp,Student ID,1a,1b,2,3"
ROSTER = """id,name,email
004217,Zoë Álvarez,zalvarez@example.edu
310552,李明轩,mli@example.edu
310678,Dara O'Neill,doneill@example.edu
311045,Sam Patel,spatel@example.edu
311902,Amara Okafor,aokafor@example.edu
312330,Jürgen Weiß,jweiss@example.edu
"""
# As the solutions give them. Sam's 32 is a named mistake on his paper.
RIGHT = {ZOE: "64,yes,no,26", LI: "70,yes,no,25", DARA: "96,yes,no,34", SAM: "30,yes,yes,24"}
SAMS_WRONG = "32,yes,no,17"
NINE, TEN, ELEVEN = (f"2026-10-05 {hour:02}:00" for hour in (9, 10, 11))


class PersonalWeek(Week):
    def __init__(self, root, command, *options):
        self.folder, self._command = Folder(root), command
        command("worksheet", "--out", root, "--seed", "2026", "--format", "md", *options)

    def status(self, id):
        return self.gradebook[id]["status"]


@pytest.fixture
def week(tmp_path, command, monkeypatch):
    # The answers above are those of free draws.
    monkeypatch.setattr(issuing, "of_equal_work", lambda places, seed: places)
    (tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    templates = (f"--template={name}" for name in ("split-gain", "leaf-size", "subtree-wins"))
    return PersonalWeek(tmp_path / "w", command, "--roster", "roster.csv", *templates)


def sam_under_zoes_id(week, *more, options=()):
    rows = f"{NINE},{ZOE},{RIGHT[ZOE]}", f"{TEN},{ZOE},{RIGHT[SAM]}"
    return week.mark(*rows, *more, header=PLAIN, options=options)


def test_a_row_with_another_students_name_waits_until_the_file_is_corrected(week):
    zoe = f"{NINE},Zoë Álvarez,{ZOE},{RIGHT[ZOE]}"
    week.mark(zoe, f'{TEN},"PATEL, sam",{ZOE},{SAMS_WRONG}', header=NAMED)
    [case] = week.cases
    assert case["problem"] == "id and name disagree" and case["students"] == f"{SAM}; {ZOE}"
    assert week.totals == {ZOE: "4"} and week.status(ZOE) == week.status(SAM) == "review pending"
    week.mark(zoe, f"{TEN},Sam Patel,{SAM},{SAMS_WRONG}", header=NAMED)
    assert week.totals == {ZOE: "4", SAM: "1"} and not week.cases


@pytest.mark.parametrize("name", ["zoe alvarez", "Sam", "Zed", "Zoë María Álvarez", ""])
def test_a_name_that_is_nobody_elses_raises_no_case(week, name):
    week.mark(f"{NINE},{name},{ZOE},{RIGHT[ZOE]}", header=NAMED)
    assert not week.cases


def test_wrong_answers_from_another_paper_do_not_displace_right_ones(week):
    week.mark(f"{TEN},{ZOE},{SAMS_WRONG}", f"{NINE},{ZOE},{RIGHT[ZOE]}", header=PLAIN)
    [case] = week.cases
    assert case["students"].startswith(SAM) and week.totals == {ZOE: "4"}


def test_a_student_may_improve_on_a_wrong_row(week):
    week.mark(f"{NINE},{ZOE},{SAMS_WRONG}", f"{TEN},{ZOE},{RIGHT[ZOE]}", header=PLAIN)
    assert week.totals == {ZOE: "4"} and not week.cases


def test_a_row_that_fits_a_classmates_paper_says_whose_and_holds_both_marks(week):
    said = sam_under_zoes_id(week, f"{NINE},{LI},{RIGHT[LI]}", options=["--gradebook", "moodle"])
    assert f"fit the paper of {SAM} (Sam Patel)" in said and "2 of the 2 numbers" in said
    assert [case["students"] for case in week.cases] == [f"{SAM}; {ZOE}"]
    assert week.totals[ZOE] == "4" and len(week.table("upload-moodle.csv")) == 1


@pytest.mark.parametrize(
    ("choice", "totals"),
    [
        (["--student", SAM], {ZOE: "4", SAM: "4"}),
        (["--student", ZOE], {ZOE: "1"}),
        (["--ignore"], {ZOE: "4"}),
    ],
)
def test_a_decision_covers_the_stray_row_alone(week, choice, totals):
    sam_under_zoes_id(week)
    week.run("settle", 1, *choice)
    assert week.totals == totals and not week.cases
    sam_under_zoes_id(week, f"{ELEVEN},{ZOE},64,yes,no,52")
    assert week.totals == {**totals, ZOE: "3"} and not week.cases
    week.run("undo", 1)
    assert len(week.cases) == 1


def test_a_student_who_was_handed_a_classmates_paper_is_marked_on_it(week):
    week.mark(f"{NINE},{ZOE},{RIGHT[SAM]}", header=PLAIN)
    week.run("settle", stdin=f"paper {SAM}\n")
    assert week.totals == {ZOE: "4"} and not week.cases and week.status(SAM) == "no response"


def test_that_paper_still_holds_when_one_of_their_answers_is_corrected(week):
    week.mark(f"{ZOE},{RIGHT[SAM]}")
    week.run("settle", 1, "--paper", SAM)
    week.mark(f"{ZOE},30,yes,yes,1")
    assert week.totals == {ZOE: "3"} and not week.cases


def test_their_next_row_waits_if_it_leans_to_that_paper_at_all(week):
    week.mark(f"{NINE},{ZOE},{RIGHT[SAM]}", header=PLAIN)
    week.run("settle", 1, "--paper", SAM)
    week.mark(f"{TEN},{ZOE},30,yes,yes,1", header=PLAIN)
    week.run("settle", 2, "--paper", SAM)
    assert week.totals == {ZOE: "3"}
    week.mark(f"{ELEVEN},{ZOE},{RIGHT[ZOE]}", header=PLAIN)
    assert week.totals == {ZOE: "4"} and not week.cases


def test_two_stray_rows_under_one_id_are_two_cases(week):
    sam_under_zoes_id(week, f"{ELEVEN},{ZOE},{RIGHT[DARA]}")
    week.run("settle", 2, "--student", DARA)
    week.run("settle", 1, "--student", SAM)
    assert week.totals == {ZOE: "4", DARA: "4", SAM: "4"}


@pytest.mark.parametrize(
    ("name", "id", "answers"),
    [
        ("", "310687", ",,no,"),
        ("", "810673", ",,no,"),
        ("", "31068", ",,no,"),
        ("dara oneill", "7", ",,no,"),
        ("", "7", RIGHT[DARA]),
        ("", "", RIGHT[DARA]),
    ],
)
def test_an_unknown_ids_likeliest_owner_comes_first(week, name, id, answers):
    week.mark(f"{NINE},{name},{id},{answers}", f"{TEN},,{LI},{RIGHT[LI]}", header=NAMED)
    assert week.cases[0]["to_settle"].endswith(f" 1 --student {DARA} or --ignore")


def test_a_resubmission_under_a_mistyped_id_holds_its_likely_owners_upload(week):
    rows = f"{NINE},{DARA},28,yes,no,17", f"{TEN},310687,{RIGHT[DARA]}", f"{TEN},{LI},{RIGHT[LI]}"
    week.mark(*rows, header=PLAIN, options=["--gradebook", "moodle"])
    assert week.status(DARA) == "review pending" and len(week.table("upload-moodle.csv")) == 1


def test_a_stranger_is_taken_for_nobody(week):
    week.mark(f"{NINE},999999,1000,yes,no,2000", header=PLAIN)
    assert week.cases[0]["students"] == ""


@pytest.mark.parametrize(("paper", "total"), [("3", "4"), ("1", "0")])
def test_a_wrong_paper_number_is_a_case(tmp_path, command, paper, total):
    templates = (f"--template={name}" for name in ("node-error", "gain-from-means", "subtree-wins"))
    week = PersonalWeek(tmp_path / "w", command, "--versions", "4", *templates)
    third = load_issued(week.folder.issued).papers[2].read()
    keys = ",".join(slot.part.answer for slot in slots(third))
    week.mark(f"ann,1,{keys}", f"bob,3,{keys}", header="id,paper,1a,1b,2,3")
    assert week.cases[0]["to_settle"].endswith("--paper 3 or --paper 1 or --ignore")
    assert week.totals == {"bob": "4"}
    week.run("settle", 1, "--paper", paper)
    assert week.totals == {"ann": total, "bob": "4"} and not week.cases


@pytest.fixture
def simulation():
    return runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "signatures.py"))


def test_error_rates_in_simulated_classes(simulation):
    pool, other = (simulation["Pool"](simulation["SHEETS"][s], 300) for s in ("gains", "mixed"))
    counts = simulation["simulate"](pool, other, 10, 100)
    counts += simulation["simulate"](pool, other, 300, 4)
    share = simulation["share"]
    assert share(counts, "honest") < 1 / 500
    assert share(counts, "wrong id") > 0.9
    assert share(counts, "same templates") > 0.9 and share(counts, "other templates") > 0.9
    assert share(counts, "weak 0.15") < 0.02


def test_the_index_finds_the_papers_that_trying_each_one_finds(simulation):
    pool, rng = simulation["Pool"](simulation["SHEETS"]["mixed"], 60), random.Random(0)
    signatures = pool.signatures(pool.ids)
    for id in pool.ids:
        row, least = pool.row(rng, id, 0.5), rng.uniform(0, 6)
        fits = {paper: signatures.fit(row, paper) for paper in pool.ids}
        expected = {paper: fit for paper, fit in fits.items() if fit >= least}
        assert signatures.fits(row, least) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("typed", "matches"),
    [
        ("25/6", 1),
        ("4.17", 1),
        ("4.1667", 1),
        ("4.16", 1),
        ("4.2", 1),
        ("t = 50/12", 1),
        ("0.75", 1),
        ("4.3", 0),
        ("1", 0),
    ],
)
def test_rounded_answers_and_named_mistakes_match(make_week, typed, matches):
    index = AnswerIndex(load_issued(make_week().folder.issued).papers)
    assert sum(each.include(ZOE) for each in index.look_up({"1a": typed}, ["1a"])) == matches


@pytest.mark.parametrize("sheet", ["counts", "unseen"])
def test_a_second_row_and_an_absent_owner_make_up_for_small_counts(simulation, sheet):
    pool = simulation["Pool"](simulation["SHEETS"][sheet], 300)
    counts = simulation["simulate"](pool, pool, 50, 120)
    assert simulation["share"](counts, "wrong id") > 0.9
    assert simulation["share"](counts, "honest") < 1 / 500
