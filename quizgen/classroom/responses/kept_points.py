"""The copies of points sheets in a worksheet folder: keeping, reading and taking out."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom import staging
from quizgen.classroom.copies import (
    copies_called,
    copies_in,
    copy_name,
    number_and_name,
    unreadable_copy,
    write_copy,
)
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import listed
from quizgen.classroom.responses.ledger import FileOptions
from quizgen.classroom.tables.points import PointsRow, read_points
from quizgen.errors import QuizgenError
from quizgen.render.plain import one_line

_PREFIX = "p"


class PointSheets:
    """Nothing changes on disk until `save`."""

    def __init__(self, folder: Folder, issued: Issued, readings: dict[str, FileOptions]) -> None:
        self._folder, self._issued, self._readings = folder, issued, readings
        kept = sorted(copies_in(folder.points), key=_order)
        self.counting = {copy: (folder.points / copy).read_bytes() for copy in kept}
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

    def find(self, text: str) -> str | None:
        """By its number, such as p2, or by a name that no other sheet has."""
        found = copies_called(text, {copy: _order(copy)[1] for copy in self.counting})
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
                raise unreadable_copy(self._folder, copy, "sheet", error) from None
        return self._read[copy]

    def read(self) -> list[Sequence[PointsRow]]:
        return [
            [replace(row, who=replace(row.who, file=_order(copy)[1])) for row in self.rows(copy)]
            for copy in self.counting
        ]

    def save(self, draft: Folder) -> None:
        for copy, data in self._out.items():
            staging.remove(draft, draft.points / copy)
            write_copy(draft.taken_out / copy, data)
        for copy in self._new & self.counting.keys():
            write_copy(draft.points / copy, self.counting[copy])

    def _add(self, name: str, data: bytes) -> None:
        used = [*self.counting, *copies_in(self._folder.taken_out), *self._out]
        number = max((_order(copy)[0] for copy in used), default=0) + 1
        copy = copy_name(number, _order(name)[1], _PREFIX)
        self.counting[copy] = data
        self._new.add(copy)


def _order(copy: str) -> tuple[int, str]:
    return number_and_name(copy, _PREFIX)
