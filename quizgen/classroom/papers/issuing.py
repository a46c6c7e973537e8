"""Makes a new worksheet: plans its questions, then writes its papers or its quiz."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.authoring.loading.template import Template, solve_ahead
from quizgen.classroom import staging
from quizgen.classroom.folder import Folder
from quizgen.classroom.handouts import refuse_among_handouts
from quizgen.classroom.issued import Issued, PaperOptions
from quizgen.classroom.papers.answer_forms import write_forms
from quizgen.classroom.papers.answer_sheet import blank_sheets, write_answer_sheet
from quizgen.classroom.papers.choosing import Wanted, choose, lasting
from quizgen.classroom.papers.drawing import Placing, of_equal_work, templates_in
from quizgen.classroom.papers.own_questions import OWN_SKILL
from quizgen.classroom.papers.paper_file import PaperFile
from quizgen.classroom.quiz import QuizPlatform
from quizgen.classroom.students import Roster, Student
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.classroom.papers.print_run import PrintRun

MOST_QUESTIONS = 150_000  # over all the papers; marking holds their text in memory


def issue(
    folder: Folder,
    options: PaperOptions,
    wanted: Wanted | PaperFile,
    seed: str,
    whom: Roster | int,
    platform: QuizPlatform | None = None,
) -> "PrintRun":
    """`whom` is a class, or a number of unnamed versions. A platform gets a quiz, and no papers."""
    refuse_among_handouts(folder.root)
    staging.refuse_if_used(folder)
    bank, options, places = _planned(options, wanted, seed)
    solve_ahead(templates_in(places))
    from quizgen.classroom.papers.print_run import PrintRun, write_papers  # loads while sympy does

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
        skills=_skill_titles(bank, places),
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


def _planned(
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
        places = choose(bank, wanted, seed)
        options = replace(
            options,
            bank=options.bank if options.bank in BUILT_IN_BANKS else lasting(options.bank),
            skills=tuple(wanted.skills),
            levels=tuple(wanted.levels),
        )
    return bank, replace(options, templates=tuple(place.source for place in places)), places


def _skill_titles(bank: Bank, places: Sequence[Placing]) -> dict[str, str]:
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
