"""What an instructor should know before the sheets go out."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from quizgen.authoring.loading.template import Template
from quizgen.classroom.messages import listed
from quizgen.classroom.papers.drawing import fingerprint
from quizgen.classroom.students import Student
from quizgen.english import counted
from quizgen.errors import TemplateError
from quizgen.render.fonts import missing_fonts

_FEW_VARIANTS = 50
_DRAWS_A_VARIANT = 20  # with so many for each variant seen, few can have been missed


def twin_notes(twins: Sequence[Sequence[str]], templates: Sequence[Template]) -> list[str]:
    """`twins` are the ids of each set of identical papers."""
    if not twins:
        return []
    counts = {template.id: _few_variants(template) for template in dict.fromkeys(templates)}
    few = [f"'{id}' has only {counted(size, 'variant')}" for id, size in counts.items() if size]
    cause = (
        f"The template {listed(few)}. Widen the ranges under 'draw', or add other questions."
        if few
        else "Among so many papers, a few questions can coincide. More questions make that rarer."
    )
    return [f"Some papers are identical: {listed([' = '.join(ids) for ids in twins])}. {cause}"]


def _few_variants(template: Template) -> int | None:
    """How many different questions the template gives, if that is few enough to count."""
    seen: set[bytes] = set()
    for number in count(1):
        with suppress(TemplateError):  # a draw that no paper uses may fail
            seen.add(fingerprint([template.draw("variants", number)]))
        if len(seen) > _FEW_VARIANTS or number > _DRAWS_A_VARIANT * len(seen):
            break
    return len(seen) if len(seen) <= _FEW_VARIANTS else None


def font_notes(title: str, students: Sequence[Student], cure: str) -> list[str]:
    """For PDFs. `cure` is what to do once the font is there."""
    lacking = {each.id: fonts for each in students if (fonts := missing_fonts(each.name + each.id))}
    notes = []
    if lacking:
        notes.append(
            f"No font here has the letters of the name of {listed(lacking)}, so the id stands in "
            f"on the PDFs. Install {listed(sorted(set().union(*lacking.values())))} and {cure}."
        )
    if fonts := missing_fonts(title):
        notes.append(
            "No font here has the letters of the title, so PDFs are headed 'Worksheet'. "
            f"Install {listed(sorted(fonts))} and {cure}."
        )
    return notes


def address_notes(students: Sequence[Student], on_roster: bool = True) -> list[str]:
    lacking = [each.id for each in students if not each.email]
    if not lacking:
        return []
    whom = "anyone" if len(lacking) == len(students) else listed(lacking)
    cure = (
        "give the roster an 'email' column, and run `quizgen worksheet` with that --roster, the "
        "same --out and --add"
        if on_roster
        else "give the responses an 'email' column"
    )
    return [f"mail-merge.csv has no address for {whom}. To send by e-mail, {cure}."]
