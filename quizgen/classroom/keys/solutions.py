"""Writes the solutions and the markers' key again when the keys change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from quizgen.batches import map_in_order
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, PaperOptions
from quizgen.classroom.keys.key_sheet import KeySheet
from quizgen.classroom.papers.making import sheet_of
from quizgen.render import sheets
from quizgen.render.formats import Format

Render = Callable[[sheets.Sheet, Format], bytes]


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
    format = issued.options.format
    paths = {draft.solution(paper.id, format): paper for paper in papers}
    write_sheets(issued, paths, sheets.solutions, "Writing solutions")
    KeySheet(issued).write(draft, format)


def write_sheets(issued: Issued, papers: dict[Path, Paper], render: Render, doing: str) -> None:
    names = issued.names
    jobs = [(path, paper, names.get(paper.id, "")) for path, paper in papers.items()]
    write = partial(_write, render, issued.heading, issued.options)
    list(map_in_order(write, jobs, doing, issued.options.seconds_to_write(len(jobs))))


def _write(render: Render, title: str, options: PaperOptions, job: tuple[Path, Paper, str]) -> None:
    path, paper, name = job
    path.write_bytes(render(sheet_of(title, options, paper, name), options.format))
