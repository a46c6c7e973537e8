"""responses.json: the kept response files in order, the remembered options and the case numbers."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from quizgen.classroom import stored
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.table import FileOptions
from quizgen.classroom.tables.times import DateOrder

FORMAT = 2

Stance = Literal["corrects", "adds"]


class Settings(Struct, frozen=True, omit_defaults=True):
    """Options of `mark` that hold until they are given again."""

    due: str | None = None  # None: as printed on the papers. Empty: there is none.
    dates: DateOrder | None = None
    gradebooks: tuple[str, ...] = ()
    assignment: str = ""
    out_of: float | None = None  # the uploads' scale
    late_penalty: float | None = None  # percent a day; None: a late row does not count


class Kept(Struct, frozen=True, omit_defaults=True):
    """A response file. It counts for as long as its copy is in the responses folder."""

    copy: str  # its name there
    name: str  # its name when it was given
    reading: FileOptions = FileOptions()
    stance: Stance | None = None  # from --corrects or --adds
    upgraded: bool = False  # not a table, but the rows of a format 1 ledger


class Ledger(Struct):
    format: int = FORMAT
    settings: Settings = Settings()
    cases: list[tuple[str, str, str]] = []  # all that there have been, so each keeps its number
    files: list[Kept] = []  # all that there have been, taken out or not
    points: dict[str, FileOptions] = {}  # how to read each sheet of points, by its copy
    marked_from: str = ""  # a digest of all that the marks in the folder follow from
    submissions: list[Submission] | msgspec.UnsetType = msgspec.UNSET  # in format 1 only


def load_ledger(path: Path) -> Ledger:
    if not path.exists():
        return Ledger()
    cure = "Delete it, and give the options of `quizgen mark`, such as --due, again."
    return stored.load(path, Ledger, cure, FORMAT)
