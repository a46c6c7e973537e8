"""One of a part's options."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from quizgen.english import as_prose
from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.cleaning import GREEK, MOST_CHARACTERS, clean, normalise
from quizgen.kinds.reading.values import Answer, Key, Prompt, Unreadable, quoted
from quizgen.question import LETTERS, Part

_LETTER = re.compile(r"(?:option )?(?:\(([a-z])\)|([a-z])(?:\)|\b))")
_BEFORE_TEXT = re.compile(r"^ ?(?:[.:,—]|- )? ?")
_ENDS_A_SENTENCE = re.compile(r"[.?!][”\"')*]*$")

_FRACTION = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
_WORD = re.compile(r"[\d.]*\d|[^\W\d_]+|[^\s_*`{}\\]")  # skips the marks of Markdown and LaTeX


class OneChoice(Kind):
    example, wanted, template_keys = "b", "one of its options", "options shuffle otherwise"
    box_mm = 20

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        return LETTERS[options.index(value)] if value in options else None

    def parse_key(self, text: str) -> Key:
        letters = sorted({letter.strip() for letter in text.split(",")})
        if not set(letters) <= set(LETTERS) or (len(letters) > 1 and not self.is_several):
            raise ValueError(text)
        return ",".join(letters)

    def read(self, text: str, prompt: Prompt) -> Answer:
        # A long option may still be typed out, after its letter.
        longest = max(map(len, prompt.options), default=0) + len("option (a): ")
        return _read_option(clean(text, max(MOST_CHARACTERS, longest)), prompt.options)

    def form(self, prompt: Prompt) -> str:
        return f"Type one letter, from `a` to `{offered(prompt.options)[-1]}`."

    def how_to_answer(self, part: Part) -> str:
        return "Give one letter."

    def key_prose(self, part: Part, key: str) -> str:
        options = self.picks(part)
        *others, last = (f"({one}) {options[one]}" for one in map(str.strip, key.split(",")))
        ended = (one + (" " if _ENDS_A_SENTENCE.search(one) else "; ") for one in others)
        return "".join(ended) + last

    def mention(self, part: Part, key: str) -> str:
        return ", ".join(f"({as_prose(letter.strip())})" for letter in key.split(","))

    def picks(self, part: Part) -> dict[str, str]:
        return dict(zip(LETTERS, part.options, strict=False))


def _read_option(text: str, options: Sequence[str]) -> Answer:
    lettered = _LETTER.match(text)
    letter = lettered[1] or lettered[2] if lettered else ""
    rest = text[lettered.end() :] if lettered else text
    if letter and not rest and letter in offered(options):
        return Answer(letter, picked=letter)
    matching = _letters_of(text, options)
    if len(matching) == 1:
        return Answer(matching, picked=matching)
    if matching:
        raise Unreadable("That text fits more than one option.")
    if letter and not rest:
        raise Unreadable(f"There is no option {quoted(letter)}.")
    if letter and (named := _letters_of(_after_letter(rest), options)):
        if letter not in named:
            raise Unreadable("The letter and the text belong to different options.")
        return Answer(letter, picked=letter)
    raise Unreadable("That is not one option's letter or its whole text.")


def offered(options: Sequence[str]) -> str:
    """The options' letters. Without the options, any letter may be one."""
    return LETTERS[: len(options)] or LETTERS


def _after_letter(rest: str) -> str:
    text = _BEFORE_TEXT.sub("", rest)
    return text[1:-1] if text.startswith("(") and text.endswith(")") else text


def _letters_of(text: str, options: Sequence[str]) -> str:
    words = _words(text)
    lettered = zip(LETTERS, options, strict=False)
    return "".join(letter for letter, option in lettered if words and _shown(option) == words)


@lru_cache(maxsize=1024)
def _shown(option: str) -> list[str]:
    return _words(normalise(option))


def _words(text: str) -> list[str]:
    r"""What the eye sees, so that `$\alpha = \frac{25}{6}$` and `alpha=25/6` are the same."""
    text = _FRACTION.sub(lambda parts: f" {_grouped(parts[1])}/{_grouped(parts[2])} ", text)
    return [GREEK.get(word, word) for word in _WORD.findall(text)]


def _grouped(text: str) -> str:
    return text if text.replace(".", "").isalnum() else f"({text})"
