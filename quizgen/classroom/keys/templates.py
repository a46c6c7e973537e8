"""Finds a question's corrected template."""

from collections.abc import Sequence

from quizgen.authoring.loading.banks import load_bank, load_template
from quizgen.authoring.loading.template import Template
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued
from quizgen.classroom.keys.corrections import template_copy
from quizgen.classroom.messages import quoted
from quizgen.classroom.papers.choosing import lasting
from quizgen.classroom.papers.own_questions import OWN_SKILL
from quizgen.classroom.review.decisions import Decisions, load_decisions
from quizgen.errors import QuizgenError
from quizgen.question import Question


def find_template(
    issued: Issued, decisions: Decisions, number: int, named: str | None
) -> tuple[str, Template]:
    """The template, and the id or path that finds it again."""
    id = issued.sample()[number - 1].template
    issued_from = next(iter(issued.options.templates[number - 1 :]), id)
    usual = decisions.rekeyed_from(number) or issued_from
    if named:
        source, template = lasting(named), load_template(named)
    else:
        try:
            source, template = usual, load_bank(issued.options.bank).template(usual)
        except QuizgenError as error:
            cure = "If it has moved, give the corrected template with --template FILE."
            raise QuizgenError(f"{error} {cure}") from None
    if template.id != id:
        raise QuizgenError(
            f"Question {number} is from the template {quoted(id)}, but {template.path} has the id "
            f"{quoted(template.id)}. Check the question's number and the file. Nothing was changed."
        )
    return source, template


def corrected_templates(folder: Folder, sample: Sequence[Question]) -> dict[int, Template]:
    """By question number, the rekeyed templates from which late students' papers are drawn."""
    latest = {each.question: each for each in load_decisions(folder.decisions).rekeys}
    return {
        number: Template(template_copy(folder, latest[number]), question.terms)
        for number, question in enumerate(sample, 1)
        if number in latest and question.skill != OWN_SKILL
    }
