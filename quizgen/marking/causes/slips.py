"""What one slip in one step would give: a term dropped, a sign, no square, no division."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from quizgen.calculation import Sign, Term, combined
from quizgen.exact import Exact, magnitude
from quizgen.marking.causes.route import Route

# From a calculation's top down to one operation. EVERY stands for all the terms of a long sum.
Site = tuple[int, ...]
EVERY = -1
Operation = Callable[[Sequence[Exact]], Exact]


class Edit(NamedTuple):
    """One wrong way to do one operation. `{0}` and `{1}` in its words are the operands."""

    by: str  # completes "by ..."
    did: str  # completes "you ..."
    apply: Operation


class Slip(NamedTuple):
    gives: tuple[Exact, ...]  # the whole answer that it leads to
    edit: Edit
    steps: tuple[int, ...]  # where it is made
    site: Site


def _instead(sign: Sign) -> Operation:
    return lambda values: combined(sign, values)


def _swapped(sign: Sign) -> Operation:
    return lambda values: combined(sign, values[::-1])


def _divisor_off_by(amount: int) -> Operation:
    return lambda values: combined("/", (values[0], values[1] + amount))


_FIRST, _SECOND = itemgetter(0), itemgetter(1)
_DROPPED, _WRONG_SIGN = "left out a term", "mixed up adding and taking away"
_BASE = "took a logarithm to the wrong base"
_NO_LOG = Edit("not taking the logarithm", "left out a logarithm", _FIRST)
_BASE_TEN = Edit(
    "taking the logarithm to base 10",
    _BASE,
    lambda values: combined("/", (combined("ln", values), combined("ln", [10]))),
)
_EDITS: dict[Sign, list[Edit]] = {
    "-": [
        Edit("not taking away {1}", _DROPPED, _FIRST),
        Edit("adding {1} where it should be taken away", _WRONG_SIGN, _instead("+")),
        Edit("subtracting the wrong way round", "subtracted the wrong way round", _swapped("-")),
    ],
    "*": [
        Edit("not multiplying by {1}", "left out a factor", _FIRST),
        Edit("not multiplying by {0}", "left out a factor", _SECOND),
        Edit("adding {0} and {1} instead of multiplying", "added, not multiplied", _instead("+")),
        Edit("dividing by {1} instead of multiplying", "divided, not multiplied", _instead("/")),
        Edit("dividing by {0} instead of multiplying", "divided, not multiplied", _swapped("/")),
    ],
    "/": [
        Edit("not dividing by {1}", "left out a division", _FIRST),
        Edit("multiplying by {1} instead of dividing", "multiplied, not divided", _instead("*")),
        Edit("dividing the wrong way round", "divided the wrong way round", _swapped("/")),
    ],
    "min": [Edit("taking the largest, not the smallest", "took the wrong extreme", max)],
    "max": [Edit("taking the smallest, not the largest", "took the wrong extreme", min)],
    "sqrt": [Edit("not taking the square root", "left out a square root", _FIRST)],
    "exp": [Edit("leaving out the exponential", "left out an exponential", _FIRST)],
    "ln": [_NO_LOG, _BASE_TEN, Edit("taking the logarithm to base 2", _BASE, _instead("log2"))],
    "log2": [_NO_LOG, _BASE_TEN, Edit("taking the natural logarithm", _BASE, _instead("ln"))],
}
_OF_A_PAIR = [
    Edit("taking away {1} where it should be added", _WRONG_SIGN, _instead("-")),
    Edit("multiplying {0} and {1} instead of adding", "multiplied, not added", _instead("*")),
]
_OF_A_COUNT = [
    Edit("dividing by one too many", "divided by the wrong count", _divisor_off_by(1)),
    Edit("dividing by one too few", "divided by the wrong count", _divisor_off_by(-1)),
]
_OF_A_SQUARE = [
    Edit("not squaring", "left out the squaring", lambda values: magnitude(values[0])),
    Edit("doubling instead of squaring", "doubled, not squared", lambda v: 2 * magnitude(v[0])),
    Edit("making a negative number's square negative", "squared a negative number wrongly",
         lambda values: values[0] * magnitude(values[0])),
]  # fmt: skip
_LARGEST_COUNT = 30
_LONGEST_TELLING_SUM = 4  # leaving one term out of a longer one could give almost any number


def slips_along(route: Route) -> Iterator[Slip]:
    """Each slip in each step, and the same slip in all the steps that are worked alike."""
    alike: dict[tuple[object, Site, Edit], list[int]] = defaultdict(list)
    for at in route.path:
        calculation = route.calculations[at]
        shape = _shape(calculation)
        for site, operation in _operations(calculation, ()):
            for edit in _edits(operation):
                alike[shape, site, edit].append(at)
    for (_, site, edit), steps in alike.items():
        for made_in in {tuple(steps), *zip(steps)}:
            if (gives := _result(route, site, edit, made_in)) and gives != route.key:
                yield Slip(gives, edit, made_in, site)


def operations_of(slip: Slip, route: Route) -> list[Term]:
    """Each one that the slip gets wrong."""
    terms = [route.calculations[at] for at in slip.steps]
    for turn in slip.site:
        terms = [one for term in terms for one in (term.of if turn == EVERY else [term.of[turn]])]
    return terms


def halfway_values(calculation: Term) -> list[Term]:
    """The values that a calculation passes through, but for the terms of a long sum."""
    inner = [term for site, term in _operations(calculation, ()) if site and EVERY not in site]
    # 2 + 0 is only a number from the question.
    return [term for term in inner if all(term.value != one.value for one in term.of)]


def _edits(operation: Term) -> list[Edit]:
    last = operation.of[-1].value
    match operation.sign:
        case "+":
            return _edits_of_a_sum(len(operation.of))
        case "^":
            return _OF_A_SQUARE if last == 2 else []
        case "/" if last.denominator == 1 and 1 <= last <= _LARGEST_COUNT:
            return _EDITS["/"] + _OF_A_COUNT
    return _EDITS[operation.sign] if operation.sign else []


@cache
def _edits_of_a_sum(terms: int) -> list[Edit]:
    def without(position: int) -> Operation:
        return lambda values: combined("-", (combined("+", values), values[position]))

    if terms > _LONGEST_TELLING_SUM:
        return []
    dropped = [Edit(f"not adding {{{at}}}", _DROPPED, without(at)) for at in range(terms)]
    return dropped + _OF_A_PAIR if terms == 2 else dropped


def _shape(term: Term) -> object:
    """What is left without the numbers, and without the length of a sum of like terms."""
    if _is_repetitive(term):
        return term.sign, _shape(term.of[0])
    return (term.sign, *map(_shape, term.of)) if term.sign else None


def _is_repetitive(term: Term) -> bool:
    return term.sign in ("+", "min", "max") and len({one.sign for one in term.of}) == 1


def _operations(term: Term, site: Site) -> Iterator[tuple[Site, Term]]:
    if not term.sign:
        return
    yield site, term
    if _is_repetitive(term):
        yield from _operations(term.of[0], (*site, EVERY))
    else:
        for at, operand in enumerate(term.of):
            yield from _operations(operand, (*site, at))


def _result(route: Route, site: Site, edit: Edit, steps: tuple[int, ...]) -> tuple[Exact, ...]:
    changed: dict[int, Exact] = {}
    try:
        for at in route.path:
            if at in steps or not changed.keys().isdisjoint(route.inputs[at]):
                own_site = site if at in steps else None
                changed[at] = _value(route.calculations[at], changed, own_site, edit)
    except (ArithmeticError, LookupError):  # it divides by zero, or one sum has no such term
        return ()
    results = zip(route.results, route.key, strict=True)
    return tuple(value if at is None else changed.get(at, value) for at, value in results)


def _value(term: Term, changed: dict[int, Exact], site: Site | None, edit: Edit) -> Exact:
    if not term.sign:
        return changed.get(term.source, term.value) if type(term.source) is int else term.value
    operands = [
        _value(one, changed, site[1:] if site and site[0] in (at, EVERY) else None, edit)
        for at, one in enumerate(term.of)
    ]
    return edit.apply(operands) if site == () else combined(term.sign, operands)
