"""Follow-through rules: formulas over earlier parts, with every other value written in."""

import ast
import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.exact import Exact, ratio, tidy
from quizgen.expressions.basics import BASICS
from quizgen.expressions.budget import Budget, FormulaError, spending
from quizgen.expressions.compiler import Formula, Language, Scope
from quizgen.expressions.operators import LISTS, describe
from quizgen.expressions.syntax import parse, source_of
from quizgen.irrational.digits import is_irrational
from quizgen.irrational.reals import as_real, without_proofs
from quizgen.quotients import Quotient


def _crossing(gap: Callable[[Quotient], object], unknown: str) -> Exact:
    """`solve` for a rule, which must not need sympy, and so takes only a linear equation."""
    line = gap(Quotient.variable(unknown))
    if isinstance(line, Quotient) and line.is_linear and len(line.variables) == 1:
        constant, slope = line.by_degree
        return ratio(-constant, slope)
    raise FormulaError("it is not a linear equation")


_LANGUAGE = Language(BASICS, _solve=_crossing)
_GAP = "_gap_"
_NO_VALUE = "(1/0)"


def evaluate_rule(rule: str, values: Mapping[str, object]) -> object:
    """What the rule gives when the earlier parts have these values."""
    scope = {name: _tidied(value) for name, value in values.items()}
    try:
        with spending(Budget()), without_proofs():
            return _compiled(rule, tuple(values))(scope)
    except FormulaError as error:
        raise QuizgenError(f"The rule '{rule}' has no value: {error}.") from None


@lru_cache(maxsize=4096)
def _compiled(rule: str, names: tuple[str, ...]) -> Formula:
    return Formula(rule, _LANGUAGE, names)


def _tidied(value: object) -> object:
    if isinstance(value, LISTS):
        return [_tidied(item) for item in value]
    return as_real(tidy(value)) if isinstance(value, Fraction) else value


class RuleWriter:
    """Writes a part's answer formula as a rule that needs no template.

    Each largest piece of it that does not depend on an earlier part is worked out for the draw
    and written in as a constant.
    """

    def __init__(
        self, source: str, uses: Collection[str], language: Language, known: Collection[str]
    ) -> None:
        self._constants: list[Formula] = []
        self._language, self._known = language, known
        self._pattern = source_of(self._fold(parse(source), frozenset(uses)))

    def _fold(self, node: Any, varying: frozenset[str]) -> Any:
        """`varying` holds the earlier parts, and the variables of the loops around this node."""
        if isinstance(node, ast.Constant):
            return node
        if isinstance(node, ast.expr) and not isinstance(node, ast.Slice):
            piece = Formula(source_of(node), self._language, {*self._known, *varying})
            if varying.isdisjoint(piece.names):
                self._constants.append(piece)
                return ast.Name(f"{_GAP}{len(self._constants) - 1}_")
        match node:
            case ast.Call(ast.Name("solve"), [ast.Compare(_, [ast.Eq()]) as equal, ast.Name(x)]):
                node.args[0] = self._fold(equal, varying | {x})
                return node
        if isinstance(node, ast.Attribute | ast.JoinedStr) or (
            isinstance(node, ast.Call) and source_of(node.func) not in BASICS
        ):
            raise FormulaError(
                f"'{source_of(node)}' cannot be followed through from an earlier part. Use "
                "arithmetic and list functions alone, or work the answer out under 'draw'"
            )
        if isinstance(node, ast.ListComp | ast.GeneratorExp):
            return self._fold_loops(node, varying)
        for name, value in ast.iter_fields(node):
            if isinstance(value, list):
                setattr(node, name, [self._fold(inner, varying) for inner in value])
            elif isinstance(value, ast.AST) and name != "func":
                setattr(node, name, self._fold(value, varying))
        return node

    def _fold_loops(self, node: ast.ListComp | ast.GeneratorExp, varying: frozenset[str]) -> Any:
        for loop in node.generators:
            loop.iter = self._fold(loop.iter, varying)
            varying |= {name.id for name in ast.walk(loop.target) if isinstance(name, ast.Name)}
            loop.ifs = [self._fold(test, varying) for test in loop.ifs]
        node.elt = self._fold(node.elt, varying)
        return node

    def __call__(self, scope: Scope) -> str:
        rule = self._pattern
        for number, constant in enumerate(self._constants):
            rule = rule.replace(f"{_GAP}{number}_", _written_in(constant, scope))
        return rule


def _written_in(constant: Formula, scope: Scope) -> str:
    try:
        value = constant(scope)
    except FormulaError:  # the key has a value, so this is in a branch that the key did not take
        return _NO_VALUE
    return literal(value)


def literal(value: object) -> str:
    """A value as a formula would write it."""
    if isinstance(value, LISTS):
        return f"[{', '.join(map(literal, value))}]"
    if value is None or isinstance(value, bool | str):
        return source_of(ast.Constant(value)) if isinstance(value, str) else repr(value)
    if isinstance(value, Quotient):
        return re.sub(r"[a-z]\w*", r"variable('\g<0>')", f"({value})").replace("^", "**")
    if is_irrational(value):
        return f"({value})".replace("^", "**")
    if isinstance(value, int | Fraction):
        return str(value) if value.denominator == 1 and value >= 0 else f"({value})"
    if value in (inf, -inf):
        return "oo" if value == inf else "(-oo)"
    raise FormulaError(
        f"{describe(value)} cannot be stored in a follow-through rule; make a list of the "
        "numbers needed under 'draw', and use that"
    )
