"""Starts Python once, here, and keeps its memory, so that a browser neither starts nor imports."""

import gzip
import io
import lzma
import shutil
import subprocess
import tempfile
import zipfile
from hashlib import sha256
from importlib.metadata import Distribution, PathDistribution, distribution
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.site import supplies

SCRIPTS = Path(__file__).with_name("scripts")
_QUIZGEN = Path(__file__).parents[1]
_NOT_FOR_BROWSERS = {"classroom", "cli", "lms"}
_TAKERS = ("start-python.js", "take-snapshot.js")
_IN_THE_ENGINE = ("*.py", "web/pages/*", "layouts/*.css", *_TAKERS)
_PURE_PYTHON = (
    *("flask", "blinker", "click", "itsdangerous", "jinja2", "markupsafe", "werkzeug"),
    *("markdown-it-py", "mdurl", "latex2mathml"),
)
_FOR_POINTERS = {"id": lzma.FILTER_LZMA2, "preset": 4, "lc": 1, "lp": 3, "pb": 3}
_KEPT_ENGINES = 3
_NOTICE = f"""This site runs quizgen on Pyodide {supplies.PYODIDE}, which is under the Mozilla
Public License 2.0, and holds CPython, under the Python Software Foundation License.
Their source and terms: https://github.com/pyodide/pyodide and https://docs.python.org/3/license.html
"""


def engine_files(runtime: Path | None) -> dict[str, bytes]:
    """By name. They are the same for every bank, so they are made once for this quizgen."""
    pyodide, msgspec = supplies.pyodide_folder(runtime), supplies.msgspec_folder()
    packages = [*map(distribution, _PURE_PYTHON), PathDistribution(*msgspec.glob("*.dist-info"))]
    sources = _sources(packages)
    stamp = sha256(repr((supplies.PYODIDE, sorted(sources.items()))).encode()).hexdigest()[:16]
    kept = supplies.cache_folder() / f"engine-{stamp}"
    if not kept.is_dir():
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            made = _make(Path(scratch), pyodide, sources)
            (made / "licences.txt").write_text(_licences(packages), "utf-8")
            if not kept.is_dir():  # another build may have got there first
                made.rename(kept)
        engines = sorted(kept.parent.glob("engine-*"), key=lambda path: path.stat().st_mtime)
        for old in engines[:-_KEPT_ENGINES]:
            shutil.rmtree(old, ignore_errors=True)
    return {path.name: path.read_bytes() for path in sorted(kept.iterdir())}


def _sources(packages: list[Distribution]) -> dict[str, bytes]:
    paths = {
        f"quizgen/{name.as_posix()}": path
        for path in _QUIZGEN.rglob("*")
        if (name := path.relative_to(_QUIZGEN)).parts[0] not in _NOT_FOR_BROWSERS
        and any(map(name.match, _IN_THE_ENGINE))
    }
    for package in packages:
        for file in package.files or ():
            is_code = file.suffix in (".py", ".txt") or file.name.endswith("emscripten.so")
            if (is_code or file.name == "METADATA") and ".." not in file.parts:
                paths[file.as_posix()] = Path(str(file.locate()))
    return {name: path.read_bytes() for name, path in sorted(paths.items())}


def _make(scratch: Path, pyodide: Path, sources: dict[str, bytes]) -> Path:
    (extension,) = (content for name, content in sources.items() if name.endswith(".so"))
    (scratch / "msgspec.so").write_bytes(extension)
    (scratch / "packages.zip").write_bytes(_zipped(sources))
    (scratch / "package.json").write_text('{"type": "module"}', "utf-8")
    for name in _TAKERS:
        shutil.copy(SCRIPTS / name, scratch)
    command = [str(supplies.node()), "take-snapshot.js", str(pyodide)]
    done = subprocess.run(
        command, cwd=scratch, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise QuizgenError(f"Node could not start quizgen in Pyodide:\n{done.stderr[-1500:]}")
    made = scratch / "engine"
    made.mkdir()
    for name, content in {
        "python.bin": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "emscripten.bin": _as_function_body((pyodide / "pyodide.asm.mjs").read_bytes()),
        "msgspec.bin": extension,
    }.items():  # compressed here, since a plain file server would not
        (made / name).write_bytes(gzip.compress(content, 8, mtime=0))
    memory = (scratch / "memory").read_bytes()
    packed = lzma.compress(memory, check=lzma.CHECK_CRC32, filters=[_FOR_POINTERS])
    (made / "memory.bin").write_bytes(len(memory).to_bytes(4, "little") + packed)
    shutil.copy(pyodide / "pyodide.mjs", made / "pyodide.js")  # some servers do not know .mjs
    shutil.copy(pyodide / "python_stdlib.zip", made / "stdlib.zip")
    shutil.copy(scratch / "packages.zip", made)
    return made


def _as_function_body(module: bytes) -> bytes:
    """A browser cannot import a compressed module, but it can run a text that it has unpacked."""
    return module.replace(b"import.meta.url", b"location.href").replace(
        b"export default", b"return"
    )


def _zipped(sources: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sources.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _licences(packages: list[Distribution]) -> str:
    notices = [_NOTICE]
    for package in packages:
        texts = [file.read_text("utf-8") for file in package.files or () if "LICEN" in file.name]
        terms = "\n".join(texts) or package.metadata["License-Expression"]
        notices.append(f"{package.name} {package.version}\n\n{terms}")
    return f"\n{'-' * 72}\n\n".join(notices)
