"""Compiles Typst."""

import re
import threading
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typst import Compiler

# What the fonts inside Typst lack. Only this is worth a search of the machine's fonts.
_NEEDS_MORE_FONTS = re.compile(
    r"[^\x00-\u04ff\u1d00-\u214f\u2190-\u23ff\u2500-\u25ff\u27c0-\u2bff\U0001d400-\U0001d7ff]"
)
_ONE_AT_A_TIME = threading.Lock()


def compile_pdf(source: str, archival: bool = False) -> bytes:
    """The same source gives the same bytes. Raises `typst.TypstError` if it is not valid."""
    return _compiled(source, format="pdf", timestamp=0, pdf_standards="a-2b" if archival else [])


def compile_png(source: str, ppi: float) -> bytes:
    """For a source of one page."""
    return _compiled(source, format="png", ppi=ppi)


def _compiled(source: str, **options: Any) -> bytes:
    with _ONE_AT_A_TIME:
        compiler = _compiler(system_fonts=bool(_NEEDS_MORE_FONTS.search(source)))
        compiled = compiler.compile(source.encode(), **options)
    assert isinstance(compiled, bytes)
    return compiled


@cache
def _compiler(system_fonts: bool) -> "Compiler":
    from typst import Compiler, Fonts

    return Compiler(font_paths=Fonts(include_system_fonts=system_fonts))
