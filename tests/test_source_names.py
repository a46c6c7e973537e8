"""A class or file name means one thing across the source."""

import re
from collections import Counter
from pathlib import Path

SOURCE = sorted((Path(__file__).parent.parent / "quizgen").rglob("*.py"))
# Each layer of the output has a file for each format.
FORMATS = {"html", "markdown", "md", "pdf", "text", "typst"}


def repeated(names):
    return [name for name, count in Counter(names).items() if count > 1]


def test_no_two_classes_share_a_name():
    text = "\n".join(path.read_text(encoding="utf-8") for path in SOURCE)
    assert repeated(re.findall(r"^class (\w+)", text, re.MULTILINE)) == []


def test_no_two_files_share_a_name():
    """A command's file may be named like the module that does its work."""
    names = [path.stem for path in SOURCE if path.parent.name != "cli"]
    assert set(repeated(names)) - FORMATS == {"__init__"}
