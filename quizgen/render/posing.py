"""A question as a paper puts it, still in prose: its text, its asks, their boxes and room.

Nothing of a part is read but its ask, options, kind, places, size, words and points.
"""

from collections.abc import Sequence

from quizgen.english import counted
from quizgen.kinds import kind_named
from quizgen.question import Part, Question
from quizgen.render.arranging import seen_width, set_aside
from quizgen.render.exam import with_room
from quizgen.render.layouts.base import Ask, Blank, Posed, Stem
from quizgen.render.rounding_note import own_instruction
from quizgen.render.style import Style

# For a calculation, by level. The space to the left of its box comes on top.
_ROOM_MM = (6, 14, 18, 24, 28)
_LONGEST_VALUE = 16  # in characters: "At 2.5"
_LARGE_GROWTH = 1.5  # of boxes, and of the room to work
_LARGE_GAP_MM = 3


def posed(question: Question, number: int, usual_places: int, style: Style) -> Posed[str]:
    labelled = zip(question.labels(number), question.parts, strict=True)
    blanks = [_blank(question, label, part, usual_places) for label, part in labelled]
    blanks = with_room(question, blanks, style.lines.get(number))
    if style.large:  # nothing stands side by side
        stem, blanks = Stem("", "", "", question.text), list(map(_enlarged, blanks))
    else:
        stem = stem_of(question)
    return Posed(f"Question {number}", worth(question.parts), stem, blanks)


def stem_of(question: Question) -> Stem[str]:
    return set_aside(question.text, question.figures) or Stem("", "", "", question.text)


def ask_of(question: Question, label: str, part: Part) -> Ask[str]:
    widths = list(map(seen_width, part.options))
    return Ask(label if len(question.parts) > 1 else "", part.ask, part.options, widths)


def worth(parts: Sequence[Part]) -> str:
    return counted(sum(part.points for part in parts), "point")


def _blank(question: Question, label: str, part: Part, usual_places: int) -> Blank[str]:
    return Blank(
        ask=ask_of(question, label, part),
        how=own_instruction(part, usual_places),
        label=label,
        points=worth([part]) if len(question.parts) > 1 else "",
        box_mm=kind_named(part.kind).box_mm,
        room_mm=_room(question, part),
    )


def _room(question: Question, part: Part) -> int | None:
    """A choice needs none, unless it may be among values that have still to be worked out."""
    room = _ROOM_MM[max(1, min(question.level, len(_ROOM_MM))) - 1]
    if not kind_named(part.kind).picks(part):
        return room
    if question.level <= 2:
        return None
    if part is question.parts[0]:
        return room
    return room if sum(map(_is_value, part.options)) > 1 else None


def _is_value(option: str) -> bool:
    return seen_width(option) <= _LONGEST_VALUE and any(map(str.isdigit, option))


def _enlarged(blank: Blank[str]) -> Blank[str]:
    """Without options, the box goes below the ask, which needs the whole line."""
    room = None if blank.ask.options else _LARGE_GAP_MM
    if blank.room_mm is not None:
        room = round(blank.room_mm * _LARGE_GROWTH)
    return blank._replace(box_mm=round(blank.box_mm * _LARGE_GROWTH), room_mm=room)
