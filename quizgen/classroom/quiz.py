"""A quiz that a platform hands out, and the codes that tell its variants apart.

Its variants are stored as numbered papers: variant 3 of question 2 is question 2 of paper 3.
A student meets one variant at each number, and their paper's id lists those: `v3.1.7`.

A variant has one text box for each part, in order. If its only part is written, it is an essay.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

QuizPlatform = Literal["moodle", "canvas"]

_STAMP_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # they spell no word, and look like no digit
_STAMP_LENGTH = 4
_CODE = re.compile(r"([A-Z][A-Z0-9]{3})-([0-9]{1,3})-([0-9]{2,6})")
_MIXED_ID = re.compile(r"v[0-9]{1,6}(\.[0-9]{1,6})*")


class Code(NamedTuple):
    stamp: str  # the quiz's own
    number: int
    variant: int

    def __str__(self) -> str:
        return f"{self.stamp}-{self.number}-{self.variant:02}"

    @property
    def printed(self) -> str:
        """A variant's first line. The full stop ends it where paragraphs are run together."""
        return f"Ref. {self}."


class Quiz(Struct, frozen=True):
    platform: QuizPlatform
    stamp: str


def stamp_of(identity: str) -> str:
    digest = hashlib.sha256(identity.encode()).digest()
    return "".join(_STAMP_LETTERS[byte % len(_STAMP_LETTERS)] for byte in digest[:_STAMP_LENGTH])


def find_code(text: str) -> Code | None:
    """The code in a question's text, whichever quiz it is from."""
    found = _CODE.search(text)
    return Code(found[1], int(found[2]), int(found[3])) if found else None


def mixed_id(variants: Sequence[int]) -> str:
    return "v" + ".".join(map(str, variants))


def variants_of(paper_id: str) -> list[int]:
    """Empty for an id that lists none."""
    return list(map(int, paper_id[1:].split("."))) if _MIXED_ID.fullmatch(paper_id) else []
