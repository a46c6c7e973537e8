"""What the two zip files share. With no dates inside, one seed always gives the same bytes."""

from collections.abc import Iterable
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from quizgen.errors import QuizgenError

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_MOST_BYTES = 2 * 10**9  # just under what a plain zip file's member can hold


class Package(ZipFile):
    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file, "w", ZIP_DEFLATED, compresslevel=1)

    def add(self, name: str, data: bytes) -> None:
        with self.open(name, "w") as member:
            member.write(data)

    def add_xml(self, name: str, pieces: Iterable[str]) -> None:
        with self.open(name, "w") as member:
            size = member.write(_DECLARATION)
            for piece in pieces:
                size += member.write(piece.encode("utf-8"))
                if size > _MOST_BYTES:
                    raise QuizgenError("The quiz is too large for one file. Use fewer variants.")
