"""Tests a part's steps, and that nothing said before the solution gives its key away."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from quizgen.authoring.building.parts import PartTemplate, Solved
from quizgen.authoring.check.findings import Findings
from quizgen.exact import Exact
from quizgen.marking import Guide, Verdict, key_value
from quizgen.marking.causes.route import Route
from quizgen.marking.excerpts import excerpt
from quizgen.marking.printed import STACKED_FRACTION, numbers_in
from quizgen.question import Part, Question
from quizgen.render.maths.faults import maths_faults
from quizgen.render.shapes import without_numbers

# Friendly numbers coincide, so a text gives the key away only if it nearly always holds it.
_NEARLY_ALWAYS, _ENOUGH_DRAWS = 0.95, 20


class StepTally:
    def __init__(self, source: PartTemplate, findings: Findings) -> None:
        self._source, self._findings = source, findings
        self._working = source.node.entries()["working"]
        self._draws = self._steps = 0
        # For each place, whether it was so in each draw.
        self._mistakes_tell: dict[str, list[bool]] = defaultdict(list)
        self._steps_tell: dict[str, list[bool]] = defaultdict(list)
        self._is_loose: list[bool] = []
        self._read: set[str] = set()  # explanations, with their numbers masked

    def add(
        self, question: Question, part: Part, solved: Solved, printed: set[Exact], seed: int
    ) -> None:
        """`printed` has the numbers that the question itself shows."""
        self._draws, self._steps = self._draws + 1, self._steps + len(part.steps)
        if (name := solved.log.confusion) is not None:
            problem = f"two steps are called '{name}', or there are over 200, so none is kept."
            self._fault("names", f"{problem} Give each a name of its own.", seed)
        walk = Guide(question, part)
        self._check_guide(walk, seed)
        explanations = dict(self._explanations(part, seed))
        if key := _key_numbers(part, printed):
            for mistake in part.mistakes:
                self._mistakes_tell[mistake.id].append(key <= _numbers_said(mistake.say))
            for step, text in explanations.items():
                self._steps_tell[step].append(key <= _numbers_said(text))
        if part.last_step:
            self._is_loose.append(_has_a_loose_step(walk.route))

    def report(self) -> None:
        id, findings = self._source.id, self._findings
        if self._steps:
            findings.figures.append(f"{id}: {self._steps / self._draws:.1f} steps")
        for mistake, tells in self._mistakes_tell.items():
            if _nearly_always(tells):
                place = f"the mistake '{mistake}'"
                problem = f"{place} holds the key to '{id}', which a learner is still to mend."
                findings.note(f"{id} {place}", f"{self._source.node.place()}: {problem}")
        for step, tells in self._steps_tell.items():
            if _nearly_always(tells):
                problem = f"in '{id}', the working up to {step} holds the key, which the guide"
                self._fault("tells", f"{problem} would show. Reach the key last.", 1)
        if _nearly_always(self._is_loose):
            problem = f"in '{id}', later arithmetic has a step's value unlinked, so slips are"
            cure = "Spell it in 'by' as its own step spells it."
            findings.note(f"{id} loose", f"{self._working.place()}: {problem} missed. {cure}")

    def _check_guide(self, walk: Guide, seed: int) -> None:
        while step := walk.step:
            if (verdict := walk.answer(step.answer).verdict) is not Verdict.CORRECT:
                self._fault("step", f"{step.name} is {step.answer}, which is {verdict}.", seed)
                return

    def _explanations(self, part: Part, seed: int) -> Iterator[tuple[str, str]]:
        """Each step's place, and what the guide shows for it."""
        for number, step in enumerate([*part.steps, *filter(None, [part.last_step])], 1):
            text = f"{step.ask}\n\n{excerpt(part, step)}"
            yield "its last step" if step is part.last_step else f"its step {number}", text
            if (shape := without_numbers(text)) not in self._read:
                self._read.add(shape)
                for problem in maths_faults(text):
                    self._fault("maths", f"cut at {step.name}, maths fails: {problem}", seed)

    def _fault(self, kind: str, message: str, seed: int) -> None:
        self._findings.fault(f"step {kind}", self._working, message, seed)


def _nearly_always(draws: list[bool]) -> bool:
    return len(draws) >= _ENOUGH_DRAWS and sum(draws) >= _NEARLY_ALWAYS * len(draws)


def _has_a_loose_step(route: Route) -> bool:
    """Whether a step that nothing uses has the value of a bare number in later arithmetic."""
    used = set().union(*route.inputs)
    return any(
        term.value == value and not term.sign and type(term.source) is not int
        for at, value in route.on_the_way.items()
        if at not in used
        for later in route.calculations[at + 1 :]
        if later.sign
        for term in later.walk()
    )


def _numbers_said(text: str) -> set[Exact]:
    """A fraction that is not in lowest terms is a division still to do, and not its result."""

    def parted(found: re.Match[str]) -> str:
        return found[0] if gcd(int(found[1]), int(found[2])) == 1 else f" {found[1]} {found[2]} "

    return numbers_in(STACKED_FRACTION.sub(parted, text))


def _key_numbers(part: Part, printed: set[Exact]) -> set[Exact]:
    """Empty if the key is no number, or is among the question's own and so cannot be hidden."""
    value = key_value(part.kind, part.answer)
    values = value if isinstance(value, list) else [value]
    numbers = {abs(one) for one in values if type(one) in (int, Fraction) and one}
    return set() if numbers <= printed else numbers
