"""One number, exact or rounded."""

from collections.abc import Sequence
from typing import Any

from quizgen.kinds import reading
from quizgen.kinds.numeric import Numeric, is_exact, parse_exact, places_of
from quizgen.kinds.reading.rounding import Fit, fit_chain
from quizgen.kinds.reading.values import Answer, Numbers, Prompt
from quizgen.question import Part


class Number(Numeric):
    example, wanted, template_keys = "250/3", "a number", "places tolerance units"

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        return str(value) if is_exact(value) else None

    def parse_key(self, text: str) -> Numbers:
        return (parse_exact(text),)

    def rule_value(self, key: Numbers) -> Any:
        return key[0]

    def read(self, text: str, prompt: Prompt) -> Answer:
        return reading.numbers.read_number(text, prompt)

    def fit(self, answer: Answer, key: Numbers, places: int) -> Fit:
        return fit_chain(answer.numbers[0], key[0], places)

    def form(self, prompt: Prompt) -> str:
        return "Type one number, like `3.36` or `37/11`."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        if not part.places:
            return "Give a whole number, rounded if it is not exact."
        return "" if is_rounding_said else f"Give an exact value, or round to {places_of(part)}."
