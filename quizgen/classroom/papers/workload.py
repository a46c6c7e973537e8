"""Papers of equal work: at one number, lists of the same lengths and about as many steps.

A paper's case is drawn first and then kept, so holding the lengths cannot tilt a yes or no.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from itertools import cycle, islice
from math import ceil
from statistics import mean, median_low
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
_ROUNDS = ("trial", "retrial")  # a few draws may all have sizes that some case cannot reach
_ENOUGH_ANSWERS, _ENOUGH_COUNTS = 5, 3
_TRIAL_PATIENCE = 400  # sizes that take longer to meet would slow every paper
_MOST_CANDIDATES = 4
_STEPS_LEEWAY = 0.15
_MOST_ALIKE = 0.7  # the share of papers on which one option may be right, once cases are left out


def steps_in(question: Question) -> int:
    return sum(len(part.steps) + 1 for part in question.parts)


def distance(question: Question, workload: Workload) -> int:
    """By how many steps, and items of its lists, it is further from the usual than it may be."""
    leeway = max(1, round(_STEPS_LEEWAY * workload.steps))
    steps = max(0, abs(steps_in(question) - workload.steps) - leeway) if workload.steps else 0
    lengths = _lengths(question)
    gaps = (abs(lengths.get(name, 0) - usual) for name, usual in workload.near.items())
    return steps + sum(max(0, gap - 1) for gap in gaps)


def usual_workload(template: Template, seed: str, number: int, case: str) -> Workload:
    """The commonest sizes that leave the answers varied, for as many cases as can have them."""
    with suppress(TemplateError):  # a trial draw may fail, though no paper's does
        for name in _ROUNDS:
            trials = _Trials(template, (seed, name, number), case)
            if workload := _best_workload(template, trials):
                return workload
        return _workload({}, trials.free)
    return Workload()


def _best_workload(template: Template, trials: "_Trials") -> Workload | None:
    seen = _sizes(template, trials.free)
    keys = template.engine.listed_keys(trials.free[0].solved).keys()
    for candidates in _candidates(seen, keys):
        found = []
        for sizes in candidates:
            if all(each.items() >= sizes.items() for each in seen):
                return _workload(sizes, trials.free)
            if outcome := trials.held_to(sizes):
                found.append(outcome)
                if not (outcome.answers_lost or outcome.cases_lost):
                    break
        if found:
            return min(found, key=lambda one: (one.answers_lost, one.cases_lost)).workload
    return None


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
            min(
                count,
                _ENOUGH_ANSWERS if kind.is_rounded else _ENOUGH_COUNTS if kind.is_numeric else 2,
            )
            for kind, count in zip(kinds, _answers(self.free), strict=True)
        ]
        # A case often decides a yes or no, which must stay as likely as ever.
        self._may_lose_cases = all(part.kind != "yesno" for part in self.free[0].question.parts)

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
        if cases_lost and self._is_tilted(draws):
            return None
        workload = _workload(sizes, draws, tuple(cases) if cases_lost else ())
        return _Outcome(workload, self._lost(draws), cases_lost)

    def _is_tilted(self, draws: Sequence["Draw"]) -> bool:
        """Whether one option would be right on most papers, and more often than it was."""
        parts = self._template.engine.parts
        shares = zip(parts, self._commonest(draws), self._commonest(self.free), strict=True)
        return any(part.options and held > max(free, _MOST_ALIKE) for part, held, free in shares)

    def _commonest(self, draws: Sequence["Draw"]) -> Iterator[float]:
        """Each part's commonest answer's share of the papers, by the cases' weights."""
        counts = Counter(draw.question.case for draw in draws)
        cases = [draw.question.case for draw in draws]
        weights = [self._template.cases.get(case, 1) / counts[case] for case in cases]
        for own in zip(*(draw.solved for draw in draws), strict=True):
            shares: dict[str, float] = defaultdict(float)
            for one, weight in zip(own, weights, strict=True):
                shares[repr(one.value)] += weight
            yield round(max(shares.values()) / sum(weights), 6)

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


def _sizes(template: Template, draws: Sequence["Draw"]) -> list[Sizes]:
    """Of whatever is a list on any of them, or is left out and so may be one."""
    from quizgen.authoring.building.sizes import ABSENT, size_of

    engine = template.engine
    with spending(Budget()):
        shown = [engine.given_values(one.scope) | engine.listed_keys(one.solved) for one in draws]
    names = [n for n in shown[0] if any(each[n] is None or size_of(each[n]) for each in shown)]
    return [{name: size_of(each[name]) or ABSENT for name in names} for each in shown]


def _lengths(question: Question) -> dict[str, int]:
    return {name: len(value) for name, value in question.given.items() if isinstance(value, list)}


def _answers(draws: Sequence["Draw"]) -> list[int]:
    """How many different ones each part has, whatever the order of its options."""
    by_part = zip(*(draw.solved for draw in draws), strict=True)
    return [len({repr(one.value) for one in own}) for own in by_part]


def _workload(sizes: Sizes, draws: Sequence["Draw"], cases: tuple[str, ...] = ()) -> Workload:
    seen = [_lengths(draw.question) for draw in draws]
    lengths = {name: [each.get(name, 0) for each in seen] for name in seen[0]}
    near = {name: ceil(mean(own)) for name, own in lengths.items() if len(set(own)) > 1}
    return Workload(sizes, median_low(steps_in(draw.question) for draw in draws), cases, near)
