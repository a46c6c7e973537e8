"""Holds a draw to lists of set lengths, so that several papers ask for the same work."""

from collections.abc import Mapping

from quizgen.authoring.building.vocabulary import AS_GIVEN
from quizgen.authoring.loading.nodes import Node
from quizgen.expressions.operators import LISTS
from quizgen.generators.dice import Redraw

Size = tuple[int, int]  # a list's length, and how many values it holds at any depth

ABSENT: Size = (0, 0)  # a list that some draws leave out is as long as an empty one

_PATIENCE = 3000
_WHOLE_TRY = 25  # a miss that shows only at the end of a try costs this many early ones


class OutOfReach(Exception):
    """The template seldom or never gives lists of these sizes."""


class Sizing:
    """For one draw. `wanted` is by the name of a drawn value, a given formula or a part."""

    def __init__(self, wanted: Mapping[str, Size], patience: int = _PATIENCE) -> None:
        self.wanted, self._patience = wanted, patience

    def check(self, name: str, value: object, node: Node, at_end: bool = False) -> None:
        if name in self.wanted and (size_of(value) or ABSENT) != self.wanted[name]:
            self._patience -= _WHOLE_TRY if at_end else 1
            if self._patience < 0:
                raise OutOfReach
            raise Redraw("a list as long as on the other papers", node)


def size_of(value: object) -> Size | None:
    if type(value) in AS_GIVEN:
        value = AS_GIVEN[type(value)](value)
    if not isinstance(value, LISTS):
        return None
    held = [1 if type(item) is int else (size_of(item) or (0, 1))[1] for item in value]
    return len(value), sum(held)
