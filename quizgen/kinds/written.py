"""An answer in words, which a person marks. It has a scheme in place of a key."""

from collections.abc import Sequence
from typing import Any

from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.values import Answer, Key, Prompt, Unreadable
from quizgen.question import Part

NAME = "written"


class Written(Kind):
    example, wanted = "", "no answer"
    is_by_hand = True

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        return None

    def parse_key(self, text: str) -> Key:
        return ""

    def read(self, text: str, prompt: Prompt) -> Answer:
        raise Unreadable("A person marks this answer.")

    def form(self, prompt: Prompt) -> str:
        return ""

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        return "Answer in your own words."

    def key_prose(self, part: Part, key: str) -> str:
        return "marked by your instructor"
