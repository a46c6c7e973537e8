"""Converts a text once for all the variants that differ only in their numbers."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

CACHE_SIZE = 4096

# Digits that are syntax stay in the shape: `x^2` and `\frac12`; `&#35;` and a list's `1.`.
# So does a number of more than six characters, which is longer than its stand-in.
_REST = r"(?![0-9.]{6})[0-9]{0,5}(?:\.[0-9]{1,4})?"
_TEX_NUMBER = re.compile(rf"([0-9](?<![\w^#.].){_REST})")
_MARKDOWN_NUMBER = re.compile(
    rf"([0-9](?<![\w#].)(?:(?<=[\w,=:] .)|(?![0-9.]*[.)](?:\s|$))){_REST})"
)
_STAND_IN = re.compile(r"97[0-9]{3}[1-6]9")  # its place in the text, then its number's length
_MOST_NUMBERS = 1000
_DIGITS = re.compile("[0-9][0-9]*")  # a search can skip ahead to this, but not to [0-9]+
_ZEROS = bytes.maketrans(b"123456789", b"000000000")

Size = TypeVar("Size")


def by_shape(convert: Callable[[str], str], tex: bool = True) -> Callable[[str], str]:
    """A quicker `convert`, which must treat one number like another where it copies them out.

    A shape is converted with stand-ins for its numbers. If they do not all come through whole
    and in order, texts of that shape are converted one by one. In a formula, where lines break
    depends on the numbers' lengths, so those are part of the shape.
    """
    number = _TEX_NUMBER if tex else _MARKDOWN_NUMBER

    @lru_cache(CACHE_SIZE)
    def pattern(shape: tuple[str, ...], lengths: tuple[int, ...]) -> str | None:
        stand_ins = [f"97{index:03}{length}9" for index, length in enumerate(lengths)]
        try:
            converted = convert("".join(map(str.__add__, shape, [*stand_ins, ""])))
        except ValueError:
            return None
        if _STAND_IN.findall(converted) != stand_ins:
            return None
        return _STAND_IN.sub("%s", converted.replace("%", "%%"))

    def converted(text: str) -> str:
        pieces = number.split(text)
        if len(numbers := tuple(pieces[1::2])) >= _MOST_NUMBERS:
            return convert(text)
        lengths = [len(each) + len(each) % 2 for each in numbers] if tex else [6] * len(numbers)
        found = pattern(tuple(pieces[::2]), tuple(lengths))
        return convert(text) if found is None else found % numbers

    return converted


def by_any_digits(measure: Callable[[str], Size]) -> Callable[[str], Size]:
    """A cached `measure`, to which one digit must be the same as another."""

    @lru_cache(CACHE_SIZE)
    def measured(zeroed: bytes) -> Size:
        return measure(zeroed.decode())

    return lambda text: measured(text.encode(errors="replace").translate(_ZEROS))


def without_numbers(text: str) -> str:
    """The same for texts that differ only in their numbers."""
    return _DIGITS.sub("1", text)


def at_real_length(text: str) -> str:
    """The text with each stand-in at least as long as its number, and at most a digit longer."""
    return _STAND_IN.sub(lambda found: "0" * int(found[0][-2]), text)
