"""Papers of equal work: at one number, lists of the same lengths and about as many steps.

A paper's case is drawn as usual and then kept, so holding the lengths cannot tilt a yes or no.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from statistics import median_low
from typing import TYPE_CHECKING

from quizgen.authoring.loading.template import Template
from quizgen.classroom.issued import Workload
from quizgen.errors import TemplateError
from quizgen.expressions.budget import Budget, spending
from quizgen.question import Question

if TYPE_CHECKING:
    from quizgen.authoring.building.engine import Draw

Sizes = dict[str, tuple[int, int]]

_TRIAL_DRAWS, _MORE_TRIAL_DRAWS = 6, 12
_TRIAL_PATIENCE = 400  # sizes that take longer to meet would slow every paper
_MOST_CANDIDATES = 4
_STEPS_LEEWAY = 0.15


def steps_in(question: Question) -> int:
    return sum(len(part.steps) + 1 for part in question.parts)


def steps_off(question: Question, workload: Workload) -> int:
    """By how many steps it is further from the other papers than it may be."""
    leeway = max(1, round(_STEPS_LEEWAY * workload.steps))
    return max(0, abs(steps_in(question) - workload.steps) - leeway) if workload.steps else 0


def usual_workload(template: Template, seed: str, number: int, case: str) -> Workload:
    """The commonest sizes that leave the answers varied, for as many cases as can have them."""
    cases = [case] if case else list(template.cases) or [""]
    trials = _Trials(template, (seed, "trial", number), max(_TRIAL_DRAWS, len(cases)))
    # Only numbers are safe to ask of fewer cases: a case often decides a yes or a letter.
    may_lose_cases = all(part.traits.is_numeric for part in template.engine.parts)
    with suppress(TemplateError):  # of numbers that are on no paper
        free, _ = trials.run({}, cases, set())
        seen, varied = [_sizes(template, draw) for draw in free], _varied(free)
        for candidates in _candidates(seen, template.engine.listed_keys(free[0].solved).keys()):
            partly = []
            for sizes in candidates:
                if all(each.items() >= sizes.items() for each in seen):
                    return Workload(sizes, _usual_steps(free))
                held, reached = trials.run(sizes, cases, varied, may_lose_cases)
                if held and reached == cases:
                    return Workload(sizes, _usual_steps(held))
                partly += [Workload(sizes, _usual_steps(held), tuple(reached))] if held else []
            if partly:
                return max(partly, key=lambda workload: len(workload.cases))
        return Workload({}, _usual_steps(free))
    return Workload()


@dataclass(frozen=True)
class _Trials:
    template: Template
    labels: tuple[str, str, int]
    least: int

    def run(
        self, sizes: Sizes, cases: list[str], varied: set[int], may_lose_cases: bool = False
    ) -> tuple[list["Draw"], list[str]]:
        """Draws in which these parts vary, or none, and the cases that can have such sizes."""
        from quizgen.authoring.building.sizes import OutOfReach, Sizing

        draws, reached = [], list(cases)
        for at in range(self.least + _MORE_TRIAL_DRAWS):
            case, sizing = reached[len(draws) % len(reached)], Sizing(sizes, _TRIAL_PATIENCE)
            try:
                draws.append(self.template.traced(*self.labels, at, case=case, sizing=sizing))
            except OutOfReach:
                reached.remove(case)
                if not (reached and may_lose_cases):
                    break
            if len(draws) >= self.least and _varied(draws) >= varied:
                return draws, reached
        return [], []


def _candidates(seen: Sequence[Sizes], keys: Set[str]) -> Iterator[list[Sizes]]:
    """Holding every list, then only the given ones, then only the flat ones among those."""
    nested = {
        name for sizes in seen for name, (length, values) in sizes.items() if length != values
    }
    tried: set[object] = set()
    for left_out in (set(), keys, keys | nested):
        counts = Counter(
            tuple(one for one in each.items() if one[0] not in left_out) for each in seen
        )
        fresh = [sizes for sizes, _ in counts.most_common(_MOST_CANDIDATES) if sizes not in tried]
        tried.update(fresh)
        yield list(map(dict, fresh))


def _sizes(template: Template, draw: "Draw") -> Sizes:
    from quizgen.authoring.building.sizes import size_of

    engine = template.engine
    with spending(Budget()):
        values = engine.given_values(draw.scope) | engine.listed_keys(draw.solved)
    return {name: size for name, value in values.items() if (size := size_of(value))}


def _varied(draws: Sequence["Draw"]) -> set[int]:
    """The parts whose answer is not always the same, whatever the order of the options."""
    by_part = zip(*(draw.solved for draw in draws), strict=True)
    return {at for at, own in enumerate(by_part) if len({repr(one.value) for one in own}) > 1}


def _usual_steps(draws: Sequence["Draw"]) -> int:
    return median_low(steps_in(draw.question) for draw in draws)
