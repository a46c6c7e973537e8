"""Arguments that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from quizgen.bank_names import LISTED

BankArgument = Annotated[
    str,
    typer.Argument(metavar="BANK", help=f"{LISTED}, or a bank file's path."),
]
TemplatesOption = Annotated[
    list[str] | None,
    typer.Option("--template", metavar="TEMPLATE", help="A template's id or path. May repeat."),
]
SeedOption = Annotated[
    str | None,
    typer.Option(metavar="S", help="The same seed gives the same questions. Default: random."),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="A CSV file's code page, such as cp1250 or gbk, if it is not Unicode."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]


class Platform(StrEnum):
    MOODLE = "moodle"
    CANVAS = "canvas"
