"""Draws papers and writes them with their solutions. This is the work that processes share."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Paper, PaperOptions
from quizgen.classroom.papers.drawing import Placing, draw_papers, fingerprint
from quizgen.classroom.students import Student
from quizgen.question import Question
from quizgen.render import sheets


class PaperMaker(Struct, frozen=True):
    places: tuple[Placing, ...]
    seed: str
    heading: str
    options: PaperOptions
    folder: Folder
    versions: Mapping[str, Paper]  # those that are drawn already, by number

    def __call__(self, jobs: Sequence[tuple[Student, str]]) -> list[tuple[Paper, bytes]]:
        """Each student's paper, which may be a version, and its fingerprint."""
        own = [one.id for one, version in jobs if (version or one.id) not in self.versions]
        drawn = draw_papers(self.places, self.seed, own)
        made = [drawn.get(one.id) or self._dealt(one.id, version) for one, version in jobs]
        filled = [
            sheet_of(self.heading, self.options, paper, student.name, questions)
            for (student, _), (paper, questions) in zip(jobs, made, strict=True)
        ]
        folder, format = self.folder, self.options.format
        for sheet in filled:
            folder.paper(sheet.paper_id, format).write_bytes(sheets.paper(sheet, format))
        for sheet in filled:  # apart, since Python is quicker when it repeats one kind of sheet
            folder.solution(sheet.paper_id, format).write_bytes(sheets.solutions(sheet, format))
        return [(paper, fingerprint(questions)) for paper, questions in made]

    def _dealt(self, id: str, version: str) -> tuple[Paper, Sequence[Question]]:
        paper = replace(self.versions[version or id], id=id, version=version)
        return paper, paper.read()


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
