"""Options, named by letter, by their text as it is shown, or by the value that they hold."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from quizgen.exact import Exact
from quizgen.irrational.notation import GREEK
from quizgen.kinds.reading.cleaning import MOST_CHARACTERS, clean, normalise
from quizgen.kinds.reading.numbers import read_chain
from quizgen.kinds.reading.values import Prompt, Unreadable, quoted
from quizgen.kinds.reading.word_classes import WORD, alters_meaning, stem
from quizgen.question import LETTERS

_AUTOCORRECTED = str.maketrans({"©": "(c)", "€": "(e)", "®": "(r)"})  # by word processors
_LEAD_IN = re.compile(
    r"(?:(?:so|the|my|final|correct|right|best) )*(?:answers?|ans|choices?|options?)"
    r"(?: (?:is|are|would be))?(?: ?[:=] ?| - | )|it(?:'s| is|s) |i (?:cho+se|pick(?:ed)?|select) "
    r"|both |only |just "
)
_AFFIRMED = re.compile(
    r"(\(?[a-z]\)?(?:(?:, ?|,? and | & )\(?[a-z]\)?)*) "
    r"(?:only|(?:is|are) (?:correct|right|the (?:correct |right )?answers?))"
)
_LETTER = re.compile(r"(?:option )?(?:[(\[]([a-z])[)\]]|([a-z])(?:\.?\)|\b))")
_BEFORE_TEXT = re.compile(r"^ ?(?:[.:,—]|- )? ?")
_NONE = re.compile(r"none(?: of (?:them|these|those|the above|the options))?(?: apply| applies)?")

_LETTERS = re.compile(r"(?:\([a-z]\)|[a-z]\)?)+")
# Letters may be run together, as in `acd`, but these are more likely to be words.
_WORDS = {"or", "add", "added", "bad", "bed", "cab", "dad", "dead", "face", "fed", "fee", "feed"}
_SEPARATOR = re.compile(r" ?[,;&] ?(?:(?:and|&) )?| and | (?=\(?[a-z]\))")
_SEPARATOR_OR_SPACE = re.compile(rf"{_SEPARATOR.pattern}| ")
_OPTION_WORD = re.compile(r"\boptions? ")
_MOST_PIECES = 30

_NUMBER = re.compile(r"(?<![\w.^{])-?(?:\\frac\{\d+\}\{\d+\}|\d+(?:\.\d+|/\d+)?)")
_MOST_WORDS_BESIDE_A_VALUE = 4
_FRACTION = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
_WORD = re.compile(r"[\d.]*\d|[^\W\d_]+|[^\s_*`{}\\\"']")  # skips the marks of Markdown and LaTeX
# Text that is copied from a page loses its fraction bars, and gains hyphens at the ends of lines.
_LOST_IN_COPYING = re.compile(r"(?<=[^\W\d])-|[^\w.<>=+-]|\.(?!\d)")


def offered(options: Sequence[str]) -> str:
    """The options' letters. Without the options, any letter may be one."""
    return LETTERS[: len(options)] or LETTERS


def _cleaned(text: str, options: tuple[str, ...]) -> str:
    """Long options may still be typed out, after their letters."""
    room = len("".join(options)) + len(options) * len("option (a): ") + len("**answer:** ")
    text = text if text.isascii() else text.translate(_AUTOCORRECTED)
    text = clean(text, max(MOST_CHARACTERS, room))
    lead_in = _LEAD_IN.match(text)
    rest = text[lead_in.end() :] if lead_in else text
    if affirmed := _AFFIRMED.fullmatch(rest):
        rest = affirmed[1]
    return text if rest == text or _with_text(text, options) else rest


def read_option(typed: str, options: tuple[str, ...]) -> str:
    return _option(_cleaned(typed, options), options)


def _option(text: str, options: tuple[str, ...]) -> str:
    lettered = _LETTER.match(text)
    letter = lettered[1] or lettered[2] if lettered else ""
    rest = text[lettered.end() :] if lettered else text
    if letter and not rest and letter in offered(options):
        return letter
    matching = _with_text(text, options)
    if not matching and letter:
        if not rest:
            raise Unreadable(f"There is no option {quoted(letter)}.")
        said = _BEFORE_TEXT.sub("", rest)
        if named := _with_text(said, options, copied=True) or _described(said, options):
            if letter not in named:
                raise Unreadable("The letter and the text belong to different options.")
            return letter
    matching = matching or _described(text, options)
    if len(matching) > 1:
        raise Unreadable("That text fits more than one option.")
    if not matching:
        raise Unreadable("That is not one option's letter or its whole text.")
    return matching


