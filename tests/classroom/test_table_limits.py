"""Small files that stand for huge tables are read cheaply or refused."""

import subprocess
import sys

import pytest

from quizgen.classroom.tables.roster import read_roster
from quizgen.errors import QuizgenError
from tests.classroom.workbooks import ods, ods_row, xlsx, zipped


@pytest.fixture
def ids(tmp_path):
    def read(data):
        (tmp_path / "class").write_bytes(data)
        return [student.id for student in read_roster(tmp_path / "class").students]

    return read


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap everywhere.")
@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("farZ.xlsx", "Z1048576"),
        ("far3sheets.xlsx", "'Sheet1'"),
        ("far-nodim95.xlsx", "CQ1048576"),
        ("far4sheets.xls", "a sheet"),
    ],
)
def test_far_away_cells_are_refused_within_a_gigabyte(samples, tmp_path, name, place):
    capped = ["sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh", sys.executable, "-m", "quizgen"]
    command = [*capped, "worksheet", "--out", tmp_path / "w", "--roster", samples / name]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert f"{name} is too big to read" in done.stderr
    assert place in done.stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx(*[{"A1": 1, "C1000000": 1}] * 4),
        lambda: xlsx({f"A{row}": "x" * 30_000 for row in range(1, 500)}),
        lambda: ods(ods_row("", down=1_000_000), ods_row("x", across=20)),
        lambda: zipped({"xl/workbook.xml": " " * 20_000_000}),
        lambda: zipped({"answers.csv": "id" + ",ab" * 5_000_000}),
        lambda: b"id" + b",a" * 16_000 + b"\n" + b"1\n" * 1000,
    ],
    ids=["many sheets", "repeated text", "ods", "zip bomb", "zipped CSV", "wide header"],
)
def test_a_small_file_cannot_stand_for_a_huge_table(ids, make):
    with pytest.raises(QuizgenError, match="too big"):
        ids(make())


def test_formatting_that_reaches_the_last_cell_is_no_obstacle(ids):
    assert ids(xlsx({"A1": 1, "XFD1048576": None})) == ["7"]
    assert ids(ods(ods_row("", across=1024, down=1_048_000))) == ["7"]
