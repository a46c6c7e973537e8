"""`item in items`, as it stands in a {% for %} tag or names a run of options."""

import re
from collections.abc import Iterator
from typing import Any

from quizgen.authoring.building.fields import Context, Field, variable_name
from quizgen.authoring.loading.nodes import Node
from quizgen.expressions.budget import FormulaError, current
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import LISTS, each

_LOOP = re.compile(r"\(?(\w+(?:\s*,\s*\w+)*)\)?\s+in\s+(.+)", re.DOTALL)


def is_loop(source: str) -> bool:
    return bool(_LOOP.fullmatch(source))


class Loop:
    def __init__(self, node: Node, source: str, context: Context) -> None:
        if not (match := _LOOP.fullmatch(source)):
            node.fail("write a loop as {% for item in items %}.", source[:60])
        self.names = [variable_name(name.strip(), node) for name in match[1].split(",")]
        self._items = Field(node, match[2], context, source)

    def turns(self, scope: Scope, cost: int = 1) -> Iterator[Any]:
        """Yields each item while its names, and `loop`, are set in the scope."""
        items = self._items(scope)
        outer = {name: scope[name] for name in (*self.names, "loop") if name in scope}
        try:
            for number, item in enumerate(each(items), 1):
                current().spend(cost)
                values = item if len(self.names) > 1 else [item]
                if not isinstance(values, LISTS) or len(values) != len(self.names):
                    raise FormulaError(f"each item must be a list of {len(self.names)} values")
                scope.update(zip(self.names, values, strict=True))
                first, last = number == 1, number == len(items)
                scope["loop"] = {"index": number, "first": first, "last": last}
                yield item
        except FormulaError as error:
            self._items.fail(str(error))
        scope.update(outer)
