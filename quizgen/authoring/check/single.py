"""Faults that one draw can show."""

import re
from collections.abc import Iterator
from functools import cache

from quizgen.authoring.building.engine import Draw
from quizgen.authoring.building.options import REPEATED_OPTIONS
from quizgen.authoring.building.parts import PartTemplate
from quizgen.authoring.check.agreement import Agreement
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.check.friendliness import NumberTally
from quizgen.authoring.check.stepwise import StepTally
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.loading.template import Template
from quizgen.exact import Exact
from quizgen.marking import mark_part
from quizgen.marking.printed import printed_numbers
from quizgen.question import FIGURE, Part, Question
from quizgen.render.maths.faults import maths_faults
from quizgen.render.prose import lift_insets
from quizgen.render.shapes import without_numbers

_CODE = re.compile(r"(`+)[^`]*\1")
_LATEX = re.compile(r"\\(?:[A-Za-z]{2,}|\()|\^[\d{]")


class DrawChecker:
    def __init__(self, template: Template, glossary: list[str], findings: Findings) -> None:
        self._template, self._findings = template, findings
        self._unlisted = [term for term in glossary if term not in template.terms]
        self._steps = [StepTally(part, findings) for part in template.engine.parts]
        self._numbers = NumberTally(template.engine, findings)
        self._read: set[str] = set()  # texts, with their numbers masked
        self._agreement = Agreement(template.root.typed)

    def check(self, draw: Draw, printed: list[tuple[Exact, Node]], seed: int) -> None:
        engine, fault = self._template.engine, self._findings.fault
        for wanted, node in draw.rejections:
            if wanted == REPEATED_OPTIONS:
                cure = "Make them differ, or rule that out under 'require'."
                fault(
                    "options",
                    node,
                    f"two options came out the same, or equal in value. {cure}",
                    seed,
                )
        self._numbers.add(draw.solved, printed, seed)
        for source, part in zip(engine.parts, draw.question.parts, strict=True):
            self._check_marking(draw.question, source, part, seed)
        shown = printed_numbers(draw.question)
        for tally, part, solved in zip(self._steps, draw.question.parts, draw.solved, strict=True):
            tally.add(draw.question, part, solved, shown, seed)
        for text, node in self._prose(draw):
            self._check_prose(text, node, seed)
            for words, doubt in self._agreement.doubts(text):
                self._findings.note(words, f"{node.place(words)}: {doubt} (seed {seed})")

    def report(self) -> None:
        self._numbers.report()
        for tally in self._steps:
            tally.report()

    def _check_marking(
        self, question: Question, source: PartTemplate, part: Part, seed: int
    ) -> None:
        fault, keys = self._findings.fault, {one.id: one.answer for one in question.parts}
        if not part.hints or not part.working:
            fault("help", source.node, f"'{part.id}' needs a hint and working. Add them.", seed)
        if (mark := mark_part(question, part.id, keys)).points != part.points:
            problem = f"the key {part.answer}, typed back, is {mark.verdict}. Make it simpler."
            fault("key", source.answer.node, problem, seed)
        for mistake in part.mistakes:
            mark = mark_part(question, part.id, keys | {part.id: mistake.gives})
            if mark.points or mark.mistake != mistake.id:
                node = next(method.node for method in source.methods if method.id == mistake.id)
                problem = f"'{mistake.id}' gives {mistake.gives}, which is marked {mark.verdict}"
                fault("mistake", node, f"{problem} and is not named. Give it a 'when'.", seed)

    def _prose(self, draw: Draw) -> Iterator[tuple[str, Node]]:
        fields, question = self._template.fields, draw.question
        yield question.text, fields["text"]
        yield question.lesson, fields["lesson"]
        for source, part in zip(self._template.engine.parts, question.parts, strict=True):
            nodes = source.node.entries()
            yield part.ask, nodes["ask"]
            for name in ("options", "hints", "working"):
                yield from ((text, nodes[name]) for text in getattr(part, name))
            yield from ((mistake.say, nodes["mistakes"]) for mistake in part.mistakes)
        by_hand = draw.on_paper.parts[len(question.parts) :]
        for written, part in zip(self._template.engine.written, by_hand, strict=True):
            yield from ((text, written.node) for text in (part.ask, part.scheme, *part.working))

    def _check_prose(self, text: str, node: Node, seed: int) -> None:
        shape = without_numbers(FIGURE.sub("", text))
        if shape in self._read:
            return
        self._read.add(shape)
        fault = self._findings.fault
        check_maths(text, node, self._findings, seed)
        for listed in self._template.terms:  # "leaf cap" is not a use of "leaf"
            shape = _mention(listed).sub("", shape) if " " in listed else shape
        lowered = shape.lower()  # a plain search is far quicker, and rules out most terms
        likely = [term for term in self._unlisted if term.lower() in lowered]
        for term in (term for term in likely if _mention(term).search(shape)):
            self._unlisted.remove(term)  # once is enough
            message = f"the glossary's term '{term}' is used here. Add it to 'terms'."
            fault(f"term {term}", node.place(term), message, seed)


def check_maths(text: str, node: Node, findings: Findings, seed: int | None = None) -> None:
    for problem in maths_faults(text):
        findings.fault("maths", node, f"maths will not render: {problem}", seed)
    if stray := _LATEX.search(_CODE.sub("", lift_insets(text)[0])):
        problem = f"'{stray[0]}' is outside maths, so it prints as it stands."
        findings.fault("latex", node.place(stray[0]), f"{problem} Put the formula in $...$.", seed)


@cache
def _mention(term: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(term)}(?:e?s)?(?![\w-])", re.IGNORECASE)
