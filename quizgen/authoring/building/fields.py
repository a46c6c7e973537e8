"""A template's formulas, each with the place to blame when it fails."""

import ast
import keyword
import re
from collections.abc import Collection
from fractions import Fraction
from typing import Any, NoReturn

from msgspec import Struct
from msgspec.structs import replace

from quizgen.authoring.loading.nodes import Node
from quizgen.errors import suggestion
from quizgen.expressions.budget import FormulaError
from quizgen.expressions.compiler import CONSTANTS, FAULTS, Formula, Language, Scope
from quizgen.expressions.operators import LISTS, describe
from quizgen.expressions.syntax import parse, source_of
from quizgen.irrational.digits import Irrational

_CASE_TEST = re.compile(r"""(?<![\w.])case (?:[=!]=|(?:not )?in) ('.*?'|".*?"|[\[(].*?[\])])""")
_QUOTED_NAME = re.compile(r"""['"]([\w -]+)['"]""")


class Context(Struct, frozen=True):
    """What a formula may use at one point of a template."""

    language: Language
    known: frozenset[str]
    cases: Collection[str] = ()

    def knowing(self, *names: str) -> "Context":
        return replace(self, known=self.known.union(names))


class Field:
    """One formula. In a longer text, `tag` is how it was typed, by which its line is found."""

    def __init__(self, node: Node, source: str, context: Context, tag: str = "") -> None:
        self.node, self.source = node, " ".join(source.split())
        self._near = (tag or self.source)[:60]
        try:
            self.formula = Formula(source, context.language, context.known)
        except FormulaError as error:
            self.fail(str(error))
        self.names = self.formula.names
        if "case" in self.names:  # a misspelt case would only ever be false
            for case in _QUOTED_NAME.findall(" ".join(_CASE_TEST.findall(self.source))):
                if case not in context.cases:
                    self.fail(_not_a_case(case, context))

    def __call__(self, scope: Scope) -> Any:
        try:
            return self.formula.run(scope)
        except FAULTS as error:
            self.fail(self.formula.problem(error), scope)

    def holds(self, scope: Scope) -> bool:
        value = self(scope)
        if not isinstance(value, bool):
            self.fail(f"a condition must be yes or no, not {describe(value)}; compare it", scope)
        return value

    def fail(self, problem: str, scope: Scope | None = None) -> NoReturn:
        source = self.source if len(self.source) < 100 else self.source[:97] + "..."
        message = f"in '{source}': {problem}{'' if problem.endswith(('?', '.')) else '.'}"
        if scope and (names := sorted(self.names & scope.keys())):
            message += f" Here {', '.join(f'{n} = {_glimpse(scope[n])}' for n in names[:8])}."
        self.node.fail(message, self._near)


class ByCase(Field):
    """A mapping from cases to formulas, of which only the drawn case's is worked out."""

    def __init__(self, node: Node, context: Context) -> None:
        self.node, self._near = node, ""
        self._fields: dict[str, Field] = {}
        for key, value in node.entries().items():
            field = formula(value, context)
            for case in re.split(r",\s*", key):
                if case != "else" and case not in context.cases:
                    value.fail_key(key, _not_a_case(case, context))
                self._fields[case] = field
        otherwise = self._fields.pop("else", None)
        for case in context.cases or ["else"]:
            if not (chosen := self._fields.get(case, otherwise)):
                node.fail(
                    f"the case '{case}' has no formula. Add a line for it, or one for 'else'."
                )
            self._fields[case] = chosen
        self.names = {"case"}.union(*(field.names for field in self._fields.values()))
        tests = [f"({one.source}) if case == '{case}' else " for case, one in self._fields.items()]
        self.source = "".join(tests) + "none" if context.cases else self._fields["else"].source

    def __call__(self, scope: Scope) -> Any:
        return self._fields[scope["case"] or "else"](scope)


def _not_a_case(case: str, context: Context) -> str:
    cure = suggestion(case, context.cases) or "List it under 'cases' first."
    return f"'{case}' is not a case. {cure}"


def formula(node: Node, context: Context) -> Field:
    """Text is a formula, and so is anything in brackets, though YAML would call that a list."""
    if isinstance(node.value, dict):
        record = node.typed.startswith(("{'", '{"', "{{")) and not node.value.keys() & context.cases
        if not record:
            return ByCase(node, context)
    return Field(node, _source(node), context)


def _source(node: Node) -> str:
    if node.flow:
        return node.typed
    if isinstance(node.value, list):
        return f"[{', '.join(map(_source, node.value))}]"
    return node.text()


def conditions(node: Node | None, context: Context) -> list[Field]:
    """A list of formulas. In brackets, commas inside a call do not separate them."""
    if node is None:
        return []
    if not (node.flow and isinstance(node.value, list)):
        return [formula(item, context) for item in node.items()]
    tree = parse(Field(node, node.typed, context).source)
    items = tree.elts if isinstance(tree, ast.List) else [tree]
    return [Field(node, source_of(item), context) for item in items]


def variable_name(name: str, node: Node) -> str:
    if keyword.iskeyword(name) or name in CONSTANTS or name == "case":
        other = "lam" if name == "lambda" else f"{name}_value"
        node.fail_key(name, f"'{name}' is a reserved word. Use another name, such as '{other}'.")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,59}", name):
        node.fail_key(name, f"'{name[:60]}' cannot name a value. Use letters, digits and _ only.")
    return name


def _glimpse(value: object, depth: int = 0) -> str:
    if isinstance(value, LISTS) and depth < 3:
        shown = [_glimpse(item, depth + 1) for item in value[:10]]
        return f"[{', '.join(shown)}{', ...' * (len(value) > 10)}]"[:120]
    if isinstance(value, Irrational):
        return f"about {float(value):.6g}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)[:60] if isinstance(value, int | Fraction | str) else describe(value)
