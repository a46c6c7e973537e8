"""How far right working can end from the key, when values on the way are rounded."""

from functools import lru_cache
from itertools import product
from math import ceil, exp, log, log2, sqrt

from quizgen.exact import Exact, ratio
from quizgen.irrational.digits import form_of
from quizgen.irrational.notation import OPERATIONS, Form

USUAL_PLACES = 3

# Floats will do, since this gives only the width of a tolerance.
_OPERATIONS = OPERATIONS | {"sqrt": sqrt, "ln": log, "log2": log2, "exp": exp}
_NOISE = 1e-9


def drift(value: Exact, places: int = USUAL_PLACES) -> Exact:
    """The most that rounding any or all of the values in its form to these places can move it."""
    low, high = _reach(form_of(value), places)
    furthest = max(float(value) - low, high - float(value))
    return ratio(ceil(furthest * 10 ** (places + 1) - _NOISE), 10 ** (places + 1))


@lru_cache(4096)
def _reach(form: Form, places: int) -> tuple[float, float]:
    if not isinstance(form, tuple):
        ends = [float(form)]
    else:
        ends = []
        spans = [_reach(operand, places) for operand in form[1:]]
        for operands in product(*spans):
            try:
                ends.append(float(_OPERATIONS[form[0]](*operands)))
            except (ArithmeticError, ValueError, TypeError):
                continue  # a value rounded to zero, which nobody would go on with
    # At an exact half, either neighbour is well rounded.
    ends += [round(end + nudge, places) for end in ends for nudge in (-_NOISE, _NOISE)]
    return min(ends, default=0), max(ends, default=0)
