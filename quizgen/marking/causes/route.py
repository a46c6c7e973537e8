"""A part's steps as one graph of calculations, from the question's numbers to its key."""

from collections.abc import Sequence
from copy import copy

from quizgen.calculation import Term, read_calculation
from quizgen.errors import QuizgenError
from quizgen.exact import Exact, magnitude
from quizgen.question import Part

_MOST_TRIES = 300  # far more than working that a person would type needs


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

    def is_made_of(self, numbers: Sequence[Exact]) -> bool:
        """Whether the key is worked out from just these numbers, at any depth. Signs aside."""
        tries = iter(range(_MOST_TRIES))

        def covers(terms: tuple[Term, ...], left: list[Exact]) -> bool:
            if not terms or next(tries, None) is None:
                return not terms and not any(left)
            term, rest = terms[0], terms[1:]
            if (size := magnitude(term.value)) in left:
                at = left.index(size)
                if covers(rest, left[:at] + left[at + 1 :]):
                    return True
            if not size and covers(rest, left):  # a zero need not be written
                return True
            parts = self._parts_of(term)
            return bool(parts) and covers(parts + rest, left)

        result = self.results[0]
        wanted = list(map(magnitude, numbers))
        return result is not None and covers(self._parts_of(self.calculations[result]), wanted)

    def _parts_of(self, term: Term) -> tuple[Term, ...]:
        if type(term.source) is int:
            return (self.calculations[term.source],)
        if term.sign in ("min", "max"):
            return (next(one for one in term.of if one.value == term.value),)
        return term.of[:1] if term.sign == "^" else term.of

    @property
    def on_the_way(self) -> dict[int, Exact]:
        """The value of each step that is not a result."""
        return {at: self.calculations[at].value for at in self.path if at not in self.results}
