"""`quizgen generate`."""

from typing import Annotated

import typer

from quizgen.cli.flags import JsonOption, SeedOption


def generate(
    template: Annotated[str, typer.Argument(metavar="TEMPLATE", help="A template's id or path.")],
    seed: SeedOption = None,
    count: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Show questions from one template, with their solutions."""
    from functools import partial

    from quizgen.authoring.building.samples import sample_json, sample_text
    from quizgen.authoring.building.seeds import private_seed
    from quizgen.authoring.loading.banks import load_template
    from quizgen.authoring.loading.template import DRAWS_A_SECOND
    from quizgen.batches import map_in_order

    chosen = load_template(template), private_seed() if seed is None else seed
    if as_json:
        show = partial(sample_json, *chosen)
    else:
        from quizgen.cli.screen import Screen

        show = partial(sample_text, Screen().width, *chosen)
    for text in map_in_order(show, range(count), "Drawing questions", count / DRAWS_A_SECOND):
        print(text)
