"""Writes a batch of papers, and the files that cover them all: the key, print.pdf and the list."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from quizgen.batches import map_batches
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, save_issued
from quizgen.classroom.keys.key_sheet import KeySheet
from quizgen.classroom.messages import listed, shell_word
from quizgen.classroom.papers.drawing import (
    MOST_KEPT_APART,
    Placing,
    draw_versions,
    fingerprint,
    templates_in,
)
from quizgen.classroom.papers.making import PaperMaker
from quizgen.classroom.papers.notes import address_notes, font_notes, twin_notes
from quizgen.classroom.students import Student
from quizgen.classroom.tables.write import write_csv
from quizgen.question import Question


class PrintRun(Struct):
    issued: Issued  # without its papers
    made: list[Student]
    sample: Sequence[Question]  # one paper's questions
    notes: list[str]
    new_addresses: int = 0


def write_papers(
    folder: Folder,
    draft: Folder,
    issued: Issued,
    places: Sequence[Placing],
    students: list[Student],
    current: Issued | None = None,
) -> PrintRun:
    """Writes the students' papers in the draft, and the files that cover old and new papers.

    `current` holds the old papers with their corrected keys.
    """
    draft.handout.mkdir()
    draft.solutions.mkdir()
    current = replace(issued, papers=(current or issued).papers)
    dealt = _dealt(issued, len(students))
    versions = {paper.version: paper for paper in reversed(current.papers) if paper.version}
    count = (
        max(int(each or 0) for each in dealt) if issued.roster else min(len(dealt), MOST_KEPT_APART)
    )
    versions = draw_versions(places, issued.seed, count, versions)
    maker = PaperMaker(tuple(places), issued.seed, issued.heading, issued.options, draft, versions)
    key = KeySheet(current)
    outcome = PrintRun(replace(issued, papers=[]), students, (), [])
    alike: dict[bytes, dict[str, None]] = defaultdict(dict)
    for paper in issued.papers:
        alike[fingerprint(paper.read())][paper.drawn_as] = None

    format = issued.options.format
    earlier = [folder.paper(paper.id, format) for paper in issued.papers]

    def made(add_to_print: Callable[[Path], object]) -> Iterator[Paper]:
        seconds = issued.options.seconds_to_write(len(students))
        jobs = list(zip(students, dealt, strict=True))
        for paper, mark in map_batches(maker, jobs, "Writing papers", seconds):
            alike[mark][paper.drawn_as] = None
            key.add(paper)
            add_to_print(draft.paper(paper.id, format))
            outcome.sample = outcome.sample or paper.read()
            yield paper

    with _printing(draft, format, len(earlier) + len(students)) as add_to_print:
        for path in filter(Path.exists, earlier):
            add_to_print(path)
        save_issued(draft.issued, issued, made(add_to_print))
    key.write(draft, format)
    for other in folder.reprinted_formats(format):
        key.write(draft, other)
        reprint = f"quizgen reprint {shell_word(folder.root)} --format {other}"
        outcome.notes.append(f"The new papers are in {format} only. For {other} too: {reprint}")
    if templates := templates_in(places):
        outcome.notes += twin_notes([[*ids] for ids in alike.values() if len(ids) > 1], templates)
    if format == "pdf":
        outcome.notes += font_notes(issued.heading, students, "make the papers in a new folder")
        if gone := [path.name for path in earlier if not path.exists()]:
            outcome.notes.append(f"print.pdf lacks {listed(gone)}, no longer in {folder.handout}.")
    if issued.roster:
        write_paper_merge(folder, draft, issued.roster, format)
        outcome.notes += address_notes(issued.roster)
    return outcome


@contextmanager
def _printing(draft: Folder, format: str, count: int) -> Iterator[Callable[[Path], object]]:
    """Adds a paper to print.pdf, which can then grow while workers are writing the rest."""
    if format != "pdf":
        yield lambda _: None
    elif count == 1:  # the joiner is slow to load
        yield lambda paper: shutil.copyfile(paper, draft.printing)
    else:
        from quizgen.render.joining import PrintFile

        with PrintFile(draft.printing) as printing:
            yield printing.add


def _dealt(issued: Issued, count: int) -> list[str]:
    """The versions of so many more students: each gets the one that fewest have."""
    if not issued.options.versions:
        return [""] * count
    had = Counter(paper.version for paper in issued.papers)
    names = map(str, range(1, min(issued.options.versions, len(issued.papers) + count) + 1))
    return list(islice(cycle(sorted(names, key=had.__getitem__)), count))


def write_paper_merge(folder: Folder, draft: Folder, roster: list[Student], format: str) -> None:
    home = Folder(folder.root.resolve())
    rows = [(s.id, s.name, s.email, str(home.paper(s.id, format))) for s in roster]
    write_csv(draft.paper_merge, [("id", "name", "email", "paper"), *rows], for_excel=True)
