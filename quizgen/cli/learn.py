"""`quizgen learn`."""

from contextlib import suppress
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.bank_names import BUILT_IN_BANKS
from quizgen.cli.flags import SeedOption
from quizgen.errors import QuizgenError, suggestion

if TYPE_CHECKING:
    from quizgen.authoring.loading.banks import Bank
    from quizgen.cli.screen import Screen


def learn(
    name: Annotated[
        str | None,
        typer.Argument(metavar="SKILL", help="A skill's id, or a template's. Default: list them."),
    ] = None,
    bank: Annotated[
        str | None,
        typer.Option("--bank", metavar="BANK", help="A bank or its file. Default: the built-in."),
    ] = None,
    seed: SeedOption = None,
) -> None:
    """Read a two-minute lesson: the idea, a worked example, and one to fill in."""
    from secrets import token_hex

    from quizgen.authoring.loading.banks import load_bank
    from quizgen.cli.screen import Screen
    from quizgen.cli.tutoring.teaching import Teaching

    screen = Screen()
    names = [bank] if bank else [one for one in BUILT_IN_BANKS if one != "all"]
    banks = {one: load_bank(one) for one in names}
    if name is None:
        return _list_lessons(screen, banks)
    from quizgen.authoring.lesson_file import LessonFile  # slow, and the list does not need it

    for source, found in banks.items():
        template = name if name in found.templates and name not in found.skills else None
        skill = found.templates[template].skill if template else name
        if skill in found.skills:
            with suppress(EOFError, KeyboardInterrupt):
                lesson = LessonFile(found, skill).draw(seed or token_hex(4), template)
                Teaching(screen, lesson, found.glossary).run()
                screen.lines()
                screen.lines(f"Practise it: quizgen practice {quote(source)} --skill {skill}")
                if further := lesson.further:
                    screen.say(f"More lessons in this skill: {', '.join(further)}", "quiet", "  ")
            return screen.lines()
    if not bank and (name in BUILT_IN_BANKS or Path(name).is_file()):
        return _list_lessons(screen, {name: load_bank(name)})
    cure = suggestion(name, [skill for one in banks.values() for skill in one.skills])
    own = "" if bank else " For a skill of your own, add --bank FILE."
    raise QuizgenError(f"There is no skill '{name}'. {cure}{own}")


def _list_lessons(screen: "Screen", banks: dict[str, "Bank"]) -> None:
    from quizgen.render.plain import one_line

    command = ""
    for source, bank in banks.items():
        screen.heading(bank.title)
        rows = [[one.id, one_line(one.title)] for one in bank.skills.values() if one.lesson]
        if not rows:
            screen.say("This bank has no lessons.")
            continue
        screen.table([["Skill", "Lesson"], *rows], ["", ""])
        option = "" if source in BUILT_IN_BANKS else f" --bank {quote(source)}"
        command = command or f"quizgen learn {rows[0][0]}{option}"
    if command:
        screen.lines(f"\nTo read one: {command}")
