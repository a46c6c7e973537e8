"""The line under an answer box."""

from markupsafe import Markup

from quizgen.marking import Reading, read_part
from quizgen.practice.free_tries import DONT_KNOW, is_plea, says_dont_know
from quizgen.question import Part
from quizgen.render.html import inline_html


def reading_of(part: Part, typed: str, coached: bool = True) -> dict[str, object]:
    """How the box would be read. The reader is never given the key."""
    reading = read_part(part, typed)
    if coached and not reading.readable and says_dont_know(typed):
        reading = Reading(True, DONT_KNOW, "")
    elif not reading.readable and is_plea(typed):
        reading = Reading(True, "a request for help", "")
    read_as = Markup("Read as <strong>{}</strong>").format(reading.read_as)
    html = read_as if reading.readable else inline_html(reading.message)
    picked = reading.picked.split(",") if reading.picked else []
    return {"readable": reading.readable, "html": html, "picked": picked}
