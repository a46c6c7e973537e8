"""Draws a skill's lesson: the idea from its file, and two examples from one of its templates."""

from collections.abc import Sequence
from functools import cached_property

from quizgen.authoring.building.fields import Context, formula, variable_name
from quizgen.authoring.loading.banks import Bank
from quizgen.authoring.loading.nodes import Node, read_yaml
from quizgen.authoring.loading.template import Template
from quizgen.authoring.wording.figures import Page
from quizgen.authoring.wording.phrasebook import shared_context
from quizgen.authoring.wording.prose_template import Prose
from quizgen.errors import QuizgenError, suggestion
from quizgen.expressions.budget import Budget, spending
from quizgen.expressions.compiler import Scope
from quizgen.generators.friendly import LEVEL_BOUNDS
from quizgen.lesson import Lesson
from quizgen.question import Question

_MOST_SCREENS = 12
_MOST_TRIES = 200


class LessonFile:
    def __init__(self, bank: Bank, skill: str) -> None:
        self._skill = bank.skill(skill)
        if not self._skill.lesson:
            raise QuizgenError(
                f"The bank '{bank.id}' has no lesson for '{skill}'. `quizgen learn` lists them."
            )
        self.fields = read_yaml(self._skill.lesson).fields("idea", "format values examples")
        self.templates = {name: one for name, one in bank.templates.items() if one.skill == skill}
        listed = self.fields["examples"].entries() if "examples" in self.fields else {}
        self.examples = {name: one.fields("", "idea worked yours") for name, one in listed.items()}

    @cached_property
    def first(self) -> Template:
        """The template that the examples come from, unless another is asked for."""
        listed = [self.templates[name] for name in self.examples if name in self.templates]
        return listed[0] if listed else min(self.templates.values(), key=lambda one: one.level)

    def draw(
        self, seed: int | str, name: str | None = None, unlike: Sequence[Question] = ()
    ) -> Lesson:
        """`name` is a template that the learner is stuck on, and `unlike` are open questions."""
        if name and name not in self.templates:
            cure = suggestion(name, self.templates)
            raise QuizgenError(f"The skill '{self._skill.id}' has no template '{name}'. {cure}")
        template = self.templates[name] if name else self.first
        with spending(Budget()):
            context, scope = self._values()
            scope["_page"] = page = Page(scope)
            idea = tuple(Prose(node, context)(scope) for node in self.screens(template.id))
        worked = self._example(template, "worked", seed, unlike)
        yours = self._example(template, "yours", seed, [*unlike, worked])
        titles = {self.first.id: self._skill.title} | {
            other: self.templates[other].title
            for other, example in self.examples.items()
            if "idea" in example and other in self.templates
        }
        title = titles.pop(template.id if template.id in titles else self.first.id)
        return Lesson(self._skill.id, title, idea, page.figures, worked, yours, titles)

    def screens(self, template: str) -> list[Node]:
        idea = self.examples.get(template, {}).get("idea") or self.fields["idea"]
        if not 1 <= len(idea.items()) <= _MOST_SCREENS:
            idea.fail(f"an idea has 1 to {_MOST_SCREENS} screens. Start each with '- |'.")
        return idea.items()

    def _values(self) -> tuple[Context, Scope]:
        context = shared_context()
        scope: Scope = {"_bounds": LEVEL_BOUNDS[5]}
        for name, node in (
            self.fields["values"].entries().items() if "values" in self.fields else []
        ):
            scope[variable_name(name, node)] = formula(node, context)(scope)
            context = context.knowing(name)
        return context, scope

    def _example(
        self, template: Template, role: str, seed: int | str, unlike: Sequence[Question]
    ) -> Question:
        node = self.examples.get(template.id, {}).get(role)
        wanted = formula(node, template.engine.context) if node else None
        suitable = None
        for turn in range(_MOST_TRIES):
            draw = template.traced(seed, "lesson", role, turn)
            with spending(Budget()):
                suits = not wanted or wanted.holds(draw.scope)
            if suits:
                suitable = draw.question
                if all(other.given != suitable.given for other in unlike):
                    break
        if not suitable:
            (node or template.root).fail(
                f"none of {_MOST_TRIES} draws of '{template.id}' met this condition. Loosen it."
            )
        return suitable  # a template with very few variants has to repeat one
