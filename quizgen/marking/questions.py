"""Marks the parts of a question, with follow-through from the student's own earlier answers."""

from collections.abc import Mapping

from msgspec import Struct

from quizgen.errors import QuizgenError, suggestion
from quizgen.exact import Exact
from quizgen.kinds import kind_named
from quizgen.kinds.reading.rounding import Fit
from quizgen.kinds.reading.values import Answer, Key
from quizgen.marking.answers import checked_key, judge, prompt_of, read
from quizgen.marking.diagnosis import named_mistake
from quizgen.marking.given_keys import read_key, spell
from quizgen.marking.marks import Mark, Verdict, worded
from quizgen.question import Part, Question

_FOLLOWED = (
    "That is not the right answer, but it follows from your own earlier answer, "
    "so it earns the points as follow-through."
)
_ROUNDED_EARLY = (
    "That is not right: it comes from your earlier answer as you rounded it. "
    "Carry the exact value forward, and round only at the end."
)


class _Earlier(Struct, frozen=True):
    """An earlier answer, as a later part may build on it."""

    part: Part
    typed: Key
    unrounded: Key  # what may have stayed on the student's calculator
    is_correct: bool
    mistake: str | None  # the named one that it matches, unless that gives zero
    is_close: bool


def mark(question: Question, answers: Mapping[str, object]) -> dict[str, Mark]:
    """Marks every part, by id. A part that `answers` leaves out is blank."""
    parts = _parts(question, answers)
    return {part.id: _mark(part, parts, answers) for part in question.parts}


def mark_part(question: Question, part_id: str, answers: Mapping[str, object]) -> Mark:
    """Marks one part. The other answers serve for follow-through."""
    parts = _parts(question, {**answers, part_id: None})
    return _mark(parts[part_id], parts, answers)


def _parts(question: Question, answers: Mapping[str, object]) -> dict[str, Part]:
    parts = {part.id: part for part in question.parts}
    if not isinstance(answers, Mapping):
        raise QuizgenError(f"Give the answers by part, like {{'{question.parts[0].id}': '...'}}.")
    for part_id in answers:
        if part_id not in parts:
            raise QuizgenError(
                f"The question {question.template} has no part '{part_id}'. "
                + suggestion(str(part_id), parts)
            )
    return parts


def _mark(part: Part, parts: Mapping[str, Part], answers: Mapping[str, object]) -> Mark:
    key = checked_key(part.kind, part.answer, part.places, part.options)
    answer = read(part.kind, answers.get(part.id), prompt_of(part))
    if isinstance(answer, Mark):
        return answer
    plain = judge(part.kind, answer, key, part.places, part.points, part.mistakes)
    if plain.verdict is not Verdict.INCORRECT or part.follows is None:
        return plain

    found = [_earlier(parts[used], answers.get(used)) for used in part.follows.uses]
    earlier = [one for one in found if one]
    wrong = [one for one in earlier if not one.is_correct]
    # Otherwise any wild guess would buy the points of the parts after it.
    allowed = all(one.mistake or (answer.numbers and one.is_close) for one in wrong)
    if len(earlier) < len(found) or not allowed:
        return plain
    if not _follows(part, part.follows.rule, answer, earlier):
        return plain
    if not wrong:
        return (
            plain
            if plain.mistake
            else worded(plain.verdict, 0.0, plain.read_as, "", _ROUNDED_EARLY)
        )
    # A yes or a letter that follows is fully explained. A number may repeat the same mistake.
    mistake = plain.mistake if answer.numbers else None
    explained = mistake is None or any(one.mistake == mistake for one in wrong)
    message = _FOLLOWED if explained else f"{_FOLLOWED} {plain.message}"
    return worded(
        plain.verdict,
        float(part.points),
        plain.read_as,
        reason=message,
        mistake=mistake,
        followed=True,
    )


def _earlier(part: Part, typed: object) -> _Earlier | None:
    answer = read(part.kind, typed, prompt_of(part))
    if isinstance(answer, Mark):
        return None
    key = read_key(part.kind, part.answer)
    own = answer.picked or tuple(chain[-1].value for chain in answer.numbers)
    found = kind_named(part.kind).fit(answer, key, part.places)
    named = None
    if found is not Fit.WRONG:
        unrounded = key
    elif mistake := named_mistake(part.kind, answer, part.mistakes, part.places):
        unrounded = read_key(part.kind, mistake.gives)
        named = mistake.id if any(unrounded) else None  # a zero makes the parts after it too easy
    else:
        working = tuple(chain[0].value for chain in answer.numbers)  # 16/3 in `16/3 = 5.33`
        unrounded = working if _is_close(working, key) else own
    return _Earlier(part, own, unrounded, found.is_correct, named, _is_close(own, key))


def _is_close(own: Key, key: Key) -> bool:
    if isinstance(own, str) or isinstance(key, str) or len(own) != len(key):
        return False
    return all(map(_within_factor_of_two, own, key))


def _within_factor_of_two(value: Exact, key: Exact) -> bool:
    return key <= 2 * value <= 4 * key or key >= 2 * value >= 4 * key


def _follows(part: Part, rule: str, answer: Answer, earlier: list[_Earlier]) -> bool:
    from quizgen.expressions.rules import evaluate_rule  # slow to import, and seldom needed

    for carried in {tuple(one.typed for one in earlier), tuple(one.unrounded for one in earlier)}:
        pairs = zip(earlier, carried, strict=True)
        values = {one.part.id: kind_named(one.part.kind).rule_value(value) for one, value in pairs}
        try:
            key = read_key(part.kind, spell(part.kind, evaluate_rule(rule, values)))
        except QuizgenError:  # these answers lead nowhere: a division by zero, half a leaf
            continue
        if kind_named(part.kind).fit(answer, key, part.places).is_correct:
            return True
    return False
