"""Checks each template: its terms, its examples, and a run of draws."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from operator import call
from pathlib import Path

from quizgen.authoring.check.confirmation import DRAWS_A_CASE, check_confirmation
from quizgen.authoring.check.examples import check_examples
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.check.lessons import check_lesson
from quizgen.authoring.check.single import DrawChecker
from quizgen.authoring.check.spread import Spread
from quizgen.authoring.check.targets import Target, banks_first, is_bank, targets_of
from quizgen.authoring.loading.banks import Bank, load_bank
from quizgen.authoring.loading.template import DRAWS_A_SECOND, Template
from quizgen.authoring.wording.printing import Listener, listener
from quizgen.batches import map_in_order
from quizgen.errors import TemplateError
from quizgen.expressions.compiler import Scope


def check_all(names: Sequence[str], draws: int) -> Iterator[Findings]:
    """`names` are banks, templates or folders. One that cannot be read does not stop the rest."""
    targets: dict[Path, Target] = {}
    taught: dict[Path, tuple[Bank, str]] = {}
    for name in banks_first(names):
        try:
            bank = load_bank(name) if is_bank(name) else None
            for template, terms in targets_of(name, bank):
                targets.setdefault(template.path.resolve(), (template, terms))
            for skill in bank.skills.values() if bank else ():
                if bank and skill.lesson:
                    taught.setdefault(skill.lesson.resolve(), (bank, skill.id))
        except TemplateError as error:
            unread = Findings(name)
            unread.error(error)
            yield unread
    checks = [partial(check_template, draws, target) for target in targets.values()]
    checks += [partial(check_lesson, bank, skill, draws) for bank, skill in taught.values()]
    yield from map_in_order(call, checks, "Checking", len(targets) * draws / DRAWS_A_SECOND)


def check_template(draws: int, target: Target) -> Findings:
    template, terms = target
    findings = Findings(template.id)
    try:
        _check_terms(template, findings)
        check_examples(template, findings)
        checker, spread = DrawChecker(template, terms, findings), Spread(template)
        scopes: dict[str, list[Scope]] = defaultdict(list)
        for seed in range(1, draws + 1):
            token = listener.set(heard := Listener(None))
            try:
                draw = template.traced(seed)
            finally:
                listener.reset(token)
            checker.check(draw, heard.numbers, seed)
            spread.add(draw, seed)
            if len(kept := scopes[draw.question.case]) < DRAWS_A_CASE:
                kept.append(draw.scope)
        check_confirmation(template, scopes, findings)
        spread.report(findings)
        checker.report()
    except TemplateError as error:
        findings.error(error)
    return findings


def _check_terms(template: Template, findings: Findings) -> None:
    for node in template.fields["terms"].items() if "terms" in template.fields else []:
        if (term := node.text()) not in template.terms:
            cure = "Give it a meaning under 'glossary', here or in the bank (and check the bank)."
            findings.fault(f"term {term}", node, f"'{term}' is not in the glossary. {cure}")
