"""Help with the working that has just been shown."""

from quizgen.cli.screen import Screen
from quizgen.cli.tutoring.views import show_terms
from quizgen.question import Question
from quizgen.render.solution import is_derivation
from quizgen.render.terms import used_terms


def explain_working(screen: Screen, question: Question, step: int | None) -> None:
    """The step that was named, or else the ideas behind the whole, and what its words mean."""
    figures = question.figures
    for number, part in enumerate(question.parts, 1):
        label = f"Part {number}, step" if question.parts[1:] else "Step"
        steps = [paragraph for paragraph in part.working if not is_derivation(paragraph)]
        if step and step <= len(steps):
            screen.prose(f"**{label} {step}.** {steps[step - 1]}", figures)
        elif step:
            continue
        for hint in part.hints:
            screen.prose(f"The idea: {hint}", figures)
        for paragraph in filter(is_derivation, part.working):
            screen.prose(paragraph, figures)
        screen.lines()
    show_terms(screen, used_terms(question, solved=True), "quiet")
