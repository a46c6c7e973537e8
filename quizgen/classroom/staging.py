"""Changes a worksheet folder whole or not at all, whenever the program is stopped.

New files are written in a hidden draft. One rename marks the draft as ready, and only then do its
files move into place. If that is cut short, the next command to open the folder finishes it.
"""

import errno
import glob
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from quizgen.classroom.folder import Folder
from quizgen.errors import QuizgenError

_LOCK = ".lock"
_DRAFT = ".unfinished"
_READY = ".ready"
_REPLACED = ".replaced"
_REMOVALS = "removals"


@contextmanager
def creating(folder: Folder) -> Iterator[Folder]:
    """A draft that becomes the folder. Of two runs at once, only one can."""
    refuse_if_used(folder)
    root = folder.root.resolve()
    is_new = not root.exists()
    home, prefix = (root.parent, f".{root.name}.") if is_new else (root, ".quizgen.")
    draft = Folder(home / f"{prefix}{secrets.token_hex(4)}{_DRAFT}")
    try:
        draft.private.mkdir(parents=True)
        (draft.private / _LOCK).touch()
        yield draft
        if is_new:
            draft.root.rename(root)
        else:  # the keys go first, so that no paper is ever there without its own
            (draft.private / _READY).mkdir()
            if draft.handout.exists():  # a quiz has none
                draft.handout.rename(draft.private / _READY / draft.handout.name)
            if folder.private.exists():
                folder.private.rmdir()
            draft.private.rename(folder.private)
            with opened(folder):
                pass
    except OSError as error:
        refuse_if_used(folder)
        if str(error.filename).startswith(str(draft.root)):  # users know it by its own name
            error.filename = str(folder.root)
        raise
    finally:
        shutil.rmtree(draft.root, ignore_errors=True)
    for abandoned in home.glob(f"{glob.escape(prefix)}{'?' * 8}{_DRAFT}"):
        shutil.rmtree(abandoned, ignore_errors=True)


def refuse_if_used(folder: Folder) -> None:
    if folder.issued.exists():
        with opened(folder):  # in case the run that issued them was cut short
            raise QuizgenError(
                f"{folder.root} already holds issued papers, and they are never replaced. Choose "
                "another --out folder, or use --roster FILE --add for late students."
            )
    if folder.root.is_file():
        raise QuizgenError(f"{folder.root} is a file. Give --out the name of a folder.")
    for place in (folder.handout, folder.private):
        if place.exists() and any(place.iterdir()):
            raise QuizgenError(f"{place} already holds files. Choose another --out folder.")


@contextmanager
def opened(folder: Folder) -> Iterator[None]:
    """Keeps other runs out of an issued folder."""
    from filelock import FileLock, Timeout

    require_issued(folder)
    lock = FileLock(folder.private / _LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another quizgen to finish with {folder.root} ...", file=sys.stderr)
        lock.acquire()
    try:
        _install(folder)
        yield
    finally:
        lock.release()


def require_issued(folder: Folder) -> None:
    if folder.issued.is_file():
        return
    above = [path for path in folder.root.parents if Folder(path).issued.is_file()]
    why = "it is a file" if folder.root.is_file() else f"there is no {folder.issued}"
    raise QuizgenError(
        f"{folder.root} is not a worksheet folder: {why}. Straight after the command, give the "
        f"folder that `quizgen worksheet --out` made{f', such as {above[0]}' if above else ''}."
    )


@contextmanager
def changing(folder: Folder) -> Iterator[Folder]:
    """A draft whose files join an opened folder's. Its marks take the place of all the old ones."""
    draft = Folder(folder.private / _DRAFT)
    shutil.rmtree(draft.root, ignore_errors=True)
    try:
        with needing_room(folder):
            draft.private.mkdir(parents=True)
            yield draft
            draft.root.rename(folder.private / _READY)
    finally:
        shutil.rmtree(draft.root, ignore_errors=True)
    with needing_room(folder):
        _install(folder)


def remove(draft: Folder, path: Path) -> None:
    """Marks `path`, given within the draft, to be deleted from the folder on installing."""
    marker = draft.root / _REMOVALS / path.relative_to(draft.root)
    marker.parent.mkdir(parents=True, exist_ok=True)
    marker.touch()


@contextmanager
def needing_room(folder: Folder) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise QuizgenError(
            f"There is no room on the disk to write in {folder.root} ({error.strerror}). Nothing "
            "is lost. Free some space, and run the command again."
        ) from None


def refuse_if_held(paths: Iterable[Path]) -> None:
    """Names a file that a spreadsheet has open, before anything is changed."""
    for path in filter(Path.is_file, paths):
        # LibreOffice and Excel leave a note beside the file. Windows also refuses to share it.
        for note in (f".~lock.{path.name}#", f"~${path.name}"):
            if path.with_name(note).exists():
                raise QuizgenError(
                    f"{path} is open in a spreadsheet. Close it and try again. If it is not open, "
                    f"delete {path.with_name(note)}."
                )
        try:
            os.close(os.open(path, os.O_RDWR))
        except PermissionError:
            raise QuizgenError(
                f"{path} is open in another program, or is read-only. Close it and try again."
            ) from None


def _install(folder: Folder) -> None:
    ready = Folder(folder.private / _READY)
    if ready.root.exists():
        try:
            _move(ready.private, folder.private, folder)
            _move(ready.handout, folder.handout, folder)
            for marker in filter(Path.is_file, (ready.root / _REMOVALS).rglob("*")):
                (folder.root / marker.relative_to(ready.root / _REMOVALS)).unlink(missing_ok=True)
        except PermissionError as error:
            refuse_if_held(sorted(folder.marks.rglob("*")))
            name = error.filename2 if _READY in Path(error.filename or "").parts else error.filename
            raise QuizgenError(
                f"{name or folder.marks} is in use by another program. Close it and run the same "
                "command again; nothing is lost."
            ) from None
        shutil.rmtree(ready.root)
    shutil.rmtree(folder.private / _REPLACED, ignore_errors=True)


def _move(source: Path, target: Path, folder: Folder) -> None:
    if not source.exists():
        return
    if target == folder.marks and target.exists():
        replaced = folder.private / _REPLACED
        shutil.rmtree(replaced, ignore_errors=True)
        target.rename(replaced)
        try:
            source.rename(target)
        except OSError:
            replaced.rename(target)
            raise
    elif source.is_dir() and target.is_dir():
        for child in sorted(source.iterdir()):
            _move(child, target / child.name, folder)
    else:
        source.replace(target)
