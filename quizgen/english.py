"""Small pieces of wording that every layer needs."""

import re
from functools import lru_cache

_SPECIAL = re.compile(r"[\\`*_\[\]<>&|$~#]|^[-+]")
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])(?= |$)")


def counted(count: float, noun: str) -> str:
    """Plain text: 1 point, 2.5 points."""
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


@lru_cache(1024)  # mostly the same few words for yes and no
def as_prose(text: str) -> str:
    """Plain text as Markdown that shows just that text."""
    return _LIST_NUMBER.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
