"""The tables of docs/marking.md are true."""

import re
from pathlib import Path

import pytest

from quizgen.marking import mark_answer

PAGE = Path(__file__).parents[2] / "docs" / "marking.md"
KINDS = {
    "Numbers": "number",
    "Roots and logarithms": "number",
    "Formulas": "expression",
    "Counts": "count",
    "Yes or no": "yesno",
    "One choice": "choice",
    "Several choices": "choices",
    "Lists": "list",
    "Intervals": "interval",
}
OPTIONS = ("Training RSS", "Validation error", r"$\alpha = 2.5$", "Tree depth")


@pytest.mark.parametrize("heading", KINDS)
def test_each_example_in_a_table_has_its_verdict(heading):
    section = PAGE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")]
    examples = [
        (key.strip("`"), typed, verdict)
        for _, key, answers, verdict in rows
        for typed in re.findall("`(.+?)`", answers)
    ]
    assert len(examples) > 5
    for key, typed, verdict in examples:
        mark = mark_answer(KINDS[heading], key, typed, 2, OPTIONS, ("allowed", "rejected"))
        assert mark.verdict == verdict, typed
