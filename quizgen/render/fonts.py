"""Finds the text that a PDF would show as empty boxes, for want of a font on this machine."""

import unicodedata
from functools import cache

from quizgen.render.pdf import compile_pdf

_EAST_ASIAN = {"Cjk", "Hiragana", "Katakana", "Hangul", "Halfwidth", "Bopomofo", "Ideographic"}
_IN_PLAIN_NOTO = {"Latin", "Greek", "Cyrillic", "Combining", "Modifier"}


def missing_fonts(text: str) -> set[str]:
    """The free fonts that would supply the characters that no font here has."""
    return {_font_for(character) for character in set(text) if not _has_glyph(character)}


def legible_or(text: str, stand_in: str) -> str:
    return stand_in if missing_fonts(text) else text


@cache
def _has_glyph(character: str) -> bool:
    if character <= "\u017f" or unicodedata.category(character) in ("Cc", "Cf", "Zs"):
        return True
    from typst import TypstError

    try:  # an archival PDF may not have a missing glyph
        compile_pdf(f'#"{character}"', archival=True)
    except TypstError:
        return False
    return True


def _font_for(character: str) -> str:
    script = unicodedata.name(character, "Latin").replace("-", " ").split()[0].title()
    if script in _EAST_ASIAN:
        return "Noto Sans CJK"
    if unicodedata.category(character) == "So":
        return "Noto Emoji"
    return "Noto Sans" if script in _IN_PLAIN_NOTO else f"Noto Sans {script}"
