"""private/points/: the kept sheets of points given by a person, and what they come to."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom import staging
from quizgen.classroom.folder import Folder, file_stem
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import listed, shell_word
from quizgen.classroom.responses.ledger import FileOptions
from quizgen.classroom.tables.points import PointsRow, read_points
from quizgen.errors import QuizgenError
from quizgen.files import replacing
from quizgen.render.plain import one_line

_COPY = re.compile(r"(?:p(\d{1,6})-)?(.*)", re.DOTALL)
_NOT_A_SHEET = re.compile(r"\.|~\$|Thumbs\.db$|desktop\.ini$")

Cells = dict[tuple[str, str], float]  # by student and part


class PointSheets:
    """Each copy is named `p<number>-<name>`. Nothing changes on disk until `save`."""

    def __init__(self, folder: Folder, issued: Issued, readings: dict[str, FileOptions]) -> None:
        self._folder, self._issued, self._readings = folder, issued, readings
        paths = filter(Path.is_file, folder.points.glob("*"))
        kept = sorted((path for path in paths if not _NOT_A_SHEET.match(path.name)), key=_order)
        self.counting = {path.name: path.read_bytes() for path in kept}
        self._new: set[str] = set()
        self._out: dict[str, bytes] = {}
        self._read: dict[str, list[PointsRow]] = {}

    def keep(self, path: Path, reading: FileOptions) -> list[str]:
        """Puts the sheet last, and returns notes for the instructor."""
        if path.exists() and not path.is_file():
            raise QuizgenError(f"{path} is not a file. Give a saved sheet of points.")
        rows, notes = read_points(path, self._issued, reading)
        if not any(row.given for row in rows):
            raise QuizgenError(f"{path} has no points in it. Fill it in, save it, and try again.")
        data = path.read_bytes()
        if list(self.counting.values())[-1:] != [data]:
            self._add(one_line(path.name, 100), data)
        # Read two ways, one sheet would give its points to two students.
        for copy in (copy for copy, kept in self.counting.items() if kept == data):
            self._read[copy], self._readings[copy] = rows, reading
        return notes

    def reading(self, copy: str) -> FileOptions:
        return self._readings.get(copy, FileOptions())

    def _add(self, name: str, data: bytes) -> None:
        earlier = [*self._folder.points.glob("p*"), *self._folder.taken_out.glob("p*")]
        number = (
            max((_order(each)[0] for each in (*earlier, *map(Path, self.counting))), default=0) + 1
        )
        stem, suffix = re.split(r"(?=\.[A-Za-z]{1,5}$)|$", _order(Path(name))[1], maxsplit=1)
        copy = f"p{number}-{file_stem(stem)}{suffix}"
        self.counting[copy] = data
        self._new.add(copy)

    def find(self, text: str) -> str | None:
        """By its number, such as p2, or by a name that no other sheet has."""
        name = Path(text).name
        found = [copy for copy in self.counting if name in (copy, copy.partition("-")[0])]
        found = found or [copy for copy in self.counting if _order(Path(copy))[1] == name]
        if found[1:]:
            raise QuizgenError(
                f"{len(found)} sheets have that name. Name one: {listed(found, 30)}."
            )
        return found[0] if found else None

    def take_out(self, copy: str) -> None:
        self._out[copy] = self.counting.pop(copy)

    def rows(self, copy: str) -> list[PointsRow]:
        if copy not in self._read:
            try:
                path = self._folder.points / copy
                self._read[copy] = read_points(path, self._issued, self.reading(copy))[0]
            except QuizgenError as error:
                remove = f"{shell_word(self._folder.root)} --remove {shell_word(copy)}"
                raise QuizgenError(
                    f"{error} To mark without this sheet: quizgen responses {remove}"
                ) from None
        return self._read[copy]

    def read(self) -> list[Sequence[PointsRow]]:
        return [
            [
                replace(row, who=replace(row.who, file=_order(Path(copy))[1]))
                for row in self.rows(copy)
            ]
            for copy in self.counting
        ]

    def save(self, draft: Folder) -> None:
        for copy in self._out:
            staging.remove(draft, draft.points / copy)
        new = {copy: data for copy, data in self.counting.items() if copy in self._new}
        for home, files in ((draft.points, new), (draft.taken_out, self._out)):
            for copy, data in files.items():
                home.mkdir(parents=True, exist_ok=True)
                with replacing(home / copy) as file:
                    file.write(data)


def laid_over(
    sheets: Sequence[Sequence[PointsRow]], owner: Callable[[PointsRow], str]
) -> tuple[dict[str, dict[str, float]], dict[str, PointsRow]]:
    """The points by student and part, and each student's last row.

    A later cell outranks an earlier. An empty one leaves it, so that markers can share the work,
    unless its sheet corrects the earlier: it has the same name, and fills some of the same cells.
    """
    layers: list[tuple[Sequence[PointsRow], Cells]] = []
    last: dict[str, PointsRow] = {}
    for rows in filter(None, sheets):
        cells: Cells = {}
        empty = set()
        for row in rows:
            if not (id := owner(row)):
                continue
            empty |= {(id, label) for label in row.points if label not in row.given}
            for label, points in row.given.items():
                if cells.setdefault((id, label), points) != points:
                    raise QuizgenError(
                        f"{row.who.place}: an earlier row gives {id} other points for {label}. "
                        "Keep one of the two."
                    )
            if row.given and (row.who.paper or id not in last):
                last[id] = row
        for before, earlier in layers:
            if before[0].who.file == rows[0].who.file and not earlier.keys().isdisjoint(cells):
                for cell in empty | _under_mistaken_ids(before, rows, owner):
                    earlier.pop(cell, None)
        layers.append((rows, cells))
    given: dict[str, dict[str, float]] = {}
    for _, cells in layers:
        for (id, label), points in cells.items():
            given.setdefault(id, {})[label] = points
    return given, last


def _under_mistaken_ids(
    before: Sequence[PointsRow], now: Sequence[PointsRow], owner: Callable[[PointsRow], str]
) -> set[tuple[str, str]]:
    """The cells of each earlier row that now has the same place and points, but another id."""
    earlier_ids, ids = set(map(owner, before)), set(map(owner, now))
    newcomers = {row.who.row: row.given for row in now if owner(row) not in earlier_ids}
    return {
        (owner(row), label)
        for row in before
        if owner(row) not in ids and newcomers.get(row.who.row) == row.given
        for label in row.given
    }


def _order(path: Path) -> tuple[int, str]:
    number, name = _COPY.findall(path.name)[0]
    return int(number or 0), name
