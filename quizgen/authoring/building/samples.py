"""A run of questions from one template and one seed, for `quizgen generate`."""

import msgspec

from quizgen.authoring.loading.template import Template
from quizgen.question import Question


def sample(template: Template, seed: str, number: int) -> Question:
    """Number 0 is the question that `quizgen.generate` gives for this seed."""
    return template.draw(seed, number) if number else template.draw(seed)


def sample_json(template: Template, seed: str, number: int) -> str:
    return msgspec.json.encode(sample(template, seed, number)).decode()


def sample_text(width: int, template: Template, seed: str, number: int) -> str:
    from quizgen.render.terminal import question_text

    rule = f"\n{'─' * width}\n\n" if number else ""
    heading = f"{template.title} ({template.id}, level {template.level})"
    return f"{rule}{heading}\n\n{question_text(sample(template, seed, number), width)}"
