"""The markers' key: each part's key, the steps that earn method marks, and common wrong values."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from quizgen.english import as_prose, counted
from quizgen.kinds import kind_named
from quizgen.question import Part, Question, Step
from quizgen.render.formats import Page
from quizgen.render.layouts.base import Cover, Layout
from quizgen.render.phrases import key_prose
from quizgen.render.plain import one_line
from quizgen.render.sheets import layout_of

_MOST_STEPS, _MOST_MISTAKES = 7, 4


class KeyVersion(NamedTuple):
    name: str  # plain text: "Version 2"
    questions: Sequence[Question]


def full_key(title: str, versions: Sequence[KeyVersion], page: Page, format: str) -> bytes:
    layout = layout_of(format)
    pieces: list[Any] = []
    for version in versions:
        name = layout.legible(one_line(version.name, 200), " ".join(version.name.split()[:2]))
        pieces += [layout.page_break()] * bool(pieces)
        pieces.append(layout.prose.blocks(f"# {as_prose(name)}"))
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
    for name, keys in lines:
        name = layout.legible(one_line(name, 200), " ".join(name.split()[:2]))
        pieces.append(layout.line(layout.text(name), layout.text(keys)))
    return _document(layout, title, pieces, page)


def key_line(questions: Sequence[Question]) -> str:
    return "; ".join(
        f"{label}:\u00a0{part.answer}"
        for number, question in enumerate(questions, 1)
        for label, part in zip(question.labels(number), question.parts, strict=True)
        if part.answer
    )


def _document(layout: Layout[Any], title: str, pieces: list[Any], page: Page) -> bytes:
    title = layout.legible(one_line(title, 300), "Worksheet")
    cover = Cover(title, "Key", [("For", "markers only")], "Key, for markers only", page)
    return layout.document(cover, layout.joined(pieces))


def _questions(layout: Layout[Any], questions: Sequence[Question], with_keys: bool) -> list[Any]:
    sections = []
    for number, question in enumerate(questions, 1):
        body = [
            layout.prose.blocks(prose, question.figures)
            for label, part in zip(question.labels(number), question.parts, strict=True)
            if with_keys or part.scheme
            for prose in _part(label, part, with_keys)
        ]
        if body:
            points = counted(sum(part.points for part in question.parts), "point")
            sections.append(layout.section(f"Question {number}", points, layout.joined(body)))
    return sections


def _part(label: str, part: Part, with_key: bool) -> Iterator[str]:
    kind = kind_named(part.kind)
    key = "Mark by hand." if kind.is_by_hand else key_prose(part) if with_key else ""
    yield f"**{label}** ({counted(part.points, 'point')}) {key}"
    if part.scheme:
        yield part.scheme
    if not with_key:
        return
    notes = []
    if steps := [step for step in part.steps if step.item is None][-_MOST_STEPS:]:
        notes.append("*Steps:* " + "; ".join(map(_step, steps)) + ".")
    if mistakes := part.mistakes[:_MOST_MISTAKES]:
        wrong = (
            f"{_value(part, each.gives)} ({each.did or as_prose(each.id.replace('-', ' '))})"
            for each in mistakes
        )
        notes.append("*Wrong:* " + "; ".join(wrong) + ".")
    if part.follows:
        notes.append("Follows through from the student's earlier answer.")
    if notes:
        yield "\n".join(f"- {note}" for note in notes)


def _step(step: Step) -> str:
    part = Part("", "", step.kind, step.answer, 0, (), (), (), step.places)
    return f"{step.name}, {_value(part, step.answer)}"


def _value(part: Part, key: str) -> str:
    try:
        return kind_named(part.kind).mention(part, key)
    except (ValueError, LookupError, ZeroDivisionError):  # not spelled like a key
        return as_prose(key)
