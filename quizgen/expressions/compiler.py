"""Compiles a formula: an allow-listed part of Python's expressions, made exact.

Nothing reaches Python unless a method here lets it through. Names cannot start with an
underscore, functions are not values, and every operator is one of `operators.OPERATORS`.
"""

import ast
import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from itertools import chain, repeat
from math import inf
from typing import Any, NoReturn

from quizgen.errors import suggestion
from quizgen.expressions.budget import FormulaError, bounded
from quizgen.expressions.calls import Function
from quizgen.expressions.operators import OPERATORS
from quizgen.expressions.syntax import AT, call_of, parse
from quizgen.expressions.tracing import TRACERS, traced
from quizgen.irrational.digits import NoValueError

CONSTANTS = {"yes": True, "no": False, "true": True, "false": False, "none": None, "oo": inf}

FAULTS = (
    *(FormulaError, NoValueError, ZeroDivisionError, RecursionError),
    *(TypeError, ValueError, LookupError, AttributeError, OverflowError),
)

Scope = dict[str, Any]

_SCOPE = "_scope"
_LOAD = ast.Load()
_TOO_MANY_DIGITS = re.compile(r"[\d.]{17}|[\d.][eE][-+]?\d{3}")


class Language:
    """The functions that formulas may call."""

    def __init__(self, functions: Mapping[str, Function], **specials: Any) -> None:
        self.functions, self.specials = functions, specials
        calls = {f"_{name}_": function.call for name, function in functions.items()}
        self.namespace: Scope = {**OPERATORS, **TRACERS, **specials, **calls, "__builtins__": {}}

    def extended(self, functions: Mapping[str, Function]) -> "Language":
        return Language({**self.functions, **functions}, **self.specials)


class Formula:
    """`known` are the names that it may use, and `names` those that it does."""

    def __init__(self, source: str, language: Language, known: Collection[str]) -> None:
        self.source = " ".join(source.split())
        translator = _Translator(language, known, self.source)
        try:
            body = translator.visit(parse(self.source))
            code = compile(ast.Expression(_function_of(_SCOPE, body)), "<formula>", "eval")
        except (RecursionError, SyntaxError):
            raise FormulaError("it is nested too deeply; split it into steps") from None
        self.names = translator.names
        self.run: Callable[[Scope], Any] = eval(code, language.namespace)  # raises any of FAULTS

    def __call__(self, scope: Scope) -> Any:
        try:
            return self.run(scope)
        except FAULTS as error:
            raise FormulaError(self.problem(error)) from None

    def problem(self, error: Exception) -> str:
        """What to tell the author. An error that is a library's own is raised again."""
        match error:
            case FormulaError() | NoValueError():
                return str(error)
            case ZeroDivisionError():
                return "it divides by zero; rule that out under 'require'"
            case RecursionError():
                return "a value is nested too deeply; make it simpler"
            case KeyError(args=(str(name),)) if name in self.names:  # its `if` did not hold
                return f"'{name}' has no value here; set it in every case"
        if type(error).__module__ != "builtins":
            raise error
        return f"{error}; check the values that it is given"


def _constant(value: Any) -> ast.Constant:
    return ast.Constant(value, **AT)


def _from_scope(name: str) -> ast.expr:
    return ast.Subscript(ast.Name(_SCOPE, _LOAD, **AT), _constant(name), _LOAD, **AT)


def _function_of(parameter: str, body: ast.expr) -> ast.expr:
    parameters = ast.arguments([], [ast.arg(parameter, **AT)], None, [], [], None, [])
    return ast.Lambda(parameters, body, **AT)


def _units_of_literal(items: list[ast.expr]) -> int | None:
    """What a list costs, if it is written out in full and so need not be gone through each time."""
    units = len(items)
    for item in items:
        match item:
            case ast.Constant(value):
                units += len(value) if isinstance(value, str) else 0
            case ast.Call(ast.Name("_literal"), [ast.Constant(int(inner)), _]):
                units += inner
            case _:
                return None
    return units


