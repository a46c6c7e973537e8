"""One part of a template: its key and named mistakes for a draw, and then its wording."""

import re
from fractions import Fraction
from keyword import iskeyword
from typing import Any

from msgspec import Struct, field

from quizgen.authoring.building import keys
from quizgen.authoring.building.fields import Context, Field, formula, variable_name
from quizgen.authoring.building.options import Offered, OptionsTemplate
from quizgen.authoring.building.tolerances import ToleranceTemplate
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording import pitfalls
from quizgen.authoring.wording.prose_template import Prose
from quizgen.authoring.wording.steps import StepLog
from quizgen.expressions.budget import FormulaError
from quizgen.expressions.compiler import Scope
from quizgen.expressions.rules import RuleWriter, literal
from quizgen.expressions.syntax import MOST_CHARACTERS
from quizgen.generators.dice import Dice, Redraw
from quizgen.irrational.digits import NoValueError
from quizgen.kinds import KINDS
from quizgen.question import FollowThrough, Mistake, Part
from quizgen.quotients import Quotient


class WrongMethod(Struct, frozen=True):
    id: str
    node: Node
    gives: Field
    when: Field | None
    say: Prose
    did: str


class Solved(Struct, frozen=True):
    """A part's numbers for one draw, before any wording."""

    value: Any
    key: str
    places: int
    offered: list[Offered]
    mistakes: list[tuple[WrongMethod, str]]
    tolerance: str = ""
    log: StepLog = field(default_factory=StepLog)


def part_id(node: Node) -> str:
    name = node.fields("id", " ".join(node.entries()))["id"]
    # A part may be called `class`, though no formula can then name it.
    return name.text() if iskeyword(name.text()) else variable_name(name.text(), name)


def _words(node: Node) -> tuple[str, ...]:
    words = tuple(word.text() for word in node.items())
    yes, no = (word.lower() for word in words) if len(words) == 2 else ("", "")
    if yes in (no, "no", "false") or no in ("yes", "true"):
        node.fail("give a word for yes and then one for no, such as [passes, fails].")
    return words


def _unit(node: Node) -> str:
    if re.match(r"[-+.,\d]", unit := node.text()):
        node.fail(f"'{unit[:30]}' would be read as part of the number. Give a word, such as 'row'.")
    return unit


def _least(node: Node) -> str:
    if not re.fullmatch(r"-oo|-?\d{1,30}(\.\d{1,30}|/[1-9]\d{0,30})?", least := node.text()):
        node.fail("give the least that the quantity can be: a number such as 1 or 1/2, or -oo.")
    return least


def _prose_list(node: Node, context: Context) -> list[Prose]:
    pitfalls.refuse_split_sentences(node)
    return [Prose(item, context) for item in node.items()]


def _paragraphs(items: list[Prose], scope: Scope) -> tuple[str, ...]:
    return tuple(text for prose in items for text in prose.paragraphs(scope))


