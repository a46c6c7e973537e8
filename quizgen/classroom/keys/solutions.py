"""Writes the solutions again when the keys change."""

from functools import partial

from quizgen.batches import map_in_order
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, PaperOptions
from quizgen.render import sheets


def rewrite_solutions(draft: Folder, before: Issued, issued: Issued) -> None:
    papers = [new for old, new in zip(before.papers, issued.papers, strict=True) if old != new]
    draft.solutions.mkdir()
    names = {student.id: student.name for student in issued.roster or []}
    jobs = [(paper, names.get(paper.id, "")) for paper in papers]
    write = partial(_write, draft, issued.heading, issued.options)
    seconds = issued.options.seconds_to_write(len(jobs))
    list(map_in_order(write, jobs, "Writing solutions", seconds))


def _write(draft: Folder, heading: str, options: PaperOptions, job: tuple[Paper, str]) -> None:
    paper, name = job
    sheet = sheets.Sheet(
        title=heading, paper_id=paper.id, questions=paper.read(), student=name, page=options.page
    )
    draft.solution(paper.id, options.format).write_bytes(sheets.solutions(sheet, options.format))
