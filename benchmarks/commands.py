"""The other commands, at their usual size or at a multiple of it."""

import random
from pathlib import Path
from tempfile import mkdtemp

import classes
from classes import write_table
from measuring import OURS, QUIZGEN, Cost, Pythons, cost_of_command, heading, in_turn, rows

_VARIANTS = 20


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
    write_table(roster, classes.roster(size))
    papers = ("worksheet", "--roster", roster, "--out", "class", "--seed", 1)
    time(f"`worksheet`, {size:,} ten-question papers, PDF", *papers)
    for folder in folders.values():
        write_table(folder / "answers.csv", classes.form_table(folder / "class"))
    time(f"`mark`, {size:,} students, with PDF feedback", "mark", "class", "answers.csv")
    time(f"`rekey`, {size:,} papers, no key changed", "rekey", "class", 10, is_new=True)
    time(f"`term`, {size:,} students", "term", "class", "--out", "term.xlsx", is_new=True)
    students, size, ours = size, _VARIANTS * times, folders[pythons[OURS]]
    for platform, report in (("canvas", classes.canvas_report), ("moodle", classes.moodle_report)):
        quiz = ("worksheet", "--format", platform, "--seed", 1, "--roster", roster)
        work = f"`worksheet --format {platform}`, {size} variants"
        time(work, *quiz, "--out", f"{platform}-{size}", "--versions", size, is_new=True)
        if size != _VARIANTS:  # a larger class needs no more of them
            more = ("--out", f"{platform}-{_VARIANTS}", "--versions", _VARIANTS)
            cost_of_command([*QUIZGEN, *quiz, *more], ours)
        write_table(ours / "report.csv", report(ours / f"{platform}-{_VARIANTS}", students))
        work = f"`mark`, {platform.title()}'s report on {students:,} students"
        time(work, "mark", f"{platform}-{_VARIANTS}", "report.csv", is_new=True)
    for platform, file in (("canvas", "pools.zip"), ("moodle", "pools.xml")):
        export = ("export", "--to", platform, "--out", file, "--variants", size)
        time(f"`export --to {platform}`, {size} variants of every template", *export)
    size = 100 * times
    time(f"`check`, {size:,} draws of every template", "check", "--draws", size)
    size = 1000 * times
    dice, values = random.Random(size), scratch / "y.txt"
    write_table(values, [[f"{dice.gauss(0, 9):.2f}" for _ in range(size)]])
    time(f"`solve grow`, {size:,} rows, with working", "solve", "grow", f"--y=@{values}")
