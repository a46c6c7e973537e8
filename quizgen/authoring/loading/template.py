"""A question template, from which any number of questions can be drawn."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizgen.authoring.loading.heading import Heading
from quizgen.errors import QuizgenError, TemplateError, suggestion
from quizgen.generators.linear import LINEAR
from quizgen.question import Question

if TYPE_CHECKING:
    from quizgen.authoring.building.engine import Draw, Engine
    from quizgen.authoring.building.sizes import Sizing

DRAWS_A_SECOND = 1000  # of a typical template, on one core


class Template(Heading):
    @cached_property
    def engine(self) -> "Engine":
        # Imported here so that listing templates, or marking, needs neither numpy nor jinja2.
        from quizgen.authoring.building.engine import Engine

        return Engine(self)

    def draw(self, seed: int | str, *labels: int | str, case: str | None = None) -> Question:
        """The question for this seed and these labels, such as a paper's id and a slot."""
        return self.traced(seed, *labels, case=case).question

    def traced(
        self,
        seed: int | str,
        *labels: int | str,
        case: str | None = None,
        sizing: "Sizing | None" = None,
    ) -> "Draw":
        from quizgen.generators.dice import Dice

        if case and case not in self.cases:
            raise QuizgenError(f"{self.id} has no case '{case}'. {suggestion(case, self.cases)}")
        engine, dice = self.engine, Dice(self.id, seed, *labels)
        # The case comes first, so that redraws do not skew the mix.
        drawn_case = dice.weighted(self.cases) if self.cases else ""
        try:
            return engine.draw(dice, case or drawn_case, sizing=sizing)
        except TemplateError as error:
            if labels or case:
                raise
            raise TemplateError(f"{error} (seed {seed})") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return _in_worker, (self.path.resolve(), tuple(self.terms.items()))


def solve_ahead(templates: Iterable[Template]) -> None:
    """For a caller that is about to draw from each in this process."""
    if any("solve(" in template.root.source for template in templates):
        LINEAR.start()


def warm_up(templates: Iterable[Template]) -> None:
    """Draws from each once, so that forked workers find all that it loads."""
    for template in dict.fromkeys(templates):
        with suppress(TemplateError):  # the draws that are wanted will say so
            template.draw(0)


@cache
def _in_worker(path: Path, terms: tuple[tuple[str, str], ...]) -> Template:
    """Each worker process compiles a template once, however many batches it is sent."""
    return Template(path, dict(terms))
