"""The site command."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.bank_names import LISTED
from quizgen.english import counted

_FEW_VARIANTS = 20


def site(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build of the site.")
    ],
    bank: Annotated[
        str | None,
        typer.Argument(
            metavar="[BANK]", help=f"{LISTED}, or a bank file's path. Default: every built-in bank."
        ),
    ] = None,
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A copy of npm's pyodide, in place of fetching it."),
    ] = None,
    variants: Annotated[
        int, typer.Option(metavar="N", min=1, max=2000, help="Questions drawn from each template.")
    ] = 100,
) -> None:
    """Write the tutor as files for any web space. For practice only: the keys are in them."""
    from quizgen.site.publishing import build_site

    built = build_site(bank, out, runtime, variants)
    questions = counted(sum(built.variants.values()), "question")
    templates = counted(len(built.variants), "template")
    print(f"Wrote {out}: {questions} from {templates}, {built.size / 1e6:.0f} MB.")
    for name, count in built.variants.items():
        if count < min(variants, _FEW_VARIANTS):
            print(f"{name} has only {counted(count, 'variant')}, so a learner may meet one twice.")
    print("The keys are in the learner's browser, so use it for practice only, never for marks.")
    print("Put the folder on any web space. To try it here, run this in the folder:")
    print("  python -m http.server --bind 127.0.0.1")