class _Translator(ast.NodeVisitor):
    def __init__(self, language: Language, known: Collection[str], source: str) -> None:
        self.language, self.known, self.source = language, known, source
        self.local: list[str] = []
        self.names: set[str] = set()

    def generic_visit(self, node: ast.AST) -> NoReturn:
        raise FormulaError(f"'{ast.unparse(node)[:40]}' is not something that a formula can do")

    def _all(self, nodes: list[Any]) -> list[ast.expr]:
        return [self.visit(node) for node in nodes]

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if isinstance(node.value, float):
            # repr() gives back the digits that were typed, as long as there are at most 15.
            if _TOO_MANY_DIGITS.search(self.source):
                raise FormulaError("a decimal has too many digits; write it as a fraction")
            return call_of(
                "_decimal", *map(_constant, Fraction(repr(node.value)).as_integer_ratio())
            )
        if isinstance(node.value, int):
            bounded(node.value)
        return node if isinstance(node.value, int | str | None) else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in CONSTANTS:
            return _constant(CONSTANTS[node.id])
        if node.id in self.local:
            return node
        if self._allowed(node.id) not in self.known:
            cure = suggestion(node.id, [n for n in (*self.known, *self.local) if n[0] != "_"])
            raise FormulaError(f"'{node.id}' is not defined above this line. {cure}".rstrip())
        self.names.add(node.id)
        return _from_scope(node.id)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        name = f"_{type(node.op).__name__}"
        if name not in OPERATORS:
            self.generic_visit(node)
        return call_of(name, self.visit(node.left), self.visit(node.right))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        if isinstance(node.op, ast.Invert):
            self.generic_visit(node)
        node.operand = self.visit(node.operand)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        node.values = self._all(node.values)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        swap = {ast.Is: ast.Eq(), ast.IsNot: ast.NotEq()}
        node.ops = [swap.get(type(sign), sign) for sign in node.ops]
        sides = self._all([node.left, *node.comparators])
        if any(isinstance(one, ast.Constant) and one.value is None for one in sides):
            sides = [call_of("_rootless", one) for one in sides]
        node.left, *others = sides
        node.comparators = [
            one if isinstance(one, ast.Constant) else call_of("_compared", one) for one in others
        ]
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        node.test, node.body, node.orelse = self._all([node.test, node.body, node.orelse])
        return node

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.expr:
        items = self._all(node.elts)
        units = _units_of_literal(items)
        if units is None:
            return call_of("_keep", ast.List(items, _LOAD, **AT))
        bare = [item.args[1] if isinstance(item, ast.Call) else item for item in items]
        return call_of("_literal", _constant(units), ast.List(bare, _LOAD, **AT))

    visit_Tuple = visit_List

    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        if not all(isinstance(key, ast.Constant) for key in node.keys):
            raise FormulaError("a record's keys are texts in quotes, as in {'name': 1}")
        return call_of("_keep", ast.Dict([*self._all(node.keys)], self._all(node.values), **AT))

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return call_of("_field", self.visit(node.value), _constant(self._allowed(node.attr)))

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        return call_of("_item", self.visit(node.value), self.visit(node.slice))

    def visit_Slice(self, node: ast.Slice) -> ast.expr:
        ends = [node.lower, node.upper, node.step]
        return call_of("_slice", *self._all([end or _constant(None) for end in ends]))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        if "_text" not in self.language.specials:
            self.generic_visit(node)
        return call_of("_text", *self._all(node.values))

    def visit_FormattedValue(self, node: ast.FormattedValue) -> Any:
        if node.format_spec or node.conversion != -1:
            raise FormulaError("write {x} alone; for a number of places, use {fixed(x, 2)}")
        return self.visit(node.value)

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        outer = len(self.local)
        for loop in node.generators:
            loop.iter, loop.is_async = call_of("_each", self.visit(loop.iter)), 0
            self.local += self._targets(loop.target)
            loop.ifs = self._all(loop.ifs)
        made = ast.ListComp(self.visit(node.elt), node.generators, **AT)
        del self.local[outer:]
        return call_of("_keep", made)

    visit_GeneratorExp = visit_ListComp

    def _targets(self, target: ast.expr) -> list[str]:
        if isinstance(target, ast.Tuple | ast.List):
            return [name for inner in target.elts for name in self._targets(inner)]
        if not isinstance(target, ast.Name):
            self.generic_visit(target)
        return [target.id if target.id == "_" else self._allowed(target.id)]

    def _allowed(self, name: str) -> str:
        if name.startswith("_"):
            raise FormulaError(f"a name cannot start with an underscore, as '{name}' does")
        return name

    def visit_Call(self, node: ast.Call) -> ast.expr:
        if not isinstance(node.func, ast.Name):
            raise FormulaError("only functions can be called, by name, as in sum(values)")
        name = node.func.id
        if name == "solve" and "_solve" in self.language.specials:
            return self._equation(node)
        function = self.language.functions.get(name)
        if function is None:
            close = suggestion(name, self.language.functions)
            cure = close if close.endswith("?") else "docs/functions.md lists the functions."
            if name in ("log", "log10"):
                cure = "Write ln(x), log2(x), or ln(x) / ln(10) for base ten."
            if name in self.known:
                cure = f"Write a product with *, as in {name} * (x + 1)."
            raise FormulaError(f"there is no function '{name}'. {cure}")
        try:
            function.signature.bind(*node.args, **{str(k.arg): k for k in node.keywords})
        except TypeError as error:
            raise FormulaError(f"{error}; call it as {function.usage}") from None

        def argument(parameter: str | None, given: ast.expr) -> ast.expr:
            return traced(self.visit(given)) if parameter in function.traced else self.visit(given)

        in_order = chain(function.signature.parameters, repeat(None))
        call = call_of(f"_{name}_", *map(argument, in_order, node.args))
        if function.supplied:
            if f"_{function.supplied}" not in self.known:
                place = "under 'draw'" if function.supplied == "dice" else "in prose"
                raise FormulaError(f"{name}() can only be used {place}; move it there")
            call.args.insert(0, _from_scope(f"_{function.supplied}"))
        call.keywords = [ast.keyword(k.arg, argument(k.arg, k.value), **AT) for k in node.keywords]
        return call

    def _equation(self, node: ast.Call) -> ast.expr:
        """`solve(left == right, x)` becomes `_solve(lambda x: left - right, 'x')`."""
        match node.args:
            case [conditions, ast.Name(unknown)] if not node.keywords:
                self.local.append(self._allowed(unknown))
                match conditions:
                    case ast.Compare(left, [ast.Eq()], [right]):
                        body = call_of("_Sub", self.visit(left), self.visit(right))
                    case _:
                        body = self.visit(conditions)
                self.local.pop()
                return call_of("_solve", _function_of(unknown, body), _constant(unknown))
        raise FormulaError("write it as solve(2 * x + 1 == 7, x), or solve([x > 1, 2 * x < 7], x)")
