"""A student's feedback as one line of HTML, for a gradebook's feedback field.

Moodle shows that field without typesetting, so formulas are plain Unicode. The working is left
to the quiz's own review, which has its figures, and the upload stays small.
"""

import html
from functools import lru_cache

from quizgen.classroom.issued import Slot, slots
from quizgen.classroom.reports.feedback import FeedbackSheet
from quizgen.render.marked import PartResult, score, verdict_words
from quizgen.render.phrases import key_prose
from quizgen.render.plain import one_line
from quizgen.render.terminal import prose_text

_UNWRAPPED = 10_000
_ABOUT = (
    "This replaces the provisional mark that is shown with your attempt. The attempt's Review has "
    "the worked solutions."
)


def feedback_html(sheet: FeedbackSheet) -> str:
    parts = (_part(slot, sheet.parts[slot.label]) for slot in slots(sheet.paper.read()))
    total = f"<p><b>Total: {_escaped(sheet.total)}</b><br>{_ABOUT}</p>"
    return total + "".join(parts)


def _part(slot: Slot, result: PartResult) -> str:
    lines = [f"<b>{slot.label}: {_escaped(verdict_words(result))}</b> ({score([result])})"]
    if result.typed:
        lines.append(f"Your answer: {_escaped(one_line(result.typed))}")
    if result.out_of and result.needs_working and not slot.is_by_hand:
        lines.append(_prose(f"Right answer: {key_prose(slot.part)}"))
    lines += [_prose(result.message), _escaped(one_line(result.note))]
    return f"<p>{'<br>'.join(filter(None, lines))}</p>"


@lru_cache(maxsize=20_000)
def _prose(markdown: str) -> str:
    return _escaped(prose_text(markdown, width=_UNWRAPPED).replace("\n\n", "\n"))


def _escaped(text: str) -> str:
    """PHP's CSV reader takes a backslash for an escape."""
    return html.escape(text).replace("\\", "&#92;").replace("\n", "<br>")
