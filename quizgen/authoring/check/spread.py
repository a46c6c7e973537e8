"""Faults that only many draws can show: too little variety, guessable answers, idle mistakes."""

import math
import re
from collections import Counter

import msgspec

from quizgen.authoring.building.engine import Draw
from quizgen.authoring.building.parts import PartTemplate
from quizgen.authoring.check.clues import Clues
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.loading.template import Template
from quizgen.question import Part

# With fewer draws than this, chance could make a sound template look lopsided.
_FULL_RUN = 1000
_MOST_REDRAWS = 200


class Spread:
    """Tallies of a run of draws."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._redraws = 0
        self._givens: set[int] = set()
        self._cases: Counter[str] = Counter()
        self._parts = [_PartSpread(part) for part in template.engine.parts]

    def add(self, draw: Draw, seed: int) -> None:
        self._redraws += draw.rejections.total()
        self._givens.add(hash(msgspec.json.encode(draw.question.given)))
        self._cases[draw.question.case] += 1
        for tally, part in zip(self._parts, draw.question.parts, strict=True):
            tally.add(part, seed)

    def report(self, findings: Findings) -> None:
        template, draws = self._template, self._cases.total()
        rate = self._redraws / draws
        findings.figures.append(
            f"{draws:,} draws: {len(self._givens):,} distinct variants, {rate:.1f} redraws each"
        )
        if template.cases:
            mix = ", ".join(f"{case} {self._cases[case] / draws:.0%}" for case in template.cases)
            findings.figures.append(f"cases: {mix}")
        wanted = 100 if template.level < 3 else 300
        if "variants" in template.fields:
            wanted = template.fields["variants"].whole(1, 10**6)
        likely = wanted * -math.expm1(-draws / wanted)  # how many of them a short run would meet
        if len(self._givens) < (wanted if draws >= max(_FULL_RUN, 3 * wanted) else likely * 0.7):
            problem = f"only {len(self._givens)} distinct variants, where {wanted} are wanted."
            cure = "Widen the ranges under 'draw', or for a verbal question set 'variants: 20'."
            findings.fault("variants", template.fields["given"], f"{problem} {cure}", 1)
        if rate > _MOST_REDRAWS:
            problem = f"a question takes {rate:.0f} redraws. Draw the answer first."
            findings.fault("redraws", template.fields.get("require", template.root), problem, 1)
        for tally in self._parts:
            tally.report(findings, draws)


class _PartSpread:
    def __init__(self, source: PartTemplate) -> None:
        self._source = source
        self._keys: Counter[str] = Counter()
        self._mistakes: Counter[str] = Counter()
        self._clues = Clues()
        self._hint_tells = 0
        self._first_seed: dict[str, int] = {}

    def add(self, part: Part, seed: int) -> None:
        self._keys[part.answer] += 1
        self._first_seed.setdefault(part.answer, seed)
        self._mistakes.update(mistake.id for mistake in part.mistakes)
        kind = self._source.traits
        if part.options:
            self._clues.add(part)
        if kind.is_numeric and not kind.is_several:
            self._hint_tells += part.answer in re.findall(r"-?\d+", " ".join(part.hints))

    def report(self, findings: Findings, draws: int) -> None:
        source = self._source
        (commonest, times), *_ = self._keys.most_common(1)
        used = ", ".join(f"{m.id} {self._mistakes[m.id] / draws:.0%}" for m in source.methods)
        findings.figures.append(
            f"{source.id}: commonest answer {commonest} ({times / draws:.0%}); "
            f"mistakes: {used or 'none'}"
        )
        leeway = 0 if draws >= _FULL_RUN else 1.5 / math.sqrt(draws)
        if times / draws > source.traits.most_guessable + leeway:
            problem = (
                f"'{source.id}' can be guessed: it is {commonest} in {times / draws:.0%} of draws."
            )
            cure = "Balance it with 'cases'."
            findings.fault(
                "guess", source.answer.node, f"{problem} {cure}", self._first_seed[commonest]
            )
        if source.options and (clue := self._clues.strongest(leeway)):
            problem = f"'{source.id}' can be guessed: {clue[0]} is right in {clue[1]:.0%} of draws."
            cure = "Make the options look alike, or vary which is right."
            findings.fault("guess", source.options.node, f"{problem} {cure}", 1)
        if self._hint_tells / draws > 0.8 + leeway:
            problem = f"a hint for '{source.id}' holds its answer. Stop a step earlier."
            findings.fault("hint", source.node.entries()["hints"], problem, 1)
        for method in source.methods if draws >= _FULL_RUN // 20 else []:
            if not self._mistakes[method.id]:
                problem = f"the mistake '{method.id}' never applies."
                cure = "Add a case in which it gives a wrong answer of its own, or remove it."
                findings.fault("idle", method.node, f"{problem} {cure}", 1)
