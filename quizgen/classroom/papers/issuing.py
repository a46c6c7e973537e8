"""Issues a worksheet's papers."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.authoring.loading.template import Template
from quizgen.batches import map_in_order
from quizgen.classroom import staging
from quizgen.classroom.folder import Folder
from quizgen.classroom.handouts import refuse_among_handouts
from quizgen.classroom.issued import Issued, Paper, PaperOptions, save_issued, slots
from quizgen.classroom.messages import listed
from quizgen.classroom.papers.answer_sheet import write_answer_sheet
from quizgen.classroom.papers.choosing import Wanted, choose, lasting
from quizgen.classroom.papers.making import PaperMaker, fingerprint
from quizgen.classroom.papers.notes import address_notes, font_notes, twin_notes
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
    folder: Folder, options: PaperOptions, wanted: Wanted, seed: str, whom: Roster | int
) -> PrintRun:
    """`whom` is a class, or a number of unnamed versions."""
    refuse_among_handouts(folder.root)
    staging.refuse_if_used(folder)
    bank = load_bank(options.bank)
    choices = choose(bank, wanted, seed)
    templates = [choice.template for choice in choices]
    roster = None if isinstance(whom, int) else whom
    check_size(whom if isinstance(whom, int) else len(whom.students), len(templates))
    students = (
        [Student(str(number)) for number in range(1, whom + 1)]
        if isinstance(whom, int)
        else whom.students
    )
    issued = Issued(
        seed=seed,
        options=replace(
            options,
            bank=options.bank if options.bank in BUILT_IN_BANKS else lasting(options.bank),
            templates=tuple(choice.source for choice in choices),
            skills=tuple(wanted.skills),
            levels=tuple(wanted.levels),
        ),
        heading=options.title or _heading(bank, templates),
        skills={skill.id: skill.title for skill in bank.skills.values()},
        roster=roster.students if roster else None,
        assignments=roster.assignments if roster else [],
        points_possible=roster.points_possible if roster else {},
        papers=[],
    )
    with staging.creating(folder) as draft:
        outcome = write_papers(folder, draft, issued, templates, students)
        labels = [slot.label for slot in slots(outcome.sample)]
        write_answer_sheet(draft.answer_sheet, labels, issued.roster, len(students))
    return outcome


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
    templates: Sequence[Template],
    students: list[Student],
) -> PrintRun:
    """Writes the students' papers in the draft, and the files that cover old and new papers."""
    draft.handout.mkdir()
    draft.solutions.mkdir()
    maker = PaperMaker(tuple(templates), issued.seed, issued.heading, issued.options, draft)
    outcome = PrintRun(replace(issued, papers=[]), students, (), [])
    alike = defaultdict(list)
    for paper in issued.papers:
        alike[fingerprint(paper.read())].append(paper.id)

    def made() -> Iterator[Paper]:
        seconds = issued.options.seconds_to_write(len(students))
        for paper, mark in map_in_order(maker, students, "Writing papers", seconds):
            alike[mark].append(paper.id)
            outcome.sample = outcome.sample or paper.read()
            yield paper

    save_issued(draft.issued, issued, made())
    outcome.notes += twin_notes([ids for ids in alike.values() if len(ids) > 1], templates)
    format = issued.options.format
    if format == "pdf":
        from quizgen.render.joining import join_for_printing

        outcome.notes += font_notes(issued.heading, students, "make the papers in a new folder")
        earlier = [folder.paper(paper.id, format) for paper in issued.papers]
        if gone := [path.name for path in earlier if not path.exists()]:
            outcome.notes.append(f"print.pdf lacks {listed(gone)}, no longer in {folder.handout}.")
        new = [draft.paper(student.id, format) for student in students]
        pdfs = [path for path in earlier if path.exists()] + new
        if len(pdfs) == 1:  # the joiner is slow to load
            shutil.copyfile(pdfs[0], draft.printing)
        else:
            join_for_printing(pdfs, draft.printing)
    if issued.roster:
        write_paper_merge(folder, draft, issued.roster, format)
        outcome.notes += address_notes(issued.roster)
    return outcome


def write_paper_merge(folder: Folder, draft: Folder, roster: list[Student], format: str) -> None:
    home = Folder(folder.root.resolve())
    rows = [(s.id, s.name, s.email, str(home.paper(s.id, format))) for s in roster]
    write_csv(draft.paper_merge, [("id", "name", "email", "paper"), *rows], for_excel=True)
