"""The options that say where and when answers are due."""

import re
from typing import Annotated

import typer

_ADDRESS = re.compile(r"https?://[^\s<>]+")
_LONGEST_LINK = 300

FormLinkOption = Annotated[
    str | None, typer.Option(metavar="URL", help="The answer form's link, to print on each paper.")
]
DueOption = Annotated[
    str | None,
    typer.Option(metavar="TIME", help='The deadline, such as "2026-10-05 17:00", for students.'),
]


def handing_in(form_link: str | None, due: str | None) -> dict[str, str]:
    """Those that were given, as fields of a paper's Style."""
    given = {}
    if form_link:
        link = given["form_link"] = form_link.strip()
        if not (_ADDRESS.fullmatch(link) and link.isprintable()) or len(link) > _LONGEST_LINK:
            raise typer.BadParameter(
                f"--form-link needs a web address of up to {_LONGEST_LINK} characters, with no "
                "spaces, such as https://forms.gle/abc123."
            )
    if due:
        from quizgen.classroom.grading.deadlines import stored_time
        from quizgen.classroom.tables.times import read_due

        given["due"] = stored_time(read_due(due, None).replace(microsecond=0))
    return given
