"""The usual ways to type a key, for a box that a platform marks by comparing text."""

import re
from collections.abc import Sequence
from functools import lru_cache

from quizgen.exact import Exact, fixed, plain
from quizgen.irrational.notation import GREEK
from quizgen.kinds import kind_named
from quizgen.lms.decimals import Window
from quizgen.marking.given_keys import read_key
from quizgen.question import Part

_MORE_PLACES = 2
_LEADING_ZERO = re.compile(r"(?<!\d)0(?=\.)")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")  # with a comma, it could be a whole number
_INFINITIES = ("inf", "∞")
_MARKUP = re.compile(r"\\(.)")


def of_part(part: Part) -> list[str]:
    """For a box that takes the whole answer. The first is the one to show."""
    kind = kind_named(part.kind)
    if picks := kind.picks(part):
        found = _picked(part, picks)
    elif not kind.is_numeric:
        found = _formulas(part.answer)
    elif kind.is_several:
        found = _several(part)
    else:
        (value,) = kind.entry_values(read_key(part.kind, part.answer))
        rounded = _roundings(value, part.places)
        found = [part.answer, plain(value), *rounded, *_with_commas(rounded[:2])]
    return list(dict.fromkeys(found))


@lru_cache(4096)
def of_window(key: Window) -> tuple[str, ...]:
    """Each decimal with just the stated places that the window holds, however it is written."""
    decimals = [form for one in key.decimals() for form in (one, _short(one))]
    bare = [_LEADING_ZERO.sub("", one) for one in decimals]
    finer = _roundings(key.value, key.places)
    return tuple(dict.fromkeys([*decimals, *bare, *_with_commas(decimals), *finer]))


def _picked(part: Part, picks: dict[str, str]) -> list[str]:
    if not part.options:
        return [_MARKUP.sub(r"\1", picks[part.answer]), part.answer]
    letters = part.answer.split(",")
    if len(letters) == 1:
        return [form.format(*letters) for form in ("{}", "({})", "{})", "{}.")]
    return [between.join(letters) for between in (", ", ",", " ", "", " and ")]


def _formulas(key: str) -> list[str]:
    greek = re.sub("[a-z]+", lambda name: GREEK.get(name[0], name[0]), key)
    forms = [key, key.replace("*", ""), greek.replace("*", ""), greek]
    return [*forms, *(form.replace(" ", "") for form in forms)]


def _several(part: Part) -> list[str]:
    """A list or an interval, with all its numbers exact or all rounded."""
    inner, brackets = part.answer, [("", "")]
    if not kind_named(part.kind).is_sequence:
        inner = part.answer[1:-1]
        others = [] if part.ends_marked else [("[", ")"), ("[", "]"), ("(", ")"), ("(", "]")]
        brackets = [(part.answer[0], part.answer[-1]), *others]
    items = [item.strip() for item in inner.split(",")]
    values = kind_named(part.kind).entry_values(read_key(part.kind, part.answer))
    forms = [
        [item.replace("oo", word) for word in (*_INFINITIES, *_INFINITIES)]
        if item.endswith("oo")
        else [item, plain(value), *_roundings(value, part.places)[:2]]
        for item, value in zip(items, values, strict=True)
    ]
    return [
        opening + between.join(row) + closing
        for opening, closing in brackets
        for row in zip(*forms, strict=True)
        for between in (", ", ",")
    ]


def _roundings(value: Exact, places: int) -> list[str]:
    """As asked, then without its last zeros, then to more places."""
    asked = fixed(value, places)
    finer = [_short(fixed(value, places + more + 1)) for more in range(_MORE_PLACES)]
    return [asked, _short(asked), *finer]


def _short(decimal: str) -> str:
    return decimal.rstrip("0").rstrip(".") if "." in decimal else decimal


def _with_commas(decimals: Sequence[str]) -> list[str]:
    return [decimal.replace(".", ",") for decimal in decimals if not _THOUSANDS.fullmatch(decimal)]
