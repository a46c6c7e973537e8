"""Questions written by hand, and templates that draw them."""

from dataclasses import dataclass

from quizgen.figure import Box, TreeFigure
from quizgen.lms.export import export
from quizgen.question import Mistake, Part, Question

AWKWARD = r"Use $\frac{a}{b} < \{c\} ~ \#d$ & {1:SA:=x} or {#1}, a~b #2 &#35; <i> } ]]> { \\"
AWKWARD_SHOWN = r"Use \(\frac{a}{b} < \{c\} ~ \#d\) & {1:SA:=x} or {#1}, a~b #2 # <i> } ]]> { " "\\"
TREES = {name: TreeFigure(Box(name, children=(Box(), Box()))) for name in ("1", "2")}


def part(kind, answer, *wrong, say="", **fields):
    """Each wrong value becomes a mistake, which says 'Slip 1.', 'Slip 2.' and so on."""
    mistakes = tuple(
        Mistake(f"slip-{number}", gives, say or f"Slip {number}.")
        for number, gives in enumerate(wrong, 1)
    )
    defaults = {
        "id": "it",
        "ask": "What is it?",
        "points": 1,
        "hints": ("Think.",),
        "working": ("Work it out.",),
        "places": 2 if kind in ("number", "list", "interval") else 0,
    }
    return Part(kind=kind, answer=answer, mistakes=mistakes, **defaults | fields)


def question(*parts, text="Here it is.", case="", figures=TREES):
    return Question("made-up", "Made up", "skill", 1, case, text, {}, parts, "Lesson.", {}, figures)


@dataclass
class Listed:
    """Stands in for a template: variant n is question n, and a redraw is the next of its case."""

    questions: tuple
    id: str = "made-up"
    title: str = "Made up"

    def draw(self, seed, purpose, number, attempt, case=None):
        start = number % len(self.questions)
        turn = self.questions[start:] + self.questions[:start]
        fitting = [one for one in turn if case in (None, one.case)]
        return fitting[attempt % len(fitting)]


def exported(folder, to, *questions, variants=1, title="Quiz", name=""):
    out = folder / (name or ("pool.xml" if to == "moodle" else "pool.zip"))
    export([Listed(questions)], to, out, title, variants, "1")
    return out
