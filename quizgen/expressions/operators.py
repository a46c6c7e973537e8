"""What `+`, `/`, `.name` and the rest mean in a formula: exact, and within the budget."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from math import inf
from typing import Any

from msgspec import Struct

from quizgen.errors import suggestion
from quizgen.exact import Exact, ratio
from quizgen.expressions.budget import FormulaError, bounded, current
from quizgen.irrational.notation import OPERATIONS
from quizgen.irrational.reals import Real, real
from quizgen.quotients import Inequality, Quotient

NUMBERS = (int, Fraction, Real)
LISTS = (list, tuple)

_OF_FORMULAS = {sign.replace("^", "**"): operation for sign, operation in OPERATIONS.items()}


def is_number(value: object) -> bool:
    """Unlike `isinstance`, this does not take yes and no for 1 and 0."""
    return type(value) in NUMBERS


def describe(value: object) -> str:
    """A value's kind, for error messages."""
    if isinstance(value, bool):
        return "a yes/no value"
    if type(value) is Real:
        return f"an irrational number, about {float(value):.6g}"
    if isinstance(value, NUMBERS):
        return f"the number {value}"
    if isinstance(value, Quotient):
        return f"a formula in {', '.join(value.variables)}"
    if isinstance(value, Inequality):
        return "an inequality"
    if isinstance(value, str):
        return f"the text '{value[:30]}'"
    if isinstance(value, LISTS):
        if not value or isinstance(value[0], LISTS):
            return "a list of lists" if value else "an empty list"
        return f"a list that starts with {describe(value[0])}"
    if isinstance(value, dict):
        return "a record"
    if value is None or value in (inf, -inf):
        return "none" if value is None else "infinity"
    return f"a {type(value).__name__.lower()}"


def _arithmetic(sign: str, calculate: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        if type(left) in NUMBERS and type(right) in NUMBERS:
            if type(left) is Real or type(right) is Real:
                _allow_irrational(sign)
            return bounded(calculate(left, right))
        if Quotient in (kinds := {type(left), type(right)}) and kinds <= {Quotient, *NUMBERS}:
            if sign not in _OF_FORMULAS:
                raise FormulaError("a formula in a variable can use only + - * / and whole powers")
            current().check_time()
            return _OF_FORMULAS[sign](left, right)
        if sign == "+" and isinstance(left, LISTS) and isinstance(right, LISTS):
            return keep([*left, *right])
        if sign == "+" and isinstance(left, str) and isinstance(right, str):
            return keep(left + right)
        if sign == "*" and isinstance(left, LISTS) and type(right) is int:
            current().allow_items(len(left) * right)
            return keep(list(left) * right)
        cure = "; for a number of places, use fixed(x, 2)" if sign == "%" else ""
        raise FormulaError(f"'{sign}' cannot join {describe(left)} and {describe(right)}{cure}")

    return apply


def _allow_irrational(sign: str) -> None:
    current().check_time()
    if sign == "%":
        raise FormulaError("'%' needs whole numbers or fractions; round() the irrational one")


def _power(base: Exact, exponent: Exact) -> Exact:
    if not -200 <= exponent <= 200:
        raise FormulaError("a power must be between -200 and 200")
    if type(base) is int and type(exponent) is int and exponent >= 0:
        power: int = base**exponent
        return power
    return real("^", base, exponent)


def keep(value: Any) -> Any:
    return current().pay_for(value)


def literal_list(units: int, items: list[Any]) -> list[Any]:
    current().spend(units)
    return items


def compared(value: Any) -> Any:
    """Searching or comparing a list builds nothing, but it does take time."""
    if type(value) is not int:
        current().check_time()
    return value


def rootless(value: Any) -> Any:
    """What is compared with `none`. `sqrt(x) == none` asks whether the root is no fraction."""
    if isinstance(value, LISTS):
        return [rootless(item) for item in value]
    return None if type(value) is Real and value.is_square_root else value


def each(values: Any) -> Iterator[Any]:
    if not isinstance(values, LISTS):
        raise FormulaError(f"'for' needs a list, not {describe(values)}")
    budget = current()
    budget.spend(len(values) + 1)
    budget.check_time()
    return iter(values)


def field(record: Any, name: str) -> Any:
    """`record.name`. Only declared data can be reached: never a method, and nothing private."""
    known = record if isinstance(record, dict) else _declared(record.__class__)
    if name not in known:
        cure = suggestion(name, list(map(str, known)))
        raise FormulaError(f"{describe(record)} has no '{name}'. {cure}".rstrip(". "))
    if isinstance(record, dict):
        return record[name]
    value = getattr(record, name)
    if type(value) in NUMBERS:
        return bounded(value)
    return list(value) if type(value) is tuple else value


@cache
def _declared(kind: Any) -> frozenset[str]:
    if not issubclass(kind, Struct):
        return frozenset()
    computed = [name for name in dir(kind) if isinstance(getattr(kind, name), property)]
    return frozenset([*computed, *kind.__struct_fields__])


def item(holder: Any, key: Any) -> Any:
    """`holder[key]`."""
    if isinstance(holder, dict):
        return holder[key] if key in holder else field(holder, str(key))
    if not isinstance(holder, LISTS):
        raise FormulaError(f"[...] needs a list, not {describe(holder)}")
    if isinstance(key, slice):
        return keep(list(holder[key]))
    if type(key) is not int or not -len(holder) <= key < len(holder):
        raise FormulaError(
            f"{describe(key)} is not a position in a list of {len(holder)}; the first is 0"
        )
    return holder[key]


OPERATORS: dict[str, Callable[..., Any]] = {
    "_Add": _arithmetic("+", operator.add),
    "_Sub": _arithmetic("-", operator.sub),
    "_Mult": _arithmetic("*", operator.mul),
    "_Div": _arithmetic("/", ratio),
    "_FloorDiv": _arithmetic("//", operator.floordiv),
    "_Mod": _arithmetic("%", operator.mod),
    "_Pow": _arithmetic("**", _power),
    "_compared": compared,
    "_rootless": rootless,
    "_decimal": ratio,
    "_each": each,
    "_field": field,
    "_item": item,
    "_keep": keep,
    "_literal": literal_list,
    "_slice": slice,
}
