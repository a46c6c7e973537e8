"""What kept response files and kept sheets of points have in common.

A copy is named `<prefix><number>-<name>`, and the numbers give the order.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from quizgen.classroom.folder import Folder, file_stem
from quizgen.classroom.messages import shell_word
from quizgen.errors import QuizgenError
from quizgen.files import replacing

_LEFT_BY_OTHER_PROGRAMS = re.compile(r"\.|~\$|Thumbs\.db$|desktop\.ini$")


def copies_in(home: Path) -> list[str]:
    paths = filter(Path.is_file, home.glob("*"))
    return [path.name for path in paths if not _LEFT_BY_OTHER_PROGRAMS.match(path.name)]


def number_and_name(copy: str, prefix: str = "") -> tuple[int, str]:
    """The number is 0 for a file that someone put there by hand."""
    number, name = re.findall(rf"(?s)(?:{prefix}(\d{{1,6}})-)?(.*)", copy)[0]
    return int(number or 0), name


def copy_name(number: int, name: str, prefix: str = "") -> str:
    stem, suffix = re.split(r"(?=\.[A-Za-z]{1,5}$)|$", name, maxsplit=1)
    return f"{prefix}{number}-{file_stem(stem)}{suffix}"


def copies_called(text: str, names: Mapping[str, str]) -> list[str]:
    """By a copy's own name or number, or else by its original's, which `names` gives."""
    typed = Path(text).name
    found = [copy for copy in names if typed in (copy, copy.partition("-")[0])]
    return found or [copy for copy, name in names.items() if name == typed]


def write_copy(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(data)


def unreadable_copy(folder: Folder, copy: str, noun: str, error: QuizgenError) -> QuizgenError:
    remove = f"{shell_word(folder.root)} --remove {shell_word(copy)}"
    return QuizgenError(f"{error} To mark without this {noun}: quizgen responses {remove}")
