"""Draws one paper and writes it with its solutions. This is the work that processes share."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from quizgen.authoring.loading.template import Template
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Paper, PaperOptions
from quizgen.classroom.students import Student
from quizgen.errors import QuizgenError
from quizgen.question import Question
from quizgen.render import sheets

_MOST_TRIES = 200


@dataclass(frozen=True)
class PaperMaker:
    templates: tuple[Template, ...]
    seed: str
    heading: str
    options: PaperOptions
    folder: Folder

    def __call__(self, student: Student) -> tuple[Paper, bytes]:
        """The paper, and its fingerprint."""
        questions = draw_paper(self.templates, self.seed, student.id)
        sheet = sheets.Sheet(
            title=self.heading,
            paper_id=student.id,
            questions=questions,
            student=student.name,
            page=self.options.page,
        )
        format = self.options.format
        self.folder.paper(student.id, format).write_bytes(sheets.paper(sheet, format))
        self.folder.solution(student.id, format).write_bytes(sheets.solutions(sheet, format))
        paper = Paper(student.id, msgspec.Raw(msgspec.json.encode(questions)))
        return paper, fingerprint(questions)


def draw_paper(templates: Sequence[Template], seed: str, paper_id: str) -> tuple[Question, ...]:
    questions: dict[bytes, Question] = {}
    for number, template in enumerate(templates, 1):
        for tries in range(_MOST_TRIES):
            question = template.draw(seed, paper_id, number, *([tries] if tries else []))
            if questions.setdefault(fingerprint([question]), question) is question:
                break
        else:
            raise QuizgenError(
                f"The template '{template.id}' has too few different questions to appear so often "
                "on one paper. Lower --count, or choose more templates."
            )
    return tuple(questions.values())


def fingerprint(questions: Sequence[Question]) -> bytes:
    """The same for questions that look the same to a student."""
    seen = [
        (each.text, each.figures, [(part.ask, part.options) for part in each.parts])
        for each in questions
    ]
    return hashlib.sha256(msgspec.json.encode(seen)).digest()
