"""Prints issued papers again, from the stored questions."""

from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom import staging
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, load_issued, save_issued
from quizgen.classroom.keys.corrections import corrected
from quizgen.classroom.keys.solutions import write_sheets, write_solutions
from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.papers.print_run import write_paper_merge
from quizgen.classroom.review.decisions import load_decisions
from quizgen.classroom.students import Directory, Student, clean_id
from quizgen.errors import QuizgenError
from quizgen.render import sheets
from quizgen.render.formats import Format


def reprint_papers(
    folder: Folder, ids: list[str], large: bool, format: Format | None, hand_in: dict[str, str]
) -> tuple[int, dict[Path, str]]:
    """How many papers were written, and each new file or folder with its purpose.

    `hand_in` has a new link or deadline. Given for all the papers, it is kept for later ones.
    """
    with staging.opened(folder):
        stored = load_issued(folder.issued)
        if stored.quiz and hand_in:
            raise QuizgenError(
                f"{folder.root} is a quiz, so it takes no --due or --form-link here. Change its "
                "closing time on the platform."
            )
        told = replace(stored.options.style, **hand_in)
        stored = replace(stored, options=replace(stored.options, style=told))
        issued = corrected(folder, stored, load_decisions(folder.decisions))
        format, style = format or issued.options.format, replace(issued.options.style, large=large)
        issued = replace(issued, options=replace(issued.options, format=format, style=style))
        papers = list({p.id: p for p in (paper_with_id(issued, id) for id in ids)}.values())
        papers = papers or issued.papers
        only = papers[0].id if len(papers) == 1 else None
        home = folder.large_print if large else folder.handout
        made = {
            folder.paper(only, format, large) if only else home: "for students: no answers here"
        }
        with staging.changing(folder) as draft:
            (draft.large_print if large else draft.handout).mkdir(parents=True)
            if hand_in and not ids:
                save_issued(draft.issued, stored, [])
            paths = {draft.paper(paper.id, format, large): paper for paper in papers}
            write_sheets(issued, paths, sheets.paper, "Writing papers")
            if not large:
                write_solutions(draft, issued, papers)
                made[folder.solution(only, format) if only else folder.solutions] = "full working"
                made[folder.key(format)] = "for markers"
            if issued.roster and not issued.quiz and _has_moved(folder):
                write_paper_merge(folder, draft, issued.roster, stored.options.format)
                made[folder.paper_merge] = "who gets which paper"
            if format == "pdf" and not ids and not large:
                from quizgen.render.joining import join_for_printing

                join_for_printing(list(paths), draft.printing)
                made[folder.printing] = "every paper, to print on both sides"
    return len(papers), made


def _has_moved(folder: Folder) -> bool:
    """Whether the mail-merge list points elsewhere. If not, it may hold the instructor's edits."""
    if not folder.paper_merge.exists():
        return True
    listing = folder.paper_merge.read_text(encoding="utf-8", errors="replace")
    return str(Folder(folder.root.resolve()).handout) not in listing


def paper_with_id(issued: Issued, typed: str) -> Paper:
    papers = {paper.id: paper for paper in issued.papers}
    owners = issued.roster if issued.roster and not issued.quiz else map(Student, papers)
    if student := Directory(owners).find(clean_id(typed)):
        return papers[student.id]
    raise QuizgenError(f"There is no paper {quoted(typed)}. Give --paper one of {listed(papers)}.")
