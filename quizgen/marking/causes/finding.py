"""Tries each way of finding a cause, the surest first."""

from collections.abc import Sequence
from functools import lru_cache

from quizgen.exact import Exact
from quizgen.irrational.digits import is_irrational
from quizgen.kinds import kind_named
from quizgen.kinds.reading.rounding import WRONG
from quizgen.kinds.reading.values import Amount, Answer, Chain, Key
from quizgen.marking.causes.by_item import cause_of_items
from quizgen.marking.causes.by_value import allowing_for_steps, cause_of_value
from quizgen.marking.causes.by_working import cause_of_broken_chain, cause_of_working
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.general import general_slip, has_broken_chain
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
    if named and mistake and is_single and any(one.answer == mistake.gives for one in part.steps):
        named = allowing_for_steps(named, typed[0], _route(part, key), places)
    if named and not (is_single and _may_match_by_chance(typed[0][0])):
        return named
    route = _route(part, key) if part.steps or part.last_step else None
    found = _unnamed(question, part, typed, key, route)
    return found if not named or (found and found.outranks_mistakes) else named


def _may_match_by_chance(link: Amount) -> bool:
    """Working can land on a named mistake by chance. A plain fraction or a logarithm cannot."""
    return bool(link.sign) and not (is_a_plain_fraction(link) or is_irrational(link.value))


def _unnamed(
    question: Question | None,
    part: Part,
    typed: Sequence[Chain],
    key: Sequence[Exact],
    route: Route | None,
) -> Cause | None:
    kind, places = kind_named(part.kind), part.places
    is_single = len(typed) == len(key) == 1
    if not is_single:

        def of_item(at: int) -> Cause | None:
            return _unnamed(question, part, [typed[at]], [key[at]], route and route.to(at))

        found = cause_of_items(kind, typed, key, route, places, of_item)
        if found or len(typed) != len(key):
            return found
    if has_broken_chain(typed, key, places):
        return cause_of_broken_chain(typed[0], key[0], places) if is_single else None
    if not (route and route.path):
        return general_slip(typed, key, places, kind.is_rounded)
    in_working = cause_of_working(typed[0], route, question) if is_single else None
    return in_working or cause_of_value(typed, route, places, kind.is_rounded)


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
        if found is not WRONG and kind.is_near(answer, gives, part.places, one_in=20):
            rough.setdefault(gives, mistake)
    return next(iter(rough.values())) if len(rough) == 1 else None
