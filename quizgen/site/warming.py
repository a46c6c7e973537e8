"""Run in Pyodide before the snapshot: loads all that the pages will use."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

from quizgen.kinds import reading
from quizgen.site import stand_ins
from quizgen.site.stock import NotFetched

if TYPE_CHECKING:
    from quizgen.site.in_browser import BrowserServer

_FOLDER, _PACKAGES = Path("/site"), Path("/packages.zip")
_IMPORTED_LATE = (
    "_strptime",
    "difflib",
    "encodings.cp437",
    "encodings.idna",
    "quizgen.expressions.rules",
    *(f"{reading.__name__}.{name}" for name in reading.__all__),
    "quizgen.trees.exploring",
)


class ArchiveFinder:
    """The first time that a module is not in the snapshot, asks the page for the archives."""

    def find_spec(self, *_: object) -> None:
        if not _PACKAGES.exists():
            raise NotFetched("stdlib.zip", "packages.zip")
        if not (folder := _PACKAGES.with_suffix("")).exists():
            ZipFile(_PACKAGES).extractall(folder)


def warmed_server() -> "BrowserServer":
    stand_ins.install()
    from quizgen.render.html import prose_html
    from quizgen.site.in_browser import BrowserServer

    _FOLDER.mkdir()
    server = BrowserServer(_FOLDER)
    for module in _IMPORTED_LATE:
        import_module(module)
    for page in server.templates.list_templates():
        server.templates.get_template(page)
    prose_html("| *Markdown* |\n|-|\n| $1 + 1$ |")
    sys.meta_path.insert(sys.meta_path.index(PathFinder), ArchiveFinder())
    return server
