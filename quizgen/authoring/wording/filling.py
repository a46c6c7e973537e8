"""Fills in a text that jinja2 has parsed, whose tags each hold the number of a compiled tag."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from jinja2 import nodes

from quizgen.expressions.compiler import Scope

Tag = Callable[[Scope], Any]
Filler = Callable[[Scope], str]

_DEEPEST = 100


def filler(body: Sequence[nodes.Node], tags: Sequence[Tag], depth: int = 0) -> Filler:
    """Raises RecursionError if the tags are nested too deeply."""
    if depth > _DEEPEST:
        raise RecursionError
    pieces = [piece for node in body for piece in _pieces(node, tags, depth + 1)]
    pattern = "".join(one.replace("%", "%%") if isinstance(one, str) else "%s" for one in pieces)
    holes = [one for one in pieces if not isinstance(one, str)]
    return lambda scope: pattern % tuple([hole(scope) for hole in holes])


def _pieces(node: nodes.Node, tags: Sequence[Tag], depth: int) -> Iterator[str | Filler]:
    match node:
        case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
            yield text
        case nodes.Assign(node=number) | (nodes.Const() as number):
            yield _tag(number, tags)
        case nodes.Output():
            for inner in node.nodes:
                yield from _pieces(inner, tags, depth)
        case nodes.If():
            branches = [
                (_tag(one.test, tags), filler(one.body, tags, depth)) for one in (node, *node.elif_)
            ]
            yield _first_that_holds(branches, filler(node.else_, tags, depth))
        case nodes.For():
            turn, otherwise = filler(node.body, tags, depth), filler(node.else_, tags, depth)
            turns = _tag(node.iter, tags)
            yield lambda scope: "".join([turn(scope) for _ in turns(scope)] or [otherwise(scope)])
        case _:
            raise AssertionError(f"a text cannot hold {node}")


def _tag(number: nodes.Node, tags: Sequence[Tag]) -> Tag:
    assert isinstance(number, nodes.Const)
    return tags[int(number.value)]


def _first_that_holds(branches: Sequence[tuple[Tag, Filler]], otherwise: Filler) -> Filler:
    def fill(scope: Scope) -> str:
        for holds, branch in branches:
            if holds(scope):
                return branch(scope)
        return otherwise(scope)

    return fill
