"""`quizgen export`: question pools for Moodle or Canvas."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.flags import BankArgument, Platform, SeedOption, TemplatesOption

_MOST_VARIANTS = 10_000


def export(
    to: Annotated[Platform, typer.Option(case_sensitive=False, help="The learning platform.")],
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="Moodle: an .mbz quiz or an .xml pool. Canvas: a .zip."),
    ],
    bank: BankArgument = "all",
    template: TemplatesOption = None,
    variants: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_VARIANTS, help="Variants of each template.")
    ] = 20,
    seed: SeedOption = None,
    title: Annotated[
        str,
        typer.Option(
            metavar="TEXT",
            help="The name of the quiz, or of Moodle's category. Default: the bank's title.",
            show_default=False,
        ),
    ] = "",
) -> None:
    """Export pools of questions to Moodle or Canvas."""
    from quizgen.authoring.building.seeds import private_seed
    from quizgen.authoring.loading.banks import load_bank
    from quizgen.classroom.handouts import refuse_among_handouts
    from quizgen.lms.export import export as export_pools

    refuse_among_handouts(out)
    source = load_bank(bank)
    named = map(source.template, template or source.templates)
    templates = list({one.path.resolve(): one for one in named}.values())
    title = title.strip() or source.title
    seed = private_seed() if seed is None else seed
    typer.echo(export_pools(templates, to, out, title, variants, seed))
