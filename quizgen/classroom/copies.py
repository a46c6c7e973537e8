"""What kept response files and kept sheets of points have in common.

A copy is named `<prefix><number>-<name>`, and the numbers give the order.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from quizgen.classroom import staging
from quizgen.classroom.folder import Folder, file_stem
from quizgen.classroom.messages import shell_word
from quizgen.errors import QuizgenError
from quizgen.files import replacing

_LEFT_BY_OTHER_PROGRAMS = re.compile(r"\.|~\$|Thumbs\.db$|desktop\.ini$")


def copies_in(home: Path) -> list[str]:
    paths = filter(Path.is_file, home.glob("*"))
    return [path.name for path in paths if not _LEFT_BY_OTHER_PROGRAMS.match(path.name)]


class Copies:
    """Those in `home`, one of a worksheet's folders. Nothing changes on disk until `save`."""

    def __init__(self, folder: Folder, home: Path, prefix: str = "") -> None:
        self._folder, self._home, self._prefix = folder, home, prefix
        self._start = re.compile(rf"^{prefix}(\d{{1,6}})-")
        self._there = sorted(
            copies_in(home), key=lambda copy: (self._number(copy), self._named(copy))
        )
        self._out: list[str] = []
        self._new: set[str] = set()
        self._contents: dict[str, bytes] = {}

    def content(self, copy: str) -> bytes:
        if copy not in self._contents:
            self._contents[copy] = (self._home / copy).read_bytes()
        return self._contents[copy]

    def take_out(self, copy: str) -> None:
        self._there.remove(copy)
        self._out.append(copy)

    def save(self, draft: Folder) -> None:
        home = draft.private / self._home.name
        for copy in self._out:
            staging.remove(draft, home / copy)
            self._write(draft.taken_out / copy)
        for copy in self._new.difference(self._out):
            self._write(home / copy)

    def _add(self, name: str, data: bytes, after: Iterable[str]) -> str:
        """Returns the new copy's name, whose number is above all those of `after`."""
        number = max(map(self._number, after), default=0) + 1
        stem, suffix = re.split(r"(?=\.[A-Za-z]{1,5}$)|$", name, maxsplit=1)
        copy = f"{self._prefix}{number}-{file_stem(stem)}{suffix}"
        self._there.append(copy)
        self._new.add(copy)
        self._contents[copy] = data
        return copy

    def _number(self, copy: str) -> int:
        """0 for a file that someone put there by hand."""
        found = self._start.match(copy)
        return int(found[1]) if found else 0

    def _named(self, copy: str) -> str:
        """Its name without the number."""
        return self._start.sub("", copy)

    def _write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(self.content(path.name))

    def _unreadable(self, copy: str, noun: str, error: QuizgenError) -> QuizgenError:
        remove = f"{shell_word(self._folder.root)} --remove {shell_word(copy)}"
        return QuizgenError(f"{error} To mark without this {noun}: quizgen responses {remove}")


def copies_called(text: str, names: Mapping[str, str]) -> list[str]:
    """By a copy's own name or number, or else by its original's, which `names` gives."""
    typed = Path(text).name
    found = [copy for copy in names if typed in (copy, copy.partition("-")[0])]
    return found or [copy for copy, name in names.items() if name == typed]
