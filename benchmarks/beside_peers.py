"""quizgen beside R/exams, Math-Verify and Python's own imports."""

import json
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from measuring import Cost, Pythons, cost_of_command, heading, in_turn, median, row, rows

HERE = Path(__file__).resolve().parent
ANSWERS = HERE.parent / "tests" / "marking" / "typed_answers.jsonl"
FIVE = ("split-gain", "leaf-size", "leaf-cap", "subtree-wins", "ccp-alpha")
SHORT_RUNS = 7
R = "Rscript"
SHEET = [word for template in FIVE for word in ("--template", template)]


def _fresh(command: list[object], scratch: Path) -> Cost:
    folder = Path(mkdtemp(dir=scratch))
    cost = cost_of_command(command, folder)
    shutil.rmtree(folder)
    return cost


def _quizgen(arguments: list[object], scratch: Path, python: str) -> Cost:
    """In an empty folder, as a new learner."""
    return _fresh(["env", "QUIZGEN_HOME=home", python, "-m", "quizgen", *arguments], scratch)


def _has_r_exams() -> bool:
    loads = [R, "-e", "library(exams)"]
    return bool(shutil.which(R)) and not subprocess.run(loads, capture_output=True).returncode


def _sheets(kind: str, count: int, ours: list[object], scratch: Path, program: str) -> Cost:
    if program == R:
        return _fresh([R, HERE / "peers" / "rexams" / "run.R", kind, count, "out"], scratch)
    return _quizgen([*ours, count], scratch, program)


def sheets(scratch: Path, pythons: Pythons) -> None:
    heading("Beside R/exams: the same five questions, with solutions")
    worksheet = ["worksheet", *SHEET, "--out", "out", "--versions"]
    export = ["export", *SHEET, "--to", "moodle", "--out", "out.xml", "--variants"]
    peer = {"R/exams": R} if _has_r_exams() else {}
    for work, kind, count, command in (
        ("1 version, PDF", "pdf", 1, worksheet),
        ("300 versions, PDF", "pdf", 300, worksheet),
        ("1,000 versions, HTML", "html", 1000, ["worksheet", "--format", "html", *worksheet[1:]]),
        ("1,000 variants, Moodle XML", "moodle", 1000, export),
    ):
        measure = partial(_sheets, kind, count, command, scratch)
        if count == 1:
            ours = in_turn(measure, {**pythons, **peer}, 3 * SHORT_RUNS)
        else:  # R/exams takes a minute, so it runs once
            ours = in_turn(measure, pythons, 3) | in_turn(measure, peer, 1)
        if theirs := ours.pop("R/exams", None):
            row(f"{work}: R/exams", theirs)
        rows(work, ours, theirs)


def marking(math_verify: str | None, pythons: Pythons) -> None:
    heading("Beside Math-Verify: one typed answer, uncached")

    def cost_of_one(python: str) -> Cost:
        script = HERE / ("peers/math_verify_run.py" if python == math_verify else "mark_rows.py")
        totals = json.loads(subprocess.check_output([python, script, ANSWERS]))
        return Cost(totals["seconds"], totals["cpu_seconds"]).each(totals["count"])

    peer = {"Math-Verify": math_verify} if math_verify else {}
    ours = in_turn(cost_of_one, {**pythons, **peer}, SHORT_RUNS)
    if theirs := ours.pop("Math-Verify", None):
        row("One answer: Math-Verify", theirs)
    rows("One answer", ours, theirs)


def start_up(scratch: Path, pythons: Pythons) -> None:
    heading("Start-up, beside importing sympy, numpy, jinja2 and yaml")
    imports = [sys.executable, "-c", "import sympy, numpy, jinja2, yaml"]
    alone = median([_fresh(imports, scratch) for _ in range(SHORT_RUNS)])
    row("The imports alone", alone)
    for work, arguments in (
        ("`--help`", ["--help"]),
        ("`practice` to its first question", ["practice"]),
        ("One default PDF worksheet", ["worksheet", "--out", "out"]),
    ):
        rows(work, in_turn(partial(_quizgen, arguments, scratch), pythons, SHORT_RUNS), alone)
