"""Checks the keys of papers whose built-in template has been reworded since they were issued.

Its new working would not suit the printed words, so such papers are best left as they are.
"""

from pathlib import Path

from quizgen.authoring.loading.template import Template
from quizgen.authoring.rekey.face import is_comparable
from quizgen.authoring.rekey.search import redrawn
from quizgen.classroom.issued import Issued
from quizgen.classroom.keys.rekeying import search_papers
from quizgen.classroom.messages import listed
from quizgen.errors import QuizgenError

_PACE = 400  # papers a second


def nothing_to_correct(issued: Issued, number: int, template: Template) -> str | None:
    """What to tell the instructor, unless the template has a correction for these papers."""
    is_same, is_reworded = True, False
    asked_anew: set[str] = set()
    try:
        for then, now in search_papers(redrawn, template, issued, number, "Checking keys", _PACE):
            is_same &= then == now
            is_reworded |= then.text != now.text
            for label, old, new in zip(then.labels(number), then.parts, now.parts, strict=True):
                is_reworded |= (old.ask, old.options) != (new.ask, new.options)
                if old.answer != new.answer:
                    if is_comparable(old, new):
                        return None
                    asked_anew.add(label)
    except QuizgenError:  # working out the correction will name the cause
        return None
    if not is_reworded:
        return unchanged(template.path, number) if is_same else None
    labels = issued.sample()[number - 1].labels(number)
    return _reworded(template, [label for label in labels if label not in asked_anew], asked_anew)


def unchanged(path: Path, number: int) -> str:
    return (
        f"Nothing changed: {path} gives question {number} the keys and working that it has. "
        "Correct and save that file, or name another with --template FILE."
    )


def _reworded(template: Template, confirmed: list[str], asked_anew: set[str]) -> str:
    lines = [
        f"Nothing changed. The built-in template {template.id} has been reworded since these "
        "papers were issued, so they keep their own words and working."
    ]
    if confirmed:
        lines.append(f"It gives the same keys for {listed(confirmed)} on every paper.")
    if asked_anew:
        lines.append(
            f"It now asks something else in {listed(sorted(asked_anew))}, so it cannot check the "
            "keys there. They stand as issued."
        )
    lines.append(
        "If you have found a wrong key, correct a copy of the template that the papers came from, "
        "and name it with --template FILE."
    )
    return "\n".join(lines)
