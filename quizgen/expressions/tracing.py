"""Keeps a formula's arithmetic as a tree, so that a step can say how its value is reached.

It rewrites what the compiler has already allowed, and so lets nothing more through.
"""

import ast
from collections.abc import Sequence
from functools import reduce
from typing import Any

from quizgen.calculation import Sign, Term, combined
from quizgen.expressions.budget import FormulaError, allow_denominators, bounded
from quizgen.expressions.operators import OPERATORS, describe, each, is_number
from quizgen.expressions.syntax import AT, call_of
from quizgen.irrational.notation import FUNCTIONS
from quizgen.irrational.reals import real
from quizgen.quotients import Quotient

_SIGNS: dict[str, Sign] = {"_Add": "+", "_Sub": "-", "_Mult": "*", "_Div": "/", "_Pow": "^"}
_OPERATORS = {sign: name for name, sign in _SIGNS.items()}
_SIGNS |= {f"_{name}_": name for name in FUNCTIONS}
_OF_A_LIST: dict[str, Sign] = {"_sum_": "+", "_min_": "min", "_max_": "max"}


def traced(node: ast.expr) -> ast.expr:
    """An expression that gives a `Term` where this one gives a number."""
    match node:
        case ast.Call(ast.Name(name), [items], []) if name in _OF_A_LIST:
            return _operation(_OF_A_LIST[name], _traced_items(items))
        case ast.Call(ast.Name(name), operands, []) if sign := (_SIGNS | _OF_A_LIST).get(name):
            return _operation(sign, ast.List(list(map(traced, operands)), ast.Load(), **AT))
        case ast.IfExp(test, body, otherwise):
            return ast.IfExp(test, traced(body), traced(otherwise), **AT)
    return call_of("_term", ast.Constant(_word(node), **AT), node)


def _traced_items(node: ast.expr) -> ast.expr:
    match node:
        case ast.Call(ast.Name("_keep"), [ast.ListComp(item, loops)]):
            return ast.ListComp(traced(item), loops, **AT)
        case ast.Call(ast.Name("_keep"), [ast.List(items)]):
            return ast.List(list(map(traced, items)), ast.Load(), **AT)
    return call_of("_terms", ast.Constant(_word(node), **AT), node)


def _operation(sign: Sign, operands: ast.expr) -> ast.expr:
    return call_of("_operation", ast.Constant(sign, **AT), operands)


def _word(node: ast.expr) -> str:
    """What the formula calls a number: `gain`, the `link` of `node.link`, the `sse` of `sse(x)`."""
    match node:
        case ast.Name(word) | ast.Subscript(_, ast.Constant(str(word))):
            return word
        case ast.Call(ast.Name("_field"), [_, ast.Constant(str(word))]):
            return word
        case ast.Call(ast.Name("_item"), [holder, _]):
            return _word(holder)
        case ast.Call(ast.Name(name)) if name.endswith("_"):
            return name.strip("_")
    return ""


def _terms(word: str, values: Any) -> list[Term]:
    return [Term(value, source=word) for value in each(values)]


def _worked_out(sign: Sign, operands: Sequence[Term]) -> Term:
    values = [one.value for one in operands]
    if Quotient in map(type, values) and (name := _OPERATORS.get(sign)):
        return Term(reduce(OPERATORS[name], values))  # a formula has no arithmetic to trace
    for value in values:
        if not is_number(value):
            raise FormulaError(f"a step's arithmetic needs numbers, not {describe(value)}")
    if sign in (*FUNCTIONS, "^"):
        return Term(bounded(real(sign, *values)), sign, tuple(operands))
    if len(operands) == 1:
        return operands[0]
    if len(operands) > 2:
        allow_denominators(values)
    return Term(bounded(combined(sign, values)), sign if operands else None, tuple(operands))


TRACERS = {
    "_term": lambda word, value: Term(value, source=word),
    "_terms": _terms,
    "_operation": _worked_out,
}
