"""What an exam adds to a paper: instructions, a cover, and room to work or write in."""

from collections.abc import Sequence
from datetime import datetime

from quizgen.english import as_prose
from quizgen.kinds import kind_named
from quizgen.question import Question
from quizgen.render.layouts.base import Blank, Layout, M
from quizgen.render.style import RULED_MM, Style

_LINES_A_POINT, _FEWEST_LINES, _MOST_LINES = 2, 4, 24
_MOST_ROOM_MM = 130  # for one part, which must fit a page even in large print


def instructions_of(style: Style) -> str:
    return f"{style.instructions}\n\n{_deadline(style.due)}".strip()


def opening(layout: Layout[M], note: str, questions: Sequence[Question], style: Style) -> M:
    """All that comes before the first question, which ends with the `note`."""
    link = [layout.link("Type your answers at", style.form_link)] if style.form_link else []
    blocks = layout.prose.blocks
    lead = layout.joined([blocks(instructions_of(style)), *link, blocks(note)])
    if not style.cover:
        return lead
    worth = [sum(part.points for part in question.parts) for question in questions]
    points = [(str(number), own) for number, own in enumerate(worth, 1)]
    return layout.front_matter(lead, [*points, ("Total", sum(worth))])


def _deadline(due: str) -> str:
    if not due:
        return ""
    time, zone = datetime.fromisoformat(due[:19]), due[19:].strip()
    zone = f"UTC{zone}" if zone.startswith(("+", "-")) else zone
    return f"**Due** {time:%A} {time.day} {time:%B %Y, %H:%M} {as_prose(zone)}"


def with_room(question: Question, blanks: list[Blank[M]], lines: int | None) -> list[Blank[M]]:
    """Rules the written parts. `lines` are for each of those, or else for all the working."""
    written = [kind_named(part.kind).is_by_hand for part in question.parts]
    if any(written):
        return [
            blank._replace(lines=_usual_lines(part.points) if lines is None else lines)
            if is_written
            else blank
            for blank, part, is_written in zip(blanks, question.parts, written, strict=True)
        ]
    if lines is None:
        return blanks
    worked = [at for at, blank in enumerate(blanks) if blank.room_mm is not None] or [0]
    room = min(lines * RULED_MM // len(worked), _MOST_ROOM_MM)
    return [one._replace(room_mm=room) if at in worked else one for at, one in enumerate(blanks)]


def _usual_lines(points: int) -> int:
    return min(max(_LINES_A_POINT * points, _FEWEST_LINES), _MOST_LINES)
