"""The worksheet command."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from quizgen.bank_names import LISTED
from quizgen.cli.flags import EncodingOption, SeedOption, TemplatesOption
from quizgen.cli.handing_in import DueOption, FormLinkOption, handing_in
from quizgen.render.formats import Format, Page
from quizgen.render.plain import printable

if TYPE_CHECKING:
    from quizgen.classroom.students import Roster

_MOST_PER_PAPER = 200
_LONGEST_TITLE = 200
_VARIANTS = 20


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
        typer.Option(
            metavar="N",
            min=1,
            help="Make N unnamed papers, or deal N to a roster. A quiz has 20 variants, or N.",
        ),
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
        Literal[Format, "moodle", "canvas"] | None,
        typer.Option(case_sensitive=False, help="Papers, or a platform's quiz. Default: pdf."),
    ] = None,
    page: Annotated[Page | None, typer.Option(case_sensitive=False, help="Default: a4.")] = None,
    title: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="The heading. Default: the bank's or template's."),
    ] = None,
    form_link: FormLinkOption = None,
    due: DueOption = None,
) -> None:
    """Make papers or a Moodle or Canvas quiz, with solutions, for one student or a class."""
    for option, is_given in (("--add", add), ("--id-column", id_column), ("--encoding", encoding)):
        if is_given and not roster:
            raise typer.BadParameter(f"{option} needs --roster FILE.")
    if title and len(title) > _LONGEST_TITLE:
        raise typer.BadParameter(f"--title may have {_LONGEST_TITLE} characters at most.")
    if format in ("moodle", "canvas") and form_link:
        raise typer.BadParameter("a quiz collects its own answers, so leave out --form-link.")
    if add and (form_link or due):
        raise typer.BadParameter("use `quizgen reprint` to change --form-link or --due.")
    hand_in = handing_in(form_link, due)

    from msgspec.structs import replace

    from quizgen.authoring.building.seeds import private_seed
    from quizgen.classroom.folder import Folder
    from quizgen.classroom.issued import PaperOptions
    from quizgen.classroom.papers.choosing import Wanted
    from quizgen.classroom.papers.issuing import issue
    from quizgen.classroom.papers.paper_file import is_paper_file, read_paper_file
    from quizgen.render.style import Style

    folder, paper_file = Folder(out), None
    if bank and is_paper_file(bank):
        if not add and (template or skill or level or extras or count):
            raise typer.BadParameter(
                "a paper file lists its questions, so leave out --template, --skill, --level, "
                "--extras and --count."
            )
        paper_file, bank = None if add else read_paper_file(Path(bank)), None
    students = _read_class(roster, id_column, encoding) if roster else None
    if add and students:
        from quizgen.classroom.papers.adding import add_students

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
        if format == "moodle" or format == "canvas":
            platform, sheets, versions = format, None, versions or _VARIANTS
        else:
            platform, sheets = None, format
        outcome = issue(
            folder,
            PaperOptions(
                bank or "all",
                title=title or "",
                format=sheets or "pdf",
                page=page or "a4",
                versions=(versions or 0) if roster or platform else 0,
                style=replace(paper_file.style if paper_file else Style(), **hand_in),
            ),
            paper_file or Wanted(template or (), skill or (), level or (), extras, count),
            seed or private_seed(),
            students or versions or 1,
            platform,
        )
        if seed and (roster or versions):
            outcome.notes.append(
                "With --seed, a student can find the seed from their own paper and rebuild every "
                "classmate's keys. For papers that count, leave it out: the seed is then random."
            )
    from quizgen.cli.worksheet_summary import report

    report(folder, outcome, add)
    if add:
        from quizgen.classroom.marking_run import catch_up

        catch_up(out)


def _read_class(path: Path, id_column: str | None, encoding: str | None) -> "Roster":
    from quizgen.classroom.tables.roster import read_roster

    roster = read_roster(path, id_column, encoding)
    for note in roster.notes:
        print(printable(note), file=sys.stderr)
    return roster
