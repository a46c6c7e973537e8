"""Gets back the values behind an issued question, and keeps track of which can be trusted.

A value that is in `given`, or follows from such values, is certain. Any other rests on hidden
draws. Those are trusted only while the template itself leads from them to the printed values.
"""

from dataclasses import dataclass, field
from typing import Any, NoReturn

from quizgen.authoring.building.engine import Engine, as_printed
from quizgen.authoring.building.fields import Field
from quizgen.authoring.rekey.face import Differs
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import LISTS, is_number
from quizgen.generators.dice import Dice, Redraw
from quizgen.irrational.reals import as_real
from quizgen.kinds.numeric import parse_exact
from quizgen.question import Question

_RAW = 2**64
_STORED_CASE = "the stored case"  # a draw that is not printed, but is known


class Tape(Dice):
    """Dice that can be wound to any throw."""

    def __init__(self, *labels: int | str) -> None:
        super().__init__(*labels)
        self._throws: list[int] = []
        self.at = 0

    def below(self, count: int) -> int:
        while self.at >= len(self._throws):
            self._throws.append(super().below(_RAW))
        self.at += 1
        return self._throws[self.at - 1] * count // _RAW


class _Unknown:
    """Stands in for a value that cannot be trusted, so that any use of it stops the attempt."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _refuse(self, *_: object) -> NoReturn:
        raise Differs(f"it needs '{self._name}', which the paper's 'given' values do not settle")

    __eq__ = __bool__ = __hash__ = __str__ = _refuse
    __class__ = property(_refuse)  # for isinstance()


@dataclass
class Values:
    scope: Scope
    rests_on: dict[str, set[str]]  # the hidden draws behind each value
    doubted: set[str] = field(default_factory=set)  # hidden draws that may not be the issued ones
    copied: list[str] = field(default_factory=list)  # values that were taken from the paper
    unmet: list[str] = field(default_factory=list)  # requirements that fail

    def behind(self, formula: Field) -> set[str]:
        return set().union(*(self.rests_on.get(name, ()) for name in formula.names))

    def trusted(self, hidden_too: bool = True) -> Scope:
        """The scope, less the doubted values and, if asked, all that rest on hidden draws."""
        return self.scope | {
            name: _Unknown(name)
            for name, draws in self.rests_on.items()
            if draws & self.doubted or (not hidden_too and draws - {_STORED_CASE})
        }


def values_from(
    engine: Engine, tape: Tape, case: str, issued: Question, may_copy: bool
) -> Values | None:
    """One try from where the tape stands, if it gives the printed values.

    With `may_copy`, a drawn value that differs from the printed one is replaced by it.
    """
    scope = engine.new_scope(case, tape)
    values = Values(scope, {"case": {_STORED_CASE if case == issued.case else "case"}})
    given = issued.given
    printed = {one.source: given[name] for name, one in engine.given.items() if name in given}
    for step in engine.recipe.steps:
        name, start = step.name, tape.at
        scope[name] = step.value(scope)
        draws = values.behind(step.value) | ({name} if tape.at > start else set())
        if name in printed and as_printed(step.value, scope[name]) != printed[name]:
            if not may_copy:
                return None
            if not draws:
                raise Differs(f"'{name}' no longer comes to {printed[name]}, as was printed")
            scope[name] = _read_back(printed[name], scope[name])
            values.copied.append(name)
            values.doubted |= draws
        values.rests_on[name] = set() if name in printed else draws
        for requirement in step.requirements:
            if not requirement.holds(scope):
                values.unmet.append(requirement.source)
                values.doubted |= values.behind(requirement)
    for name, formula in engine.given.items():
        if name in given and formula.names <= scope.keys():
            value = formula(scope)
            if value is None or as_printed(formula, value) != given[name]:
                return None
    return values


def _read_back(printed: Any, like: object) -> Any:
    """`given` holds everything as text, so a drawn value shows which type is meant."""
    if isinstance(like, LISTS) and isinstance(printed, list) and (like or not printed):
        return [_read_back(one, like[min(at, len(like) - 1)]) for at, one in enumerate(printed)]
    if isinstance(like, bool) and printed in ("yes", "no"):
        return printed == "yes"
    if isinstance(like, str) and isinstance(printed, str) and "−" not in printed:
        return printed
    if is_number(like) and isinstance(printed, str):
        try:
            return as_real(parse_exact(printed))
        except (ValueError, ZeroDivisionError):
            pass
    raise Redraw("a value of the printed type")
