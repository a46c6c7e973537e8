"""The options of a choice part: which are offered, in what order, and in what words."""

import keyword
from collections.abc import Iterator

from msgspec import Struct

from quizgen.authoring.building.fields import Context, Field, formula
from quizgen.authoring.building.loops import Loop, is_loop
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording.prose_template import Prose
from quizgen.expressions.basics import distinct
from quizgen.expressions.compiler import CONSTANTS, Scope
from quizgen.generators.dice import Dice, Redraw
from quizgen.question import LETTERS

REPEATED_OPTIONS = "options that all differ in value"


class Offered(Struct, frozen=True):
    value: object  # what `answer` and `gives` call it
    prose: Prose
    loop_values: Scope


class _Entry(Struct, frozen=True):
    name: str
    loop: Loop | None
    when: Field | None
    prose: Prose


class OptionsTemplate:
    def __init__(self, fields: dict[str, Node], context: Context, in_prose: Context) -> None:
        self.node = fields["options"]
        self._shuffle = "shuffle" not in fields or fields["shuffle"].yes()
        self._otherwise = Prose(fields["otherwise"], in_prose) if "otherwise" in fields else None
        self._entries: list[_Entry] = []
        # An option's name can be written without quotes in `answer` and `gives`.
        self.names: dict[str, str] = {}
        if isinstance(self.node.value, list):
            self.node.fail("give each option a name, as in 'too_small: A child is too small.'")
        for name, node in self.node.entries().items():
            loop = Loop(node, name, context) if is_loop(name) else None
            if name in context.known or name in CONSTANTS or keyword.iskeyword(name):
                cure = (
                    "Use 'otherwise' for none of these" if name == "none" else "Rename the option"
                )
                node.fail_key(name, f"'{name}' already means something else. {cure}.")
            if name.isidentifier() and name[0] != "_":
                self.names[name] = name
            detailed = isinstance(node.value, dict) and not node.typed.startswith("{{")
            parts = node.fields("text", "when") if detailed else {"text": node}
            own = loop.names if loop else []
            when = formula(parts["when"], context.knowing(*own)) if "when" in parts else None
            prose = Prose(parts["text"], in_prose.knowing(*own))
            self._entries.append(_Entry(name, loop, when, prose))

    def offer(self, scope: Scope, dice: Dice) -> list[Offered]:
        offered = list(self._wanted(scope.copy()))
        if self._shuffle:
            offered = dice.shuffled(offered)
        if self._otherwise:
            offered.append(Offered(None, self._otherwise, {}))
        if not 2 <= len(offered) <= len(LETTERS):
            self.node.fail(f"{len(offered)} options are offered. Offer 2 to {len(LETTERS)}.")
        if not distinct([one.value for one in offered]):  # else two could be right
            raise Redraw(REPEATED_OPTIONS, self.node)
        return offered

    def worded(self, offered: list[Offered], scope: Scope) -> tuple[str, ...]:
        texts = tuple(one.prose(scope | one.loop_values) for one in offered)
        if not all(texts):
            node = offered[texts.index("")].prose.node
            node.fail("this option came out empty. To offer it only sometimes, give it a 'when'.")
        return texts

    def _wanted(self, scope: Scope) -> Iterator[Offered]:
        for entry in self._entries:
            for value in entry.loop.turns(scope) if entry.loop else [entry.name]:
                if not entry.when or entry.when.holds(scope):
                    own = {name: scope[name] for name in entry.loop.names} if entry.loop else {}
                    yield Offered(value, entry.prose, own)
