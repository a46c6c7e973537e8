"""Runs a template's fixed examples: numbers whose answers the author knows."""

from typing import Any

from quizgen.authoring.building.fields import formula
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.loading.template import Template
from quizgen.errors import TemplateError
from quizgen.exact import exact_places, rounded_units
from quizgen.expressions.budget import Budget, spending
from quizgen.expressions.operators import LISTS, is_number
from quizgen.generators.dice import Dice
from quizgen.irrational.digits import is_irrational
from quizgen.quotients import Quotient


def check_examples(template: Template, findings: Findings) -> None:
    examples = template.fields["examples"].items() if "examples" in template.fields else []
    if not examples:
        cure = "Add 'examples' with numbers whose answers you have worked out yourself."
        findings.fault("examples", template.root, f"there is no fixed example. {cure}")
    passed = 0
    for example in examples:
        try:
            _run(template, example)
            passed += 1
        except TemplateError as error:
            findings.error(error, example)
    findings.figures.append(f"examples: {passed} of {len(examples)} hold")


def _run(template: Template, example: Node) -> None:
    engine = template.engine
    fields = dict(example.fields("expect", " ".join(["case", *engine.recipe.names])))
    expect = fields.pop("expect").fields("", " ".join(part.id for part in engine.parts))
    if not expect:
        example.fail("'expect' is empty. Give at least one part's answer.")
    case = fields.pop("case").one_of(template.cases) if "case" in fields else None
    context, scope = engine.start, engine.new_scope("", None)
    with spending(Budget()):
        for name, node in fields.items():
            scope[name] = formula(node, context)(scope)
            context = context.knowing(name)
    fixed = {name: scope[name] for name in fields}
    draw = engine.draw(Dice("example"), case or next(iter(template.cases), ""), fixed)
    letters = {name: value for name, value in draw.scope.items() if _is_a_letter(value)}
    context, scope = context.knowing(*letters), scope | letters
    for part, solved in zip(engine.parts, draw.solved, strict=True):
        if part.id in expect:
            known = formula(expect[part.id], context.knowing(*part.option_names))
            with spending(Budget()):
                value = known(part.own_scope(scope))
            spelled = part.spell(known, value, solved.offered, scope)
            if spelled != solved.key and not _agrees(value, solved.value, solved.places):
                gives = solved.value if part.options else solved.key
                about = f", about {float(solved.value):.6g}" if is_irrational(solved.value) else ""
                expect[part.id].fail(
                    f"the example expects {known.source} for '{part.id}', but the template gives "
                    f"{gives}{about}. Correct whichever is wrong, or fix more of the drawn values."
                )


def _is_a_letter(value: Any) -> bool:
    return type(value) is Quotient and value in map(Quotient.variable, value.variables)


def _agrees(known: Any, key: Any, places: int) -> bool:
    """An irrational key may be given in another form, or as a well rounded decimal."""
    if isinstance(known, LISTS) and isinstance(key, LISTS) and len(known) == len(key):
        return all(_agrees(*pair, places) for pair in zip(known, key, strict=True))
    if is_irrational(key) and is_number(known) and (given := exact_places(known)) is not None:
        tried = max(given, places), max(given, 2)
        return any(rounded_units(known, one) == rounded_units(key, one) for one in tried)
    return is_number(known) and is_number(key) and bool(known == key)
