"""What a kind of answer provides. The defaults suit one that is picked, not worked out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from quizgen.english import ordinal
from quizgen.exact import Exact
from quizgen.kinds.reading.rounding import Fit
from quizgen.kinds.reading.values import Answer, Key, Prompt
from quizgen.question import Part


class Entry(NamedTuple):
    """One box on a platform, and the value that it asks for. None leaves it empty."""

    label: str
    places: int
    value: Callable[[Sequence[Exact]], Exact | None]
    is_count: bool = False


class Kind(ABC):
    """Where a `key` may be of any type, it is what this kind's own `parse_key` gives."""

    example: str  # a key
    wanted: str  # what a template's `answer` must give
    template_keys = ""  # those that a part of this kind may add
    from_items = "{}"  # how the items of a Python sequence would be typed
    box_mm = 40  # the width of its box on paper
    most_guessable = 0.6  # the share of draws that one key may have
    is_by_hand = False  # a person marks it
    is_numeric = False
    has_variables = False
    is_rounded = False  # a decimal is judged at the part's places
    is_several = False  # the answer has several numbers or letters
    is_sequence = False  # and its items are alike, in order

    @abstractmethod
    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        """A template's value as a key, or None if it is not of this kind."""

    @abstractmethod
    def parse_key(self, text: str) -> Key:
        """Raises ValueError for a bad spelling."""

    @abstractmethod
    def read(self, text: str, prompt: Prompt) -> Answer:
        """Raises Unreadable."""

    @abstractmethod
    def form(self, prompt: Prompt) -> str:
        """What to type, said after an unreadable answer."""

    @abstractmethod
    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        """The instruction beside the box. It never depends on the key's value.

        Where a paper has already said how to round, that is left out, and nothing may remain.
        """

    @abstractmethod
    def key_prose(self, part: Part, key: str) -> str:
        """A key as people write it."""

    def mention(self, part: Part, key: str) -> str:
        """A key inside a sentence, below the part and its options."""
        return self.key_prose(part, key)

    def item_name(self, index: int) -> str:
        """What one of an answer's several numbers is called."""
        return f"{ordinal(index + 1)} number"

    def rule_value(self, key: Any) -> Any:
        """A key as a follow-through rule sees it."""
        return key

    def fit(self, answer: Answer, key: Any, places: int) -> Fit:
        return Fit.RIGHT if answer.picked == key else Fit.WRONG

    def is_near(self, answer: Answer, key: Any, places: int, one_in: int) -> bool:
        """Whether an answer that is poorly rounded is within this share of the key."""
        return False

    def wrong_piece(self, answer: Answer, key: Any, places: int) -> str:
        """What the only wrong piece of an answer is called, where it is not one of its numbers."""
        return ""

    def held_to(self, answer: Answer, key: Any, part: Part) -> Answer:
        """The answer, with whatever it leaves unsaid filled in from the part."""
        return answer

    def has_wrong_bracket(self, answer: Answer, key: Any, part: Part) -> bool:
        return False

    def confusable(self, key: Any, other: Any, places: int, tolerance: str = "") -> bool:
        """Whether `other`, typed exactly or well rounded, could be called correct or imprecise."""
        return bool(key == other)

    def picks(self, part: Part) -> dict[str, str]:
        """What there is to click in a browser or on a platform: each one's key and prose."""
        return {}

    def entries(self, part: Part) -> list[Entry]:
        """The boxes for numbers on a platform."""
        return []

    def entry_values(self, key: Any) -> Sequence[Exact]:
        return () if isinstance(key, str) else key

    def platform_instruction(self, part: Part) -> str:
        return ""
