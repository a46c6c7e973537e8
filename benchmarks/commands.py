"""The other commands, at their usual size or at a multiple of it."""

import csv
import json
import random
from pathlib import Path
from tempfile import mkdtemp

from measuring import OURS, Cost, Pythons, cost_of_command, heading, in_turn, rows


def commands(scratch: Path, pythons: Pythons, times: int = 1) -> None:
    heading(f"Other commands, at {'the' if times == 1 else f'{times} times the'} usual size")
    folders = {python: Path(mkdtemp(dir=scratch)) for python in pythons.values()}

    def time(work: str, *arguments: object, is_new: bool = False) -> None:
        """The released commit lacks what `is_new`."""

        def measure(python: str) -> Cost:
            return cost_of_command([python, "-m", "quizgen", *arguments], folders[python])

        rows(work, in_turn(measure, {OURS: pythons[OURS]} if is_new else pythons, 1))

    size = 300 * times
    roster = scratch / "roster.csv"
    _write(roster, [["id", "name"], *([n, f"Student {n}"] for n in range(size))])
    papers = ("worksheet", "--roster", roster, "--out", "class", "--seed", 1)
    time(f"`worksheet`, {size:,} ten-question papers, PDF", *papers)
    for folder in folders.values():
        _write(folder / "answers.csv", _answers(folder / "class" / "private" / "issued.json"))
    time(f"`mark`, {size:,} students, with PDF feedback", "mark", "class", "answers.csv")
    time(f"`rekey`, {size:,} papers, no key changed", "rekey", "class", 10, is_new=True)
    time(f"`term`, {size:,} students", "term", "class", "--out", "term.xlsx", is_new=True)
    size = 20 * times
    for platform in ("canvas", "moodle"):
        quiz = ("worksheet", "--format", platform, "--out", platform, "--versions", size)
        time(f"`worksheet --format {platform}`, {size} variants", *quiz, "--seed", 1, is_new=True)
    for platform, file in (("canvas", "pools.zip"), ("moodle", "pools.xml")):
        export = ("export", "--to", platform, "--out", file, "--variants", size)
        time(f"`export --to {platform}`, {size} variants of every template", *export)
    size = 100 * times
    time(f"`check`, {size:,} draws of every template", "check", "--draws", size)
    size = 1000 * times
    dice, values = random.Random(size), scratch / "y.txt"
    _write(values, [[f"{dice.gauss(0, 9):.2f}" for _ in range(size)]])
    time(f"`solve grow`, {size:,} rows, with working", "solve", "grow", f"--y=@{values}")


def _answers(issued: Path) -> list[list[object]]:
    """A class that mostly gives the key, and otherwise a named mistake."""
    dice, rows = random.Random(0), list[list[object]]()
    for paper in json.loads(issued.read_bytes())["papers"]:
        answers = {
            f"{number}{letter * (len(question['parts']) > 1)}": dice.choice(
                [part["answer"]] * 4 + [mistake["gives"] for mistake in part["mistakes"]]
            )
            for number, question in enumerate(paper["questions"], 1)
            for letter, part in zip("abcdefgh", question["parts"], strict=False)
        }
        rows = rows or [["id", *answers]]
        rows.append([paper["id"], *answers.values()])
    return rows


def _write(path: Path, rows: list[list[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
