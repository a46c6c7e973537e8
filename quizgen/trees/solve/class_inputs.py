"""Reads the class labels and class counts that are typed after `quizgen solve`."""

import re
from collections.abc import Sequence

from quizgen.errors import QuizgenError
from quizgen.exact import plain
from quizgen.trees.solve.inputs import MOST_ROWS, contents, counts, number, unbracketed

MOST_CLASSES = 100
_LARGEST_COUNT = 10**9
_LONGEST_LABEL = 60
_STARTS_AS_NUMBER = re.compile(r"[-+−]?\.?\d")


def class_counts(left: str, right: str) -> tuple[list[int], list[int]]:
    sides = {"--left-classes": left, "--right-classes": right}
    first, second = (_counts(option, text) for option, text in sides.items())
    if len(first) != len(second):
        raise QuizgenError(
            f"--left-classes has {len(first)} counts but --right-classes has {len(second)}. Give "
            "both a count for every class, in the same order, with 0 for a class that is absent."
        )
    return first, second


def _counts(option: str, text: str) -> list[int]:
    if re.match(r"\W*[^\W\d]", text := contents(option, text)):
        raise QuizgenError(f"{option}: give the number of rows in each class, as in 3,1.")
    values = counts(option, text, least=0)
    if not any(values):
        raise QuizgenError(f"{option}: every count is 0. A child needs at least one row.")
    if len(values) > MOST_CLASSES or max(values) > _LARGEST_COUNT:
        raise QuizgenError(
            f"{option}: give at most {MOST_CLASSES} counts, each at most {_LARGEST_COUNT:,}."
        )
    return values


def labels(option: str, text: str, are_classes: bool) -> list[str] | None:
    """None for a list of numbers, unless they `are_classes`. A label may hold spaces."""
    text = unbracketed(text)
    between = r"[,;]\s*|\t|\r?\n\s*" if re.search(r"[,;\t\n]", text) else " +"
    found = [" ".join(one.split()).strip("\"'“”‘’") for one in re.split(between, text)]
    numeric = [one for one in found if _STARTS_AS_NUMBER.match(one)]
    if not are_classes and (numeric or not any(found)):
        if len(numeric) < len(found) / 2 and any(found):
            raise QuizgenError(
                f"{option}: this mixes words with numbers such as {numeric[0][:20]!r}. If they are "
                "all class labels, add --impurity=gini."
            )
        return None
    _check(option, found)
    names = {one: _name(one) for one in set(found)}
    _check_classes(option, sorted(set(names.values())))
    return [names[one] for one in found]


def _name(label: str) -> str:
    """1 and 1.0 are one class."""
    try:
        return plain(number("", label))
    except QuizgenError:
        return label


def _check(option: str, found: Sequence[str]) -> None:
    for at, one in enumerate(found, 1):
        if not one:
            raise QuizgenError(f"{option}, value {at}: a label is missing. Give one for each row.")
        if len(one) > _LONGEST_LABEL or not one.isprintable() or "\ufffd" in one:
            raise QuizgenError(
                f"{option}, value {at}: a label must be plain text of at most {_LONGEST_LABEL} "
                "characters. Save a file as UTF-8."
            )
    if not 2 <= len(found) <= MOST_ROWS:
        raise QuizgenError(
            f"{option}: give 2 to {MOST_ROWS:,} numbers or class labels, separated by commas, as "
            f"in a,a,b,a. This has {len(found):,}."
        )


def _check_classes(option: str, names: Sequence[str]) -> None:
    if len(names) > MOST_CLASSES:
        raise QuizgenError(
            f"{option}: {len(names):,} classes are too many. Give at most {MOST_CLASSES}."
        )
    seen: dict[str, str] = {}
    for name in names:
        if (other := seen.setdefault(name.casefold(), name)) != name:
            raise QuizgenError(
                f"{option}: '{other}' and '{name}' differ only in capitals. Spell them alike if "
                "they are one class, or rename one."
            )
