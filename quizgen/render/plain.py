"""Makes anybody's text safe to show."""

import re

# Control characters, the marks that reverse reading order, and what no encoding can write.
# An escape takes with it the rest of a terminal's colour or cursor code.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
    "(?:(?<=\x1b)\\[[0-9;?]{0,40}[A-Za-z])?"
)


def printable(text: str) -> str:
    """The text without control characters, except line ends and tabs."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str, longest: int | None = None) -> str:
    """A name, title or answer on one line, cut short with an ellipsis past `longest`."""
    line = " ".join(printable(text).split())
    return line if longest is None or len(line) <= longest else line[: longest - 1] + "…"
