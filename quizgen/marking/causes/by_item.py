"""The cause of a wrong list or interval."""

from collections.abc import Callable, Sequence
from typing import Any

from quizgen.exact import Exact
from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.rounding import fit_chain
from quizgen.kinds.reading.values import Chain
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.general import all_resemble
from quizgen.marking.causes.route import Route

_LEAST_ITEMS_TO_TELL = 2  # one right number may be luck


def cause_of_items(
    kind: Kind,
    typed: Sequence[Chain],
    key: Sequence[Exact],
    route: Route | None,
    places: int,
    look_into: Callable[[int], Cause | None],
) -> Cause | None:
    if len(typed) != len(key):
        return _one_too_many_or_few(kind, typed, key, places)
    wrong = [
        at for at, chain in enumerate(typed) if not fit_chain(chain, key[at], places).is_correct
    ]
    if len(wrong) == 1 and len(key) > 1:
        step = route.results[wrong[0]] if route else None
        say = f"Only your {kind.item_name(wrong[0])} is wrong."
        if deeper := look_into(wrong[0]):
            return Cause("item", f"{say} {deeper.say}", deeper.did, step)
        check = f" Check {route.steps[step].name}." if route and step is not None else ""
        return Cause("item", say + check, "got one of several numbers wrong", step)
    rising = sorted(typed, key=lambda chain: chain[-1].value)
    if len(wrong) > 1 and kind.is_sequence and all_resemble(rising, sorted(key), places):
        say = "These are the right numbers, but in the wrong order."
        return Cause("slip", say, "gave a list in the wrong order")
    return None


def _one_too_many_or_few(
    kind: Kind, typed: Sequence[Chain], key: Sequence[Exact], places: int
) -> Cause | None:
    if min(len(typed), len(key)) < _LEAST_ITEMS_TO_TELL:
        return None
    if len(typed) == len(key) - 1:
        if any(all_resemble(typed, _without(key, at), places) for at in range(len(key))):
            say = "Your numbers are right, but one more is missing."
            return Cause("item", say, "left a number out of a list")
    elif len(typed) == len(key) + 1:
        for at in reversed(range(len(typed))):
            if all_resemble(_without(typed, at), key, places):
                say = f"You have one number too many. Look again at your {kind.item_name(at)}."
                return Cause("item", say, "put one number too many in a list")
    return None


def _without(items: Sequence[Any], at: int) -> list[Any]:
    return [*items[:at], *items[at + 1 :]]
