"""The markers' key: each part's key, the steps that earn method marks, and common wrong values."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from quizgen.english import as_prose
from quizgen.exact import fixed, plain
from quizgen.kinds import kind_named
from quizgen.question import Part, Question, Step, lone_part
from quizgen.render.formats import Page
from quizgen.render.layouts.base import Cover, Layout, M
from quizgen.render.phrases import key_prose
from quizgen.render.plain import one_line
from quizgen.render.posing import worth
from quizgen.render.sheets import layout_of

_MOST_STEPS, _MOST_MISTAKES = 7, 4
_WORD = re.compile(r"[a-z]{2}")  # and not a symbol, which keeps its case
_LONE_FRACTION = re.compile(r"(?:^|(?<=, )|(?<=^[(\[]))-?\d+/[1-9]\d*(?=$|,|[)\]]$)")
_LONG_DECIMAL = re.compile(r"-?\d{4,}/\d{5,}|-?\d+\.\d{6,}")


class KeyVersion(NamedTuple):
    name: str  # plain text: "Version 2"
    questions: Sequence[Question]


def full_key(title: str, versions: Sequence[KeyVersion], page: Page, format: str) -> bytes:
    layout = layout_of(format)
    pieces: list[Any] = []
    for version in versions:
        pieces += [layout.page_break()] * bool(pieces)
        pieces.append(layout.banner(_name(layout, version.name)))
        pieces += _questions(layout, version.questions, with_keys=True)
    return _document(layout, title, pieces, page)


def brief_key(
    title: str,
    sample: Sequence[Question],
    lines: Sequence[tuple[str, str]],
    page: Page,
    format: str,
) -> bytes:
    """For a large class: any schemes once, then a line with each paper's name and keys."""
    layout = layout_of(format)
    note = "Each paper's keys are below. Its steps and common mistakes are in its solutions."
    pieces = [layout.prose.blocks(note), *_questions(layout, sample, with_keys=False)]
    pieces += (layout.line(_name(layout, name), layout.text(keys)) for name, keys in lines)
    return _document(layout, title, pieces, page)


def key_line(questions: Sequence[Question]) -> str:
    return "; ".join(
        f"({label})\u00a0{_as_students_write(part)}"
        for number, question in enumerate(questions, 1)
        for label, part in zip(question.labels(number), question.parts, strict=True)
        if part.answer
    )


def _as_students_write(part: Part) -> str:
    """In plain text: the question's own word for yes or no, and decimals."""
    if part.answer in ("yes", "no") and part.words:
        return part.words[part.answer == "no"]

    def decimal(found: re.Match[str]) -> str:
        value = Fraction(found[0])
        is_exact = 10**part.places % value.denominator == 0
        return plain(value) if is_exact else f"{value}\u00a0≈\u00a0{fixed(value, part.places)}"

    return _LONE_FRACTION.sub(decimal, part.answer)


def _name(layout: Layout[M], name: str) -> M:
    """With no font for a student's name, "Paper 7" is left."""
    return layout.text(layout.legible(one_line(name, 200), " ".join(name.split()[:2])))


def _document(layout: Layout[Any], title: str, pieces: list[Any], page: Page) -> bytes:
    title = layout.legible(one_line(title, 300), "Worksheet")
    fields = [("For", "markers only")]
    cover = Cover(title, "Key", fields, "Key, for markers only", page, has_breaks=True)
    return layout.document(cover, layout.joined(pieces))


def _questions(layout: Layout[Any], questions: Sequence[Question], with_keys: bool) -> list[Any]:
    sections = []
    for number, question in enumerate(questions, 1):
        body, blocks = [], partial(layout.prose.blocks, figures=question.figures)
        for label, part in zip(question.labels(number), question.parts, strict=True):
            notes = "\n\n".join(_notes(part)) if with_keys else ""
            if part.scheme or with_keys:
                key = blocks(_key(label, part, with_keys, len(question.parts) > 1))
                body += [layout.stem(key) if notes or part.scheme else key, blocks(part.scheme)]
            if notes:
                body.append(layout.small(blocks(notes)))
        if body:
            points = worth(question.parts)
            sections.append(layout.section(f"Question {number}", points, layout.joined(body)))
    return sections


def _key(label: str, part: Part, with_key: bool, has_siblings: bool) -> str:
    points = f" ({worth([part])})" if has_siblings else ""
    if kind_named(part.kind).is_by_hand or not with_key:
        return f"**{'Scheme for' if part.scheme else 'Mark by hand:'} {label}{points}**"
    follows = ", or what follows from their earlier answer" if part.follows else ""
    return f"**Key to {label}{points}:** {key_prose(part)}{follows}"


def _notes(part: Part) -> Iterator[str]:
    if steps := [step for step in part.steps if step.item is None][-_MOST_STEPS:]:
        yield "*Steps.* " + " ".join(map(_step, steps))
    if mistakes := part.mistakes[:_MOST_MISTAKES]:
        wrong = (
            f"{_value(part, each.gives)} ({each.did or as_prose(each.id.replace('-', ' '))})"
            for each in mistakes
        )
        yield "*Wrong.* " + "; ".join(wrong) + "."


def _step(step: Step) -> str:
    value = _value(lone_part(step.kind, step.answer, step.places), step.answer)
    if not kind_named(step.kind).is_numeric:
        return f"{step.ask} {value.strip('“”').capitalize()}."
    name = step.name.removeprefix("the ")
    return f"{name[0].upper() + name[1:] if _WORD.match(name) else name} is {value}."


def _value(part: Part, key: str) -> str:
    """A marker needs no more decimal places than the paper asks for."""
    if _LONG_DECIMAL.fullmatch(key):
        return f"about ${fixed(Fraction(key), max(part.places, 2))}$"
    try:
        return kind_named(part.kind).mention(part, key)
    except (ValueError, LookupError, ZeroDivisionError):  # not spelled like a key
        return as_prose(key)
