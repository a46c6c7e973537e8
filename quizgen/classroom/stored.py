"""Opens and saves the JSON files of a worksheet folder, each of which states its format."""

from pathlib import Path
from typing import TypeVar

import msgspec

from quizgen.errors import QuizgenError
from quizgen.files import replacing

Stored = TypeVar("Stored")


class _Stamp(msgspec.Struct):
    format: int


def load(path: Path, kind: type[Stored], cure: str, newest: int) -> Stored:
    """`kind` fits every format up to `newest`. `cure` says what to do if the file is damaged."""
    data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")  # Notepad may have saved it
    try:
        found = msgspec.json.decode(data, type=_Stamp).format
        if 1 <= found <= newest:
            return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(path, error, cure) from None
    if found < 1:
        raise damaged(path, f"there is no format {found}", cure)
    raise QuizgenError(
        f"{path} has format {found}, from a newer quizgen; this one reads up to format {newest}. "
        "Upgrade quizgen. Nothing was changed."
    )


def readable(content: object) -> bytes:
    """JSON that is laid out for a person to read."""
    return msgspec.json.format(msgspec.json.encode(content), indent=2) + b"\n"


def save(path: Path, content: object) -> None:
    with replacing(path) as file:
        file.write(readable(content))


def damaged(path: Path, why: object, cure: str) -> QuizgenError:
    return QuizgenError(f"{path} is damaged ({why}). {cure} Nothing was changed.")
