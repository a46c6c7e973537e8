"""What sympy makes of ax + b = 0 and ax + b ≥ 0, in symbols. Each draw puts in its own numbers.

Importing sympy is a third of the time for one sheet, so a command can leave that to a spare core.
"""

from typing import NamedTuple

from quizgen.batches import Foreseen


class LinearSolutions(NamedTuple):
    root: str  # a formula in a and b
    holds_above_root: dict[bool, bool]  # by whether a is positive


def _solve() -> LinearSolutions:
    from sympy import QQ, Poly, Symbol, ring, solve_poly_inequality, symbols
    from sympy.polys.solvers import solve_lin_sys  # `solve` would load twenty more modules

    def holds_above_root(slope: int) -> bool:
        (holds,) = solve_poly_inequality(Poly([slope, 0], Symbol("x")), ">=")
        return bool(holds.is_right_unbounded)

    a, b = symbols("a b")
    lines, x = ring("x", QQ.frac_field(a, b))
    root = solve_lin_sys([lines(a) * x + lines(b)], lines)[x]
    return LinearSolutions(str(root), {True: holds_above_root(1), False: holds_above_root(-1)})


LINEAR = Foreseen(_solve)
