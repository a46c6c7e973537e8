"""Writes that either happen whole or not at all."""

import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_ABANDONED_AFTER_SECONDS = 600


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete and on disk.

    It has no name while it is written, so a killed program leaves nothing. Only the quick copy at
    the end can leave a draft, which a later write in that folder clears away.
    """
    with _known_as(path):
        file = tempfile.TemporaryFile(dir=path.parent)  # noqa: SIM115
    try:
        yield file
        with _known_as(path):
            _put_in_place(file, path)
    except OSError as error:
        error.filename = error.filename or str(path)  # a full disk names no file
        raise
    finally:
        with suppress(OSError):
            file.close()


def _put_in_place(file: BinaryIO, path: Path) -> None:
    _clear_abandoned_drafts(path)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.unfinished")
    try:
        file.seek(0)
        with draft.open("xb") as copy:
            shutil.copyfileobj(file, copy)
            copy.flush()
            os.fsync(copy.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _clear_abandoned_drafts(path: Path) -> None:
    """Another file's recent draft stays, since its writer may still be at work."""
    for draft in path.parent.glob(f".*.{'[0-9a-f]' * 8}.unfinished"):
        with suppress(OSError):
            is_own = draft.name.rsplit(".", 2)[0] == f".{path.name}"
            if is_own or time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


@contextmanager
def _known_as(path: Path) -> Iterator[None]:
    """Users know the file by its own name, and not by a draft's."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise
