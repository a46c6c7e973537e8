"""What the terminal and the browser both say about an answer."""

from typing import Literal

from msgspec import Struct

from quizgen.marking import Mark

Tone = Literal["good", "bad", "partly", "help"]

_HEADLINES: dict[str, tuple[Tone, str]] = {
    "correct": ("good", "Correct"),
    "incorrect": ("bad", "Incorrect"),
    "imprecise": ("partly", "Nearly"),
    "unreadable": ("partly", "Could not read that"),
    "blank": ("partly", "No answer"),
}


class Note(Struct, frozen=True, omit_defaults=True):
    """One thing that the tutor says."""

    tone: Tone
    headline: str
    say: str = ""  # prose
    ask: str = ""  # prose: the step that was answered, if it was one
    read_as: str = ""


def judgement(mark: Mark) -> Note:
    why = mark.message if mark.reason is None else f"{mark.reason} {mark.advice}".strip()
    tone, headline = _HEADLINES[mark.verdict]
    if mark.verdict == "unreadable" and mark.read_as:
        headline = "Not what is asked for"
    if mark.followed:
        tone, headline = "partly", "Follow-through"
    return Note(tone, headline, why, read_as=mark.read_as)
