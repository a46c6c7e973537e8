"""Builds a question from a template: draws numbers, solves, verifies, and then words it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from quizgen.authoring.building.fields import Context, Field, conditions, formula
from quizgen.authoring.building.option_values import option_value
from quizgen.authoring.building.options import REPEATED_OPTIONS
from quizgen.authoring.building.parts import PartTemplate, Solved, part_id
from quizgen.authoring.building.recipe import Recipe
from quizgen.authoring.building.sizes import Sizing
from quizgen.authoring.building.vocabulary import AS_GIVEN
from quizgen.authoring.building.written_parts import WrittenTemplate, split_parts
from quizgen.authoring.loading.heading import Heading
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording.figures import Page
from quizgen.authoring.wording.phrasebook import shared_context, with_phrases
from quizgen.authoring.wording.printing import unmarked
from quizgen.authoring.wording.prose_template import Prose
from quizgen.authoring.wording.settings import read_settings, setting_for
from quizgen.errors import TemplateError
from quizgen.exact import plain
from quizgen.expressions.budget import Budget, spending
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import LISTS, describe
from quizgen.generators.dice import Dice, Redraw
from quizgen.generators.friendly import LEVEL_BOUNDS, Bounds
from quizgen.irrational.digits import NoValueError
from quizgen.question import LETTERS, Question
from quizgen.quotients import Quotient

MOST_TRIES = 20_000

Rejections = Counter[tuple[str, Node]]  # what was wanted, and where


class Draw(Struct, frozen=True):
    """A question, with what `quizgen check` wants to know of how it came about."""

    question: Question
    scope: Scope
    solved: list[Solved]
    rejections: Rejections
    on_paper: Question


class Engine:
    def __init__(self, template: Heading) -> None:
        self._template = template
        fields = template.fields
        self.bounds = _bounds(fields.get("numbers"), template.level)
        shared = shared_context()
        self.start = Context(shared.language, shared.known | {"case"}, template.cases)
        self.recipe = Recipe(fields["draw"], fields.get("require"), self.start)
        nodes, written = split_parts(fields["parts"])
        if not 1 <= len(nodes + written) <= len(LETTERS):
            fields["parts"].fail(f"a question has 1 to {len(LETTERS)} parts. List them here.")
        context = self.recipe.context
        own_phrases = [fields["phrases"]] if "phrases" in fields else []
        self.context, phrases = with_phrases(context.knowing(*map(part_id, nodes)), own_phrases)
        self._phrases = [phrase.prose for phrase in phrases]  # compiled now, to show any fault
        self.parts: list[PartTemplate] = []
        ids = list(map(part_id, nodes + written))
        for at, node in enumerate(nodes + written):
            if ids[at] in ids[:at]:
                node.fail(f"two parts have the id '{ids[at]}'. Rename one.")
        for node in nodes:
            self.parts.append(PartTemplate(node, context, self.context, self.parts))
            context = context.knowing(self.parts[-1].id)
        self.written = [WrittenTemplate(node, self.context) for node in written]
        self.every_part: list[PartTemplate | WrittenTemplate] = [*self.parts, *self.written]
        self.checks = conditions(fields.get("verify"), context)
        self.given = _given_fields(fields["given"], context)
        self._settings = read_settings(fields.get("settings"))
        self._text = Prose(fields["text"], self.context)
        self._lesson = Prose(fields["lesson"], self.context)

    def draw(
        self,
        dice: Dice,
        case: str,
        fixed: Mapping[str, object] | None = None,
        sizing: Sizing | None = None,
    ) -> Draw:
        """`fixed` values stand in for drawn ones, as in a template's examples."""
        rejections: Rejections = Counter()
        with spending(Budget()) as budget:
            for _ in range(MOST_TRIES):
                scope = self.new_scope(case, dice)
                try:
                    solved = self.solve(scope, dice, fixed or {}, sizing)
                    self.verify(scope)
                    question = self.worded(scope, solved)
                    self._require_distinct_options(question)
                    return Draw(question, scope, solved, rejections, self.on_paper(question, scope))
                except Redraw as wanted:
                    rejections[wanted.args] += 1
                except NoValueError as error:  # outside any one formula, as values are matched
                    self._template.fields["parts"].fail(f"{error}.")
                if budget.expired:
                    break
                budget.refill()
        # Blame the latest condition that a try reached, since no try got past it.
        what, node = max(rejections, key=lambda one: self.recipe.lateness(*one))
        failures = rejections[what, node]
        of_case = f" of the case '{case}'" if case else ""
        cure = "Loosen it, widen the ranges under 'draw', or give a mistake a 'when'."
        if what == REPEATED_OPTIONS:
            cure = "Change one of the equal ones, or put them in `backticks` to ask about spelling."
        raise TemplateError(
            f"{node.place()}: no draw{of_case} gave {what}, in {failures:,} tries. {cure}"
        )

    def new_scope(self, case: str, dice: Dice | None) -> Scope:
        return {"case": case, "_dice": dice, "_bounds": self.bounds}

    def solve(
        self, scope: Scope, dice: Dice, fixed: Mapping[str, object], sizing: Sizing | None
    ) -> list[Solved]:
        """One try at the numbers and the keys. Raises Redraw."""
        self.recipe.fill(scope, fixed, sizing)
        solved = [part.solve(scope, dice, not fixed) for part in self.parts]
        if sizing:
            for name, value in (self.given_values(scope) | self.listed_keys(solved)).items():
                sizing.check(name, value, self._template.fields["given"], at_end=True)
        return solved

    def given_values(self, scope: Scope) -> dict[str, object]:
        return {field.source: field(scope) for field in self.given.values()}

    def listed_keys(self, solved: list[Solved]) -> dict[str, object]:
        pairs = zip(self.parts, solved, strict=True)
        return {part.id: one.value for part, one in pairs if part.traits.is_sequence}

    def _require_distinct_options(self, question: Question) -> None:
        for source, part in zip(self.parts, question.parts, strict=True):
            if source.options and len(set(map(option_value, part.options))) < len(part.options):
                raise Redraw(REPEATED_OPTIONS, source.options.node)

    def verify(self, scope: Scope) -> None:
        for check in self.checks:
            if not check.holds(scope):
                check.fail("the second route disagrees with the key; correct one of them", scope)

    def worded(self, scope: Scope, solved: list[Solved]) -> Question:
        template = self._template
        values = {name: (field, field(scope)) for name, field in self.given.items()}
        given = {name: as_printed(*pair) for name, pair in values.items() if pair[1] is not None}
        # With a copy, nothing refers to itself, so each draw is freed as soon as it is done with.
        scope["_page"] = page = Page(scope.copy(), setting_for(self._settings, given))
        return Question(
            template=template.id,
            title=template.title,
            skill=template.skill,
            level=template.level,
            case=scope["case"],
            text=self._text(scope),
            given=given,
            parts=tuple(map(PartTemplate.worded, self.parts, solved, [scope] * len(solved))),
            lesson=self._lesson(scope),
            terms=dict(template.terms),
            figures=page.figures,
        )

    def on_paper(self, question: Question, scope: Scope) -> Question:
        """With the written parts, which follow the others, and which only a paper has."""
        written = [part.worded(scope) for part in self.written]
        return replace(question, parts=(*question.parts, *written)) if written else question


def _bounds(node: Node | None, level: int) -> Bounds:
    usual = LEVEL_BOUNDS[level]
    fields = node.fields("", "places denominator largest") if node else {}
    return Bounds(
        fields["places"].whole(0, 12) if "places" in fields else usual.places,
        fields["denominator"].whole(1, 1000) if "denominator" in fields else usual.denominator,
        fields["largest"].whole(1, 10**11) if "largest" in fields else usual.largest,
    )


def _given_fields(node: Node, context: Context) -> dict[str, Field]:
    if isinstance(node.value, dict):
        return {name: formula(value, context) for name, value in node.value.items()}
    return {item.text(): formula(item, context) for item in node.items()}


def as_printed(field: Field, value: object) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return plain(value)
    if isinstance(value, Quotient):
        return str(value)
    if isinstance(value, LISTS):
        return [as_printed(field, item) for item in value]
    if type(value) in AS_GIVEN:
        return as_printed(field, AS_GIVEN[type(value)](value))
    if not isinstance(value, str):
        field.fail(f"'given' cannot hold {describe(value)}; give numbers, text or lists")
    return unmarked(value)
