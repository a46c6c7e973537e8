"""One of a part's options."""

import re
from collections.abc import Sequence
from typing import Any

from quizgen.english import as_prose
from quizgen.kinds import reading
from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.values import Answer, Key, Prompt
from quizgen.question import LETTERS, Part

_ENDS_A_SENTENCE = re.compile(r"[.?!][”\"')*]*$")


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
        letter = reading.option_text.read_option(text, prompt.options)
        return Answer(letter, picked=letter)

    def form(self, prompt: Prompt) -> str:
        last = reading.option_text.offered(prompt.options)[-1]
        return f"Type one letter, from `a` to `{last}`."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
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
