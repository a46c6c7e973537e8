"""A range of values, from a lower end to an upper one."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from quizgen.exact import Exact
from quizgen.kinds import reading
from quizgen.kinds.numeric import Numeric, is_exact, item, numbers_prose, parse_exact, places_of
from quizgen.kinds.protocol import Entry
from quizgen.kinds.reading.values import INFINITY, Amount, Answer, Numbers, Prompt
from quizgen.question import Part

_ENDLESS_KEYS = {"oo": INFINITY, "inf": INFINITY, "-oo": -INFINITY, "-inf": -INFINITY}
_PLATFORM_INFINITY = 9999
_HOW = "Give an interval such as $[a, b)$, writing inf for no upper end."


class Interval(Numeric):
    example = "[25/6, oo)"
    wanted = "[low, high], with low below high, of which only high may be oo"
    template_keys = "places tolerance ends ends_marked least units"
    from_items = "[{}]"
    box_mm = 50
    is_several = True

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        match value:
            case [low, math.inf] if is_exact(low):
                return f"{ends[0]}{low}, oo)"
            case [low, high] if is_exact(low) and is_exact(high) and low < high:
                return f"{ends[0]}{low}, {high}{ends[1]}"
        return None

    def parse_key(self, text: str) -> Numbers:
        low, high = map(_parse_end, text[1:-1].split(","))
        if text[0] not in "[(" or text[-1] not in "])" or low > high:
            raise ValueError(text)
        return (low, high)

    def item_name(self, index: int) -> str:
        return ("lower end", "upper end")[index]

    def rule_value(self, key: Numbers) -> Any:
        return _with_infinity(key, math.inf)

    def read(self, text: str, prompt: Prompt) -> Answer:
        return reading.ranges.read_interval(text, prompt)

    def held_to(self, answer: Answer, key: Numbers, part: Part) -> Answer:
        """A missing or infinite lower end is the least that the quantity can be."""
        low, high = answer.numbers
        if low[0].value == -INFINITY and key[0] != -INFINITY:
            answer = replace(answer, numbers=((Amount(_least(key, part)),), high))
        return super().held_to(answer, key, part)

    def has_wrong_bracket(self, answer: Answer, key: Numbers, part: Part) -> bool:
        """An end at the edge of what is possible borders on nothing, so it is not marked."""
        wanted = part.answer.startswith("["), part.answer.endswith("]")
        edges = _least(key, part), INFINITY, -INFINITY
        ends = zip(key, wanted, answer.included, strict=True)
        return any(said != right for end, right, said in ends if end not in edges)

    def form(self, prompt: Prompt) -> str:
        return "Type both ends, like `[1.3, 37/11)` or `17 to inf`."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        ends = f"exact, or to {places_of(part)}" if part.places else "a whole number"
        how = _HOW if is_rounding_said else f"{_HOW} Each end is {ends}."
        if part.ends_marked:
            return f"{how} Show which end is included."
        return f"{how} The kind of bracket is not marked."

    def key_prose(self, part: Part, key: str) -> str:
        self.parse_key(key)
        return numbers_prose(key[1:-1], part.places, key[0], key[-1])

    def entries(self, part: Part) -> list[Entry]:
        return [Entry("Lower end", part.places, item(0)), Entry("Upper end", part.places, item(1))]

    def entry_values(self, key: Numbers) -> Sequence[Exact]:
        return _with_infinity(key, _PLATFORM_INFINITY)

    def platform_instruction(self, part: Part) -> str:
        endless = f"Type {_PLATFORM_INFINITY} for ∞, or -{_PLATFORM_INFINITY} for −∞."
        return f"{super().platform_instruction(part)} {endless}"


def _parse_end(text: str) -> Exact:
    return _ENDLESS_KEYS.get(text.strip()) or parse_exact(text)


def _least(key: Numbers, part: Part) -> Exact:
    if part.least:
        return _parse_end(part.least)
    return -INFINITY if key[0] < 0 else 0


def _with_infinity(key: Numbers, infinity: float) -> list[Any]:
    stand_ins: dict[object, float] = {INFINITY: infinity, -INFINITY: -infinity}
    return [stand_ins.get(end, end) for end in key]
