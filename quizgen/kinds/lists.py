"""A list of numbers, in order."""

from collections.abc import Sequence
from typing import Any

from quizgen.kinds import reading
from quizgen.kinds.numeric import Numeric, is_exact, item, parse_exact, places_of
from quizgen.kinds.protocol import Entry
from quizgen.kinds.reading.values import Answer, Numbers, Prompt
from quizgen.question import Part


class NumberList(Numeric):
    example, wanted = "1/2, 25/6", "a list of one or more numbers"
    template_keys = "places tolerance length_stated units"
    box_mm = 62
    is_several = is_sequence = True

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        is_list = isinstance(value, list | tuple) and value and all(map(is_exact, value))
        return ", ".join(map(str, value)) if is_list else None

    def parse_key(self, text: str) -> Numbers:
        return tuple(map(parse_exact, text.split(",")))

    def rule_value(self, key: Numbers) -> Any:
        return list(key)

    def read(self, text: str, prompt: Prompt) -> Answer:
        return reading.items.read_list(text, prompt)

    def form(self, prompt: Prompt) -> str:
        return "Type the numbers in order, like `1.3, 37/11, 17`."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        the = f"the {part.size}" if part.size > 1 else "the"
        if not part.places:
            return f"Give {the} whole numbers in order, separated by commas."
        rounding = "" if is_rounding_said else f": exact, or to {places_of(part)}"
        return f"Give {the} numbers in order, separated by commas{rounding}."

    def entries(self, part: Part) -> list[Entry]:
        """Where the length is not stated, the number of boxes must not give it away."""
        return [Entry(f"Value {at + 1}", part.places, item(at)) for at in range(part.size)] or [
            Entry("Number of values", 0, len, is_count=True),
            Entry("First value", part.places, item(0)),
            Entry("Last value (the first again, if there is only one)", part.places, item(-1)),
        ]

    def platform_instruction(self, part: Part) -> str:
        whole = "" if part.size else "Work out the whole list, but enter only what is asked for. "
        return whole + super().platform_instruction(part)
