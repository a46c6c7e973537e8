"""A list of numbers, in order."""

import re
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from quizgen.kinds.numeric import Numeric, is_exact, item, parse_exact, places_of
from quizgen.kinds.protocol import Entry
from quizgen.kinds.reading.arithmetic import refuse_date
from quizgen.kinds.reading.cleaning import closes_last
from quizgen.kinds.reading.numbers import clean_numbers, echo, read_chain, read_restated
from quizgen.kinds.reading.surroundings import NAME, bare
from quizgen.kinds.reading.values import Answer, Numbers, Prompt, Unreadable
from quizgen.kinds.reading.word_classes import alters_meaning
from quizgen.question import Part

_SEPARATOR = re.compile(
    r"(?=[,atf&→-])(?:(?:, ?)?(?:\b(?:and then|and|then|followed by)\b|&)|,|→|->)"
)
_CALL = re.compile(r"^(?:\w+ ?<- ?)?(?:c|list|(?:np\.)?array) ?(?=[(\[])")
_THRESHOLD = re.compile(rf"(?:({NAME}) ?)?[<>]=? ?(.+)")
_NEXT_LABEL = re.compile(rf"(?<=\d) (?={NAME} ?[=:<>])")
# 9-29-52, 3/2/1 and 4.5/6.5 are lists to some, and arithmetic to others.
_RUN_TOGETHER = re.compile(
    r"-?[\d./]+(?: ?- ?[\d./]+)+|[\d.]+(?: ?/ ?[\d.]+){2,}|\d+\.\d+ ?/ ?\d+\.\d+"
)
_NUMBERED = re.compile(r"1\. \S*[^ .] 2\. ")  # not 1. 5. 2. 7., as numpy prints
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_PLACE = re.compile(rf"(?:[^\W\d]+\{{?(\d+)\}}?|({'|'.join(_ORDINALS)})) ?[=:]")
_SPACED_COMMA = re.compile(", | ,")
# A comma that may be inside a number: 0,5 or 1,250.5
_TIGHT_COMMA = re.compile(r"(?<![\d./])\d+,(?:\d++(?![./])|\d{3}\.)")
_PAIRS = re.compile(r"\d,\d++(?: |&|→|->)[^,]*\d,\d")  # two such commas, with another separator
_MAYBE_MIXED = re.compile(r"(?:^| )[+-]?\d+ (?:\d+/\d|\\frac)")
_SIGNED_ITEMS = re.compile(r"-?[\d./]+(?: -[\d./]+)+")
_SIGNS = frozenset("+-*/^=≈x")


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
        return read_restated(clean_numbers(text), prompt, _read_items)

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


def _read_items(text: str, prompt: Prompt) -> Answer:
    _refuse_misplaced_labels(text)
    text = _CALL.sub("", bare(text, prompt))
    refuse_date(text)
    while closes_last(text):
        text = text[1:-1].strip()
    if text.startswith(("[", "{")) or text.count("(") != text.count(")"):
        raise Unreadable("The brackets do not pair up.")
    if _RUN_TOGETHER.fullmatch(text) and not _SIGNED_ITEMS.fullmatch(text):
        raise Unreadable("That could be a list or one calculation: put commas between the items.")
    items = list(map(str.strip, _split(text[:-1] if text.endswith((",", ";")) else text)))
    if not all(items):
        raise Unreadable("An item of the list is empty.")
    compared = [*filter(None, map(_THRESHOLD.fullmatch, items))] if _THRESHOLD.match(text) else []
    if len(compared) == len(items) and not any(alters_meaning(one[1] or "") for one in compared):
        items = [one[2] for one in compared]
    chains = tuple(map(read_chain, items, repeat(prompt)))
    return Answer(", ".join(map(echo, chains)), chains)


def _refuse_misplaced_labels(text: str) -> None:
    """In `α2 = 8, α1 = 3`, the order could be the labels' or the one that was typed."""
    if "=" not in text and ":" not in text:
        return
    places = [int(index or _ORDINALS.index(word) + 1) for index, word in _PLACE.findall(text)]
    if places != sorted(places) and min(places) <= 1 and max(places) <= len(set(places)):
        raise Unreadable("Those labels are out of order, so the order of the items is unclear.")


def _split(text: str) -> list[str]:
    if _NUMBERED.match(text):
        raise Unreadable("The 1 and the 2 could be items, or their numbering: leave numbering out.")
    if ";" in text:
        return text.split(";")
    if (_SPACED_COMMA.search(text) and _TIGHT_COMMA.search(text)) or _PAIRS.search(text):
        raise Unreadable(
            "Some of those commas may be inside numbers: if so, put `;` between the items."
        )
    items = _SEPARATOR.split(text)
    if len(items) > 1:
        return items
    if _NEXT_LABEL.search(text) or _THRESHOLD.fullmatch(text):
        return _NEXT_LABEL.split(text)
    if _MAYBE_MIXED.search(text):
        raise Unreadable(
            "A whole number and then a fraction could be one item or two: "
            "put commas between the items."
        )
    items = text.split(" ")
    if _SIGNS.intersection(items):
        raise Unreadable("Spaces separate the items here, so an item cannot have spaces in it.")
    return items
