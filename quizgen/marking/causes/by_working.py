"""The cause of an answer that is typed with its working."""

from quizgen.calculation import Term
from quizgen.exact import Exact
from quizgen.kinds.reading.rounding import fit
from quizgen.kinds.reading.values import Amount, Chain
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.repairs import (
    Known,
    Repair,
    as_written,
    is_a_plain_fraction,
    only_repair,
)
from quizgen.marking.causes.route import Route
from quizgen.marking.printed import printed_numbers
from quizgen.question import Question

_EVERYDAY_NUMBERS = {1, 2}


def cause_of_broken_chain(typed: Chain, key: Exact, places: int) -> Cause | None:
    if (working := first_calculation(typed)) and fit(working, key, places).is_correct:
        say = "Your working is right, but it does not come to that. Work it out again."
        return Cause("working", say, "slipped in the arithmetic")
    return None


def cause_of_working(typed: Chain, route: Route, question: Question | None) -> Cause | None:
    (key,), (result,) = route.key, route.results
    if not (working := first_calculation(typed)):
        return None
    steps = route.on_the_way
    worked = {term.value for at in route.path for term in route.calculations[at].walk()}
    given = printed_numbers(question) if question else set()
    known = Known(
        set(steps.values()),
        worked,
        worked.union(given, (-number for number in given), _EVERYDAY_NUMBERS),
        route.is_made_of,
    )
    if not (repair := only_repair(working, key, known)):
        return None
    last = None if result is None else route.calculations[result]
    if is_a_plain_fraction(working) and not (last and _is_mended_to(last, working, repair)):
        return None
    written = as_written(repair.typed, working, known)
    opening = f"Your working would be right with one number changed, the ${written}$."
    if repair.typed not in known.any and repair.right in given - known.steps:
        # Working that holds a miscopied number can land on a named mistake by chance.
        say = f"{opening} Check it against the question."
        return Cause("working", say, "miscopied a number", outranks_mistakes=True)
    did = "used one wrong number in a right method"
    # If several steps have that value, prefer those that feed the last calculation.
    meant = [at for at, value in steps.items() if value == repair.right]
    if result is not None:
        meant = [at for at in meant if at in route.inputs[result]] or meant
    if len(meant) == 1:
        return Cause("working", f"{opening} Check {route.steps[meant[0]].name}.", did, meant[0])
    return Cause("working", f"{opening} Check where it comes from.", did)


def first_calculation(typed: Chain) -> Amount | None:
    return next((link for link in typed if link.sign), None)


def _is_mended_to(last: Term, fraction: Amount, repair: Repair) -> bool:
    """Whether the repaired fraction is the last division, of two given numbers or steps."""
    repaired = [repair.right if n.value == repair.typed else n.value for n in fraction.of]
    return last.sign == "/" and repaired == [one.value for one in last.of if not one.sign]
