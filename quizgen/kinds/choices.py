"""Every option that applies."""

import re
from collections.abc import Sequence
from typing import Any

from quizgen.kinds.choice import OneChoice, offered
from quizgen.kinds.reading.cleaning import clean
from quizgen.kinds.reading.values import Answer, Key, Prompt, Unreadable, quoted
from quizgen.question import LETTERS, Part

_LETTERS = re.compile(r"(?:\([a-z]\)|[a-z]\)?)+")
_SEPARATOR = re.compile(r" ?[,;&] ?(?:(?:and|&) )?| and | ")
_OPTION_WORD = re.compile(r"\boptions? ")


class SeveralChoices(OneChoice):
    example, wanted = "a,c", "a list of its options (an empty one needs 'otherwise')"
    box_mm = 28
    is_several = True

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        if not isinstance(value, list | tuple) or None in value:
            return None
        chosen = value or [None]  # the option under `otherwise`
        if not all(one in options for one in chosen):
            return None
        return ",".join(sorted({LETTERS[options.index(one)] for one in chosen}))

    def rule_value(self, key: Key) -> Any:
        return str(key).split(",")

    def read(self, text: str, prompt: Prompt) -> Answer:
        pieces = _SEPARATOR.split(_OPTION_WORD.sub("", clean(text)))
        if "or" in pieces or not all(map(_LETTERS.fullmatch, pieces)):
            raise Unreadable("That is not a plain list of letters.")
        letters = sorted(set("".join(pieces)) - set("()"))
        if letters[-1] not in offered(prompt.options):
            if len(max(pieces, key=len).strip("()")) > 3:
                raise Unreadable("That is not a plain list of letters.")
            raise Unreadable(f"There is no option {quoted(letters[-1])}.")
        return Answer(", ".join(letters), picked=",".join(letters))

    def form(self, prompt: Prompt) -> str:
        last = offered(prompt.options)[-1]
        return f"Type each letter that applies, from `a` to `{last}`, with commas between."

    def how_to_answer(self, part: Part) -> str:
        return "Give every letter that applies, separated by commas."

    def platform_instruction(self, part: Part) -> str:
        return "Select all that apply."
