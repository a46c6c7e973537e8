"""The worksheet command."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.bank_names import LISTED
from quizgen.cli.flags import EncodingOption, SeedOption, TemplatesOption
from quizgen.render.formats import Format, Page

if TYPE_CHECKING:
    from quizgen.classroom.folder import Folder
    from quizgen.classroom.papers.issuing import PrintRun

_MOST_PER_PAPER = 200
_LONGEST_TITLE = 200


def worksheet(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to make.")],
    bank: Annotated[
        str | None,
        typer.Argument(
            metavar="BANK|PAPER", help=f"{LISTED}, a bank file, or a paper file. Default: all."
        ),
    ] = None,
    template: TemplatesOption = None,
    skill: Annotated[
        list[str] | None, typer.Option(metavar="S", help="Only this skill. May repeat.")
    ] = None,
    level: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Only this level, 1 to 5. May repeat.")
    ] = None,
    extras: Annotated[
        bool, typer.Option("--extras", help="Choose from the bank's extras too.")
    ] = False,
    count: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=_MOST_PER_PAPER,
            help="Questions on a paper. Default: 10, or one for each --template.",
        ),
    ] = None,
    seed: SeedOption = None,
    versions: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Make N unnamed papers, or deal N to a roster."),
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Make a named paper for each student.")
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The roster's column of student ids.")
    ] = None,
    encoding: EncodingOption = None,
    add: Annotated[
        bool, typer.Option("--add", help="Give papers to the roster's new students only.")
    ] = False,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="Default: pdf."),
    ] = None,
    page: Annotated[Page | None, typer.Option(case_sensitive=False, help="Default: a4.")] = None,
    title: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="The heading. Default: the bank's or template's."),
    ] = None,
) -> None:
    """Make papers and solutions, for one student or a class."""
    for option, is_given in (("--add", add), ("--id-column", id_column), ("--encoding", encoding)):
        if is_given and not roster:
            raise typer.BadParameter(f"{option} needs --roster FILE.")
    if title and len(title) > _LONGEST_TITLE:
        raise typer.BadParameter(f"--title may have {_LONGEST_TITLE} characters at most.")

    from quizgen.authoring.building.seeds import private_seed
    from quizgen.classroom.folder import Folder
    from quizgen.classroom.issued import PaperOptions
    from quizgen.classroom.papers.adding import add_students
    from quizgen.classroom.papers.choosing import Wanted
    from quizgen.classroom.papers.issuing import issue
    from quizgen.classroom.papers.paper_file import is_paper_file, read_paper_file
    from quizgen.classroom.tables.roster import read_roster
    from quizgen.render.plain import printable

    folder, paper_file = Folder(out), None
    if bank and is_paper_file(bank):
        if not add and (template or skill or level or extras or count):
            raise typer.BadParameter(
                "a paper file lists its questions, so leave out --template, --skill, --level, "
                "--extras and --count."
            )
        paper_file, bank = None if add else read_paper_file(Path(bank)), None
    students = read_roster(roster, id_column, encoding) if roster else None
    for note in students.notes if students else ():
        print(printable(note), file=sys.stderr)
    if add and students:
        given: dict[str, object] = {
            "bank": bank,
            "template": template,
            "skill": skill,
            "level": level,
            "count": count,
            "versions": versions,
            "seed": seed,
            "format": format,
            "page": page,
            "title": title,
        }
        outcome = add_students(folder, students, {k: v for k, v in given.items() if v})
    else:
        outcome = issue(
            folder,
            PaperOptions(
                bank or "all",
                title=title or "",
                format=format or "pdf",
                page=page or "a4",
                versions=(versions or 0) if roster else 0,
            ),
            paper_file or Wanted(template or (), skill or (), level or (), extras, count),
            seed or private_seed(),
            students or versions or 1,
        )
        if seed and (roster or versions):
            outcome.notes.append(
                "With --seed, a student can find the seed from their own paper and rebuild every "
                "classmate's keys. For papers that count, leave it out: the seed is then random."
            )
    _report(folder, outcome, add)
    if add:
        from quizgen.classroom.marking_run import catch_up

        catch_up(out)


def _report(folder: "Folder", outcome: "PrintRun", added: bool) -> None:
    from quizgen.classroom.issued import slots
    from quizgen.classroom.messages import listed, path_list, shell_word
    from quizgen.render.phrases import counted

    for note in outcome.notes:
        print(f"Note: {note}", file=sys.stderr)
    if outcome.new_addresses:
        print(f"Filled in the address of {counted(outcome.new_addresses, 'student')}.")
    if not outcome.made:
        print("Everyone on this roster already has a paper, and no paper was changed.")
        return
    parts = slots(outcome.sample)
    papers = counted(len(outcome.made), "paper")
    questions = counted(len(outcome.sample), "question")
    points = counted(sum(slot.part.points for slot in parts), "point")
    if added:
        print(f"Added {papers}, for {listed(student.id for student in outcome.made)}.")
    else:
        dealt = min(outcome.issued.options.versions, len(outcome.made))
        versions = f", in {counted(dealt, 'version')}" if dealt else ""
        print(f"Made {papers} of {questions}, worth {points}{versions}.")
    format = outcome.issued.options.format
    only = outcome.made[0].id if len(outcome.made) == 1 else None
    alone = only and not outcome.issued.roster
    typed = [slot.label for slot in parts if not slot.is_by_hand]
    by_hand = len(typed) < len(parts)
    places = {
        folder.paper(only, format) if only else folder.handout: "for students: no answers here",
        folder.solution(only, format) if only else folder.solutions: "with full working",
        folder.key(format): "" if alone else "for markers: keys, steps and common wrong values",
        folder.printing: "" if alone else "every paper, to print on both sides",
        folder.paper_merge: "who gets which paper",
        folder.answer_sheet: f"to type answers into: {listed(typed, 30)}" * bool(typed),
        folder.points_sheet: "" if alone and not by_hand else "for points that you give by hand",
    }
    print(path_list(places))
    command = f"quizgen mark {shell_word(folder.root)}"
    if alone:
        print(f"Next, to check your own answers: {command}")
        print(f"Or, to mark a class's: {command} RESPONSES.csv")
    else:
        print(f"Next, once the answers are in: {command} RESPONSES.csv")
    if by_hand:
        print(f"For the written parts: {command} --points {shell_word(folder.points_sheet)}")
