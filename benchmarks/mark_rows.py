"""Marks each row of a JSONL file of typed answers once, and prints the time taken as JSON."""

import json
import sys
from pathlib import Path

from measuring import cost_of_call

from quizgen import mark_answer


def main(path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    calls = [{name: row[name] for name in row.keys() - {"verdict", "form"}} for row in rows]
    # As for Math-Verify, warming up is not timed. None of these answers is in the file.
    for kind, key, typed in (
        ("number", "7/9", r"\frac{70}{90} ≈ 0.778"),
        ("list", "77, 99", "[77; 99]"),
        ("interval", "[77, 99)", "77 <= t < 99"),
        ("yesno", "yes", "y, since 77 < 99"),
        ("choice", "z", "(z)"),
    ):
        mark_answer(kind, key, typed)
    cost = cost_of_call(lambda: [mark_answer(**call) for call in calls])
    print(json.dumps({"count": len(calls), "seconds": cost.wall, "cpu_seconds": cost.cpu}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
