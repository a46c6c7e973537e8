"""Reads a typed answer without the key, then compares. docs/marking.md states the policy."""

from quizgen.kinds.reading.blanks import says_no_answer
from quizgen.marking.answers import mark_answer, read_part
from quizgen.marking.given_keys import confusable, key_value
from quizgen.marking.guiding import Guide, guide
from quizgen.marking.marks import Mark, Reading, Verdict
from quizgen.marking.questions import mark, mark_part

__all__ = [
    "Guide",
    "Mark",
    "Reading",
    "Verdict",
    "confusable",
    "guide",
    "key_value",
    "mark",
    "mark_answer",
    "mark_part",
    "read_part",
    "says_no_answer",
]
