"""A site's files, and the folder that they are written to."""

import json
import re
from hashlib import sha256
from pathlib import Path, PurePosixPath

from quizgen.errors import QuizgenError
from quizgen.files import replacing

_LIST = "quizgen-site.json"
_OWN_NAME = re.compile(r"(?:files/)?\w[\w.-]*")


class SiteFiles:
    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Names the file after its content, so that no cache can mix two builds."""
        given = PurePosixPath(name)
        path = f"files/{given.stem}.{sha256(content).hexdigest()[:12]}{given.suffix}"
        self.contents[path] = content
        return path

    def write(self, folder: Path) -> None:
        """Pages come last and old files go after them, so a build cut short leaves a whole site."""
        earlier = own_files(folder)
        if taken := [name for name in self.contents.keys() - earlier if (folder / name).exists()]:
            raise QuizgenError(f"{folder / taken[0]} is not quizgen's. Move it, and build again.")
        folder.mkdir(parents=True, exist_ok=True)
        _note(folder, earlier | self.contents.keys())
        (folder / "files").mkdir(exist_ok=True)
        for name, content in self.contents.items():
            with replacing(folder / name) as file:
                file.write(content)
        for name in earlier - self.contents.keys():
            (folder / name).unlink(missing_ok=True)
        _note(folder, set(self.contents))


def own_files(folder: Path) -> set[str]:
    """What an earlier build wrote there. Any other folder must be new, or hold only dot files."""
    try:
        names = json.loads((folder / _LIST).read_bytes())["files"]
        return set(filter(_OWN_NAME.fullmatch, names))
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        if folder.is_file() or any(folder.glob("[!.]*")):
            raise QuizgenError(
                f"{folder} is in use, and is not a site that quizgen built. "
                "Nothing was changed. Give --out a new or empty folder."
            ) from None
        return set()


def _note(folder: Path, names: set[str]) -> None:
    with replacing(folder / _LIST) as file:
        file.write(json.dumps({"format": 1, "files": sorted(names)}, indent=1).encode())
