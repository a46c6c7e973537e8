"""Keys stay private, and people's text stays text."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from quizgen.errors import QuizgenError
from quizgen.files import replacing

QUICK = ("--out", "w", "--template", "leaf-size", "--format", "md")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]|_x00[01].?_")
KILLED = """
import os, sys
from pathlib import Path
from quizgen.files import replacing
os.fsync = lambda _: os._exit(9)
with replacing(Path("keys.xml")) as file:
    file.write(b"keys" * 9999)
    if sys.argv[1] == "writing":
        os._exit(9)
"""


def addresses(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return {row["id"]: row["email"] for row in csv.DictReader(file) if row["email"]}


@pytest.mark.parametrize(
    ("options", "is_said"),
    [
        (("--seed", 1, "--versions", 2), True),
        (("--seed", 1, "--roster", "roster.csv"), True),
        (("--roster", "roster.csv"), False),
        (("--seed", 1), False),
    ],
)
def test_a_chosen_seed_is_said_to_expose_a_class(command, options, is_said):
    Path("roster.csv").write_text("id\n1\n2\n", encoding="utf-8")
    assert ("classmate's keys" in command("worksheet", *QUICK, *options)) == is_said


def test_control_characters_reach_no_table_and_no_terminal(command, samples):
    nasty = "\x1b]0;x\x07\x9b2J\u202e\x08"
    Path("roster.csv").write_text(
        f"id,name,Section\n004217,A{nasty},B{nasty}\n2,\x07=1+1,", encoding="utf-8"
    )
    Path("odd.csv").write_text(
        f"id,name,1a,1b,2,3\n9{nasty},{nasty}C,1,no,no,1\n2,,\x07=1+x,{nasty}x,no,1", "utf-8"
    )
    more = ("--template", "split-gain", "--template", "leaf-size", "--template", "subtree-wins")
    options = ("--format", "md", "--roster", "roster.csv", "--title", f"T{nasty}")
    said = command("worksheet", "--out", "w", *more, *options)
    said += command("mark", "w", samples / "escape.csv", "odd.csv", "--gradebook", "canvas")
    said += command("override", "w", "2", "1a", "0", "--note", nasty + "x")
    said += command("undo", "w")
    texts = [path.read_text(encoding="utf-8") for path in Path("w/private/marks").glob("*.csv")]
    for path in Path("w").rglob("*.xlsx"):
        texts += [str(cell) for row in openpyxl.load_workbook(path).active.values for cell in row]
    assert "Red" in Path("w/private/marks/review.csv").read_text(encoding="utf-8")
    assert [text for text in [said, *texts] if CONTROL.search(text) or ",=1+" in text] == []


def test_an_error_shows_no_control_characters(run_quizgen):
    said = run_quizgen("worksheet", "--out", "w", "--roster", "\x1b[2Jgone.csv", status=1).stderr
    assert "gone.csv" in said
    assert not CONTROL.search(said)


@pytest.mark.parametrize(("moment", "left"), [("writing", 0), ("finishing", 1)])
def test_a_killed_write_leaves_nothing_for_good(tmp_path, moment, left):
    assert subprocess.run([sys.executable, "-c", KILLED, moment], cwd=tmp_path).returncode == 9
    assert len(list(tmp_path.iterdir())) == left
    with replacing(tmp_path / "keys.xml") as file:
        file.write(b"whole")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"keys.xml": b"whole"}


def test_another_files_draft_is_cleared_only_once_it_is_old(tmp_path):
    old, recent = tmp_path / ".a.xml.0123abcd.unfinished", tmp_path / ".b.xml.0123abcd.unfinished"
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    with replacing(tmp_path / "c.xml"):
        pass
    assert (old.exists(), recent.exists()) == (False, True)


@pytest.mark.parametrize(
    ("inside", "out"),
    [(".", "w/handout/x.xml"), ("w/handout", "x.xml"), ("w/private", "../handout/new/x.xml")],
)
def test_keys_are_never_written_among_the_handouts(command, monkeypatch, tmp_path, inside, out):
    command("worksheet", *QUICK)
    monkeypatch.chdir(inside)
    for arguments in (("export", "--to", "moodle"), ("worksheet",)):
        with pytest.raises(QuizgenError, match="goes to students"):
            command(*arguments, "--out", out)
    assert [path.name for path in (tmp_path / "w/handout").iterdir()] == ["1.md"]
    beside = tmp_path / "w/handout/../x.xml"
    command("export", "--to", "moodle", "--template", "leaf-size", "--out", beside)
    assert (tmp_path / "w/x.xml").exists()


def test_missing_addresses_are_said_and_can_be_filled_in(command, samples):
    said = command("worksheet", *QUICK, "--roster", samples / "roster_canvas.csv")
    assert "no address for anyone" in said
    Path("answers.csv").write_text("id,1\n310552,yes\n", encoding="utf-8")
    assert "no address for anyone" in command("mark", "w", "answers.csv")
    said = command("worksheet", "--out", "w", "--roster", samples / "roster_plain.csv", "--add")
    assert "address of 6 students" in said
    assert addresses("w/private/mail-merge.csv")["004217"] == "zalvarez@example.edu"
    assert "no address" not in command("mark", "w", "--again")
    assert addresses("w/private/marks/mail-merge.csv")["310552"] == "mli@example.edu"


def test_an_accented_id_gets_feedback_where_file_names_are_ascii(make_week, run_quizgen):
    week = make_week(roster=None)
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run_quizgen("mark", week.folder.root, week.file("zoë,,,b,", "zoé,,,a,"), env=ascii_only)
    assert week.totals == {"zoë": "1", "zoé": "0"}
    assert len(list(week.folder.feedbacks.iterdir())) == 2
