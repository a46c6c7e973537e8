"""The cause of an answer that is typed with its working."""

from quizgen.irrational.digits import in_latex
from quizgen.kinds.reading.rounding import fit
from quizgen.kinds.reading.values import Amount, Chain
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.general import has_broken_chain
from quizgen.marking.causes.repairs import Known, Repair, is_a_plain_fraction, only_repair
from quizgen.marking.causes.route import Route
from quizgen.marking.printed import printed_numbers
from quizgen.question import Question

MISCOPIED = "miscopied a number"
_EVERYDAY_NUMBERS = {1, 2}


def cause_of_working(
    typed: Chain, route: Route, question: Question | None, places: int
) -> Cause | None:
    (key,) = route.key
    if not (working := first_calculation(typed)):
        return None
    if has_broken_chain([typed], route.key, places):
        say = "Your working is right, but it does not come to that. Work it out again."
        is_right = fit(working, key, places).is_correct
        return Cause("working", say, "slipped in the arithmetic") if is_right else None
    if not route.path:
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
    if is_a_plain_fraction(working) and not _is_the_last_division(working, repair, route):
        return None
    opening = (
        f"Your working would be right with one number changed, the ${in_latex(repair.typed)}$."
    )
    if repair.typed not in known.any and repair.right in given - known.steps:
        return Cause("working", f"{opening} Check it against the question.", MISCOPIED)
    did = "used one wrong number in a right method"
    # If several steps have that value, prefer those that feed the last calculation.
    meant = [at for at, value in steps.items() if value == repair.right]
    meant = [
        at for at in meant if any(at in route.inputs[end or 0] for end in route.results)
    ] or meant
    if len(meant) == 1:
        return Cause("working", f"{opening} Check {route.steps[meant[0]].name}.", did, meant[0])
    return Cause("working", f"{opening} Check where it comes from.", did)


def first_calculation(typed: Chain) -> Amount | None:
    return next((link for link in typed if link.sign), None)


def _is_the_last_division(amount: Amount, repair: Repair, route: Route) -> bool:
    """Whether the repaired fraction is the working's own, of two given numbers or steps."""
    repaired = [repair.right if n.value == repair.typed else n.value for n in amount.of]
    last = route.calculations[route.results[0] or 0]
    return last.sign == "/" and repaired == [one.value for one in last.of if not one.sign]
