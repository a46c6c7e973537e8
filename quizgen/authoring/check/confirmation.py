"""Finds the numeric parts that `verify` does not confirm, by giving it wrong keys."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from quizgen.authoring.building.engine import Engine
from quizgen.authoring.building.fields import Field
from quizgen.authoring.building.parts import PartTemplate
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.loading.template import Template
from quizgen.errors import TemplateError
from quizgen.exact import Exact, plain, tidy
from quizgen.expressions.budget import Budget, spending
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import LISTS, is_number
from quizgen.expressions.syntax import parse
from quizgen.generators.dice import Redraw
from quizgen.irrational.digits import is_irrational
from quizgen.quotients import Quotient

DRAWS_A_CASE = 5
_MOST_ITEMS = 12  # of a list, that are made wrong in turn


def check_confirmation(
    template: Template, drawn: Mapping[str, list[Scope]], findings: Findings
) -> None:
    """`drawn` has, for each case, the values of any draws that have been made already."""
    engine = template.engine
    checks = []
    for check in engine.checks:
        if _repeats_itself(check, engine):
            cure = "Reach the answer another way on one side."
            findings.fault("verify", check.node, f"'{check.source}' cannot fail. {cure}")
        else:
            checks.append(check)
    for case in template.cases or [""]:
        scopes = list(drawn.get(case, ()))
        scopes += [
            template.traced(seed, "verify", case=case).scope
            for seed in range(len(scopes), DRAWS_A_CASE)
        ]
        for part in (
            part for part in engine.parts if part.traits.is_numeric or part.traits.has_variables
        ):
            missed = [one for scope in scopes if (one := _missed(engine, checks, part, scope))]
            # A sound check can miss a wrong key by luck, but not in most draws.
            if len(missed) > len(scopes) / 2:
                in_case = f", in the case '{case}'" if case else ""
                findings.fault(
                    f"verify {part.id}",
                    part.answer.node,
                    f"nothing confirms the key of '{part.id}': 'verify' lets {missed[0]}{in_case}. "
                    f"Under 'verify', add '{part.id} == ...', reaching the answer another way.",
                )


def _repeats_itself(check: Field, engine: Engine) -> bool:
    """Whether both sides are the same, or one only spells out the other's own formula."""
    match parse(check.source):
        case ast.Compare(left, [ast.Eq()], [right]):
            formulas = {step.name: step.value for step in engine.recipe.steps}
            for part in engine.parts:
                formulas.setdefault(part.id, part.answer)
            sides = ast.unparse(left), ast.unparse(right)
            return sides[0] == sides[1] or any(
                name in formulas and ast.unparse(parse(formulas[name].source)) == other
                for name, other in (sides, sides[::-1])
            )
    return False


def _missed(engine: Engine, checks: list[Field], part: PartTemplate, scope: Scope) -> str:
    """The first wrong key that passes every check, in words; or nothing."""
    key = scope[part.id]
    names = _names_for_key(engine, part)
    for wrong_key, right, wrong in _wrong_keys(key):
        changed = {name: wrong for name in names if scope[name] == right}
        changed |= {name: wrong_key for name in names if scope[name] == key}
        with spending(Budget()):
            if _pass(checks, scope | changed) and _pass(checks, _carried(engine, scope, changed)):
                return f"{_shown(wrong)} pass for {_shown(right)}"
    return ""


def _shown(value: Exact | Quotient) -> str:
    return str(value) if isinstance(value, Quotient) else plain(value)


def _wrong_keys(key: Any) -> Iterator[tuple[Any, Any, Any]]:
    """Each has one number changed, and comes with that number's right and wrong values."""
    if isinstance(key, Quotient):
        for extra in (1, *map(Quotient.variable, key.variables)):
            yield key + extra, key, key + extra
    items = list(key) if isinstance(key, LISTS) else [key]
    for at, right in enumerate(items[:_MOST_ITEMS]):
        if is_number(right):
            bottom = 50 if is_irrational(right) else right.denominator
            step = 1 if bottom == 1 else Fraction(1, 2 * bottom)
            for wrong in map(tidy, (right + step, right - step, 2 * right or 2)):
                changed = [*items[:at], wrong, *items[at + 1 :]]
                yield (changed if isinstance(key, LISTS) else wrong), right, wrong


def _names_for_key(engine: Engine, part: PartTemplate) -> list[str]:
    """The part's id, and the values that its answer passes on unchanged, as `[low, high]` does."""
    formulas = {step.name: step.value for step in engine.recipe.steps}
    names = [part.id, *_passed_on(parse(part.answer.source))]
    for name in names:
        if name in formulas:
            names += [one for one in _passed_on(parse(formulas[name].source)) if one not in names]
    return [name for name in names if name == part.id or name in formulas]


def _passed_on(formula: ast.expr) -> list[str]:
    match formula:
        case ast.Name(name):
            return [name]
        case ast.IfExp(_, one, other):
            return _passed_on(one) + _passed_on(other)
        case ast.List(items):
            return [name for item in items for name in _passed_on(item)]
    return []


def _carried(engine: Engine, scope: Scope, changed: Scope) -> Scope:
    """The scope with the change carried into later values, which a check may test instead."""
    scope, stale = scope | changed, set(changed)
    formulas = [(step.name, step.value) for step in engine.recipe.steps]
    formulas += [(part.id, part.answer) for part in engine.parts if not part.options]
    for name, formula in formulas:
        if name not in stale and stale & formula.names:
            with suppress(TemplateError, Redraw):
                scope[name] = formula(scope)
                stale.add(name)
    return scope


def _pass(checks: list[Field], scope: Scope) -> bool:
    try:
        return all(check.holds(scope) for check in checks)
    except TemplateError:  # that too would stop the question
        return False
