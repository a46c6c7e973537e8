"""A template's numbers: drawn in order, and thrown away as soon as a requirement fails."""

from collections.abc import Mapping

from msgspec import Struct

from quizgen.authoring.building.fields import Context, Field, conditions, formula, variable_name
from quizgen.authoring.building.sizes import Sizing
from quizgen.authoring.loading.nodes import Node
from quizgen.expressions.compiler import Scope
from quizgen.generators.dice import Redraw

MOST_VALUES = 300


class DrawnValue(Struct, frozen=True):
    name: str
    value: Field
    requirements: list[Field] = []


class Recipe:
    def __init__(self, draw: Node, require: Node | None, context: Context) -> None:
        if not 1 <= len(draw.entries()) <= MOST_VALUES:
            draw.fail(f"'draw' must name 1 to {MOST_VALUES} values, such as 'n: between(2, 9)'.")
        self.steps: list[DrawnValue] = []
        for name, node in draw.entries().items():
            value = formula(node, context.knowing("_dice"))
            self.steps.append(DrawnValue(variable_name(name, node), value))
            context = context.knowing(name)
        self.context = context
        self.names = [step.name for step in self.steps]
        for requirement in conditions(require, context):
            last = max((self.names.index(n) for n in requirement.names - {"case"}), default=0)
            self.steps[last].requirements.append(requirement)

    def fill(self, scope: Scope, fixed: Mapping[str, object], sizing: Sizing | None = None) -> None:
        """Adds the values to the scope. No requirement is made of what follows from `fixed`."""
        settled = set(fixed)
        for step in self.steps:
            try:
                scope[step.name] = fixed[step.name] if step.name in fixed else step.value(scope)
            except Redraw as wanted:
                raise Redraw(wanted.args[0], step.value.node) from None
            if sizing:
                sizing.check(step.name, scope[step.name], step.value.node)
            if settled and not settled.isdisjoint(step.value.names):
                settled.add(step.name)
            for requirement in step.requirements:
                if settled.isdisjoint(requirement.names) and not requirement.holds(scope):
                    raise Redraw(f"'{requirement.source}'", requirement.node)

    def lateness(self, wanted: str, node: Node) -> tuple[int, int]:
        """Sorts the reasons for a redraw into the order in which a try meets them."""
        for number, step in enumerate(self.steps):
            if step.value.node is node:
                return number, -1
            for rank, requirement in enumerate(step.requirements):
                if requirement.node is node and wanted == f"'{requirement.source}'":
                    return number, rank
        return len(self.steps), node.line
