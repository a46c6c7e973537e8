"""The errors that users are meant to read."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


class QuizgenError(ValueError):
    """Bad input. The message names the file, the place and the cure, and is shown as it is."""


class TemplateError(QuizgenError):
    """A fault in a template or a bank, for its author."""


def character_name(character: str) -> str:
    """For one that cannot be seen, or looks like another: `U+00A0 (no-break space)`."""
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'a control code').lower()})"


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The cure for an unknown name: its nearest neighbour, or else the names to choose from."""
    names = sorted(known)
    if close := get_close_matches(wrong.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else ""
