"""Draws one paper and writes it with its solutions. This is the work that processes share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Paper, PaperOptions
from quizgen.classroom.papers.drawing import Placing, draw_paper, fingerprint
from quizgen.classroom.students import Student
from quizgen.question import Question
from quizgen.render import sheets


@dataclass(frozen=True)
class PaperMaker:
    places: tuple[Placing, ...]
    seed: str
    heading: str
    options: PaperOptions
    folder: Folder
    versions: Mapping[str, Paper]  # those that are drawn already, by number

    def __call__(self, job: tuple[Student, str]) -> tuple[Paper, bytes]:
        """The student's paper, which may be a version, and its fingerprint."""
        student, version = job
        if drawn := self.versions.get(version or student.id):
            paper = replace(drawn, id=student.id, version=version)
            questions = paper.read()
        else:
            paper, questions = draw_paper(self.places, self.seed, student.id)
        sheet = sheet_of(self.heading, self.options, paper, student.name, questions)
        format = self.options.format
        self.folder.paper(student.id, format).write_bytes(sheets.paper(sheet, format))
        self.folder.solution(student.id, format).write_bytes(sheets.solutions(sheet, format))
        return paper, fingerprint(questions)


def sheet_of(
    heading: str, options: PaperOptions, paper: Paper, name: str, questions: Sequence[Question] = ()
) -> sheets.Sheet:
    """`questions` are the paper's, if they are at hand."""
    return sheets.Sheet(
        title=heading,
        paper_id=paper.id,
        questions=questions or paper.read(),
        student=name,
        page=options.page,
        version=paper.version,
        style=options.style,
    )
