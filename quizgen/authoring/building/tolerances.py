"""A part's `tolerance`: a size, a percentage, or as much as rounded working needs."""

from typing import Any

from quizgen.authoring.building.fields import Context, formula
from quizgen.authoring.building.keys import working_tolerance
from quizgen.authoring.loading.nodes import Node
from quizgen.exact import plain
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import describe, is_number
from quizgen.irrational.digits import is_irrational
from quizgen.kinds.reading.tolerance import read_tolerance

_WORKING = "working"
_CURE = "give a size such as 0.002, a percentage under 100 such as 1%, or the word working"


class ToleranceTemplate:
    def __init__(self, node: Node, context: Context, stated_places: int) -> None:
        self._stated_places = stated_places
        self._share = node.value.strip() if isinstance(node.value, str) else ""
        self._field = None
        if not self._share.endswith("%"):
            self._field = formula(node, context.knowing(_WORKING))
            return
        try:
            share = read_tolerance(self._share)
        except ValueError:
            share = None
        if not share or share.size >= 1:
            node.fail(f"{_CURE}.")

    def __call__(self, scope: Scope, key: Any, places: int) -> str:
        if not self._field:
            return self._share
        value = self._field({_WORKING: _WORKING} | scope)
        if value is None:
            return ""
        if value == _WORKING:
            return working_tolerance(key, places, self._stated_places)
        if not is_number(value) or is_irrational(value) or not value.as_integer_ratio()[0] >= 0:
            self._field.fail(f"{_CURE}, not {describe(value)}", scope)
        if max(value.as_integer_ratio()) > 10**29:
            self._field.fail(f"{_CURE}, with fewer digits", scope)
        return plain(value)
