"""Issues a worksheet's papers."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.authoring.loading.template import Template
from quizgen.batches import map_in_order
from quizgen.classroom import staging
from quizgen.classroom.folder import Folder
from quizgen.classroom.handouts import refuse_among_handouts
from quizgen.classroom.issued import Issued, Paper, PaperOptions, save_issued
from quizgen.classroom.keys.key_sheet import KeySheet
from quizgen.classroom.messages import listed, shell_word
from quizgen.classroom.papers.answer_forms import write_forms
from quizgen.classroom.papers.answer_sheet import blank_sheets, write_answer_sheet
from quizgen.classroom.papers.choosing import Wanted, choose, lasting
from quizgen.classroom.papers.drawing import (
    MOST_KEPT_APART,
    Placing,
    draw_versions,
    fingerprint,
    of_equal_work,
    templates_in,
)
from quizgen.classroom.papers.making import PaperMaker
from quizgen.classroom.papers.notes import address_notes, font_notes, twin_notes
from quizgen.classroom.papers.own_questions import OWN_SKILL
from quizgen.classroom.papers.paper_file import PaperFile
from quizgen.classroom.quiz import QuizPlatform
from quizgen.classroom.students import Student
from quizgen.classroom.tables.roster import Roster
from quizgen.classroom.tables.write import write_csv
from quizgen.errors import QuizgenError
from quizgen.question import Question

MOST_QUESTIONS = 150_000  # over all the papers; marking holds their text in memory


@dataclass
class PrintRun:
    issued: Issued  # without its papers
    made: list[Student]
    sample: Sequence[Question]  # one paper's questions
    notes: list[str]
    new_addresses: int = 0


def issue(
    folder: Folder,
    options: PaperOptions,
    wanted: Wanted | PaperFile,
    seed: str,
    whom: Roster | int,
    platform: QuizPlatform | None = None,
) -> PrintRun:
    """`whom` is a class, or a number of unnamed versions. A platform gets a quiz, and no papers."""
    refuse_among_handouts(folder.root)
    staging.refuse_if_used(folder)
    bank, options, places = planned(options, wanted, seed)
    roster = None if isinstance(whom, int) else whom
    people = whom if isinstance(whom, int) else len(whom.students)
    check_size(options.versions if platform else people, len(places))
    if whom != 1 and options.versions != 1:
        places = of_equal_work(places, seed)
    students = (
        [Student(str(number)) for number in range(1, whom + 1)]
        if isinstance(whom, int)
        else whom.students
    )
    issued = Issued(
        seed=seed,
        options=options,
        heading=options.title or _heading(bank, templates_in(places)),
        skills=skill_titles(bank, places),
        roster=roster.students if roster else None,
        assignments=roster.assignments if roster else [],
        points_possible=roster.points_possible if roster else {},
        workloads=[place.workload for place in places],
        papers=[],
    )
    with staging.creating(folder) as draft:
        if platform:
            from quizgen.classroom.papers.quiz_making import make_quiz

            quiz = make_quiz(draft, issued, places, platform)
            return PrintRun(replace(quiz, papers=[]), [], quiz.papers[0].read(), [])
        outcome = write_papers(folder, draft, issued, places, students)
        write_forms(draft, issued, outcome.sample, len(students))
        for path, labels in blank_sheets(draft, outcome.sample).items():
            write_answer_sheet(path, labels, issued.roster, len(students))
    return outcome


def planned(
    options: PaperOptions, wanted: Wanted | PaperFile, seed: str
) -> tuple[Bank, PaperOptions, list[Placing]]:
    """What stands at each number, and the options as they are stored."""
    if isinstance(wanted, PaperFile):
        bank, places = load_bank(wanted.bank), wanted.places
        options = replace(
            options,
            bank=wanted.bank,
            title=options.title or wanted.title,
            paper_file=str(wanted.path.resolve()),
            cases={number: place.case for number, place in enumerate(places, 1) if place.case},
        )
    else:
        bank = load_bank(options.bank)
        places = [Placing(choice.template, choice.source) for choice in choose(bank, wanted, seed)]
        options = replace(
            options,
            bank=options.bank if options.bank in BUILT_IN_BANKS else lasting(options.bank),
            skills=tuple(wanted.skills),
            levels=tuple(wanted.levels),
        )
    return bank, replace(options, templates=tuple(place.source for place in places)), places


def skill_titles(bank: Bank, places: Sequence[Placing]) -> dict[str, str]:
    own = {OWN_SKILL: "Your own questions"} if len(templates_in(places)) < len(places) else {}
    return {skill.id: skill.title for skill in bank.skills.values()} | own


def _heading(bank: Bank, templates: Sequence[Template]) -> str:
    """The bank's title, unless none of the questions is from the bank."""
    own = {each.path.resolve() for each in bank.templates.values()}
    if bank.id not in BUILT_IN_BANKS or any(each.path.resolve() in own for each in templates):
        return bank.title
    titles = {each.title for each in templates}
    return titles.pop() if len(titles) == 1 else "Worksheet"


def check_size(papers: int, count: int) -> None:
    if papers * count > MOST_QUESTIONS:
        raise QuizgenError(
            f"{papers:,} papers of {count} questions are too many for one worksheet, which holds "
            f"{MOST_QUESTIONS:,} questions in all. Split the class, or use `quizgen export`."
        )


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
        for paper, mark in map_in_order(maker, jobs, "Writing papers", seconds):
            alike[mark][paper.drawn_as] = None
            key.add(paper)
            add_to_print(draft.paper(paper.id, format))
            outcome.sample = outcome.sample or paper.read()
            yield paper

    with _printing(draft, format, len(earlier) + len(students)) as add_to_print:
        for path in filter(Path.exists, earlier):
            add_to_print(path)
        save_issued(draft.issued, issued, made(add_to_print))
    format = issued.options.format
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
