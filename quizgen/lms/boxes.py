"""Turns a part into the boxes that a platform can mark, without giving its answer away."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.english import counted
from quizgen.exact import Exact
from quizgen.kinds import kind_named
from quizgen.kinds.numeric import item
from quizgen.kinds.protocol import Entry
from quizgen.lms.decimals import Window, window
from quizgen.marking.given_keys import read_key
from quizgen.question import Part


class UnfaithfulError(Exception):
    """Why a platform would mark or show this variant wrongly."""


class NumberBox(NamedTuple):
    label: str  # plain text; empty for a part's only box
    key: Window
    wrong: dict[Window, list[str]]  # each mistaken value, with what to say of it
    is_count: bool = False


class ChoiceBox(NamedTuple):
    options: tuple[str, ...]
    right: frozenset[int]
    several: bool
    wrong: dict[int, list[str]]
    label: str = ""


Box = NumberBox | ChoiceBox


def boxes_for(part: Part, most_places: int | None = None, ask_more: bool = False) -> list[Box]:
    """Boxes in which the key scores, and each named mistake is wrong at least once.

    `most_places` is where the platform rounds what is typed. `ask_more` allows boxes for a
    list's middle values. They hint at its length, so they are the last resort.
    """
    if not kind_named(part.kind).is_numeric:
        return [_choice_box(part)]
    if most_places is not None and part.places > most_places:
        raise UnfaithfulError(
            f"part '{part.id}' needs {part.places} decimal places, and the platform rounds "
            f"answers to {most_places}. Ask for fewer places, or use larger numbers"
        )
    key = _values(part, part.answer)
    again = part.places == most_places
    entries = kind_named(part.kind).entries(part)
    boxes = [_number_box(part, entry, key, again) for entry in entries]
    for mistake in part.mistakes:
        given = _values(part, mistake.gives)
        caught = [_attach(*pair, given, mistake.say) for pair in zip(boxes, entries, strict=True)]
        if any(caught):
            continue
        middle = range(1, len(key) - 1) if ask_more and not part.size else ()
        for place in middle:
            label = f"Value {place + 1} (0 if the list is shorter)"
            entry = Entry(label, part.places, item(place))
            box = _number_box(part, entry, key, again)
            if _attach(box, entry, given, mistake.say):
                boxes.append(box)
                entries.append(entry)
                break
        else:
            raise UnfaithfulError(
                f"in part '{part.id}', the mistake '{mistake.id}' gives {mistake.gives}, which "
                f"the platform's boxes cannot tell from the key, {part.answer}. "
                "Ask for more places, or use numbers that keep the two apart"
            )
    return [*boxes]


def instruction(part: Part, box: Box | None = None) -> str:
    """How to answer the part, or one box of it, as plain text. It is the same whatever the key."""
    if isinstance(box, NumberBox) and box.is_count:
        return "Type a whole number."
    return kind_named(part.kind).platform_instruction(part)


def _values(part: Part, spelled: str) -> Sequence[Exact]:
    return kind_named(part.kind).entry_values(read_key(part.kind, spelled))


def _number_box(part: Part, entry: Entry, key: Sequence[Exact], again: bool) -> NumberBox:
    value = entry.value(key)
    if value is None or (part.size and part.size != len(key)):
        raise UnfaithfulError(
            f"the key of part '{part.id}' has {counted(len(key), 'value')}, which does not suit "
            "its boxes. Correct the part's answer or size"
        )
    accepted = window(value, entry.places, again)
    if not accepted.fits_a_float:
        raise UnfaithfulError(
            f"the key of part '{part.id}' has more digits than the platform can hold. "
            "Use smaller numbers, or fewer places"
        )
    return NumberBox(entry.label, accepted, {}, entry.is_count)


def _attach(box: NumberBox, entry: Entry, given: Sequence[Exact], say: str) -> bool:
    """Notes the mistake in the box if it is wrong there, and says whether it was."""
    value = entry.value(given)
    if value is None:
        return True
    wrong = window(value, entry.places)
    if box.key.admits(wrong):
        return False
    box.wrong.setdefault(wrong, []).append(say)
    return True


def _choice_box(part: Part) -> ChoiceBox:
    kind = kind_named(part.kind)
    picks = kind.picks(part)
    names, options = list(picks), tuple(picks.values())

    def chosen(spelled: str) -> frozenset[int]:
        return frozenset(
            at for at, name in enumerate(names) if name in spelled.replace(",", " ").split()
        )

    right = chosen(part.answer)
    if not right or len(options) < 2:
        raise UnfaithfulError(
            f"part '{part.id}' needs at least two options, and one that is right. "
            "Add one such as 'none of these'"
        )
    wrong: dict[int, list[str]] = {}
    for mistake in part.mistakes:
        for option in sorted(chosen(mistake.gives) - right):
            wrong.setdefault(option, []).append(mistake.say)
    return ChoiceBox(options, right, kind.is_several, wrong)
