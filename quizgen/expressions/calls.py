"""Lets formulas call a Python function, holding its arguments to its type annotations."""

import inspect
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property, reduce
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from quizgen.calculation import Term
from quizgen.exact import Exact
from quizgen.expressions.budget import FormulaError, allow_denominators, bounded, current
from quizgen.expressions.operators import LISTS, NUMBERS, describe, is_number
from quizgen.quotients import Quotient

# An `int` argument is a size or a count, and this keeps the work that it asks for small.
_LARGEST_COUNT = 10_000
_PLAIN_NAMES = {str: "text", bool: "yes or no", NoneType: "none", float: "oo", dict: "a record"}

_NUMBER_TYPES = frozenset(NUMBERS)

Test = Callable[[Any], bool]


class Function:
    """A function's first parameter may be `dice`, `page` or `bounds`: the engine supplies it.

    A `*values` parameter is not checked, so annotate it as `Any`. A `Term` parameter is given the
    arithmetic that the author wrote, and not only its value.
    """

    def __init__(self, name: str, run: Callable[..., Any]) -> None:
        self.name, self.run = name, run

    @cached_property
    def supplied(self) -> str | None:
        first = next(iter(inspect.signature(self.run).parameters), None)
        return first if first in ("dice", "page", "bounds") else None

    @cached_property
    def signature(self) -> inspect.Signature:
        """The parameters that authors pass."""
        parameters = list(inspect.signature(self.run).parameters.values())
        return inspect.Signature(parameters[1:] if self.supplied else parameters)

    @cached_property
    def traced(self) -> set[str]:
        parameters = self.signature.parameters.values()
        return {one.name for one in parameters if one.annotation in (Term, Term | None)}

    @cached_property
    def usage(self) -> str:
        shown = [p.replace(annotation=p.empty) for p in self.signature.parameters.values()]
        text = f"{self.name}{inspect.Signature(shown)}"
        return text.replace("=None", "=none").replace("=True", "=yes").replace("=False", "=no")

    @cached_property
    def _tests(self) -> dict[str, tuple[Test, str]]:
        hints = get_type_hints(self.run)
        return {name: _test_for(hints.get(name, Any)) for name in self.signature.parameters}

    @cached_property
    def _by_position(self) -> list[tuple[int, str, Test]]:
        placed = enumerate(self._tests.items(), 1 if self.supplied else 0)
        return [(at, name, test) for at, (name, (test, _)) in placed if test is not _anything]

    def call(self, *arguments: Any, **named: Any) -> Any:
        for at, name, test in self._by_position:
            if at < len(arguments) and not test(arguments[at]):
                self._check({name: arguments[at]})
        if named:
            self._check(named)
        budget = current()
        budget.check_time()
        result = self.run(*arguments, **named)
        return bounded(result) if type(result) in NUMBERS else budget.pay_for(result)

    def _check(self, arguments: dict[str, Any]) -> None:
        for name, value in arguments.items():
            test, wanted = self._tests[name]
            if not test(value):
                raise FormulaError(
                    f"'{name}' in {self.usage} must be {wanted}, not {describe(value)}"
                )


def _anything(_: Any) -> bool:
    return True


def _either(first: Test, second: Test) -> Test:
    return lambda value: first(value) or second(value)


def _test_for(hint: Any) -> tuple[Test, str]:
    origin, inner = get_origin(hint), get_args(hint)
    if hint is Any or hint is object:
        return _anything, "anything"
    if hint is int:
        wanted = f"a whole number up to {_LARGEST_COUNT:,}"
        return (lambda value: type(value) is int and abs(value) <= _LARGEST_COUNT), wanted
    if origin in (Union, UnionType):
        if Fraction in inner:
            tests: list[tuple[Test, str]] = [(is_number, "a number")]
            tests += [_test_for(one) for one in inner if one not in (int, Fraction)]
        else:
            tests = [_test_for(one) for one in inner]
        wanted = " or ".join(name for _, name in tests)
        return reduce(_either, [test for test, _ in tests]), wanted
    if origin is Literal:
        return inner.__contains__, " or ".join(f"'{word}'" for word in inner)
    if origin is Sequence:
        test, wanted = _test_for(inner[0])
        if test is _anything:
            return (lambda value: isinstance(value, LISTS)), "a list"
        wanted = f"a list with each item {wanted}"
        if inner[0] == Exact | Quotient:
            return _is_list_of_terms, "a list with each item a number"
        if inner[0] == Exact:
            return _is_list_of_numbers, wanted
        return (lambda value: isinstance(value, LISTS) and all(map(test, value))), wanted
    kind = origin or hint
    wanted = _PLAIN_NAMES.get(kind, f"a {kind.__name__.lower()}")
    return (lambda value: isinstance(value, kind)), wanted


def _is_list_of_numbers(values: Any) -> bool:
    if type(values) not in LISTS or not (kinds := set(map(type, values))) <= _NUMBER_TYPES:
        return False
    if Fraction in kinds:
        allow_denominators(values)
    return True


def _is_list_of_terms(values: Any) -> bool:
    if _is_list_of_numbers(values):
        return True
    return type(values) in LISTS and _is_list_of_numbers(
        [v for v in values if type(v) is not Quotient]
    )


def functions_of(*runs: Callable[..., Any]) -> dict[str, Function]:
    """A trailing underscore, which keeps a name off a Python built-in, is dropped."""
    names = [run.__name__.rstrip("_") for run in runs]
    return {name: Function(name, run) for name, run in zip(names, runs, strict=True)}
