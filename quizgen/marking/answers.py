"""Marks one answer of any kind: reads it, compares it, and says what was found."""

from collections.abc import Sequence

from quizgen.errors import QuizgenError
from quizgen.marking.blanks import says_no_answer
from quizgen.marking.choices import offered, read_choice, read_choices
from quizgen.marking.cleaning import MOST_CHARACTERS, clean, visible
from quizgen.marking.diagnosis import general_slip, is_near, named_mistake
from quizgen.marking.intervals import read_interval
from quizgen.marking.keys import check_kind, read_key, spell
from quizgen.marking.lists import read_list
from quizgen.marking.marks import Mark, Reading, Verdict
from quizgen.marking.numbers import read_count, read_number
from quizgen.marking.rounding import Fit, fit_answer
from quizgen.marking.values import Answer, Key, Unreadable
from quizgen.marking.yesno import read_yesno
from quizgen.question import Mistake

_MOST_PLACES = 100

_NUMERIC_READERS = {
    "number": read_number,
    "count": read_count,
    "list": read_list,
    "interval": read_interval,
}
_FORMS = {
    "number": "Type one number, like `3.36` or `37/11`.",
    "count": "Type one whole number, like `17`.",
    "yesno": "Type `{yes}` or `{no}`.",
    "choice": "Type one letter, from `a` to `{last}`.",
    "choices": "Type each letter that applies, from `a` to `{last}`, with commas between.",
    "list": "Type the numbers in order, like `1.3, 37/11, 17`.",
    "interval": "Type both ends, like `[1.3, 37/11)` or `17 to inf`.",
}
_ROUNDING_ADVICE = {
    Fit.CUT: "The last digit is out: round rather than cut off, and only at the end. "
    "Give {places} or more, or an exact fraction.",
    Fit.COARSE: "That is rounded too far. Give {places} or more, or an exact fraction.",
    Fit.VANISHED: "That is rounded too far. Give {places} or more, with at least three "
    "significant digits, or an exact fraction.",
}
_BLANK = Mark(Verdict.BLANK, 0.0, "", "No answer was given.")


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
    answer = read(kind, typed, options, words)
    return answer if isinstance(answer, Mark) else judge(kind, answer, key, places)


def read_answer(
    kind: str, typed: object, options: Sequence[str] = (), words: Sequence[str] = ()
) -> Reading:
    """How an answer would be read. It needs no key, so it is safe to show while a student types."""
    check_kind(kind)
    answer = read(kind, typed, options, words)
    if isinstance(answer, Mark):
        return Reading(False, "", answer.message)
    return Reading(True, answer.read_as, "")


def without_advice(message: str) -> str:
    """Why an answer is unreadable, less the form that its writer is told to use."""
    return message.rpartition(" Type ")[0] or message


def checked_key(kind: str, spelled: str, places: int, options: Sequence[str]) -> Key:
    key = read_key(kind, spelled)
    if not isinstance(places, int) or not 0 <= places <= _MOST_PLACES:
        raise QuizgenError(f"places must be a whole number from 0 to {_MOST_PLACES}: {places!r}.")
    if kind in ("choice", "choices") and str(key[-1]) not in offered(options):
        raise QuizgenError(f"The key '{spelled}' is past the last of the {len(options)} options.")
    return key


def read(kind: str, typed: object, options: Sequence[str], words: Sequence[str]) -> Answer | Mark:
    """The answer, or else the mark of one that is blank or unreadable."""
    text = visible(spell(kind, typed))
    if not text:
        return _BLANK
    try:
        if reader := _NUMERIC_READERS.get(kind):
            return reader(clean(text))
        if kind == "yesno":
            if len(words) not in (0, 2):
                raise QuizgenError("words must be a pair: the word for yes, then the word for no.")
            return read_yesno(clean(text), words)
        if kind == "choices":
            return read_choices(clean(text), options)
        # A long option may still be typed out, after its letter.
        longest = max(map(len, options), default=0) + len("option (a): ")
        return read_choice(clean(text, max(MOST_CHARACTERS, longest)), options)
    except Unreadable as reason:
        if says_no_answer(text):  # only now, since "n/a" may be an option's own text
            return _BLANK
        yes, no = words if len(words) == 2 else ("yes", "no")
        form = _FORMS[kind].format(last=offered(options)[-1], yes=yes, no=no)
        return Mark(Verdict.UNREADABLE, 0.0, "", f"{reason} {form}")


def judge(
    kind: str,
    answer: Answer,
    key: Key,
    places: int,
    points: int = 1,
    mistakes: Sequence[Mistake] = (),
) -> Mark:
    found = fit_answer(answer, key, places)
    if found.is_correct:
        note = " The last digit is cut off rather than rounded." if found is Fit.CUT_LATE else ""
        return Mark(Verdict.CORRECT, float(points), answer.read_as, f"That is right.{note}")
    if found is not Fit.WRONG:
        earned = points / 2 if is_near(answer, key, places, one_in=50) else 0.0
        wanted = f"{places} decimal place{'' if places == 1 else 's'}"
        advice = _ROUNDING_ADVICE[found].format(places=wanted)
        return Mark(Verdict.IMPRECISE, earned, answer.read_as, advice)
    if mistake := named_mistake(kind, answer, mistakes, places):
        return Mark(Verdict.INCORRECT, 0.0, answer.read_as, mistake.say, mistake.id)
    message = f"That is not right. {general_slip(kind, answer, key, places)}".rstrip()
    return Mark(Verdict.INCORRECT, 0.0, answer.read_as, message)
