"""Measures quizgen beside its peers in one run, and prints Markdown. Needs Linux or macOS."""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import beside_peers
import commands
import interactive
from measuring import OURS, RELEASED

SECTIONS = ("sheets", "marking", "start-up", "commands", "practice", "draws")
ON_REQUEST = ("ten-times",)
COMPILE = "import compileall, quizgen; compileall.compile_dir(quizgen.__path__[0], quiet=1)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=SECTIONS + ON_REQUEST, help="may repeat")
    parser.add_argument("--math-verify", metavar="PYTHON", help="a Python with math-verify in it")
    parser.add_argument("--released", metavar="PYTHON", help="a Python with the last release in it")
    options = parser.parse_args()
    sections = options.only or SECTIONS
    pythons = {OURS: sys.executable}
    if options.released:
        pythons[RELEASED] = str(Path(options.released).absolute())

    for python in pythons.values():
        subprocess.run([python, "-P", "-c", COMPILE], check=True)
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["QUIZGEN_HOME"] = str(scratch / "home")
        if "sheets" in sections:
            beside_peers.sheets(scratch, pythons)
        if "marking" in sections:
            beside_peers.marking(options.math_verify, pythons)
        if "start-up" in sections:
            beside_peers.start_up(scratch, pythons)
        if "commands" in sections:
            commands.commands(scratch, pythons)
        if "practice" in sections:
            interactive.practice(scratch, 0, 1000)
        if "draws" in sections:
            interactive.draws()
        if "ten-times" in sections:
            commands.commands(scratch, {OURS: sys.executable}, times=10)
            interactive.practice(scratch, 10_000)


if __name__ == "__main__":
    main()
