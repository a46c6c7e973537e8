"""A whole number, which is never rounded and may be typed in words."""

from collections.abc import Sequence
from typing import Any

from quizgen.kinds import reading
from quizgen.kinds.number import Number
from quizgen.kinds.numeric import item, parse_exact
from quizgen.kinds.protocol import Entry
from quizgen.kinds.reading.values import Amount, Answer, Numbers, Prompt
from quizgen.question import Part


class Count(Number):
    example, wanted, template_keys = "3", "a whole number", "units"
    is_rounded = False

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        return str(value) if type(value) is int else None

    def parse_key(self, text: str) -> Numbers:
        if (count := parse_exact(text)).denominator != 1:
            raise ValueError(text)
        return (count,)

    def read(self, text: str, prompt: Prompt) -> Answer:
        answer = reading.numbers.read_number(text, prompt, in_words=True)
        exact = tuple([Amount(one.value, one.sign, one.of) for one in answer.numbers[0]])
        return Answer(answer.read_as, (exact,))

    def form(self, prompt: Prompt) -> str:
        return "Type one whole number, like `17`."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        return "Give a whole number."

    def entries(self, part: Part) -> list[Entry]:
        return [Entry("", 0, item(0), is_count=True)]

    def platform_instruction(self, part: Part) -> str:
        return "Type a whole number."
