"""Marks one answer of any kind: reads it, compares it, and says what was found."""

from collections.abc import Sequence
from itertools import repeat

from msgspec.structs import replace

from quizgen.english import counted
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.kinds.reading.blanks import says_no_answer
from quizgen.kinds.reading.cleaning import visible
from quizgen.kinds.reading.rounding import WRONG, Fit, fit_chain
from quizgen.kinds.reading.tolerance import read_tolerance
from quizgen.kinds.reading.values import Answer, Key, Prompt, Unreadable
from quizgen.marking.causes.cause import Cause
from quizgen.marking.causes.finding import find_cause
from quizgen.marking.causes.general import has_broken_chain
from quizgen.marking.given_keys import key_value, read_key, spell
from quizgen.marking.marks import Mark, Reading, Verdict, worded
from quizgen.question import LETTERS, Part, Question, lone_part

_MOST_PLACES = 100

_ROUNDING_ADVICE = {
    Fit.CUT: "The last digit is out: round rather than cut off, and only at the end. "
    "Give {places} or more, or an exact fraction.",
    Fit.COARSE: "That is rounded too far. Give {places} or more, or an exact fraction.",
    Fit.VANISHED: "That is rounded too far. Give {places} or more, with at least three "
    "significant digits, or an exact fraction.",
}
_NOTES = {
    Fit.RIGHT: "",
    Fit.CUT_LATE: "The last digit is cut off rather than rounded.",
    Fit.WRONG_LATE: "It is right to the places asked for, though the digits after them are not.",
}
_BRACKET = (
    "The ends are right. Now check which of them is included: "
    "write `[` or `]` at an end that is, and `(` or `)` at one that is not."
)
_BROKEN_CHAIN = "The steps that you joined with an equals sign are not all equal."
_NOT_RIGHT = "That is not right."
_BLANK = worded(Verdict.BLANK, 0.0, "", "No answer was given.")


def mark_answer(
    kind: str,
    expected: object,
    typed: object,
    places: int = 2,
    options: Sequence[str] = (),
    words: Sequence[str] = ("yes", "no"),
    units: Sequence[str] = (),
    tolerance: object = None,
) -> Mark:
    """Marks what was typed against a key such as '250/3', out of one point."""
    part = replace(
        lone_part(kind, spell(kind, expected), places),
        options=tuple(options),
        words=tuple(words),
        units=(units,) if isinstance(units, str) else tuple(units),
        tolerance="" if tolerance is None else _as_tolerance(tolerance),
    )
    key = checked_key(part)
    if isinstance(key, str) and kind_named(kind).has_variables:
        part = replace(part, variables=key_value(kind, key).variables)
    answer = read(part, typed)
    return answer if isinstance(answer, Mark) else judge(part, answer, key)


def read_part(part: Part, typed: object) -> Reading:
    """How an answer would be read. It needs no key, so it is safe to show while a student types."""
    if isinstance(answer := read(part, typed), Mark):
        return Reading(False, "", answer.message)
    return Reading(True, answer.read_as, "", answer.picked)


def checked_key(part: Part) -> Key:
    key, places, options = read_key(part.kind, part.answer), part.places, part.options
    if not isinstance(places, int) or not 0 <= places <= _MOST_PLACES:
        raise QuizgenError(f"places must be a whole number from 0 to {_MOST_PLACES}: {places!r}.")
    try:
        read_tolerance(part.tolerance)
    except ValueError:
        raise QuizgenError(
            f"'{part.tolerance[:40]}' is not a tolerance. Give one like 0.002 or 1%."
        ) from None
    has_options = options and "options" in kind_named(part.kind).template_keys
    if has_options and str(key[-1]) not in LETTERS[: len(options)]:
        raise QuizgenError(
            f"The key '{part.answer}' is past the last of the {len(options)} options."
        )
    return key


def _as_tolerance(value: object) -> str:
    return f"{value:.15f}" if isinstance(value, float) else str(value)


def read(part: Part, typed: object) -> Answer | Mark:
    """The answer, or else the mark of one that is blank or unreadable."""
    kind, text = kind_named(part.kind), visible(spell(part.kind, typed))
    prompt = Prompt(part.options, part.words, part.units, part.ask, part.variables)
    try:
        return kind.read(text, prompt) if text else _BLANK
    except Unreadable as reason:
        if says_no_answer(text):  # only now, since "n/a" may be an option's own text
            return _BLANK
        return worded(Verdict.UNREADABLE, 0.0, "", reason=str(reason), advice=kind.form(prompt))


def judge(part: Part, answer: Answer, key: Key, question: Question | None = None) -> Mark:
    kind, places, read_as = kind_named(part.kind), part.places, answer.read_as
    answer = kind.held_to(answer, key, part)
    found = kind.fit(answer, key, places)
    if found.is_correct:
        if part.ends_marked and kind.has_wrong_bracket(answer, key, part):
            return worded(Verdict.IMPRECISE, part.points / 2, read_as, advice=_BRACKET)
        return worded(Verdict.CORRECT, float(part.points), read_as, "That is right.", _NOTES[found])
    right, length = _items_right(answer, key, places) if kind.is_several else (0, 1)
    share = part.points * right / length
    cause = find_cause(question, part, answer, key) if found >= Fit.VANISHED else None
    # A zero may be the key rounded away, but is more likely a named mistake that gives zero.
    if found is not WRONG and not (cause and cause.mistake):
        half = part.points / 2 if kind.is_near(answer, key, places, one_in=50) else 0.0
        advice = _ROUNDING_ADVICE[found].format(places=counted(places, "decimal place"))
        return worded(Verdict.IMPRECISE, max(half, share), read_as, advice=advice)
    if cause:
        return _explained(cause, share, read_as, len(part.steps))
    is_broken = not isinstance(key, str) and has_broken_chain(answer.numbers, key, places)
    said = [_BROKEN_CHAIN] if is_broken else []
    if right:
        said.append(f"Numbers that are right, and in the right place: {right} of {length}.")
    return worded(Verdict.INCORRECT, share, read_as, _NOT_RIGHT, " ".join(said))


def _explained(cause: Cause, share: float, read_as: str, steps: int) -> Mark:
    points, opening = (0.0, "") if cause.mistake else (share, _NOT_RIGHT)
    mark = worded(Verdict.INCORRECT, points, read_as, opening, cause.say)
    step = None if cause.step == steps else cause.step  # the last step is not one of the part's
    mistake = cause.mistake and cause.mistake.id
    return replace(mark, mistake=mistake, cause=cause.kind, step=step, did=cause.did)


def _items_right(answer: Answer, key: Key, places: int) -> tuple[int, int]:
    """How many numbers are right where they stand, and out of how many."""
    if isinstance(key, str):
        return 0, 1
    fits = map(fit_chain, answer.numbers, key, repeat(places))
    return sum([found.is_correct for found in fits]), max(len(answer.numbers), len(key))
