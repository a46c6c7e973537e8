"""Checks a skill's lesson, by drawing it for every template that it names."""

from quizgen.authoring.check.findings import Findings
from quizgen.authoring.check.single import check_maths
from quizgen.authoring.lesson_file import LessonFile
from quizgen.authoring.loading.banks import Bank
from quizgen.authoring.loading.library import built_in_templates
from quizgen.errors import TemplateError, suggestion
from quizgen.lesson import Lesson
from quizgen.question import FIGURE_LINK

_MOST_DRAWS = 5  # the templates have a check of their own
_WORDS_IN_TWO_MINUTES = 400


def check_lesson(bank: Bank, skill: str, draws: int) -> Findings:
    findings = Findings(f"The lesson for {skill}")
    try:
        _check(LessonFile(bank, skill), min(draws, _MOST_DRAWS), findings)
    except TemplateError as error:
        findings.error(error)
    return findings


def _check(file: LessonFile, draws: int, findings: Findings) -> None:
    for name in file.examples.keys() - file.templates.keys() - built_in_templates().keys():
        problem = f"the skill has no template '{name}'. {suggestion(name, file.templates)}"
        findings.fault(name, file.fields["examples"].place(name), problem)
    for name, template in file.templates.items():
        if template is file.first or name in file.examples:
            lesson = [file.draw(seed, name) for seed in range(draws)][-1]
            for text, node in zip(lesson.idea, file.screens(name), strict=True):
                check_maths(text, node, findings)
            _check_length(lesson, file.screens(name)[0].place(), findings)


def _check_length(lesson: Lesson, place: str, findings: Findings) -> None:
    lines = "\n".join(lesson.idea).splitlines()
    words = sum(len(line.split()) for line in lines if FIGURE_LINK not in line)
    if words > _WORDS_IN_TWO_MINUTES:
        findings.note(place, f"{place}: this idea has {words} words, over two minutes' reading.")
