"""A quiz of issued variants, which the platform hands out and quizgen marks."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.lms import canvas, canvas_items, cloze, moodle_backup
from quizgen.lms.boxes import UnfaithfulError
from quizgen.lms.pools import Pool, QuizSettings
from quizgen.question import Question

Coded = tuple[Question, str]  # a variant, and the line that gives its code

_PROVISIONAL = (
    "Fractions and decimals are both welcome. A mark that appears at first is provisional: "
    "your answers are marked again afterwards."
)


def write_quiz(path: Path, questions: Iterable[Sequence[Coded]], settings: QuizSettings) -> None:
    """`questions` gives the variants at each number. The path's suffix names the platform."""
    convert = canvas_items.issued if path.suffix == ".zip" else cloze.issued
    write = canvas.write if path.suffix == ".zip" else moodle_backup.write

    def pools() -> Iterator[Pool[Any]]:
        for variants in questions:
            first = variants[0][0]
            try:
                converted = [convert(*variant) for variant in variants]
            except UnfaithfulError as reason:
                raise QuizgenError(
                    f"The template '{first.template}' cannot go in the quiz: {reason}. "
                    "Nothing was written."
                ) from None
            points = sum(part.points for part in first.parts)
            yield Pool(first.template, first.title, converted, len(converted), points)

    introduction = f"{settings.introduction}\n\n{_PROVISIONAL}".strip()
    settings = settings._replace(introduction=introduction, is_provisional=True)
    with path.open("wb") as file:
        write(file, pools(), settings)