class PartTemplate:
    def __init__(
        self, node: Node, context: Context, in_prose: Context, earlier: list["PartTemplate"]
    ) -> None:
        self.node, self.id = node, part_id(node)
        self.kind = node.fields("kind", " ".join(node.entries()))["kind"].one_of(KINDS)
        self.traits = KINDS[self.kind]
        has_options = "options" in self.traits.template_keys
        needed = "id kind ask answer hints working" + " options" * has_options
        fields = node.fields(needed, f"points mistakes {self.traits.template_keys}")
        self.points = fields["points"].whole(1, 100) if "points" in fields else 1
        self.stated_places = (
            fields["places"].whole(0, keys.MOST_PLACES) if "places" in fields else 2
        )
        self._ends = fields["ends"].one_of(("[)", "(]", "[]", "()")) if "ends" in fields else "[)"
        self._length_stated = "length_stated" in fields and fields["length_stated"].yes()
        self._words = _words(fields["words"]) if "words" in fields else ()
        self._units = tuple(map(_unit, fields["units"].items())) if "units" in fields else ()
        self._ends_marked = "ends_marked" in fields and fields["ends_marked"].yes()
        self._least = _least(fields["least"]) if "least" in fields else ""
        self.options = OptionsTemplate(fields, context, in_prose) if has_options else None
        self.option_names = self.options.names if self.options else {}
        self.context = context.knowing(*self.option_names)
        self.answer = formula(fields["answer"], self.context)
        self._tolerance = (
            ToleranceTemplate(fields["tolerance"], context.knowing(self.id), self.stated_places)
            if "tolerance" in fields
            else None
        )
        self._ask = Prose(fields["ask"], in_prose)
        self._hints = _prose_list(fields["hints"], in_prose)
        self._working = _prose_list(fields["working"], in_prose)
        mistakes = fields["mistakes"].entries() if "mistakes" in fields else {}
        self.methods = [self._method(*entry, in_prose) for entry in mistakes.items()]
        followed = [part for part in earlier if part.id in self.answer.names and not part.options]
        self._uses = tuple(part.id for part in followed)
        try:
            language, known = self.context.language, self.context.known
            self._rule = (
                RuleWriter(self.answer.source, self._uses, language, known) if followed else None
            )
        except FormulaError as error:
            self.answer.fail(str(error))

    def _method(self, name: str, node: Node, in_prose: Context) -> WrongMethod:
        fields, context = node.fields("gives say", "when did"), self.context.knowing(self.id)
        when = formula(fields["when"], context) if "when" in fields else None
        say = Prose(fields["say"], in_prose, friendly=False)  # wrong methods give ugly numbers
        did = fields["did"].text().rstrip(".") if "did" in fields else ""
        return WrongMethod(name, node, formula(fields["gives"], context), when, say, did)

    def own_scope(self, scope: Scope) -> Scope:
        return scope | self.option_names if self.options else scope

    def spell(self, field: Field, value: object, offered: list[Offered], scope: Scope) -> str:
        try:
            return keys.spelled(self.traits, value, [one.value for one in offered], self._ends)
        except (FormulaError, NoValueError) as error:
            field.fail(str(error), scope)

    def solve(self, scope: Scope, dice: Dice, may_redraw: bool) -> Solved:
        """Works out the key, and sets it in the scope under the part's id."""
        offered = self.options.offer(scope, dice) if self.options else []
        return self.solve_for(scope, offered, may_redraw)

    def solve_for(
        self, scope: Scope, offered: list[Offered], may_redraw: bool, places: int | None = None
    ) -> Solved:
        """The same for options that are already in order, and any `places` already printed."""
        value = self.answer(self.own_scope(scope))
        key = self.spell(self.answer, value, offered, scope)
        if self._least not in ("", "-oo") and value[0] < Fraction(self._least):
            self.answer.fail(f"{key} starts below {self._least}, the part's 'least'", scope)
        if scope.setdefault(self.id, value) != value:
            self.answer.fail(
                f"'{self.id}' is drawn with another value; rename it or the part", scope
            )
        try:
            if places is None and self.traits.is_rounded:
                places = keys.places_for(value, self.stated_places)
        except FormulaError as error:
            self.answer.fail(str(error), scope)
        tolerance = self._tolerance(scope, value, places or 0) if self._tolerance else ""
        solved = Solved(value, key, places or 0, offered, [], tolerance)
        for method in self.methods:
            self._add_mistake(solved, method, self.own_scope(scope), may_redraw)
        return solved

    def _add_mistake(
        self, solved: Solved, method: WrongMethod, scope: Scope, may_redraw: bool
    ) -> None:
        if method.when and not method.when.holds(scope):
            return
        wrong = self.spell(method.gives, method.gives(scope), solved.offered, scope)
        taken = [("the key", solved.key), *((f"'{m.id}'", gives) for m, gives in solved.mistakes)]
        for name, other in taken:
            if keys.clash(self.kind, other, wrong, solved.places, solved.tolerance):
                if may_redraw and not keys.has_few_values(self.traits, solved.value):
                    wanted = f"a value for the mistake '{method.id}' that is clear of {name}"
                    raise Redraw(wanted, method.gives.node)
                return
        solved.mistakes.append((method, wrong))

    def worded(self, solved: Solved, scope: Scope) -> Part:
        options = self.options.worded(solved.offered, scope) if self.options else ()
        ask, hints = self._ask(scope), _paragraphs(self._hints, scope)
        scope["_page"].steps = solved.log
        working = solved.log.unmarked(_paragraphs(self._working, scope))
        scope["_page"].steps = None
        try:
            steps, last_step = solved.log.steps(solved.value)
        except FormulaError as error:
            self.node.entries()["working"].fail(f"{error}.")
        return Part(
            id=self.id,
            ask=ask,
            kind=self.kind,
            answer=solved.key,
            points=self.points,
            hints=hints,
            working=working,
            mistakes=tuple(
                Mistake(m.id, gives, m.say(scope), m.did) for m, gives in solved.mistakes
            ),
            places=solved.places,
            size=len(solved.value) if self._length_stated else 0,
            options=options,
            words=self._words,
            units=self._units,
            least=self._least,
            ends_marked=self._ends_marked,
            follows=self._follow_through(solved, scope),
            steps=steps,
            last_step=last_step,
            tolerance=solved.tolerance,
            variables=self._variables(solved, scope),
        )

    def _variables(self, solved: Solved, scope: Scope) -> tuple[str, ...]:
        """All of the template's, so that the list does not say which the key has."""
        if not self.traits.has_variables:
            return ()
        formulas = [one for one in (solved.value, *scope.values()) if type(one) is Quotient]
        return tuple(sorted({name for one in formulas for name in one.variables}))

    def _follow_through(self, solved: Solved, scope: Scope) -> FollowThrough | None:
        if self._rule is None:
            return None
        try:
            rule = self._rule(self.own_scope(scope))
            if self.options:
                offered = literal([one.value for one in solved.offered])
                rule = f"{'letters' if self.traits.is_several else 'letter'}({rule}, {offered})"
            if len(rule) > MOST_CHARACTERS:
                raise FormulaError("it is too long to follow through; use shorter lists")
        except FormulaError as error:
            self.answer.fail(str(error), scope)
        return FollowThrough(rule, self._uses)
