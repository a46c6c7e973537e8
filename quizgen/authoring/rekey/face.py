"""Compares what a student saw of a question with what a template now makes of the same numbers."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.figure import Figure
from quizgen.question import FIGURE, Part, Question

_NUMBER = re.compile(r"[-−]?\d+(?:\.\d+)?|∞|\\infty")

Seen = tuple[list[str], list[Figure]]  # a text's words, and its figures


class Differs(Exception):
    """This is not the question that was issued. The message says how it differs."""


def option_order(issued: Question, new: Question) -> list[list[int]]:
    """For each part, where each issued option stands among the new ones."""
    orders = []
    for old_part, new_part in zip(issued.parts, new.parts, strict=True):
        wanted = [_seen(option, issued) for option in old_part.options]
        offered = [_seen(option, new) for option in new_part.options]
        if len(wanted) != len(offered) or any(offered.count(one) != 1 for one in wanted):
            raise Differs(f"the part '{old_part.id}' no longer has the options that were printed")
        orders.append([offered.index(one) for one in wanted])
    return orders


def rewording(issued: Question, new: Question) -> tuple[str, str] | None:
    """The words that differ, as printed and now. Nothing else that was printed may differ."""
    if any(order != sorted(order) for order in option_order(issued, new)):
        raise Differs("the options cannot be put in their printed order")
    for old_part, new_part in zip(issued.parts, new.parts, strict=True):
        if old_part.words != new_part.words:
            raise Differs(f"the part '{old_part.id}' has other words for yes and no")
        if old_part.size and old_part.size != new_part.size:
            raise Differs(f"the part '{old_part.id}' no longer asks for {old_part.size} numbers")
    changed = []
    for old_text, new_text in zip(_texts(issued), _texts(new), strict=True):
        old_words, old_figures = _seen(old_text, issued)
        new_words, new_figures = _seen(new_text, new)
        if old_figures != new_figures:
            raise Differs("a figure is not the one that was printed")
        if _numbers(old_words) != _numbers(new_words):
            now, then = (", ".join(_numbers(w)[:20]) or "none" for w in (new_words, old_words))
            raise Differs(f"the wording has other numbers ({now}) than were printed ({then})")
        if old_words != new_words:
            changed.append(_changed_paragraphs(old_text, new_text))
    if not changed:
        return None
    return " ".join(old for old, _ in changed), " ".join(new for _, new in changed)


def is_comparable(issued: Part, new: Part) -> bool:
    """Whether the two should have one key, whatever their words."""
    return issued.options == new.options and _numbers([issued.ask]) == _numbers([new.ask])


def with_issued_face(issued: Question, new: Question) -> Question:
    """The question as it was printed, with the new keys, working and mistakes."""
    parts = tuple(
        replace(
            part,
            ask=_relinked(old.ask, part.ask),
            size=old.size,
            places=old.places,
            ends_marked=old.ends_marked,
        )
        for old, part in zip(issued.parts, new.parts, strict=True)
    )
    text = _relinked(issued.text, new.text)
    return replace(issued, text=text, parts=parts, lesson=new.lesson, figures=new.figures)


def _texts(question: Question) -> list[str]:
    return [question.text, *(part.ask for part in question.parts)]


def _seen(text: str, question: Question) -> Seen:
    figures = [question.figures[name] for name in FIGURE.findall(text)]
    return FIGURE.sub("", text).split(), figures


def _changed_paragraphs(old: str, new: str) -> tuple[str, str]:
    then, now = (FIGURE.sub("", text).split("\n\n") for text in (old, new))
    return " ".join(p for p in then if p not in now), " ".join(p for p in now if p not in then)


def _numbers(words: Sequence[str]) -> list[str]:
    return _NUMBER.findall(" ".join(words))


def _relinked(old: str, new: str) -> str:
    """Figures are numbered through the working too, so the same one may have a new number."""
    links = FIGURE.finditer(new)
    return FIGURE.sub(lambda _: next(links)[0], old)
