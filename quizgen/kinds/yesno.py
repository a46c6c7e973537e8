"""Yes or no, in plain words or the question's own, perhaps with a reason."""

from collections.abc import Sequence
from typing import Any

from quizgen.english import as_prose
from quizgen.errors import QuizgenError
from quizgen.kinds import reading
from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.values import Answer, Key, Prompt
from quizgen.question import Part

_KEYS = ("yes", "no")


class YesNo(Kind):
    example, wanted, template_keys = "yes", "a condition, such as gain >= gamma", "words"
    most_guessable = 0.7

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        return _KEYS[not value] if isinstance(value, bool) else None

    def parse_key(self, text: str) -> Key:
        return _KEYS[_KEYS.index(text)]

    def rule_value(self, key: str) -> Any:
        return key == "yes"

    def read(self, text: str, prompt: Prompt) -> Answer:
        if len(prompt.words) not in (0, 2):
            raise QuizgenError("words must be a pair: the word for yes, then the word for no.")
        is_yes, has_reason = reading.verdicts.read_verdict(text, prompt.words)
        picked = _KEYS[not is_yes]
        own = (prompt.words or _KEYS)[not is_yes]
        read_as = picked if own.lower() == picked else f"{picked} ({own})"
        return Answer(read_as + "; the reason is not marked" * has_reason, picked=picked)

    def form(self, prompt: Prompt) -> str:
        return "Type `{}` or `{}`.".format(*prompt.words or _KEYS)

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        return "Answer “{yes}” or “{no}”.".format_map(self.picks(part))

    def key_prose(self, part: Part, key: str) -> str:
        return self.picks(part)[key]

    def mention(self, part: Part, key: str) -> str:
        return f"“{self.picks(part).get(key) or as_prose(key)}”"

    def picks(self, part: Part) -> dict[str, str]:
        return dict(zip(_KEYS, map(as_prose, part.words or _KEYS), strict=True))
