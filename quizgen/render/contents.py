"""What a paper, a solution and a feedback sheet say, whatever the format."""

from collections.abc import Sequence, Set
from functools import partial

from quizgen.english import counted
from quizgen.kinds import kind_named
from quizgen.question import LETTERS, Part, Question
from quizgen.render.arranging import seen_width, set_aside
from quizgen.render.exam import with_instructions, with_room
from quizgen.render.layouts.base import Ask, Blank, Layout, M, Posed
from quizgen.render.layouts.html import HtmlLayout
from quizgen.render.marked import Results, overview, score
from quizgen.render.phrases import MISTAKES, TERMS, how_to_answer
from quizgen.render.rounding_note import own_instruction, rounding_note, usual_places
from quizgen.render.solution import solution_of
from quizgen.render.style import Style
from quizgen.render.terms import terms_of

_MOST_ON_ONE_SHEET = 5
_MOST_MISTAKES = 3  # a template lists its likeliest first
# For a calculation, by level. The space to the left of its box comes on top.
_ROOM_MM = (3, 12, 15, 22, 24)


def paper(layout: Layout[M], questions: Sequence[Question], style: Style) -> M:
    """Reads nothing of a part but its ask, options, kind, places, size, words and points."""
    places = usual_places(questions)
    lead, posed = layout.prose.blocks(rounding_note(places) if places else ""), []
    for number, question in enumerate(questions, 1):
        labelled = zip(question.labels(number), question.parts, strict=True)
        blanks = [_blank(layout, question, label, part, places) for label, part in labelled]
        blanks = with_room(question, blanks, style.lines.get(number))
        stem = _arranged_stem(layout, question)
        posed.append(Posed(f"Question {number}", _worth(question.parts), stem, blanks))
    lead = with_instructions(layout, lead, questions, style)
    terms = _terms(layout, questions if style.glossary else [], solved=False)
    is_ruled = any(blank.lines for each in posed for blank in each.blanks)
    if len(questions) <= _MOST_ON_ONE_SHEET and style.may_be_squeezed and not is_ruled:
        return layout.one_sheet(lead, posed, terms)
    return layout.pages(lead, posed, terms, style.new_pages)


def solutions(layout: Layout[M], questions: Sequence[Question]) -> M:
    sections = [
        layout.section(f"Question {at}", _worth(each.parts), _solved(layout, each, each.labels(at)))
        for at, each in enumerate(questions, 1)
    ]
    return layout.joined([*sections, _terms(layout, questions, solved=True)])


def feedback(layout: Layout[M], questions: Sequence[Question], results: Results) -> M:
    """How each part was marked, then the working of only those that were not right."""
    sections, missed = [overview(layout, questions, results)], []
    for number, question in enumerate(questions, 1):
        labels = question.labels(number)
        own = {label: results[label] for label in labels if label in results}
        if wanted := {label for label, result in own.items() if result.needs_working}:
            body = _solved(layout, question, labels, wanted)
            sections.append(layout.section(f"Question {number}", score(own.values()), body))
            missed.append(question)
    return layout.joined([*sections, _terms(layout, missed, solved=True)])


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


def _blank(layout: Layout[M], question: Question, label: str, part: Part, places: int) -> Blank[M]:
    return Blank(
        ask=_ask(layout, question, label, part),
        how=layout.prose.inline(own_instruction(part, places)),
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
    layout: Layout[M], question: Question, labels: Sequence[str], missed: Set[str] | None = None
) -> M:
    """For one student, only the `missed` parts are worked, and others' mistakes are left out."""
    blocks = partial(layout.prose.blocks, figures=question.figures)
    body, solution = [layout.stem(blocks(question.text))], solution_of(question)
    for label, part, worked in zip(labels, question.parts, solution.parts, strict=True):
        if missed and label > max(missed):  # an earlier part's answer may feed the working
            break
        body.append(layout.ask(_ask(layout, question, label, part)))
        if worked.steps and (missed is None or label in missed):
            heading = "Working" if part.options else ""  # or the steps would look like more options
            body.append(layout.steps(heading, list(map(blocks, worked.steps))))
        body.append(layout.key(layout.prose.inline(worked.key, question.figures)))
        if worked.mistakes and missed is None:
            likeliest = worked.mistakes[:_MOST_MISTAKES]
            body.append(layout.mistakes(MISTAKES, list(map(blocks, likeliest))))
    if solution.lesson:
        body.append(layout.lesson(body.pop(), blocks(f"**Lesson:** {solution.lesson}")))
    return layout.joined(body)


def _worth(parts: Sequence[Part]) -> str:
    return counted(sum(part.points for part in parts), "point")


def _terms(layout: Layout[M], questions: Sequence[Question], solved: bool) -> M:
    inline = layout.prose.inline
    meanings = [(inline(term), inline(meaning)) for term, meaning in terms_of(questions, solved)]
    return layout.terms(TERMS, meanings, solved) if meanings else layout.joined([])
