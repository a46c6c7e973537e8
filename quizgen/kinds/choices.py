"""Every option that applies."""

from collections.abc import Sequence
from typing import Any

from quizgen.kinds import reading
from quizgen.kinds.choice import OneChoice
from quizgen.kinds.reading.values import Answer, Prompt
from quizgen.question import LETTERS, Part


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

    def rule_value(self, key: str) -> Any:
        return key.split(",")

    def read(self, text: str, prompt: Prompt) -> Answer:
        letters = reading.option_text.read_options(text, prompt.options)
        return Answer(", ".join(letters), picked=",".join(letters))

    def form(self, prompt: Prompt) -> str:
        last = reading.option_text.offered(prompt.options)[-1]
        return f"Type each letter that applies, from `a` to `{last}`, with commas between."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        return "Give every letter that applies, separated by commas."

    def platform_instruction(self, part: Part) -> str:
        return "Select all that apply."
