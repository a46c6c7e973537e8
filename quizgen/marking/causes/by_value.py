"""The cause of a bare wrong answer: a step's value, or what one slip would give."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from quizgen.calculation import Term, as_latex
from quizgen.exact import Exact, magnitude
from quizgen.irrational.digits import in_latex
from quizgen.kinds.reading.values import Chain
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.general import all_resemble, general_slip, resembles
from quizgen.marking.causes.route import Route
from quizgen.marking.causes.slips import EVERY, Slip, halfway_values, operations_of, slips_along

_STOPPED = "stopped at a value on the way"
_ARITHMETIC_REACH, _SMALL = 3, 12
_LONGEST_QUOTED_SUM = 30  # characters
_MOST_STEPS_NAMED = 3


def cause_of_value(
    typed: Sequence[Chain], route: Route, places: int, is_decimal: bool
) -> Cause | None:
    """The likeliest sort of cause that fits decides. If two of that sort fit, there is none."""
    if len(typed) == 1 and (cause := _step_value(typed[0], route, places)):
        return cause
    for causes in _slips_by_likelihood(typed, route, places, is_decimal):
        if distinct := {cause.say: cause for cause in causes}:
            return distinct.popitem()[1] if len(distinct) == 1 else None
    return None


def _step_value(typed: Chain, route: Route, places: int) -> Cause | None:
    if not (steps := _steps_giving(typed, route, places)):
        return None
    names = ", and also ".join(route.steps[at].name for at in steps)
    say = f"That is {names}. It comes up on the way, but is not yet what is asked for."
    return Cause("step", say, _STOPPED, steps[0] if len(steps) == 1 else None)


def allowing_for_steps(named: Cause, typed: Chain, route: Route, places: int) -> Cause:
    """A right step can have a named mistake's value, and the value cannot say which was meant."""
    names = " or ".join(route.steps[at].name for at in _steps_giving(typed, route, places))
    also = f"If you worked out {names}, that step is right, but is not yet what is asked for."
    return replace(named, say=f"{named.say} {also}") if names else named


def _steps_giving(typed: Chain, route: Route, places: int) -> list[int]:
    steps = [at for at, value in route.on_the_way.items() if resembles(typed, value, places)]
    # To say which step is the smallest or largest would often give the key away.
    extremes = [at for at in steps if route.calculations[at].sign in ("min", "max")]
    return (extremes or steps)[:_MOST_STEPS_NAMED]


def _slips_by_likelihood(
    typed: Sequence[Chain], route: Route, places: int, is_decimal: bool
) -> Iterator[list[Cause]]:
    is_telling = not all(map(_is_a_near_miss, typed, route.key))
    possible = slips_along(route) if is_telling else ()
    slips = [slip for slip in possible if all_resemble(typed, slip.gives, places)]
    plain = [slip for slip in slips if len(slip.steps) > 1 or slip.steps[0] in route.results]
    yield [_slip(slip, route) for slip in plain]
    if general := general_slip(typed, route.key, places, is_decimal):
        yield [general]
    if len(typed) == 1 and is_telling:
        yield [
            _halfway(term, at, route)
            for at in route.path
            for term in halfway_values(route.calculations[at])
            if resembles(typed[0], term.value, places)
        ]
    # Slips deep in the working crowd round the key.
    if not all(_is_within(_SMALL, *pair) for pair in zip(typed, route.key, strict=True)):
        yield [_slip(slip, route) for slip in slips]


def _is_a_near_miss(typed: Chain, key: Exact) -> bool:
    """Miscounting, or adding up wrongly, gives such a number as easily as any one slip does."""
    is_small = 0 <= typed[-1].value <= _SMALL and 0 <= key <= _SMALL
    return _is_within(_SMALL if is_small else _ARITHMETIC_REACH, typed, key)


def _is_within(units: int, typed: Chain, key: Exact) -> bool:
    """Whether the answer is a whole number of units from the key, and at most this many."""
    gap = magnitude(typed[-1].value - key)
    return gap.denominator == 1 and gap <= units


def _slip(slip: Slip, route: Route) -> Cause:
    operations = operations_of(slip, route)
    ways = {slip.edit.by.format(*(_named(one, route) for one in each.of)) for each in operations}
    how = f"by {ways.pop()}" if len(ways) == 1 else f"if you {slip.edit.did}"
    name = route.steps[slip.steps[0]].name
    if len(slip.steps) > 1:
        where = f", in {name} and each step like it"
    else:
        where = f"{' each time' * (EVERY in slip.site)}, in {name}" if name else ""
    say = f"That is what you would get {how}{where}. Check that first."
    return Cause("slip", say, slip.edit.did, slip.steps[0])


def _halfway(term: Term, step: int, route: Route) -> Cause:
    goal = route.steps[step].name or "the answer"
    is_quotable = len(as_latex(term)) <= _LONGEST_QUOTED_SUM and not _shows_key(term, route)
    what = f"${as_latex(term)}$, which is " if is_quotable else ""
    return Cause("slip", f"That is {what}only part of the way to {goal}.", _STOPPED, step)


def _named(operand: Term, route: Route) -> str:
    if type(operand.source) is int:
        return route.steps[operand.source].name
    if _shows_key(operand, route):
        return "one of the numbers"
    written = as_latex(operand)
    return f"${written if len(written) <= _LONGEST_QUOTED_SUM else in_latex(operand.value)}$"


def _shows_key(term: Term, route: Route) -> bool:
    return any(one.value in route.key for one in term.walk())
