"""Tries each way of finding a cause, the surest first."""

from collections.abc import Sequence
from functools import lru_cache

from quizgen.kinds import kind_named
from quizgen.kinds.reading.rounding import Fit
from quizgen.kinds.reading.values import Answer, Chain, Key
from quizgen.marking.causes.by_item import cause_of_items
from quizgen.marking.causes.by_value import cause_of_value
from quizgen.marking.causes.by_working import MISCOPIED, cause_of_working
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.general import has_broken_chain
from quizgen.marking.causes.repairs import is_a_plain_fraction
from quizgen.marking.causes.route import Route
from quizgen.marking.given_keys import read_key
from quizgen.question import Mistake, Part, Question


def find_cause(question: Question | None, part: Part, answer: Answer, key: Key) -> Cause | None:
    """Why a wrong answer is wrong. Feedback and follow-through both ask here."""
    mistake = _named_mistake(part, answer)
    named = Cause("mistake", mistake.say, mistake.did, mistake=mistake) if mistake else None
    kind, typed, places = kind_named(part.kind), answer.numbers, part.places
    if isinstance(key, str):
        if not named and (piece := kind.wrong_piece(answer, key, places)):
            return Cause("item", f"Only your {piece} is wrong.", "got one term of a formula wrong")
        return named
    if named:
        # Working that holds a miscopied number can land on a named mistake by chance.
        is_worked = len(typed) == len(key) == 1 and typed[0][0].sign
        if not is_worked or is_a_plain_fraction(typed[0][0]):
            return named
        shown = cause_of_working(typed[0], _route(part, key), question, places)
        return shown if shown and shown.did == MISCOPIED else named

    def of_one_number(chain: Chain, route: Route) -> Cause | None:
        return cause_of_working(chain, route, question, places) or of_values([chain], route)

    def of_values(chains: Sequence[Chain], route: Route) -> Cause | None:
        if len(chains) != len(route.key) or has_broken_chain(chains, route.key, places):
            return None
        return cause_of_value(chains, route, places, kind.is_rounded)

    route = _route(part, key)
    if len(typed) == len(key) == 1:
        return of_one_number(typed[0], route)
    return cause_of_items(kind, typed, route, places, of_one_number) or of_values(typed, route)


_route = lru_cache(256)(Route)  # a class's paper, or a learner's part, is asked about many times


def _named_mistake(part: Part, answer: Answer) -> Mistake | None:
    """The first mistake that the answer matches, or else the only one that it roughly matches."""
    kind = kind_named(part.kind)
    rough: dict[Key, Mistake] = {}
    for mistake in part.mistakes:
        gives = read_key(part.kind, mistake.gives)
        found = kind.fit(answer, gives, part.places)
        if found.is_correct:
            return mistake
        # 4 may be 25/6 poorly rounded, but 1 says too little about 0.6.
        if found is not Fit.WRONG and kind.is_near(answer, gives, part.places, one_in=20):
            rough.setdefault(gives, mistake)
    return next(iter(rough.values())) if len(rough) == 1 else None
