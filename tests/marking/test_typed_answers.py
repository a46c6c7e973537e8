"""Every model-labelled row of the typed_*.jsonl files has its verdict, or one of a list."""

import json
from pathlib import Path

import pytest

from quizgen.marking import mark_answer

FILES = sorted(Path(__file__).parent.glob("typed_*.jsonl"))
LINES = [line for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]
ROWS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("form", sorted({row["form"] for row in ROWS}))
def test_each_row_has_its_verdict(form):
    for row in (row for row in ROWS if row["form"] == form):
        arguments = {name: row[name] for name in row.keys() - {"verdict", "form"}}
        allowed = row["verdict"] if isinstance(row["verdict"], list) else [row["verdict"]]
        assert mark_answer(**arguments).verdict in allowed, row
