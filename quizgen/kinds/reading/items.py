"""The items of a list, with whatever separates or labels them."""

import re
from itertools import repeat

from quizgen.kinds.reading.arithmetic import refuse_date
from quizgen.kinds.reading.cleaning import closes_last
from quizgen.kinds.reading.numbers import clean_numbers, echo, read_chain, read_restated
from quizgen.kinds.reading.rounding import agree
from quizgen.kinds.reading.surroundings import NAME, bare
from quizgen.kinds.reading.values import Answer, Prompt, Unreadable
from quizgen.kinds.reading.word_classes import alters_meaning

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
_PLACE = re.compile(rf"(?:[^\W\d]+[ {{]?(\d+)\}}?|({'|'.join(_ORDINALS)})) ?[=:]")
_LABEL_END = re.compile(r"(?:[^\W\d]+[ {]?(\d+)\}?|([^\W\d]+)) ?[=:]")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")
# 4.17 (25/6) and (1) 9 (2) 29, but not 7 (-3).
_ASIDE = re.compile(r"(?:^|(?<= ))\((?!-)[^ ()]*\)(?= |$)")
_NUMBER_AS_LABEL = re.compile(r"[\d.]+ ?=")
_ARROW = re.compile("→|->")
_SPACED_COMMA = re.compile(", | ,")
# A comma that may be inside a number: 0,5 or 1,250.5
_TIGHT_COMMA = re.compile(r"(?<![\d./])\d+,(?:\d++(?![./])|\d{3}\.)")
_PAIRS = re.compile(r"\d,\d++(?: |&|→|->)[^,]*\d,\d")  # two such commas, with another separator
_MAYBE_MIXED = re.compile(r"(?:^| )[+-]?\d+ (?:\d+/\d|\\frac)")
_SIGNED_ITEMS = re.compile(r"-?[\d./]+(?: -[\d./]+)+")
_SIGNS = frozenset("+-*/^=≈x")


def read_list(typed: str, prompt: Prompt) -> Answer:
    return read_restated(clean_numbers(typed), prompt, _read_items)


def _read_items(text: str, prompt: Prompt) -> Answer:
    _refuse_misplaced_labels(text, prompt.ask)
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
    may_be_labelled = "=" in text and items[1:] and all(map(_NUMBER_AS_LABEL.match, items))
    if may_be_labelled and not all(agree(chain[0], chain[-1]) for chain in chains):
        raise Unreadable("The numbers before each `=` could be labels, or working: leave them out.")
    return Answer(", ".join(map(echo, chains)), chains)


def _refuse_misplaced_labels(text: str, ask: str) -> None:
    """In `α2 = 8, α1 = 3`, the order could be the labels' or the one that was typed."""
    if text.count("=") + text.count(":") < 2:
        return
    places = [int(index or _ORDINALS.index(word) + 1) for index, word in _PLACE.findall(text)]
    is_shuffled = places != sorted(places) and min(places) <= 1 and max(places) <= len(set(places))
    if is_shuffled or _differs_from_the_ask(text, ask):
        raise Unreadable("Those labels are out of order, so the order of the items is unclear.")


def _differs_from_the_ask(text: str, ask: str) -> bool:
    """Whether the question names every label, and never in the order that they were typed."""
    asked = _WORD_OR_NUMBER.findall(ask.lower())
    labels = list(dict.fromkeys(number or word for number, word in _LABEL_END.findall(text)))
    rest = iter(asked)  # each label is looked for after the one before it
    return all(label in asked for label in labels) and not all(label in rest for label in labels)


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
        if "," in text and _ARROW.search(text):
            raise Unreadable("Those arrows could join items, or label them: use only commas.")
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
    if "(" in text and 0 < len(_ASIDE.findall(text)) < len(items):
        raise Unreadable(
            "A number in brackets could be an item or a note: use commas between items."
        )
    return items
