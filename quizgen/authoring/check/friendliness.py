"""Whether a template's numbers can be worked by hand, or else on a calculator, and still score."""

from collections.abc import Sequence

from quizgen.authoring.building.engine import Engine
from quizgen.authoring.building.parts import PartTemplate, Solved
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.loading.nodes import Node
from quizgen.exact import Exact, plain
from quizgen.irrational.digits import is_irrational
from quizgen.irrational.drift import USUAL_PLACES, drift
from quizgen.kinds.reading.tolerance import leeway, read_tolerance


class NumberTally:
    def __init__(self, engine: Engine, findings: Findings) -> None:
        self._engine, self._findings = engine, findings
        self._unfriendly: dict[int, tuple[Exact, Node, int]] = {}  # the first at each place
        # Where a root is printed in one draw, a calculator is at hand for 16/3 in another.
        self._calculated: set[int] = set()

    def add(self, parts: Sequence[Solved], printed: list[tuple[Exact, Node]], seed: int) -> None:
        for source, solved in zip(self._engine.parts, parts, strict=True):
            values = solved.value if isinstance(solved.value, list) else [solved.value]
            numbers = [value for value in values if isinstance(value, Exact)]
            printed = printed + [(value, source.answer.node) for value in numbers]
            for number in filter(is_irrational, numbers):
                self._check_drift(source, solved, number, seed)
        for value, node in printed:
            if is_irrational(value):
                self._calculated.add(id(node))
            elif not self._engine.bounds.allow(value):
                self._unfriendly.setdefault(id(node), (value, node, seed))

    def report(self) -> None:
        cure = "Draw the answer first, require friendly(...), or set 'numbers'."
        for place, (value, node, seed) in self._unfriendly.items():
            if place not in self._calculated:
                problem = f"{plain(value)} is an unfriendly number (wanted: {self._engine.bounds})."
                self._findings.fault("unfriendly", node, f"{problem} {cure}", seed)

    def _check_drift(self, source: PartTemplate, solved: Solved, key: Exact, seed: int) -> None:
        places = max(USUAL_PLACES, source.stated_places)
        if drift(key, places) > leeway(key, solved.places, read_tolerance(solved.tolerance)):
            self._findings.note(
                f"{source.id} drift",
                f"{source.node.place()}: right working for '{source.id}', with its values rounded "
                f"to {places} places, can miss the key. Give the part 'tolerance: working'. "
                f"(seed {seed})",
            )
