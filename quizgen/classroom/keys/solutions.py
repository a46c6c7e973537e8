"""Writes the solutions and the markers' key again when the keys change."""

from functools import partial

from msgspec.structs import replace

from quizgen.batches import map_in_order
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, PaperOptions
from quizgen.classroom.keys.key_sheet import KeySheet
from quizgen.classroom.papers.making import sheet_of
from quizgen.render import sheets


def rewrite_solutions(folder: Folder, draft: Folder, before: Issued, issued: Issued) -> None:
    """In every format that has been printed, so that no wrong key is left behind."""
    papers = [new for old, new in zip(before.papers, issued.papers, strict=True) if old != new]
    own = issued.options.format
    for format in (own, *folder.reprinted_formats(own)):
        there = [p for p in papers if format == own or folder.solution(p.id, format).exists()]
        options = replace(issued.options, format=format)
        write_solutions(draft, replace(issued, options=options), there)


def write_solutions(draft: Folder, issued: Issued, papers: list[Paper]) -> None:
    """Those of these papers, and the key to all."""
    draft.solutions.mkdir(exist_ok=True)
    names = issued.names
    jobs = [(paper, names.get(paper.id, "")) for paper in papers]
    write = partial(_write, draft, issued.heading, issued.options)
    seconds = issued.options.seconds_to_write(len(jobs))
    list(map_in_order(write, jobs, "Writing solutions", seconds))
    KeySheet(issued).write(draft, issued.options.format)


def _write(draft: Folder, heading: str, options: PaperOptions, job: tuple[Paper, str]) -> None:
    paper, name = job
    sheet = sheet_of(heading, options, paper, name)
    draft.solution(paper.id, options.format).write_bytes(sheets.solutions(sheet, options.format))
