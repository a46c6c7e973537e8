"""Reads an xlsx, xls or ods file at a cost in proportion to its size, or refuses it."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from quizgen.classroom.messages import quoted, shown
from quizgen.errors import QuizgenError

MOST_CELLS = 8_000_000  # from the top of each sheet to its furthest value, filled or not
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
# What reading may take: a base, and so much for each byte of the file.
_MEMORY, _MEMORY_A_BYTE, _MOST_MEMORY = 250_000_000, 100, 900_000_000
_UNPACKED, _UNPACKED_A_BYTE, _MOST_UNPACKED = 5_000_000, 100, 500_000_000
_MOST_SECONDS = 60
_READER = Path(__file__).with_name("workbook_reader.py")
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)>')

Sheet = tuple[str, list[tuple[int, list[str]]]]  # its name, and its filled rows by number


class SpaceEnded(str):
    """A cell from which a last space was trimmed."""


def trimmed(text: str) -> str:
    return SpaceEnded(text.strip()) if text[-1:] == " " else text.strip()


def read_sheets(path: Path, data: bytes) -> list[Sheet]:
    memory = min(_MEMORY + _MEMORY_A_BYTE * len(data), _MOST_MEMORY)
    command = [sys.executable, "-P", str(_READER), str(memory), str(MOST_CELLS)]
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise _too_big(path, f"it takes over {_MOST_SECONDS} seconds") from None
    if len(run.stdout) > _most_unpacked(data):
        raise _too_big(path, "its cells repeat far more text than a table of its size holds")
    name, sheets = "", []
    fault = (run.stderr.decode(errors="replace") or "out of memory") if run.returncode else ""
    for line in map(json.loads, run.stdout.split(b"\n")[:-1]):
        fault = line.get("damage", fault)
        name = line.get("sheet", name)
        if "rows" in line and not fault:
            sheets.append((name, [(at, list(map(_text, row))) for at, row in line["rows"]]))
    if re.search("(?i)memory|capacity|limit", fault):
        where = f"the sheet {quoted(name)}" if name else "a sheet"
        raise _too_big(path, f"{where} holds too much or reaches too far{_furthest_cell(data)}")
    if fault:
        raise _damaged(path, fault.strip().rpartition("\n")[2])
    return sheets


def _text(value: str | float | bool) -> str:
    if isinstance(value, str):
        return trimmed(value)
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}"  # the digits that a spreadsheet keeps


def refuse_zip_bomb(path: Path, data: bytes) -> None:
    size = 0
    with suppress(*DAMAGED_ZIP), zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if size > _most_unpacked(data):
        raise _too_big(path, "it unpacks to far more than a table of its size")


def _most_unpacked(data: bytes) -> int:
    return min(_UNPACKED + _UNPACKED_A_BYTE * len(data), _MOST_UNPACKED)


def _furthest_cell(data: bytes) -> str:
    """Where to look in an xlsx file. The other kinds do not spell out their cells' names."""
    with suppress(*DAMAGED_ZIP), zipfile.ZipFile(io.BytesIO(data)) as archive:
        cells = (
            c for name in archive.namelist() for c in _FILLED_CELL.finditer(archive.read(name))
        )
        far = max(cells, key=lambda cell: int(cell[1], 36) * int(cell[2]))
        return f" (the workbook's furthest value is in cell {(far[1] + far[2]).decode()})"
    return ""


def _too_big(path: Path, why: str) -> QuizgenError:
    return QuizgenError(
        f"{path} is too big to read: {why}. Delete the rows, columns and sheets past the table "
        "(Ctrl+End goes to a sheet's last cell), or copy the table into a new file."
    )


def _damaged(path: Path, why: str) -> QuizgenError:
    return QuizgenError(
        f"{path} cannot be read as a workbook ({shown(why)}). If it is one, save it again as xlsx "
        "or CSV with no password. If it is a zip or a Word file, give the table itself."
    )
