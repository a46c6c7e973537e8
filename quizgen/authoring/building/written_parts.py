"""A template's written parts. They need a person to mark them, so only papers have them."""

from quizgen.authoring.building.fields import Context
from quizgen.authoring.building.parts import part_id
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording.prose_template import Prose
from quizgen.expressions.compiler import Scope
from quizgen.kinds import written
from quizgen.question import Part


def is_written(node: Node) -> bool:
    kind = node.entries().get("kind")
    return kind is not None and kind.text().lower() == written.NAME


def split_parts(parts: Node) -> tuple[list[Node], list[Node]]:
    """Those that have a key, and the written ones that follow them."""
    nodes = parts.items()
    keyed = [node for node in nodes if not is_written(node)]
    if nodes and not keyed:
        parts.fail(
            "a template needs a part that has a key. Put a question that is only written in a "
            "paper file, with 'text', 'points' and 'scheme'."
        )
    for node in filter(is_written, nodes[: len(keyed)]):
        node.fail("written parts come last. Move this one below the others.")
    return keyed, nodes[len(keyed) :]


class WrittenTemplate:
    kind = written.NAME

    def __init__(self, node: Node, context: Context) -> None:
        fields = node.fields("id kind ask scheme", "points working")
        self.node, self.id = node, part_id(node)
        self.points = fields["points"].whole(1, 100) if "points" in fields else 1
        self._ask, self._scheme = Prose(fields["ask"], context), Prose(fields["scheme"], context)
        working = fields["working"].items() if "working" in fields else []
        self._working = [Prose(item, context) for item in working]

    def worded(self, scope: Scope) -> Part:
        ask, scheme = self._ask(scope), self._scheme(scope)
        working = tuple(text for prose in self._working for text in prose.paragraphs(scope))
        return Part(self.id, ask, self.kind, "", self.points, (), working, (), scheme=scheme)
