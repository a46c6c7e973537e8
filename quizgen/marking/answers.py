"""Marks one answer of any kind: reads it, compares it, and says what was found."""

from collections.abc import Sequence

from quizgen.english import counted
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.kinds.reading.blanks import says_no_answer
from quizgen.kinds.reading.cleaning import visible
from quizgen.kinds.reading.rounding import Fit
from quizgen.kinds.reading.values import Answer, Key, Prompt, Unreadable
from quizgen.marking.diagnosis import general_slip, is_near, named_mistake
from quizgen.marking.given_keys import read_key, spell
from quizgen.marking.marks import Mark, Reading, Verdict, worded
from quizgen.question import LETTERS, Mistake, Part

_MOST_PLACES = 100

_ROUNDING_ADVICE = {
    Fit.CUT: "The last digit is out: round rather than cut off, and only at the end. "
    "Give {places} or more, or an exact fraction.",
    Fit.COARSE: "That is rounded too far. Give {places} or more, or an exact fraction.",
    Fit.VANISHED: "That is rounded too far. Give {places} or more, with at least three "
    "significant digits, or an exact fraction.",
}
_BLANK = worded(Verdict.BLANK, 0.0, "", "No answer was given.")


def mark_answer(
    kind: str,
    expected: object,
    typed: object,
    places: int = 2,
    options: Sequence[str] = (),
    words: Sequence[str] = ("yes", "no"),
) -> Mark:
    """Marks what was typed against a key such as '250/3', out of one point."""
    key = checked_key(kind, spell(kind, expected), places, options)
    answer = read(kind, typed, Prompt(tuple(options), tuple(words)))
    return answer if isinstance(answer, Mark) else judge(kind, answer, key, places)


def read_answer(
    kind: str, typed: object, options: Sequence[str] = (), words: Sequence[str] = ()
) -> Reading:
    """How an answer would be read. It needs no key, so it is safe to show while a student types."""
    answer = read(kind, typed, Prompt(tuple(options), tuple(words)))
    if isinstance(answer, Mark):
        return Reading(False, "", answer.message)
    return Reading(True, answer.read_as, "", answer.picked)


def checked_key(kind: str, spelled: str, places: int, options: Sequence[str]) -> Key:
    key = read_key(kind, spelled)
    if not isinstance(places, int) or not 0 <= places <= _MOST_PLACES:
        raise QuizgenError(f"places must be a whole number from 0 to {_MOST_PLACES}: {places!r}.")
    if (
        options
        and "options" in kind_named(kind).template_keys
        and str(key[-1]) not in LETTERS[: len(options)]
    ):
        raise QuizgenError(f"The key '{spelled}' is past the last of the {len(options)} options.")
    return key


def prompt_of(part: Part) -> Prompt:
    return Prompt(part.options, part.words)


def read(name: str, typed: object, prompt: Prompt) -> Answer | Mark:
    """The answer, or else the mark of one that is blank or unreadable."""
    kind, text = kind_named(name), visible(spell(name, typed))
    try:
        return kind.read(text, prompt) if text else _BLANK
    except Unreadable as reason:
        if says_no_answer(text):  # only now, since "n/a" may be an option's own text
            return _BLANK
        return worded(Verdict.UNREADABLE, 0.0, "", reason=str(reason), advice=kind.form(prompt))


def judge(
    kind: str,
    answer: Answer,
    key: Key,
    places: int,
    points: int = 1,
    mistakes: Sequence[Mistake] = (),
) -> Mark:
    found = kind_named(kind).fit(answer, key, places)
    if found.is_correct:
        note = "The last digit is cut off rather than rounded." if found is Fit.CUT_LATE else ""
        return worded(Verdict.CORRECT, float(points), answer.read_as, "That is right.", note)
    if found is not Fit.WRONG:
        earned = points / 2 if is_near(answer, key, places, one_in=50) else 0.0
        advice = _ROUNDING_ADVICE[found].format(places=counted(places, "decimal place"))
        return worded(Verdict.IMPRECISE, earned, answer.read_as, advice=advice)
    if mistake := named_mistake(kind, answer, mistakes, places):
        return worded(Verdict.INCORRECT, 0.0, answer.read_as, "", mistake.say, mistake=mistake.id)
    slip = general_slip(kind, answer, key, places)
    return worded(Verdict.INCORRECT, 0.0, answer.read_as, "That is not right.", slip)
