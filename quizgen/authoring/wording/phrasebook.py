"""Named pieces of prose that templates call like functions: `{{ mean_working(left) }}`."""

import inspect
import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import dropwhile, zip_longest
from typing import Any

from msgspec.structs import replace

from quizgen.authoring.building.fields import Context, variable_name
from quizgen.authoring.building.vocabulary import LANGUAGE
from quizgen.authoring.loading.library import TEMPLATES
from quizgen.authoring.loading.nodes import Node, read_yaml
from quizgen.authoring.wording.figures import Page
from quizgen.authoring.wording.prose_template import Prose
from quizgen.errors import TemplateError
from quizgen.expressions.budget import FormulaError, current
from quizgen.expressions.calls import Function

_SHARED = TEMPLATES / "_phrases"
_HEADING = re.compile(r"([a-z]\w*)\(([\w, =]*)\)")


class Phrase(Function):
    context: Context
    supplied = "page"

    def __init__(self, heading: str, node: Node) -> None:
        if not (match := _HEADING.fullmatch(heading)):
            node.fail_key(heading, "write a phrase's name as name() or name(first, second).")
        self.name, self.node = match[1], node
        written = re.findall(r"(\w+)( *= *none\b)?", match[2])
        self.parameters = [variable_name(name, node) for name, _ in written]
        self._needed = len(list(dropwhile(lambda one: one[1], reversed(written))))
        if len(set(self.parameters)) < len(self.parameters):
            node.fail_key(heading, "two values have the same name. Rename one.")

    @cached_property
    def signature(self) -> inspect.Signature:
        kind = inspect.Parameter.POSITIONAL_ONLY
        needed = [inspect.Parameter(name, kind) for name in self.parameters[: self._needed]]
        rest = self.parameters[self._needed :]
        return inspect.Signature(needed + [inspect.Parameter(n, kind, default=None) for n in rest])

    @cached_property
    def prose(self) -> Prose:
        return Prose(self.node, self.context.knowing(*self.parameters))

    def call(self, *arguments: Any, **_: Any) -> str:
        budget = current()
        budget.check_time()
        budget.spend(len(self.node.value))
        page: Page = arguments[0]
        scope = page.scope.copy()
        scope.update(zip_longest(self.parameters, arguments[1:]), _page=page)
        try:
            return self.prose.unfinished(scope).strip(" ")
        except TemplateError as error:
            if self.node.path.parent == _SHARED:
                raise FormulaError(f"the phrase cannot use these values ({error})") from None
            raise


def with_phrases(context: Context, nodes: Iterable[Node]) -> tuple[Context, list[Phrase]]:
    """The context with these mappings of phrases added. Each is compiled on first use.

    A phrase hides a function of its name, so that a new function breaks no older template.
    """
    phrases = [Phrase(*entry) for node in nodes for entry in node.entries().items()]
    for phrase in phrases:
        if sum(p.name == phrase.name for p in phrases) > 1:
            phrase.node.fail_key(phrase.name, f"the name '{phrase.name}' is taken. Use another.")
    language = context.language.extended({phrase.name: phrase for phrase in phrases})
    context = replace(context, language=language)
    for phrase in phrases:
        phrase.context = context
    return context, phrases


@cache
def shared_context() -> Context:
    """The functions, and the phrases that the built-in templates share."""
    paths = sorted(_SHARED.glob("*.yaml"))
    return with_phrases(Context(LANGUAGE, frozenset({"_bounds"})), map(read_yaml, paths))[0]
