"""Folders and paper files as they were saved. Never edit those to make this pass."""

import csv
import json
import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "stored"


def test_format_2_keeps_units_tolerance_steps_formulas_and_an_extension(command):
    shutil.copytree(STORED / "worksheet-2-kinds", "w/private")
    # ln 4 is 1.386, and the tolerance 0.01. Bo's odds are 23/16, and his row is a day late.
    Path("rows.csv").write_text(
        "Timestamp,id,1a,1b,2a,2b,2c,3a,3b,4a,4b\n"
        '2026-10-05 12:00,101,25 homes,1.38,2α + 94,65 + 4 alpha,14.5,c,d,14,"(18, 53]"\n'
        '2026-10-06 12:00,102,39,23/16,,,,,,,"[20, 49)"\n',
        encoding="utf-8",
    )
    command("mark", "w", "rows.csv", "--due", "2026-10-05 17:00")
    with Path("w/private/marks/gradebook.csv").open(encoding="utf-8") as file:
        assert [row["total"] for row in csv.DictReader(file)] == ["9", "1.5"]
    assert "That is the odds" in Path("w/private/marks/feedback/102-feedback.md").read_text("utf-8")


def test_format_2_keeps_pictures_and_partitions(command):
    shutil.copytree(STORED / "worksheet-2-kinds", "w/private")
    command("reprint", "w")
    paper = Path("w/handout/101.md").read_text(encoding="utf-8")
    assert "![A plan of the street](data:image/png;base64," in paper
    assert "│     B     │  A  │" in paper


def test_a_paper_file_still_sets_its_exam(command):
    command(
        "worksheet", STORED / "templates-1-steps" / "paper.yaml", "--out", "w", "--format", "md"
    )
    issued = json.loads(Path("w/private/issued.json").read_bytes())
    parts = [part for question in issued["papers"][0]["questions"] for part in question["parts"]]
    assert [part["points"] for part in parts] == [1, 3, 5]


def test_a_format_1_folder_becomes_format_2_when_it_gains_a_paper(command):
    shutil.copytree(STORED / "worksheet-1-canvas", "w/private")
    before = json.loads(Path("w/private/issued.json").read_bytes())
    Path("late.csv").write_text("id,name\n999,Late\n", encoding="utf-8")
    command("worksheet", "--out", "w", "--roster", "late.csv", "--add")
    after = json.loads(Path("w/private/issued.json").read_bytes())
    assert (before["format"], after["format"]) == (1, 2)
    assert after["papers"][:-1] == before["papers"]


def released_papers(old="", new=""):
    text = (STORED / "worksheet-1-roster" / "issued.json").read_text(encoding="utf-8")
    assert old in text
    Path("w/private").mkdir(parents=True)
    Path("w/private/issued.json").write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(("number", "labels"), [(1, "1a, 1b"), (2, "2"), (3, "3")])
def test_a_rekey_confirms_the_keys_of_templates_that_were_reworded(command, number, labels):
    released_papers()
    assert f"same keys for {labels} on every paper" in command("rekey", "w", number)
    assert not Path("w/private/decisions.json").exists()


def test_a_rekey_still_corrects_a_wrong_key_of_a_reworded_template(command):
    released_papers('"answer":"64"', '"answer":"65"')
    assert "1 key changed" in command("rekey", "w", 1)


def test_a_rekey_leaves_a_key_alone_where_the_template_now_asks_with_other_numbers(command):
    released_papers('"answer":"64"', '"answer":"65"')
    path = Path("w/private/issued.json")
    path.write_bytes(path.read_bytes().replace(b'"ask":"', b'"ask":"Add 1. '))
    said = command("rekey", "w", 1)
    assert "same keys for 1b on" in said and "something else in 1a" in said


def test_a_late_students_new_wording_is_pointed_out(command):
    released_papers()
    Path("late.csv").write_text("id\n7\n", encoding="utf-8")
    said = command("worksheet", "--out", "w", "--roster", "late.csv", "--add")
    assert "worded differently" in said and "question 1, 2, 3" in said
    command("worksheet", "--out", "new", "--roster", "late.csv", "--count", 3, "--format", "md")
    Path("late.csv").write_text("id\n8\n", encoding="utf-8")
    assert "worded" not in command("worksheet", "--out", "new", "--roster", "late.csv", "--add")
