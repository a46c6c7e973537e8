"""What an instructor should know before the sheets go out."""

from collections.abc import Sequence

from quizgen.classroom.messages import listed
from quizgen.classroom.students import Student
from quizgen.render.fonts import missing_fonts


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
