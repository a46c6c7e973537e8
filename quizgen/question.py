"""A question as it was drawn: frozen, plain data that needs no template.

Prose is Markdown with `$...$` maths. A paragraph `![alt text](figure:1)` stands for
`Question.figures["1"]`. Numbers are exact strings, and keys are spelled as docs/marking.md says.
"""

import re
from typing import Any

from msgspec import Struct

from quizgen.figure import Figure

LETTERS = "abcdefghijklmnopqrstuvwxyz"
FIGURE_LINK = "](figure:"  # prose that holds this refers to a figure
# A link as far as the figure's name. Its alt text may hold an escaped bracket.
FIGURE_OPENING = r"!\[(?:[^\]\n]++|\](?!\()|(?<=\\)\](?=\())*\]\(figure:"
FIGURE = re.compile(rf"{FIGURE_OPENING}([^\s()]+)\)")


class Mistake(Struct, frozen=True, omit_defaults=True):
    id: str
    gives: str  # the wrong answer, spelled like a key
    say: str
    did: str = ""  # completes "you ...", in summaries: "left out the learning rate"


class Step(Struct, frozen=True, omit_defaults=True):
    """A value that the working reaches."""

    ask: str
    kind: str
    answer: str
    name: str  # prose: "the parent's squared error"
    at: tuple[int, int, int]  # a paragraph of the working, and where the value starts and ends
    places: int = 0
    calculation: str = ""  # for a number: how it is reached, as calculation.py writes it
    item: int | None = None  # its place in the key, if it is one of a key's several numbers
    tolerance: str = ""  # as a part's


class FollowThrough(Struct, frozen=True):
    """How a part's answer follows from earlier parts: `gain >= 40`, using `gain`."""

    rule: str
    uses: tuple[str, ...]


class Part(Struct, frozen=True, omit_defaults=True):
    id: str
    ask: str
    kind: str  # a name in quizgen.kinds.KINDS
    answer: str
    points: int
    hints: tuple[str, ...]
    working: tuple[str, ...]
    mistakes: tuple[Mistake, ...]
    places: int = 0  # for a number, list or interval; 0 asks for whole numbers
    size: int = 0  # for a list: its length, where the question states it
    options: tuple[str, ...] = ()  # for a choice or choices, lettered from a
    words: tuple[str, ...] = ()  # for a yesno: this question's own words for yes and no
    follows: FollowThrough | None = None
    units: tuple[str, ...] = ()  # words that may follow a number; none means the usual ones
    least: str = ""  # for an interval: the least that the quantity can be, spelled as a key's end
    ends_marked: bool = False  # for an interval: it matters which end is included
    steps: tuple[Step, ...] = ()  # on the way to the key
    last_step: Step | None = None  # the one that reaches it
    tolerance: str = ""  # how far a decimal may be from the key: 0.002, or 1%
    variables: tuple[str, ...] = ()  # for an expression
    scheme: str = ""  # for a written part: how to mark it, which no student sees


def lone_part(kind: str, answer: str, places: int) -> Part:
    """A part that is worth one point and belongs to no question, such as a step."""
    return Part("", "", kind, answer, 1, (), (), (), places)


class Question(Struct, frozen=True):
    template: str
    title: str
    skill: str
    level: int
    case: str  # often tells the answer, so it is as private as the key
    text: str
    given: dict[str, Any]
    parts: tuple[Part, ...]
    lesson: str  # the sentence that closes the working
    terms: dict[str, str]  # each technical term, with its meaning
    figures: dict[str, Figure]  # those of the working too: show only what the prose refers to

    def labels(self, number: int) -> list[str]:
        """The parts' labels on a paper where this is question `number`: 1a, 1b, or just 2."""
        if len(self.parts) == 1:
            return [str(number)]
        return [f"{number}{letter}" for letter in LETTERS[: len(self.parts)]]
