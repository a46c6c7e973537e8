"""Papers of equal work: at one number, lists of the same lengths and about as many steps.

A paper's case is drawn as usual and then kept, so holding the lengths cannot tilt a yes or no.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import cycle, islice
from statistics import median_low
from typing import TYPE_CHECKING

from quizgen.authoring.loading.template import Template
from quizgen.classroom.issued import Workload
from quizgen.errors import TemplateError
from quizgen.expressions.budget import Budget, spending
from quizgen.question import Question

if TYPE_CHECKING:
    from quizgen.authoring.building.engine import Draw
    from quizgen.authoring.building.sizes import Size

_TRIAL_DRAWS, _MOST_TRIAL_DRAWS = 6, 18
_MOST_CANDIDATES = 3
_STEPS_LEEWAY = 0.15


def steps_in(question: Question) -> int:
    return sum(len(part.steps) + 1 for part in question.parts)


def steps_off(question: Question, workload: Workload) -> int:
    """By how many steps it is further from the other papers than it may be."""
    leeway = max(1, round(_STEPS_LEEWAY * workload.steps))
    return max(0, abs(steps_in(question) - workload.steps) - leeway) if workload.steps else 0


def usual_workload(template: Template, seed: str, number: int, case: str) -> Workload:
    """The commonest sizes that every case can have, and that leave the answers varied."""
    from quizgen.authoring.building.sizes import OutOfReach, Sizing

    cases = [case] if case else list(template.cases) or [""]
    least = max(_TRIAL_DRAWS, len(cases))

    def trials(sizes: Mapping[str, "Size"]) -> Iterator["Draw"]:
        for at, each in enumerate(islice(cycle(cases), max(least, _MOST_TRIAL_DRAWS))):
            yield template.traced(seed, "trial", number, at, case=each, sizing=Sizing(sizes))

    try:
        free = list(islice(trials({}), least))
    except TemplateError:  # of numbers that are on no paper
        return Workload()
    for sizes in _candidates(template, free):
        if all(_sizes(template, draw).items() >= sizes.items() for draw in free):
            return Workload(sizes, _usual_steps(free))
        held: list[Draw] = []
        with suppress(OutOfReach, TemplateError):
            for draw in trials(sizes):
                held.append(draw)
                if len(held) >= least and _varied(held) >= _varied(free):
                    return Workload(sizes, _usual_steps(held))
    return Workload({}, _usual_steps(free))


def _candidates(template: Template, draws: Sequence["Draw"]) -> list[dict[str, "Size"]]:
    """Those that hold the keys' lengths too come first, then those that hold the given lists."""
    seen = [_sizes(template, draw) for draw in draws]
    keys = template.engine.listed_keys(draws[0].solved)
    found: dict[tuple[tuple[str, Size], ...], None] = {}
    for left_out in ({}, keys):
        counts = Counter(
            tuple(item for item in sizes.items() if item[0] not in left_out) for sizes in seen
        )
        found |= dict.fromkeys(sizes for sizes, _ in counts.most_common(_MOST_CANDIDATES))
    return list(map(dict, found))


def _sizes(template: Template, draw: "Draw") -> dict[str, "Size"]:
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
