"""A student's feedback as one line of HTML, for a gradebook's feedback field.

Moodle shows that field without typesetting, so formulas are plain Unicode.
"""

import html
from collections.abc import Iterator
from functools import lru_cache

from quizgen.classroom.issued import Slot, slots
from quizgen.classroom.reports.feedback import FeedbackSheet
from quizgen.render.marked import PartResult, score, verdict_words
from quizgen.render.phrases import key_prose
from quizgen.render.plain import one_line
from quizgen.render.terminal import prose_text

_UNWRAPPED = 10_000


def feedback_html(sheet: FeedbackSheet) -> str:
    parts = (_part(slot, sheet.parts[slot.label]) for slot in slots(sheet.paper.read()))
    total = f"<p><b>Total: {_escaped(sheet.total)}</b></p>"
    return total + "".join(piece for part in parts for piece in part)


def _part(slot: Slot, result: PartResult) -> Iterator[str]:
    heading = f"<b>{slot.label}: {_escaped(verdict_words(result))}</b> ({score([result])})"
    typed = f"<br>Your answer: {_escaped(one_line(result.typed))}" if result.typed else ""
    lost_points = (result.points or 0) < result.out_of
    if not lost_points:
        yield f"<p>{heading}{typed}</p>"
    else:  # the quiz may no longer show the question
        yield f"<p>{heading}</p>{_prose(slot.part.ask)}"
        yield f"<p>{typed.removeprefix('<br>')}</p>" if typed else ""
    yield _prose(result.message)
    yield f"<p>{_escaped(one_line(result.note))}</p>" if result.note else ""
    if lost_points and slot.part.working:
        yield f"<ol>{''.join(f'<li>{_prose(step)}</li>' for step in slot.part.working)}</ol>"
    if lost_points and slot.part.answer:
        yield _prose(f"Answer: {key_prose(slot.part)}")


@lru_cache(maxsize=20_000)
def _prose(markdown: str) -> str:
    """A block of several lines is a table or a list, whose columns must stay in line."""
    blocks = filter(None, prose_text(markdown, width=_UNWRAPPED).split("\n\n"))
    return "".join(
        f"<pre>{_escaped(block)}</pre>" if "\n" in block else f"<p>{_escaped(block.strip())}</p>"
        for block in blocks
    )


def _escaped(text: str) -> str:
    """PHP's CSV reader takes a backslash for an escape."""
    return html.escape(text).replace("\\", "&#92;").replace("\n", "<br>")
