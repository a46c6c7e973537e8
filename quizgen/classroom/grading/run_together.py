"""Notices a list that a spreadsheet may have stored as one number or date."""

import re

from quizgen.kinds import kind_named
from quizgen.question import Part

# 10,17 becomes 10.17 where the comma is decimal, 10,170 becomes 10170, and 5,10,26 a date.
_ONE_VALUE = re.compile(r"-?(?:\d+\.\d+|\d{4,}|[\d.,]+[eE]\+?\d+)|\d\d?/\d\d?/\d\d")


def may_be_run_together(part: Part, typed: str) -> bool:
    key = part.answer.replace(" ", "")
    if not kind_named(part.kind).is_sequence or "," not in key:
        return False
    # A number sheds its outer zeros: 10,20 is saved as 10,2 and 0,125 as 125.
    return bool(_ONE_VALUE.fullmatch(typed)) or typed in (
        key.rstrip("0").rstrip(","),
        key.lstrip("0,"),
    )
