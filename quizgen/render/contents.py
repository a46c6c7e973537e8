"""What a paper, a solution and a feedback sheet say, whatever the format."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import Struct

from quizgen.english import counted
from quizgen.kinds import kind_named
from quizgen.question import LETTERS, Part, Question
from quizgen.render.arranging import seen_width, set_aside
from quizgen.render.layouts.base import Ask, Blank, Layout, M, Marked
from quizgen.render.layouts.html import HtmlLayout
from quizgen.render.phrases import MISTAKES, TERMS, how_to_answer
from quizgen.render.plain import one_line
from quizgen.render.solution import solution_of
from quizgen.render.terms import terms_of

_LONGEST_ANSWER = 1000
# For a calculation, by level. The space to the left of its box comes on top.
_ROOM_MM = (3, 12, 15, 22, 24)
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


Results = Mapping[str, PartResult]  # by label: 1a, 1b, 2


def paper(layout: Layout[M], questions: Sequence[Question]) -> M:
    """Reads nothing of a part but its ask, options, kind, places, size, words and points."""
    sections = []
    for number, question in enumerate(questions, 1):
        labelled = zip(question.labels(number), question.parts, strict=True)
        blanks = [_blank(layout, question, label, part) for label, part in labelled]
        stem = _arranged_stem(layout, question)
        heading, points = f"Question {number}", _worth(question.parts)
        sections.append(layout.question(heading, points, stem, blanks, first=number == 1))
    return layout.joined([*sections, _terms(layout, questions, solved=False)])


def solutions(
    layout: Layout[M], questions: Sequence[Question], results: Results | None = None
) -> M:
    """With `results` it is a student's feedback, where those replace the common mistakes."""
    sections = []
    for number, question in enumerate(questions, 1):
        labels, points = question.labels(number), _worth(question.parts)
        if results is not None:
            points = _score([results[label] for label in labels if label in results])
        body = _solved(layout, question, labels, results)
        sections.append(layout.section(f"Question {number}", points, body))
    return layout.joined([*sections, _terms(layout, questions, solved=True)])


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


def _arranged_stem(layout: Layout[M], question: Question) -> M:
    if not (stem := set_aside(question.text, question.figures)):
        return layout.prose.blocks(question.text, question.figures)
    before, aside, after, below = (layout.prose.blocks(prose, question.figures) for prose in stem)
    return layout.joined([layout.beside(before, aside, after), below])


def _ask(layout: Layout[M], question: Question, label: str, part: Part) -> Ask[M]:
    return Ask(
        label if len(question.parts) > 1 else "",
        layout.prose.blocks(part.ask, question.figures),
        [layout.prose.inline(option, question.figures) for option in part.options],
        [seen_width(option) for option in part.options],
    )


def _blank(layout: Layout[M], question: Question, label: str, part: Part) -> Blank[M]:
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


def _solved(
    layout: Layout[M], question: Question, labels: Sequence[str], results: Results | None = None
) -> M:
    blocks = partial(layout.prose.blocks, figures=question.figures)
    body, solution = [blocks(question.text)], solution_of(question)
    for label, part, worked in zip(labels, question.parts, solution.parts, strict=True):
        body.append(layout.ask(_ask(layout, question, label, part)))
        if results and label in results:
            body.append(_result(layout, question, results[label]))
        if worked.steps:
            heading = "Working" if part.options else ""  # or the steps would look like more options
            body.append(layout.steps(heading, list(map(blocks, worked.steps))))
        body.append(layout.key(layout.prose.inline(worked.key, question.figures)))
        if worked.mistakes and results is None:
            body.append(layout.mistakes(MISTAKES, list(map(blocks, worked.mistakes))))
    if solution.lesson:
        body.append(layout.lesson(body.pop(), blocks(f"**Lesson:** {solution.lesson}")))
    return layout.joined(body)


def _result(layout: Layout[M], question: Question, result: PartResult) -> M:
    typed, read_as = (one_line(text, _LONGEST_ANSWER) for text in (result.typed, result.read_as))
    rows = {
        "Your answer": typed or "(none)",
        "Read as": "" if read_as == typed else read_as,
        "Note": one_line(result.note),
    }
    verdict = _VERDICTS.get(result.verdict) or one_line(result.verdict).capitalize()
    marked = Marked(
        right=result.points is not None and result.points >= result.out_of,
        verdict=layout.text(verdict),
        points=_score([result]),
        rows=[(name, layout.text(value)) for name, value in rows.items() if value],
        message=layout.prose.blocks(result.message, question.figures),
    )
    return layout.result(marked)


def _score(results: Sequence[PartResult]) -> str:
    if any(result.points is None for result in results):
        return "waiting for review"
    if not (out_of := sum(result.out_of for result in results)):
        return "not counted"
    return f"{sum(result.points or 0 for result in results):g} of {counted(out_of, 'point')}"


def _worth(parts: Sequence[Part]) -> str:
    return counted(sum(part.points for part in parts), "point")


def _terms(layout: Layout[M], questions: Sequence[Question], solved: bool) -> M:
    inline = layout.prose.inline
    meanings = [(inline(term), inline(meaning)) for term, meaning in terms_of(questions, solved)]
    return layout.terms(TERMS, meanings, solved) if meanings else layout.joined([])
