"""What a paper, a solution and a feedback sheet say, whatever the format."""

from collections.abc import Sequence, Set
from functools import partial
from typing import TYPE_CHECKING

from quizgen.english import as_prose
from quizgen.question import LETTERS, Question
from quizgen.render.converter import Figures
from quizgen.render.exam import instructions_of, opening
from quizgen.render.layouts.base import Ask, Blank, Cover, Density, Layout, M, Posed, Stem
from quizgen.render.marked import Results, overview, score
from quizgen.render.paging import Draft, planned
from quizgen.render.phrases import MISTAKES, TERMS, how_to_answer
from quizgen.render.posing import ask_of, posed, stem_of, worth
from quizgen.render.rounding_note import rounding_note, usual_places
from quizgen.render.solution import solution_of
from quizgen.render.style import Style
from quizgen.render.terms import terms_of

if TYPE_CHECKING:
    from quizgen.render.layouts.html import HtmlLayout

_MOST_MISTAKES = 3  # a template lists its likeliest first


def paper(
    layout: Layout[M], questions: Sequence[Question], style: Style, cover: Cover
) -> tuple[M, Density]:
    places = usual_places(questions)
    note = rounding_note(places) if places else ""
    meanings = terms_of(questions if style.glossary else [], solved=False)
    draft = Draft(
        title=as_prose(cover.title),
        lead="\n\n".join([instructions_of(style), style.form_link, note]),
        questions=[posed(each, number, places, style) for number, each in enumerate(questions, 1)],
        figures=[question.figures for question in questions],
        terms=("\n\n" if style.large else "  ").join(map(":  ".join, meanings)),
    )
    plan = planned(draft, style, cover.page)
    set_out = list(map(partial(_posed, layout), draft.questions, draft.figures))
    terms = _terms(layout, meanings, run_on=not style.large)
    pages = layout.pages(set_out, terms, plan, style.new_pages)
    return layout.joined([opening(layout, note, questions, style), pages]), plan.density


def solutions(layout: Layout[M], questions: Sequence[Question]) -> M:
    sections = [
        layout.section(f"Question {at}", worth(each.parts), _solved(layout, each, each.labels(at)))
        for at, each in enumerate(questions, 1)
    ]
    return layout.joined([*sections, _terms(layout, terms_of(questions, solved=True))])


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
    return layout.joined([*sections, _terms(layout, terms_of(missed, solved=True))])


def lone_question(layout: "HtmlLayout", question: Question) -> str:
    """One question that is on no paper, without its key."""
    body = layout.arranged(_stem(layout, stem_of(question), question.figures)) + "".join(
        layout.ask(_ask(layout, ask_of(question, f"{letter}.", part), question.figures))
        + layout.instruction(layout.prose.inline(how_to_answer(part)), worth([part]))
        for letter, part in zip(LETTERS, question.parts, strict=False)
    )
    return layout.section("", "", body) + _terms(layout, terms_of([question], solved=False))


def _posed(layout: Layout[M], question: Posed[str], figures: Figures) -> Posed[M]:
    blanks = [
        Blank(_ask(layout, blank.ask, figures), layout.prose.inline(blank.how), *blank[2:])
        for blank in question.blanks
    ]
    return Posed(question.heading, question.points, _stem(layout, question.stem, figures), blanks)


def _stem(layout: Layout[M], stem: Stem[str], figures: Figures) -> Stem[M]:
    nothing = layout.joined([])
    return Stem(*(layout.prose.blocks(prose, figures) if prose else nothing for prose in stem))


def _ask(layout: Layout[M], ask: Ask[str], figures: Figures) -> Ask[M]:
    options = [layout.prose.inline(option, figures) for option in ask.options]
    return Ask(ask.label, layout.prose.blocks(ask.blocks, figures), options, ask.widths)


def _solved(
    layout: Layout[M], question: Question, labels: Sequence[str], missed: Set[str] | None = None
) -> M:
    """For one student, only the `missed` parts are worked, and others' mistakes are left out."""
    blocks = partial(layout.prose.blocks, figures=question.figures)
    body, solution = [layout.stem(blocks(question.text))], solution_of(question)
    for label, part, worked in zip(labels, question.parts, solution.parts, strict=True):
        if missed and label > max(missed):  # an earlier part's answer may feed the working
            break
        body.append(layout.ask(_ask(layout, ask_of(question, label, part), question.figures)))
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


def _terms(layout: Layout[M], terms: Sequence[tuple[str, str]], run_on: bool = False) -> M:
    inline = layout.prose.inline
    meanings = [(inline(term), inline(meaning)) for term, meaning in terms]
    return layout.terms(TERMS, meanings, run_on) if meanings else layout.joined([])
