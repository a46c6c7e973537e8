import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "stored"
TIMED = "Timestamp,id,1a,1b,2,3"


def test_the_list_shows_each_file_its_options_and_what_it_replaced(week):
    rows = "2026-10-05 9:00,004217,,,b,", "2026-10-05 9:01,310552,,,b,"
    week.mark(*rows, header=TIMED, options=["--due", "2026-10-05 17:00"])
    path = week.file(rows[0], rows[1].replace("b", "a"), header=TIMED, name="fixed.csv")
    for _ in range(2):
        week.run("mark", path, "--id-column", "id")
    assert (week.folder.responses / "2-fixed.csv").read_bytes() == path.read_bytes()
    assert [line.strip() for line in week.run("responses").splitlines()[1:-1]] == [
        "1-answers.csv: 2 rows, 0 counting",
        "2-fixed.csv: 2 rows, 2 counting",
        "repeats 1 row of 1-answers.csv",
        "corrects 1 row of 1-answers.csv",
        "given with --id-column id",
        "Remembered: --due '2026-10-05 17:00:00'",
    ]


@pytest.mark.parametrize("how", ["2", "2-wrong.csv", "wrong.csv", "by hand"])
def test_taking_a_file_out_brings_back_what_it_replaced(week, how):
    week.mark("004217,,,b,")
    week.mark("004217,25/6,,,", "310552,,,b,", name="wrong.csv")
    if how == "by hand":
        (week.folder.responses / "2-wrong.csv").unlink()
        week.run("undo")
    else:
        week.run("responses", "--remove", how)
        assert (week.folder.taken_out / "2-wrong.csv").exists()
    assert week.totals == {"004217": "1"}
    assert not week.folder.feedback("310552", "md").exists()


def test_an_unclear_name_takes_nothing_out(week):
    week.mark("004217,,,b,")
    week.mark("310552,25/6,,,")
    assert "1-answers.csv, 2-answers.csv" in week.refusal("responses", "--remove", "answers.csv")
    assert "No kept file" in week.refusal("responses", "--remove", "3")


def test_a_kept_file_can_be_edited_and_a_broken_one_taken_out(week):
    week.mark("004217,,,b,")
    copy = week.folder.responses / "1-answers.csv"
    copy.write_text("id,1a,1b,2,3\n310552,,,b,\n", encoding="utf-8")
    week.run("mark", copy)
    assert (week.totals, list(week.folder.responses.iterdir())) == ({"310552": "1"}, [copy])
    copy.write_text("id,1a\n", encoding="utf-8")
    assert "--remove 1-answers.csv" in week.refusal("mark", "--again")
    week.run("responses", "--remove", "1")
    assert week.totals == {}


def test_the_marks_survive_the_loss_of_the_list(week):
    for number in range(11):
        week.mark(f"004217,{number},,{'ab'[number == 10]},", name=f"{number}.csv")
    week.folder.ledger.unlink()
    week.run("mark", "--again")
    assert week.totals == {"004217": "1"}


def test_reading_options_stay_with_their_own_file(week):
    header = f"{TIMED},4. Comments"
    options = ["--ignore-column", "4. Comments", "--dates", "day-first", "--due", "2026-10-06"]
    week.mark("5/10/2026 9:00,004217,,,b,,Fine", header=header, options=options)
    week.mark(
        "10/5/2026 9:00,310552,25/6,,,",
        header=TIMED,
        name="us.csv",
        options=["--dates", "month-first"],
    )
    week.run("mark", "--due", "2026-10-04")
    assert week.totals == {}
    week.run("mark", "--due", "2026-10-05")
    assert week.totals == {"004217": "1", "310552": "2"}


def test_a_file_is_read_again_in_the_encoding_that_it_was_given_with(make_week):
    week = make_week(roster=None)
    path = week.file()
    path.write_bytes("id,name,1a,1b,2,3\n7,Łukasz Wałęsa,,,b,\n".encode("cp1250"))
    week.run("mark", path, "--encoding", "cp1250")
    week.run("void", "3")
    assert week.gradebook["7"]["name"] == "Łukasz Wałęsa"


def test_a_folder_stored_in_format_2_still_opens(week):
    shutil.copytree(STORED / "worksheet-2", week.folder.private, dirs_exist_ok=True)
    shutil.copy(STORED / "worksheet-1-roster" / "issued.json", week.folder.issued)
    week.run("mark", "--again")
    assert week.totals == {
        "004217": "4",
        "310552": "4",
        "310678": "3",
        "311045": "3",
        "311902": "4",
    }


def test_an_open_case_from_format_1_holds_up_no_mark_that_was_given(week):
    shutil.copytree(STORED / "worksheet-1-roster", week.folder.private, dirs_exist_ok=True)
    week.folder.decisions.unlink()
    ledger = week.folder.ledger  # Dara has a row, and the unknown id is close to hers
    ledger.write_bytes(ledger.read_bytes().replace(b'"311902"', b'"310678"'))
    week.run("mark", "--again")
    assert week.gradebook["310678"]["status"] == "marked"


def test_a_format_1_folder_keeps_its_zeros_until_their_file_is_marked_again(week):
    shutil.copytree(STORED / "worksheet-1-roster", week.folder.private, dirs_exist_ok=True)
    for _ in range(2):
        week.run("mark", "--again")
        assert week.totals == {
            "004217": "4",
            "310552": "4",
            "310678": "3",
            "311045": "1",
            "311902": "4",
            "312330": "0",
        }
        assert [case["case"] for case in week.cases] == ["2"]
    week.mark("312330,,,,")
    assert week.gradebook["312330"]["status"] == "no response"


def test_stored_papers_keep_the_points_of_a_canvas_column(week):
    shutil.copy(STORED / "worksheet-1-canvas" / "issued.json", week.folder.issued)
    options = ["--gradebook", "canvas", "--assignment", "Quiz 1"]
    week.mark("004217,yes", header="id,1", options=options)
    assert [row["Quiz 1 (50731)"] for row in week.table("upload-canvas.csv")] == ["10", "10"]
