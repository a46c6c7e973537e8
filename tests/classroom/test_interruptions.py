import errno
import json
import os
import subprocess
import sys
import time
from contextlib import nullcontext, suppress
from itertools import count
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from tests.classroom.stopping import stopped_at

SHEET = ("--template", "leaf-size", "--format", "md", "--seed", 1)


def start(*arguments):
    command = [sys.executable, "-m", "quizgen", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def kill_once_it_writes(process, pattern):
    while not any(Path().glob(pattern)):
        assert process.poll() is None
        time.sleep(0.005)
    process.kill()
    process.communicate()  # its workers hold the pipe until they too have ended


def test_marking_stopped_at_any_step_loses_nothing_and_mixes_nothing(week, monkeypatch):
    for step in count():
        week.mark("004217,,,b,", "310552,,,b,", options=["--fresh"])
        was_stopped = stopped_at(monkeypatch, step, lambda: week.mark("310552,,,,-0.5"))
        if week.folder.marks.exists():
            assert f"{week.totals['310552']} out of 10" in week.feedback("310552")
        seen = week.totals if week.folder.marks.exists() else None
        week.run("mark", "--again")
        assert week.totals in ({"004217": "1", "310552": "1"}, {"004217": "1", "310552": "4"})
        assert not seen or seen["310552"] <= week.totals["310552"]
        assert not week.folder.kept.exists()
        if not was_stopped:
            break
    assert step > 5


@pytest.mark.parametrize("exists", [False, True])
def test_issuing_and_adding_stopped_at_any_step_can_be_run_again(command, monkeypatch, exists):
    Path("one.csv").write_text("id\n7\n", encoding="utf-8")
    Path("two.csv").write_text("id\n7\n8\n", encoding="utf-8")
    for step in count():
        out = Path(f"w{step}")
        if exists:
            out.mkdir()
        stops = []
        for options in (("--roster", "one.csv"), ("--roster", "two.csv", "--add")):
            arguments = ("worksheet", "--out", out, *SHEET, *options)
            stops.append(stopped_at(monkeypatch, step, lambda a=arguments: command(*a)))
            with suppress(QuizgenError):  # it may have been issued after all
                command(*arguments)
        issued = json.loads((out / "private/issued.json").read_bytes())
        assert [paper["id"] for paper in issued["papers"]] == ["7", "8"]
        assert sorted(path.name for path in (out / "handout").iterdir()) == ["7.md", "8.md"]
        if not any(stops):
            break
    assert step > 5


@pytest.mark.parametrize(
    ("again", "refusal"), [(("void", "2"), "already void"), (("undo",), ""), (("responses",), "")]
)
def test_any_command_brings_the_marks_up_to_date(week, monkeypatch, again, refusal):
    week.mark("004217,25/6,,b,")
    assert stopped_at(monkeypatch, 1, lambda: week.run("void", "2"))
    assert week.totals == {"004217": "3"}
    with pytest.raises(QuizgenError, match=refusal) if refusal else nullcontext():
        week.run(*again)
    assert week.totals == {"004217": "2"}


def test_a_settled_case_is_refused_again_with_its_mark_in_place(week, monkeypatch):
    week.mark("004217,lots,,b,")
    assert stopped_at(monkeypatch, 1, lambda: week.run("settle", 1, "--points", "2"))
    with pytest.raises(QuizgenError, match="not up for review"):
        week.run("settle", 1, "--points", "2")
    assert (week.totals, week.cases) == ({"004217": "3"}, [])


def test_taking_a_file_out_stopped_at_any_step_loses_no_file(week, monkeypatch):
    week.mark("004217,,,b,")
    for step in count():
        week.mark("310552,,,b,", name="wrong.csv")
        [copy] = [path.name for path in week.folder.responses.glob("*-wrong.csv")]
        stopped = stopped_at(monkeypatch, step, lambda c=copy: week.run("responses", "--remove", c))
        week.run("responses")
        counts = (week.folder.responses / copy).exists()
        assert ("310552" in week.totals) == counts != (week.folder.taken_out / copy).exists()
        if not stopped:
            break
    assert step > 5


def test_a_disk_that_fills_at_any_write_is_named_and_nothing_is_lost(week, monkeypatch):
    week.mark("004217,,,b,")
    path, real = week.file("310552,,,b,", name="more.csv"), os.fsync
    for room in count():
        writes = count()

        def fsync(file, writes=writes, room=room):
            if next(writes) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")
            real(file)

        monkeypatch.setattr(os, "fsync", fsync)
        before = week.snapshot()
        try:
            week.run("mark", path)
            break
        except QuizgenError as error:
            assert "no room on the disk" in str(error)
            assert week.snapshot() == before
    assert room > 5
    assert week.totals == {"004217": "1", "310552": "1"}


@pytest.mark.parametrize("most_bytes", [100, 4000, 12000])
def test_a_write_that_the_system_cuts_short_gives_no_traceback(week, most_bytes):
    resource = pytest.importorskip("resource")
    week.mark("004217,,,b,")
    before = week.snapshot()
    done = subprocess.run(
        [sys.executable, "-B", "-m", "quizgen", "mark", "week", week.file("310552,,,b,")],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
        capture_output=True,
        check=False,
    )
    assert done.stderr.startswith(b"Error: There is no room on the disk")
    assert b"Traceback" not in done.stderr
    assert week.snapshot() == before


def test_a_killed_worksheet_leaves_no_folder(command):
    process = start("worksheet", "--out", "w", *SHEET, "--versions", 20000)
    kill_once_it_writes(process, ".w.*/handout/5.md")
    assert not Path("w").exists()
    command("worksheet", "--out", "w", *SHEET)
    assert [path.name for path in Path().iterdir()] == ["w"]


def test_killed_marking_leaves_the_old_marks(make_week):
    week = make_week(roster=None)
    week.mark("ann,,,b,")
    before = week.snapshot()
    process = start("mark", "week", week.file(*(f"s{n},25/6,,," for n in range(3000))))
    kill_once_it_writes(process, "week/private/.unfinished/private/marks/feedback/s5-*")
    assert {path: path.read_bytes() for path in before} == before
    week.mark("bo,,,b,")
    assert week.totals == {"ann": "1", "bo": "1"}


def test_of_two_worksheets_at_once_one_is_issued(command):
    sheet = ("worksheet", "--out", "w", *SHEET)
    both = {versions: start(*sheet, "--versions", versions) for versions in (40, 41)}
    [winner] = [versions for versions, process in both.items() if process.wait() == 0]
    assert len(list(Path("w/handout").iterdir())) == winner
    assert len(json.loads(Path("w/private/issued.json").read_bytes())["papers"]) == winner


def test_two_markings_at_once_both_count(week):
    files = [week.file(f"{id},,,b,", name=f"{id}.csv") for id in ("004217", "310552")]
    assert [each.wait() for each in [start("mark", "week", path) for path in files]] == [0, 0]
    assert week.totals == {"004217": "1", "310552": "1"}


@pytest.mark.parametrize("note", [".~lock.gradebook.csv#", "~$gradebook.xlsx"])
def test_a_file_open_in_a_spreadsheet_is_named(week, note):
    week.mark("004217,,,b,")
    (week.folder.marks / note).touch()
    assert "is open in a spreadsheet" in week.refusal("mark", week.file("310552,,,b,"))
    assert "gradebook" in week.refusal("void", "2")


def test_a_file_that_windows_will_not_share_is_named(week, monkeypatch):
    week.mark("004217,,,b,")
    real = os.open

    def sharing_violation(path, *arguments, **options):
        if str(path).endswith("review.csv"):
            raise PermissionError(13, "Permission denied", str(path))
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, "open", sharing_violation)
    assert "review.csv is open" in week.refusal("mark", week.file("310552,,,b,"))


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("issued.json", '"format":2', '"format":99', "newer quizgen"),
        ("issued.json", "\n]}", "", "is damaged"),
        ("issued.json", '"answer":"b",', "", "is damaged (paper 004217"),
        ("issued.json", '"answer":"25/6"', '"answer":"soup"', "is damaged (paper 004217"),
        ("issued.json", '"points":4', '"points":5', "parts missing or changed"),
        ("responses.json", '"files": [', '"files": [7,', "is damaged"),
        ("decisions.json", '"format": 2', '"format": 3', "newer quizgen"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_changes_nothing(week, name, old, new, cause):
    week.mark("004217,,,b,")
    week.run("void", "3")
    path = week.folder.private / name
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    message = week.refusal("mark", week.file("310552,,,b,"))
    assert name in message
    assert cause in message
