"""Finds a draw of the corrected template that shows a student exactly the issued question.

The seed only suggests where to look. A draw is accepted on its own evidence: it has the issued
`given` values, and prints the issued numbers, figures and options.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, product
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from quizgen.authoring.building.engine import Engine
from quizgen.authoring.building.options import Offered
from quizgen.authoring.building.parts import Solved
from quizgen.authoring.building.sizes import OutOfReach, Size, Sizing
from quizgen.authoring.loading.template import Template
from quizgen.authoring.rekey.face import Differs, option_order, rewording, with_issued_face
from quizgen.authoring.rekey.recovery import Tape, Values, values_from
from quizgen.errors import TemplateError
from quizgen.expressions.budget import Budget, spending
from quizgen.expressions.compiler import Scope
from quizgen.generators.dice import Redraw
from quizgen.question import Question

Found = TypeVar("Found")
Finish = Callable[[Template, Question, Values, Tape], Found]  # `rekeyed` or `redrawn`

_NEAR_THROWS = 40  # every paper pays for these when values have to be copied
_COPYING_THROWS = 200
_MOST_THROWS = 200_000
_MOST_TRIES = 2_000
_SECONDS = 10


class Origin(NamedTuple):
    """How a question was drawn."""

    streams: Sequence[Sequence[int | str]]  # the seeds and labels that it may have had
    sizes: Mapping[str, Size]  # those that its lists were held to


class Rekeyed(NamedTuple):
    question: Question
    rewording: tuple[str, str] | None  # the words that differ, as printed and now
    copied: list[str]  # values that were taken from the paper, not drawn again
    unmet: list[str]  # requirements that the issued numbers fail


def search(template: Template, issued: Question, origin: Origin, finish: Finish[Found]) -> Found:
    """Gives each try that reaches the issued values to `finish`, until that accepts one."""
    engine = template.engine
    now = [(part.id, part.kind, part.points) for part in engine.every_part]
    then = [(part.id, part.kind, part.points) for part in issued.parts]
    if now != then:
        raise Differs(f"its parts are {_described(now)}, but the paper has {_described(then)}")
    cases = [issued.case] if issued.case in template.cases else list(template.cases) or [""]
    tapes = [Tape(issued.template, *labels) for labels in origin.streams]
    # The cause to report is that of the first attempt to get as far as the printed values.
    late_cause = early_cause = None
    with spending(Budget(_SECONDS)) as budget:
        for (tape, start, may_copy), case in (
            (attempt, case)
            for attempt in _attempts(template, tapes, budget, cases[0], origin.sizes)
            for case in cases
        ):
            if budget.expired:
                break
            budget.refill()
            tape.at, values = start, None
            try:
                if values := values_from(engine, tape, case, issued, may_copy):
                    return finish(template, issued, values, tape)
            except (Differs, TemplateError) as cause:
                if values:
                    late_cause = late_cause or cause
                elif isinstance(cause, Differs):
                    early_cause = early_cause or cause
            except Redraw:
                continue
    raise Differs(str(late_cause or early_cause or "it no longer draws the printed numbers"))


def _attempts(
    template: Template, tapes: list[Tape], budget: Budget, case: str, sizes: Mapping[str, Size]
) -> Iterator[tuple[Tape, int, bool]]:
    """Where a try might start, likeliest first, and whether it may copy printed values.

    A correction changes which tries are rejected, and so where the later ones start. The issued
    try still starts at some throw of the same dice.
    """
    usual = []
    for tape, sizing in product(tapes, [Sizing(sizes), None] if sizes else [None]):
        for start in reversed(_usual_starts(template, tape, budget, case, sizing)):
            usual.append((tape, start))
            yield tape, start, False

    def throws(first: int, last: int) -> Iterator[tuple[Tape, int]]:
        return ((tape, start) for start in range(first, last) for tape in tapes)

    for places, may_copy in (
        (throws(0, _NEAR_THROWS), False),
        (chain(usual, throws(0, _COPYING_THROWS)), True),
        (throws(_NEAR_THROWS, _MOST_THROWS), False),
    ):
        for tape, start in places:
            yield tape, start, may_copy


def _usual_starts(
    template: Template, tape: Tape, budget: Budget, case: str, sizing: Sizing | None
) -> list[int]:
    """Where each try starts when the template draws in the usual way."""
    engine = template.engine
    starts: list[int] = []
    tape.at = 1 if template.cases else 0  # the first throw is for the case
    with suppress(TemplateError, OutOfReach):  # a try that fails may not be the issued one
        while len(starts) < _MOST_TRIES and not budget.expired:
            budget.refill()
            starts.append(tape.at)
            scope = engine.new_scope(case, tape)
            with suppress(Redraw):
                engine.solve(scope, tape, {}, sizing)
                break
    return starts


def redrawn(template: Template, issued: Question, values: Values, tape: Tape) -> Question:
    """The template's own question for the issued values, in whatever words it now has."""
    scope = values.trusted()
    solved = [part.solve(scope, tape, False) for part in template.engine.parts]
    template.engine.verify(scope)
    return replace(_worded(template.engine, scope, solved), case=issued.case)


def rekeyed(template: Template, issued: Question, values: Values, tape: Tape) -> Rekeyed:
    """The issued question with the template's keys, if both show a student the same."""
    new = _solved(template, issued, values.trusted(), tape)
    shared = template.engine.given.keys() & issued.given.keys()
    if any(new.given.get(name) != issued.given[name] for name in shared):
        raise Differs("its 'given' values are not those that were printed")
    if reworded := rewording(issued, new):
        # Other words may be the sign of another hidden draw, such as "left" for "right".
        try:
            _solved(template, issued, values.trusted(hidden_too=False), tape)
        except (Differs, TemplateError) as cause:
            raise Differs(f"the wording has changed, and {cause}") from None
    return Rekeyed(with_issued_face(issued, new), reworded, values.copied, values.unmet)


def _solved(template: Template, issued: Question, values: Scope, tape: Tape) -> Question:
    """With the options in their issued order, and the decimal places that the paper asked for."""
    engine = template.engine
    offers: list[list[Offered]] = [[] for _ in engine.parts]
    if any(part.options for part in engine.parts):
        scope = values.copy()
        solved = [part.solve(scope, tape, False) for part in engine.parts]
        orders = option_order(issued, _worded(engine, scope, solved))
        offers = [
            [one.offered[at] for at in order] for one, order in zip(solved, orders, strict=False)
        ]
    scope = values.copy()
    solved = [
        part.solve_for(scope, offered, False, old.places)
        for part, offered, old in zip(engine.parts, offers, issued.parts, strict=False)
    ]
    engine.verify(scope)
    return _worded(engine, scope, solved)


def _worded(engine: Engine, scope: Scope, solved: list[Solved]) -> Question:
    return engine.on_paper(engine.worded(scope, solved), scope)


def _described(parts: Sequence[tuple[str, str, int]]) -> str:
    return ", ".join(f"{id} ({kind}, worth {points})" for id, kind, points in parts)
