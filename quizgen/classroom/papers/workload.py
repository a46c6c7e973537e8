"""Papers of equal work: at one number, lists of the same lengths and about as many steps.

A paper's case is drawn as usual and then kept, so holding the lengths cannot tilt a yes or no.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from itertools import cycle, islice
from statistics import median_low
from typing import TYPE_CHECKING, NamedTuple

from quizgen.authoring.loading.template import Template
from quizgen.classroom.issued import Workload
from quizgen.errors import TemplateError
from quizgen.expressions.budget import Budget, spending
from quizgen.question import Question

if TYPE_CHECKING:
    from quizgen.authoring.building.engine import Draw

Sizes = dict[str, tuple[int, int]]

_TRIAL_DRAWS, _MOST_TRIAL_DRAWS = 6, 14
_ENOUGH_ANSWERS = 5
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
    with suppress(TemplateError):  # a trial draw may fail, though no paper's does
        trials = _Trials(template, (seed, "trial", number), case)
        seen = [_sizes(template, draw) for draw in trials.free]
        keys = template.engine.listed_keys(trials.free[0].solved).keys()
        for candidates in _candidates(seen, keys):
            found = []
            for sizes in candidates:
                if all(each.items() >= sizes.items() for each in seen):
                    return Workload(sizes, _usual_steps(trials.free))
                if outcome := trials.held_to(sizes):
                    found.append(outcome)
                    if not (outcome.answers_lost or outcome.cases_lost):
                        break
            if found:
                return min(found, key=lambda one: (one.answers_lost, one.cases_lost)).workload
        return Workload({}, _usual_steps(trials.free))
    return Workload()


class _Outcome(NamedTuple):
    workload: Workload
    answers_lost: int
    cases_lost: int


class _Trials:
    def __init__(self, template: Template, labels: tuple[str, str, int], case: str) -> None:
        self._template, self._labels = template, labels
        self._cases = [case] if case else list(template.cases) or [""]
        cases = islice(cycle(self._cases), max(_TRIAL_DRAWS, len(self._cases)))
        self.free = [template.traced(*labels, at, case=each) for at, each in enumerate(cases)]
        kinds = [part.traits for part in template.engine.parts]
        self._wanted = [
            min(count, _ENOUGH_ANSWERS if kind.is_rounded else 2)
            for kind, count in zip(kinds, _answers(self.free), strict=True)
        ]
        # Only numbers are safe to ask of fewer cases: a case often decides a yes or a letter.
        self._may_lose_cases = all(kind.is_numeric for kind in kinds)

    def held_to(self, sizes: Sizes) -> _Outcome | None:
        """None if the sizes are out of reach, or would give every paper one answer to a part."""
        from quizgen.authoring.building.sizes import OutOfReach, Sizing

        draws: list[Draw] = []
        cases = list(self._cases)
        while len(draws) < len(self.free) or (self._lost(draws) and len(draws) < _MOST_TRIAL_DRAWS):
            case, sizing = cases[len(draws) % len(cases)], Sizing(sizes, _TRIAL_PATIENCE)
            try:
                draws.append(
                    self._template.traced(*self._labels, len(draws), case=case, sizing=sizing)
                )
            except OutOfReach:
                cases.remove(case)
                if not (cases and self._may_lose_cases):
                    return None
        if any(
            has == 1 < wanted for has, wanted in zip(_answers(draws), self._wanted, strict=True)
        ):
            return None
        cases_lost = len(self._cases) - len(cases)
        workload = Workload(sizes, _usual_steps(draws), tuple(cases) if cases_lost else ())
        return _Outcome(workload, self._lost(draws), cases_lost)

    def _lost(self, draws: Sequence["Draw"]) -> int:
        pairs = zip(_answers(draws), self._wanted, strict=True)
        return sum(max(0, wanted - has) for has, wanted in pairs)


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


def _answers(draws: Sequence["Draw"]) -> list[int]:
    """How many different ones each part has, whatever the order of its options."""
    by_part = zip(*(draw.solved for draw in draws), strict=True)
    return [len({repr(one.value) for one in own}) for own in by_part]


def _usual_steps(draws: Sequence["Draw"]) -> int:
    return median_low(steps_in(draw.question) for draw in draws)
