"""Finds the one wrong number in typed working, such as the 256 of `256 - 18 - 32`."""

from collections.abc import Callable, Iterator, Sequence, Set
from typing import NamedTuple

from quizgen.calculation import Term, as_latex, combined, joined
from quizgen.exact import Exact, exact_places, magnitude
from quizgen.irrational.digits import by_fractions, is_irrational

_SUREST = 5
# Longer working would take too long to search. Irrational values are the slower to add up.
_MOST_NUMBERS, _MOST_FOR_AN_IRRATIONAL_KEY = 40, 20
_LEAST_TELLING = 10  # smaller whole numbers turn up by chance


class Known(NamedTuple):
    """The numbers that right working could hold."""

    steps: Set[Exact]
    worked: Set[Exact]  # every number in the steps' calculations, and the steps
    any: Set[Exact]  # those, and the question's own
    make_up_the_key: Callable[[Sequence[Exact]], bool]  # Route.is_made_of


class Repair(NamedTuple):
    typed: Exact
    right: Exact


def only_repair(working: Term, key: Exact, known: Known) -> Repair | None:
    """The one change of one number that makes the working right, if it stands out."""
    try:
        exact = _unrounded(working, known)
    except ArithmeticError:
        return None
    numbers = [one.value for one in _numbers(exact)]
    if len(numbers) > (_MOST_FOR_AN_IRRATIONAL_KEY if is_irrational(key) else _MOST_NUMBERS):
        return None
    strangers = {number for number in numbers if number not in known.any}
    ranked: dict[Repair, int] = {}
    for repair in {*_repairs(exact, key), *_repeated_repairs(exact, numbers, key, known)}:
        others = list(numbers)
        others.remove(repair.typed)
        is_the_working = known.make_up_the_key([repair.right, *others])
        if weight := _SUREST if is_the_working else _weight(repair, others, strangers, known):
            ranked[repair] = weight
    best = [repair for repair, weight in ranked.items() if weight == max(ranked.values())]
    return best[0] if len(best) == 1 else None


def _weight(repair: Repair, others: list[Exact], strangers: set[Exact], known: Known) -> int:
    """Any sum can be mended by changing any term, so the numbers themselves must point to one."""
    typed, right = repair
    if (strangers and typed not in strangers) or (is_irrational(right) and right not in known.any):
        return 0
    if strangers - {typed}:  # perhaps another route, which only a telling number can confirm
        return right in known.worked and (
            magnitude(right) >= _LEAST_TELLING or right.denominator > 1
        )
    if right in known.any:
        return 2 + (right in known.worked) + all(one in known.worked for one in others)
    is_near = typed * right > 0 and magnitude(typed) <= 2 * magnitude(right) <= 4 * magnitude(typed)
    return bool(strangers) and is_near and any(one in known.steps for one in others)


def _numbers(term: Term) -> Iterator[Term]:
    """Powers are left out: a wrong one is a wrong method."""
    if not term.sign:
        yield term
    for operand in term.of[: 1 if term.sign == "^" else None]:
        yield from _numbers(operand)


def _unrounded(term: Term, known: Known) -> Term:
    """Replaces a rounded 13.33, or the division 40/3, with the known number that it means."""
    if term.sign:
        term = joined(term.sign, [_unrounded(one, known) for one in term.of])
        is_known = term.value.denominator > 1 and term.value in known.any
        return Term(term.value) if is_known and is_a_plain_fraction(term) else term
    places = exact_places(term.value)
    if not places or term.value in known.any:
        return term
    near = [one for one in known.any if 2 * magnitude(one - term.value) * 10**places <= 1]
    return Term(near[0]) if len(near) == 1 else term


def as_written(number: Exact, working: Term, known: Known) -> str:
    """The search takes 4.67 for 14/3, and 5/8 for 0.625. The learner looks for their own."""
    meanings = ((term, _unrounded(term, known)) for term in working.walk())
    term = next(term for term, meant in meanings if not meant.sign and meant.value == number)
    return "/".join(map(as_latex, term.of or [term]))


def is_a_plain_fraction(term: Term) -> bool:
    """In its lowest terms, a fraction may be only a way to write the result."""
    is_simple = term.sign == "/" and not any(one.sign for one in term.of)
    return is_simple and term.of[1].value == term.value.denominator


def _repairs(term: Term, wanted: Exact) -> Iterator[Repair]:
    """For each number, what it would have to be for the term to have the wanted value."""
    if not term.sign:
        if wanted != term.value:
            yield Repair(term.value, wanted)
        return
    for at, operand in enumerate(term.of):
        try:
            needed = _needed(term, at, wanted)
        except ArithmeticError:
            continue
        for value in needed:
            yield from _repairs(operand, value)


def _needed(term: Term, at: int, wanted: Exact) -> list[Exact]:
    other = term.of[at - 1].value
    match term.sign, at:
        case "+", _:
            return [combined("-", (wanted, other))]
        case "-", _:
            return [combined("-" if at else "+", (other, wanted))]
        case "*", _:
            return [combined("/", (wanted, other))]
        case "/", _ if other:  # no divisor makes anything else of 0
            return [combined("/" if at else "*", (other, wanted))]
        case "^", 0 if other == 2 and wanted >= 0:
            if (root := by_fractions("sqrt", [wanted])) is not None:
                return [-root if term.of[0].value < 0 else root]
        case "sqrt", _ if wanted >= 0:
            return [combined("*", (wanted, wanted))]
        case "ln" | "exp", _:
            return [combined("exp" if term.sign == "ln" else "ln", (wanted,))]
        case "log2", _:
            return [combined("^", (2, wanted))]
    return []


def _repeated_repairs(
    term: Term, numbers: list[Exact], key: Exact, known: Known
) -> Iterator[Repair]:
    """A wrong mean is used in every square."""
    for typed in {number for number in numbers if numbers.count(number) > 1}:
        for right in known.steps - {typed}:
            try:
                if _with(term, typed, right) == key:
                    yield Repair(typed, right)
            except ArithmeticError:
                continue


def _with(term: Term, old: Exact, new: Exact) -> Exact:
    if not term.sign:
        return new if term.value == old else term.value
    if term.sign == "^":
        return combined("^", [_with(term.of[0], old, new), term.of[1].value])
    return combined(term.sign, [_with(one, old, new) for one in term.of])
