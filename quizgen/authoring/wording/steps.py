"""The values that a part's working names with `step`, gathered as the working is written."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from quizgen.authoring.building.keys import places_for, working_tolerance
from quizgen.authoring.wording.printing import STEP_END, STEP_STARTS, finished
from quizgen.calculation import Term, stored_operand
from quizgen.expressions.budget import FormulaError
from quizgen.expressions.operators import is_number
from quizgen.irrational.digits import is_irrational
from quizgen.kinds import kind_for, kind_named
from quizgen.question import Step

_MARKS = re.compile(f"([{STEP_STARTS[0]}-{STEP_STARTS[-1]}{STEP_END}])")
_ASKS_FOR = re.compile(r"What (?:is|are) (.+)\?")
_ASKS_FOR_A_COUNT = re.compile(r"How many |What is the (?:\S+'s )?(?:number of|count)\b")
_LEAST_PLACES = 2  # for a whole number too, or the instruction would tell that it is one


class _Reached(Struct):
    name: str
    term: Term  # as the template spells the value, by which later steps know it
    calculation: str
    is_used: bool = False
    at: tuple[int, int, int] | None = None


class StepLog:
    def __init__(self) -> None:
        self._reached: list[_Reached] = []
        self._values: dict[str, Any] = {}  # by name
        self.confusion: str | None = None  # a name with two values, or one step too many
        self._by_value: dict[Any, list[int]] = {}

    def add(self, term: Term, name: str, by: Term) -> str:
        """The mark that goes before the value in the text. A step said twice counts once."""
        if (name and name in self._values) or len(self._reached) == len(STEP_STARTS):
            if self._values.get(name) != term.value:
                self.confusion = name
            return ""
        self._values[name] = term.value
        calculation = self._linked(by) if is_number(by.value) else ""
        self._by_value.setdefault(term.value, []).append(len(self._reached))
        self._reached.append(_Reached(name, term, calculation))
        return STEP_STARTS[len(self._reached) - 1]

    def _linked(self, term: Term) -> str:
        """Of equal steps, it takes the first that is still unused, or else the latest."""
        equal = (term.sign or term.source) and self._by_value.get(term.value)
        if equal and (same := [at for at in equal if self._reached[at].term == term]):
            at = next((at for at in same if not self._reached[at].is_used), same[-1])
            self._reached[at].is_used = True
            return f"#{at}"
        if term.sign:
            return f"{' '.join(map(self._linked, term.of))} {term.sign}:{len(term.of)}"
        return stored_operand(term.value)

    def unmarked(self, working: Sequence[str]) -> tuple[str, ...]:
        """The working without the steps' marks, whose places are noted."""
        return tuple(
            self._unmarked(number, text) if STEP_END in text else text
            for number, text in enumerate(working)
        )

    def _unmarked(self, number: int, text: str) -> str:
        pieces, length, opened = _MARKS.split(text), 0, []
        for piece, mark in zip(pieces[::2], pieces[1::2], strict=False):
            length += len(piece)
            if mark != STEP_END:
                opened.append((self._reached[STEP_STARTS.index(mark)], length))
            elif opened:
                reached, start = opened.pop()
                reached.at = reached.at or (number, start, length)
        return "".join(pieces[::2])

    def steps(self, key: Any) -> tuple[tuple[Step, ...], Step | None]:
        """The steps on the way to this key, and the one that reaches it."""
        reached = self._reached if self.confusion is None else []
        items = self._items(key) if isinstance(key, list | tuple) else {}
        steps = [_step(one, items.get(at)) for at, one in enumerate(reached)]
        last = reached[-1].term.value if reached else None
        closing = steps.pop() if steps and type(last) is type(key) and last == key else None
        if not all(step.name for step in steps):
            raise FormulaError("a step needs a name, unless it is the last and gives the answer")
        return tuple(steps), closing

    def _items(self, key: Sequence[Any]) -> dict[int, int]:
        """Which step gives which of the key's numbers. Prefers unused steps, then later ones."""
        items: dict[int, int] = {}
        for item in reversed(range(len(key))):
            free = [at for at in self._by_value.get(key[item], ()) if at not in items]
            if free:
                items[max(free, key=lambda at: (not self._reached[at].is_used, at))] = item
        return items


@lru_cache(1024)
def _asked(unfinished: str) -> tuple[str, str, bool]:
    """A step's question and name, of which its author gives either, and whether it is a count."""
    ask = name = finished(unfinished)
    if ask.endswith("?"):
        asked = _ASKS_FOR.fullmatch(ask)
        name = asked[1] if asked else f"the answer to “{ask}”"
    elif name:
        ask = f"What is {name}?"
    return ask, name, bool(_ASKS_FOR_A_COUNT.match(ask))


def _step(reached: _Reached, item: int | None) -> Step:
    value, (ask, name, is_counted) = reached.term.value, _asked(reached.name)
    if reached.at is None:
        raise FormulaError(f"the step '{name}' is never printed; put it between {{{{ and }}}}")
    kind, answer = kind_for(value, is_counted)
    places = places_for(value, _LEAST_PLACES) if kind_named(kind).is_rounded else 0
    tolerance = working_tolerance(value, places) if is_irrational(value) else ""
    return Step(ask, kind, answer, name, reached.at, places, reached.calculation, item, tolerance)
