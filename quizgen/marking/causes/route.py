"""A part's steps as one graph of calculations, from the question's numbers to its key."""

from collections.abc import Sequence
from copy import copy

from quizgen.calculation import Term, read_calculation
from quizgen.errors import QuizgenError
from quizgen.exact import Exact
from quizgen.question import Part


class Route:
    """Steps are known by their index. The part's last step, if it has one, follows the others."""

    def __init__(self, part: Part, key: Sequence[Exact] = ()) -> None:
        self.steps = (*part.steps, *filter(None, [part.last_step]))
        self.calculations: list[Term] = []
        for step in self.steps:
            try:
                calculation = read_calculation(step.calculation or "0", self.calculations)
            except (ArithmeticError, LookupError, ValueError):
                raise QuizgenError(f"The step '{step.ask}' has a damaged calculation.") from None
            self.calculations.append(calculation)
        self.inputs = [
            {term.source for term in calculation.walk() if type(term.source) is int}
            for calculation in self.calculations
        ]
        self.key = tuple(key)
        items = {step.item: at for at, step in enumerate(part.steps)}
        if part.last_step:
            items[0] = len(part.steps)
        self.results = [items.get(item) for item in range(len(key))]  # the step for each number
        self.path = [at for at, step in enumerate(self.steps) if step.calculation]

    def to(self, item: int) -> "Route":
        """The part of the route that leads to one of the key's numbers."""
        route, step = copy(self), self.results[item]
        route.key, route.results = (self.key[item],), [step]
        route.path = [] if step is None else [*sorted(self.behind(step)), step]
        return route

    def behind(self, step: int) -> set[int]:
        """Every step that this one rests on."""
        found = set(self.inputs[step])
        for earlier in reversed(range(step)):
            if earlier in found:
                found |= self.inputs[earlier]
        return found

    @property
    def on_the_way(self) -> dict[int, Exact]:
        """The value of each step that is not a result."""
        return {at: self.calculations[at].value for at in self.path if at not in self.results}
