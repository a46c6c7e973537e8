"""Turns a part into the boxes that a platform can mark, without giving its answer away."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.english import counted
from quizgen.exact import Exact
from quizgen.kinds import kind_named
from quizgen.kinds.numeric import item
from quizgen.kinds.protocol import Entry
from quizgen.kinds.reading.tolerance import leeway, read_tolerance
from quizgen.lms import spellings
from quizgen.lms.decimals import Window, window
from quizgen.marking.given_keys import read_key
from quizgen.question import Mistake, Part, Question
from quizgen.render.phrases import mistake_prose

_WIDE = 48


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


class TextBox(NamedTuple):
    label: str
    accepted: list[str]  # the first is the one to show
    width: int = 0  # in characters; it must not depend on the key


Box = NumberBox | ChoiceBox | TextBox


def text_box(part: Part) -> TextBox:
    """One box for the part's whole answer."""
    kind = kind_named(part.kind)
    if kind.is_by_hand:  # a platform takes no box that lacks a key
        return TextBox("", ["(marked by your instructor)"], _WIDE)
    width = max([_WIDE if kind.is_sequence else kind.box_mm // 2, *map(len, part.words)])
    usual = spellings.of_part(part)
    fitting = [one for one in usual if len(one) <= width]
    return TextBox("", fitting or [min(usual, key=len)], width)


def typed_boxes(question: Question) -> list[list[TextBox]]:
    """By part, for quizgen to mark. A question that is all written is an essay, and has none."""
    first, *others = question.parts
    if not others and kind_named(first.kind).is_by_hand:
        return [[]]
    return [[text_box(part)] for part in question.parts]


def boxes_for(part: Part, ask_more: bool = False) -> list[Box]:
    """Boxes that a platform marks alone: the key scores, and each named mistake is wrong in one.

    `ask_more` allows boxes for a list's middle values. They hint at its length, so they are the
    last resort.
    """
    kind = kind_named(part.kind)
    if kind.picks(part):
        return [_choice_box(part)]
    if not (entries := kind.entries(part)):
        raise UnfaithfulError(
            f"a platform cannot mark part '{part.id}', of kind {part.kind}. Make a quiz with "
            "`quizgen worksheet --format moodle` or `--format canvas` instead"
        )
    key = _values(part, part.answer)
    boxes = [_number_box(part, entry, key) for entry in entries]
    for mistake in part.mistakes:
        given = _values(part, mistake.gives)
        say = _explanation(part, mistake)
        caught = [_attach(*pair, given, say) for pair in zip(boxes, entries, strict=True)]
        if any(caught):
            continue
        middle = range(1, len(key) - 1) if ask_more and not part.size else ()
        for place in middle:
            label = f"Value {place + 1} (0 if the list is shorter)"
            entry = Entry(label, part.places, item(place))
            box = _number_box(part, entry, key)
            if _attach(box, entry, given, say):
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


def _explanation(part: Part, mistake: Mistake) -> str:
    """Beside one of several boxes, the explanation quotes the whole wrong answer that it is for."""
    return mistake_prose(part, mistake) if kind_named(part.kind).is_several else mistake.say


def _values(part: Part, spelled: str) -> Sequence[Exact]:
    return kind_named(part.kind).entry_values(read_key(part.kind, spelled))


def _number_box(part: Part, entry: Entry, key: Sequence[Exact]) -> NumberBox:
    value = entry.value(key)
    if value is None or (part.size and part.size != len(key)):
        raise UnfaithfulError(
            f"the key of part '{part.id}' has {counted(len(key), 'value')}, which does not suit "
            "its boxes. Correct the part's answer or size"
        )
    tolerance = None if entry.is_count else read_tolerance(part.tolerance)
    accepted = window(value, entry.places, leeway(value, entry.places, tolerance))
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
            wrong.setdefault(option, []).append(_explanation(part, mistake))
    return ChoiceBox(options, right, kind.is_several, wrong)
