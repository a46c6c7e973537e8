"""Follow-through: points for a sound step from the student's own earlier answers."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.kinds.reading.rounding import Fit
from quizgen.kinds.reading.values import Answer, Key
from quizgen.marking.answers import read
from quizgen.marking.causes.finding import find_cause
from quizgen.marking.given_keys import read_key, spell
from quizgen.marking.marks import Mark, Verdict, worded
from quizgen.marking.printed import printed_numbers
from quizgen.question import Part, Question

_FOLLOWED = (
    "That is not the right answer, but it follows from your own earlier answer, "
    "so it earns the points as follow-through."
)
_ROUNDED_EARLY = (
    "That follows from your earlier answer as you rounded it, so it earns the points as "
    "follow-through. For the exact answer, round only at the end."
)


class _Earlier(Struct, frozen=True):
    """An earlier answer, as a later part may build on it."""

    part: Part
    typed: Key
    unrounded: Key  # what may have stayed on the student's calculator
    is_correct: bool
    mistake: str | None  # the named one that it matches, unless that gives zero
    is_close: bool
    has_cause: bool


def follow_through(
    question: Question, part: Part, answer: Answer, answers: Mapping[str, object], plain: Mark
) -> Mark | None:
    """The mark that replaces `plain`, if the answer has earned it."""
    if part.follows is None:
        return None
    parts = {one.id: one for one in question.parts}
    found = [_earlier(question, parts[used], answers.get(used)) for used in part.follows.uses]
    earlier = [one for one in found if one]
    wrong = [one for one in earlier if not one.is_correct]
    if len(earlier) < len(found) or not all(_is_earnest(one, answer, question) for one in wrong):
        return None
    if not wrong and all(one.typed == one.unrounded for one in earlier):
        return None  # from the earlier keys, the rule gives this part's own
    if not _follows(part, part.follows.rule, answer, earlier):
        return None
    # A yes or a letter that follows is fully explained. A number may repeat the same mistake.
    mistake = plain.mistake if answer.numbers else None
    reason = _FOLLOWED if wrong else _ROUNDED_EARLY
    if mistake and all(one.mistake != mistake for one in wrong):
        reason += f" {plain.reason}"
    mark = worded(Verdict.INCORRECT, float(part.points), plain.read_as, reason=reason)
    cause, did = (plain.cause, plain.did) if mistake else (None, "")
    return replace(mark, followed=True, mistake=mistake, cause=cause, did=did)


def _is_earnest(earlier: _Earlier, answer: Answer, question: Question) -> bool:
    """Whether a wrong answer is an attempt. Otherwise a wild guess would buy the later parts."""
    if earlier.mistake or (answer.numbers and earlier.is_close):
        return True
    if isinstance(earlier.typed, str) or not any(earlier.typed):
        return False
    is_copied = printed_numbers(question).issuperset(map(abs, earlier.typed))
    return (earlier.has_cause or earlier.is_close) and not is_copied


def _earlier(question: Question, part: Part, typed: object) -> _Earlier | None:
    answer = read(part, typed)
    if isinstance(answer, Mark):
        return None
    kind, key = kind_named(part.kind), read_key(part.kind, part.answer)
    answer = kind.held_to(answer, key, part)
    own = answer.picked or tuple(chain[-1].value for chain in answer.numbers)
    found = kind.fit(answer, key, part.places)
    cause = find_cause(question, part, answer, key) if found is Fit.WRONG else None
    named = None
    if found is not Fit.WRONG:
        unrounded = key
    elif cause and cause.mistake:
        unrounded = read_key(part.kind, cause.mistake.gives)
        named = cause.mistake.id if any(unrounded) else None  # a zero makes later parts too easy
    else:
        working = tuple(chain[0].value for chain in answer.numbers)  # 16/3 in `16/3 = 5.33`
        unrounded = working if _is_close(working, key) else own
    return _Earlier(part, own, unrounded, found.is_correct, named, _is_close(own, key), bool(cause))


def _is_close(own: Key, key: Key) -> bool:
    """Whether each number is within a factor of two of the key's."""
    if isinstance(own, str) or isinstance(key, str) or len(own) != len(key):
        return False
    pairs = zip(own, key, strict=True)
    return all(b <= 2 * a <= 4 * b or b >= 2 * a >= 4 * b for a, b in pairs)


def _follows(part: Part, rule: str, answer: Answer, earlier: list[_Earlier]) -> bool:
    from quizgen.expressions.rules import evaluate_rule  # slow to import, and seldom needed

    for carried in {tuple(one.typed for one in earlier), tuple(one.unrounded for one in earlier)}:
        pairs = zip(earlier, carried, strict=True)
        values = {one.part.id: kind_named(one.part.kind).rule_value(value) for one, value in pairs}
        try:
            key = read_key(part.kind, spell(part.kind, evaluate_rule(rule, values)))
        except QuizgenError:  # these answers lead nowhere: a division by zero, half a leaf
            continue
        kind = kind_named(part.kind)
        if kind.fit(kind.held_to(answer, key, part), key, part.places).is_correct:
            return True
    return False
