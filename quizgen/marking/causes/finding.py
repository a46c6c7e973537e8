"""Tries each way of finding a cause, the surest first."""

from functools import lru_cache

from quizgen.exact import Exact
from quizgen.kinds import kind_named
from quizgen.kinds.reading.rounding import Fit
from quizgen.kinds.reading.values import Answer, Chain, Key
from quizgen.marking.causes.by_item import cause_of_items
from quizgen.marking.causes.by_value import cause_of_value
from quizgen.marking.causes.by_working import cause_of_broken_chain, cause_of_working
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.general import general_slip, has_broken_chain, is_broken
from quizgen.marking.causes.repairs import is_a_plain_fraction
from quizgen.marking.causes.route import Route
from quizgen.marking.given_keys import read_key
from quizgen.question import Mistake, Part, Question

_ONE_TERM = "got one term of a formula wrong"
_route = lru_cache(256)(Route)  # a class's paper, or a learner's part, is asked about many times


def find_cause(question: Question | None, part: Part, answer: Answer, key: Key) -> Cause | None:
    """Why a wrong answer is wrong. Feedback and follow-through both ask here."""
    kind, typed, places = kind_named(part.kind), answer.numbers, part.places
    mistake = _named_mistake(part, answer) if part.mistakes else None
    named = Cause("mistake", mistake.say, mistake.did, mistake=mistake) if mistake else None
    if isinstance(key, str):
        piece = "" if named else kind.wrong_piece(answer, key, places)
        return Cause("item", f"Only your {piece} is wrong.", _ONE_TERM) if piece else named
    is_single = len(typed) == len(key) == 1
    if named and not (is_single and typed[0][0].sign and not is_a_plain_fraction(typed[0][0])):
        return named
    route = _route(part, key) if part.steps or part.last_step else None
    if is_single:
        found = _of_one_number(question, part, typed[0], key[0], route)
        return found if not named or (found and found.outranks_mistakes) else named

    def of_item(at: int) -> Cause | None:
        return _of_one_number(question, part, typed[at], key[at], route and route.to(at))

    found = cause_of_items(kind, typed, key, route, places, of_item)
    if found or len(typed) != len(key) or has_broken_chain(typed, key, places):
        return found
    if route and route.path:
        return cause_of_value(typed, route, places, kind.is_rounded)
    return general_slip(typed, key, places, kind.is_rounded)


def _of_one_number(
    question: Question | None, part: Part, typed: Chain, key: Exact, route: Route | None
) -> Cause | None:
    places, is_decimal = part.places, kind_named(part.kind).is_rounded
    if is_broken(typed, key, places):
        return cause_of_broken_chain(typed, key, places)
    if not (route and route.path):
        return general_slip([typed], [key], places, is_decimal)
    in_working = cause_of_working(typed, route, question)
    return in_working or cause_of_value([typed], route, places, is_decimal)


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
