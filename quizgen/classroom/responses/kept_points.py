"""The copies of points sheets in a worksheet folder: keeping, reading and taking out."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom.copies import Copies, copies_called, copies_in
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import listed
from quizgen.classroom.tables.points import PointsRow, read_points
from quizgen.classroom.tables.table import FileOptions
from quizgen.errors import QuizgenError
from quizgen.render.plain import one_line


class PointSheets(Copies):
    def __init__(self, folder: Folder, issued: Issued, readings: dict[str, FileOptions]) -> None:
        super().__init__(folder, folder.points, prefix="p")
        self._issued, self._readings = issued, readings
        self._read: dict[str, list[PointsRow]] = {}

    @property
    def counting(self) -> dict[str, bytes]:
        return {copy: self.content(copy) for copy in self._there}

    def keep(self, path: Path, reading: FileOptions) -> list[str]:
        """Puts the sheet last, and returns notes for the instructor."""
        if path.exists() and not path.is_file():
            raise QuizgenError(f"{path} is not a file. Give a saved sheet of points.")
        rows, notes = read_points(path, self._issued, reading)
        if not any(row.given for row in rows):
            raise QuizgenError(f"{path} has no points in it. Fill it in, save it, and try again.")
        data = path.read_bytes()
        if list(self.counting.values())[-1:] != [data]:
            used = [*self._there, *self._out, *copies_in(self._folder.taken_out)]
            self._add(self._named(one_line(path.name, 100)), data, after=used)
        # Read two ways, one sheet would give its points to two students.
        for copy in (copy for copy, kept in self.counting.items() if kept == data):
            self._read[copy], self._readings[copy] = rows, reading
        return notes

    def reading(self, copy: str) -> FileOptions:
        return self._readings.get(copy, FileOptions())

    def find(self, text: str) -> str | None:
        """By its number, such as p2, or by a name that no other sheet has."""
        found = copies_called(text, {copy: self._named(copy) for copy in self._there})
        if found[1:]:
            raise QuizgenError(
                f"{len(found)} sheets have that name. Name one: {listed(found, 30)}."
            )
        return found[0] if found else None

    def rows(self, copy: str) -> list[PointsRow]:
        if copy not in self._read:
            try:
                path = self._home / copy
                self._read[copy] = read_points(path, self._issued, self.reading(copy))[0]
            except QuizgenError as error:
                raise self._unreadable(copy, "sheet", error) from None
        return self._read[copy]

    def read(self) -> list[Sequence[PointsRow]]:
        return [
            [
                replace(row, who=replace(row.who, file=self._named(copy), source=copy))
                for row in self.rows(copy)
            ]
            for copy in self._there
        ]