def read_options(typed: str, options: tuple[str, ...]) -> list[str]:
    text = _cleaned(typed, options).rstrip(",;")
    if text[:1] + text[-1:] in ("[]", "{}"):
        text = text[1:-1].strip()
    pieces = _SEPARATOR_OR_SPACE.split(_OPTION_WORD.sub("", text))
    letters = sorted(set("".join(pieces)) - set("()"))
    only_letters = _WORDS.isdisjoint(pieces) and all(map(_LETTERS.fullmatch, pieces))
    if only_letters and not any(_with_text(piece, options) for piece in pieces if piece[1:]):
        if letters[-1] in offered(options):
            return letters
        if len(max(pieces, key=len).strip("()")) <= 3:
            raise Unreadable(f"There is no option {quoted(letters[-1])}.")
    # After a letter, a space leads on to that option's own text, and separates nothing.
    is_spaced = not (_SEPARATOR.search(text) or _LETTER.match(text))
    if named := _in_turn(text, _SEPARATOR_OR_SPACE if is_spaced else _SEPARATOR, options):
        return sorted(named)
    raise Unreadable("That is not a plain list of the options' letters or whole texts.")


def _in_turn(text: str, separator: re.Pattern[str], options: tuple[str, ...]) -> set[str]:
    """An option's text may hold separators, so the longest stretch that is an option wins."""
    breaks = [found.span() for found in separator.finditer(text)] + [(len(text), len(text))]
    if len(breaks) > _MOST_PIECES:
        return set()
    named, start = set(), 0
    while start < len(text):
        for end, following in reversed([span for span in breaks if span[0] > start]):
            with suppress(Unreadable):
                named.add(_option(text[start:end].removesuffix("."), options))
                start = following
                break
        else:
            return set()
    return named


def _with_text(text: str, options: tuple[str, ...], copied: bool = False) -> str:
    """The letters of the options that have this text. Beside a letter, it may be a rough copy."""
    words = _words(text)
    if copied and (rough := _rough(words)):
        return "".join([letter for letter, one in _shown(options).items() if _rough(one) == rough])
    return "".join([letter for letter, one in _shown(options).items() if words and one == words])


def _rough(words: list[str]) -> str:
    return _LOST_IN_COPYING.sub("", "".join(words))


def _described(text: str, options: tuple[str, ...]) -> str:
    """The letters of the options that say "none", or that hold this value."""
    if _NONE.fullmatch(text):
        starts = {letter: words[:1] for letter, words in _shown(options).items()}
        last = [letter for letter in list(starts)[-1:] if starts[letter] == ["no"]]
        return "".join([letter for letter in starts if starts[letter] == ["none"]] or last)
    if not any(map(str.isdecimal, text)):
        return ""
    values = dict(zip(LETTERS, map(_value, options), strict=False))
    noun, _, rest = text.partition(" ")
    is_named = rest and any(
        stem(noun) == stem("".join(one[:1])) for one in _shown(options).values()
    )
    try:
        (typed,) = read_chain(rest if is_named else text, Prompt(ask=" ".join(options)))
    except (Unreadable, ValueError):
        return ""
    if typed.sign and typed.value.denominator == 1:
        return ""  # 1+3 may be two options, and not the one that holds 4
    holding = "".join(letter for letter in values if values[letter] == typed.value)
    if holding and text.isdecimal() and 0 < int(text) <= len(options):
        return "".join({*holding, LETTERS[int(text) - 1]})  # it may be a place in the list
    return holding


@lru_cache(maxsize=1024)
def _value(option: str) -> Exact | None:
    """The one number of a short option, such as `α = 2.5` or `Step 2`."""
    text = normalise(option)
    numbers, words = _NUMBER.findall(text), WORD.findall(_NUMBER.sub("", text))
    is_short = len(numbers) == 1 and len(words) <= _MOST_WORDS_BESIDE_A_VALUE
    if is_short and not alters_meaning(" ".join(words)):
        with suppress(Unreadable):
            return read_chain(numbers[0], Prompt())[0].value
    return None


@lru_cache(maxsize=1024)
def _shown(options: tuple[str, ...]) -> dict[str, list[str]]:
    """Each letter's words."""
    return dict(zip(LETTERS, map(_words, map(normalise, options)), strict=False))


def _words(text: str) -> list[str]:
    r"""What the eye sees, so that `$\alpha = \frac{25}{6}$` and `alpha=25/6` are the same."""
    text = _FRACTION.sub(lambda parts: f" {_grouped(parts[1])}/{_grouped(parts[2])} ", text)
    words = _WORD.findall(text.removeprefix("the "))
    return list(map(GREEK.get, words, words))


def _grouped(text: str) -> str:
    return text if text.replace(".", "").isalnum() else f"({text})"
