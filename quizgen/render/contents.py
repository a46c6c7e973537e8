"""What a paper, a solution and a feedback sheet say, whatever the format."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from quizgen.kinds import kind_named
from quizgen.question import LETTERS, Part, Question
from quizgen.render.arranging import seen_width, set_aside
from quizgen.render.layouts.base import Ask, Blank, Layout, Outcome
from quizgen.render.layouts.html import HtmlLayout
from quizgen.render.phrases import (
    MISTAKES,
    TERMS,
    counted,
    how_to_answer,
    key_prose,
    mistake_prose,
)
from quizgen.render.plain import one_line
from quizgen.render.terms import terms_of

_LONGEST_ANSWER = 1000
_ROOM_MM = (
    3,
    12,
    15,
    22,
    24,
)  # for a calculation, by level; the space left of its box comes on top
_VERDICTS = {
    "correct": "Correct",
    "incorrect": "Not correct",
    "imprecise": "Right value, but not precise enough",
    "unreadable": "Could not be read",
    "blank": "No answer",
}


class PartResult(Struct, frozen=True):
    typed: str
    read_as: str
    verdict: str
    points: float | None  # None while it waits for review
    out_of: float
    message: str = ""  # prose
    note: str = ""  # plain text


def paper(layout: Layout, questions: Sequence[Question]) -> str:
    """Reads nothing of a part but its ask, options, kind, places, size, words and points."""
    sections = []
    for number, question in enumerate(questions, 1):
        labelled = zip(question.labels(number), question.parts, strict=True)
        blanks = [_blank(layout, question, label, part) for label, part in labelled]
        stem = _arranged_stem(layout, question)
        heading, points = f"Question {number}", _worth(question.parts)
        sections.append(layout.question(heading, points, stem, blanks, first=number == 1))
    return "".join(sections) + _terms(layout, questions, solved=False)


def solutions(layout: Layout, questions: Sequence[Question]) -> str:
    sections = (
        layout.section(
            f"Question {number}",
            _worth(question.parts),
            _solved(layout, question, question.labels(number)),
        )
        for number, question in enumerate(questions, 1)
    )
    return "".join(sections) + _terms(layout, questions, solved=True)


def feedback(
    layout: Layout, questions: Sequence[Question], results: Mapping[str, PartResult]
) -> str:
    sections = []
    for number, question in enumerate(questions, 1):
        labels = question.labels(number)
        body = [_stem(layout, question)]
        for label, part in zip(labels, question.parts, strict=True):
            body.append(layout.ask(_ask(layout, question, label, part)))
            if label in results:
                body.append(_result(layout, question, results[label]))
            body += _worked(layout, question, part)
        closed = _with_lesson(layout, question, body)
        marked = [results[label] for label in labels if label in results]
        sections.append(layout.section(f"Question {number}", _score(marked), closed))
    return "".join(sections) + _terms(layout, questions, solved=True)


def lone_question(layout: HtmlLayout, question: Question, solution: bool) -> str:
    """One question that is on no paper."""
    labels = [f"{letter}." for letter in LETTERS[: len(question.parts)]]
    if solution:
        body = _solved(layout, question, labels)
    else:
        body = _arranged_stem(layout, question) + "".join(
            layout.ask(_ask(layout, question, label, part))
            + layout.instruction(layout.prose.inline(how_to_answer(part)), _worth([part]))
            for label, part in zip(labels, question.parts, strict=True)
        )
    return layout.section("", "", body) + _terms(layout, [question], solution)


def _stem(layout: Layout, question: Question) -> str:
    return layout.prose.blocks(question.text, question.figures)


def _arranged_stem(layout: Layout, question: Question) -> str:
    if not (stem := set_aside(question.text, question.figures)):
        return _stem(layout, question)
    before, aside, after, below = (layout.prose.blocks(prose, question.figures) for prose in stem)
    return layout.beside(before, aside, after) + below


def _ask(layout: Layout, question: Question, label: str, part: Part) -> Ask:
    return Ask(
        label if len(question.parts) > 1 else "",
        layout.prose.blocks(part.ask, question.figures),
        [layout.prose.inline(option, question.figures) for option in part.options],
        [seen_width(option) for option in part.options],
    )


def _blank(layout: Layout, question: Question, label: str, part: Part) -> Blank:
    return Blank(
        ask=_ask(layout, question, label, part),
        how=layout.prose.inline(how_to_answer(part)),
        label=label,
        points=_worth([part]) if len(question.parts) > 1 else "",
        box_mm=kind_named(part.kind).box_mm,
        room_mm=_room(question, part),
    )


def _room(question: Question, part: Part) -> int | None:
    """A verdict needs none, unless it comes first and so has the calculation still to do."""
    room = _ROOM_MM[max(1, min(question.level, len(_ROOM_MM))) - 1]
    if kind_named(part.kind).is_numeric:
        return room
    return room if part is question.parts[0] and question.level > 2 else None


def _solved(layout: Layout, question: Question, labels: Sequence[str]) -> str:
    body = [_stem(layout, question)]
    for label, part in zip(labels, question.parts, strict=True):
        body += [layout.ask(_ask(layout, question, label, part)), *_worked(layout, question, part)]
        if part.mistakes:
            said = [mistake_prose(part, mistake) for mistake in part.mistakes]
            items = [layout.prose.blocks(prose, question.figures) for prose in said]
            body.append(layout.mistakes(MISTAKES, items))
    return _with_lesson(layout, question, body)


def _worked(layout: Layout, question: Question, part: Part) -> list[str]:
    steps = [layout.prose.blocks(step, question.figures) for step in part.working]
    key = layout.key(layout.prose.inline(key_prose(part), question.figures))
    heading = "Working" if part.options else ""  # or the steps would look like more options
    return [layout.steps(heading, steps), key] if steps else [key]


def _with_lesson(layout: Layout, question: Question, body: Sequence[str]) -> str:
    if not question.lesson:
        return "".join(body)
    lesson = layout.prose.blocks(f"**Lesson:** {question.lesson}", question.figures)
    return "".join(body[:-1]) + layout.lesson(body[-1], lesson)


def _result(layout: Layout, question: Question, result: PartResult) -> str:
    typed, read_as = (one_line(text, _LONGEST_ANSWER) for text in (result.typed, result.read_as))
    rows = {
        "Your answer": typed or "(none)",
        "Read as": "" if read_as == typed else read_as,
        "Note": one_line(result.note),
    }
    verdict = _VERDICTS.get(result.verdict) or one_line(result.verdict).capitalize()
    outcome = Outcome(
        right=result.points is not None and result.points >= result.out_of,
        verdict=layout.text(verdict),
        points=_score([result]),
        rows=[(name, layout.text(value)) for name, value in rows.items() if value],
        message=layout.prose.blocks(result.message, question.figures),
    )
    return layout.result(outcome)


def _score(results: Sequence[PartResult]) -> str:
    if any(result.points is None for result in results):
        return "waiting for review"
    if not (out_of := sum(result.out_of for result in results)):
        return "not counted"
    return f"{sum(result.points or 0 for result in results):g} of {counted(out_of, 'point')}"


def _worth(parts: Sequence[Part]) -> str:
    return counted(sum(part.points for part in parts), "point")


def _terms(layout: Layout, questions: Sequence[Question], solved: bool) -> str:
    inline = layout.prose.inline
    meanings = [(inline(term), inline(meaning)) for term, meaning in terms_of(questions, solved)]
    return layout.terms(TERMS, meanings, solved) if meanings else ""
