"""A template's wording: jinja2, in which every expression is a formula.

jinja2 reads the text and its `if` and `for` tags, and never runs any of it. The expressions in the
tags go to the formula compiler, so authors learn one language, and there is one sandbox.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from jinja2 import Environment, TemplateSyntaxError

from quizgen.authoring.building.fields import Context, Field, variable_name
from quizgen.authoring.building.loops import Loop
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording import latex, pitfalls
from quizgen.authoring.wording.filling import Filler, Tag, filler
from quizgen.authoring.wording.picture_links import with_pictures
from quizgen.authoring.wording.printing import finished, listener, printed, printed_factor
from quizgen.expressions.budget import current
from quizgen.expressions.compiler import FAULTS, Scope
from quizgen.expressions.syntax import cure_for

# "{#" can occur in LaTeX, so only a closed comment counts as one, and `_COMMENT` removes it.
_JINJA = Environment(comment_start_string="\0")

_COMMENT = re.compile(r"\{#(?:(?!\{#).)*?#\}", re.DOTALL)
_BRACE_BEFORE_TAG = re.compile(r"\{(?=\{[{%])")
_TAG_ON_ITS_OWN_LINE = re.compile(r"^[ ]*(\{%(?:(?!%\}).)*%\})[ ]*\n", re.MULTILINE)
_STEP_BREAK = re.compile(r"^[ ]*---[ ]*$", re.MULTILINE)
_BLANK_LINES = re.compile(r"\n\s*\n")
_KEYWORD = re.compile(r"^\w*\s*")
_ASSIGNMENT = re.compile(r"\s*(\w+)\s*=(?!=)(.+)", re.DOTALL)


class Prose:
    def __init__(self, node: Node, context: Context, friendly: bool = True) -> None:
        self.node, self._friendly = node, friendly
        self._text = _COMMENT.sub("", node.text())
        pitfalls.refuse_cut_text(node)
        pitfalls.refuse_prices_as_maths(node, self._text)
        self._tags: list[Tag] = []
        self._has_pictures, self._sets_names = "![" in self._text, False
        has_tags = "{{" in self._text or "{%" in self._text
        self._fill = self._compiled(context) if has_tags else None

    def _compiled(self, context: Context) -> Filler:
        source = _TAG_ON_ITS_OWN_LINE.sub(r"\1", _BRACE_BEFORE_TAG.sub("{ ", self._text))
        try:
            return filler(_JINJA.parse(self._rewritten(source, context)).body, self._tags)
        except TemplateSyntaxError as error:
            near = "".join(source.split("\n")[error.lineno - 1 : error.lineno])[-20:]
            if stray := re.match(r"unexpected char .(.)", str(error.message)):
                self.node.fail(f"a tag cannot hold {stray[1]}; {cure_for(stray[1])}.", near)
            self.node.fail(
                f"jinja2 cannot read this text: {str(error.message).rstrip('.')}. Close each "
                "{{ with }}, each if with {% endif %}, each for with {% endfor %}.",
                near,
            )
        except RecursionError:
            self.node.fail("the tags here are nested too deeply. Move some into 'phrases'.")

    def __call__(self, scope: Scope) -> str:
        return _whole(self._heard(scope))

    def paragraphs(self, scope: Scope) -> tuple[str, ...]:
        """A line of `---` starts another paragraph, and an empty one is left out."""
        return _paragraphs(self._heard(scope))

    def _heard(self, scope: Scope) -> str:
        """The unfinished text, with any listener told whose numbers it hears."""
        if not (heard := listener.get()):
            return self.unfinished(scope)
        heard.node = self.node if self._friendly else None
        text, heard.node = self.unfinished(scope), None
        return text

    def unfinished(self, scope: Scope) -> str:
        text = self._text
        if self._fill:
            text = self._fill(scope.copy() if self._sets_names else scope)
        return with_pictures(text, self.node, scope["_page"]) if self._has_pictures else text

    def _rewritten(self, source: str, context: Context) -> str:
        """The text with each expression compiled, and replaced by its number among the tags."""
        out: list[str] = []
        contexts, inside = [context.knowing("_page")], None
        before = ""  # the text so far, as LaTeX will see it
        for _, token, text in _JINJA.lex(source):
            if token in ("variable_begin", "block_begin"):
                inside = ""
            elif token == "variable_end":
                field = Field(self.node, inside or "", contexts[-1], f"{{{{ {inside} }}}}")
                out.append(self._shown(field, before))
                before += "{0}" if latex.is_argument(before) else "0"
                inside = None
            elif token == "block_end":
                out.append(f"{{% {self._block((inside or '').strip(), contexts)} %}}")
                inside = None
            elif inside is not None:
                inside += text
            elif token == "data":
                out.append(text)
                before += text
            else:
                self.node.fail("{% raw %} is not available. For two braces, write '{ {'.", text)
        if inside is not None:
            self.node.fail("a tag is not closed. End it with }} or %}.", inside[:20])
        return "".join(out)

    def _shown(self, field: Field, before: str) -> str:
        if latex.is_argument(before):  # so \frac{{ a }}{{ b }} suits numbers of any length
            return "{{ '{' }}{{ " + self._add(_shower(field, printed)) + " }}}"
        show = _shower(field, printed_factor if latex.follows_number(before) else printed)
        return " " * latex.touches_command(before) + "{{ " + self._add(show) + " }}"

    def _block(self, tag: str, contexts: list[Context]) -> str:
        rest = _KEYWORD.sub("", tag)
        word = tag.removesuffix(rest).strip()
        if word in ("if", "elif"):
            return f"{word} {self._add(Field(self.node, rest, contexts[-1], tag))}"
        self._sets_names |= word in ("for", "set")
        if word == "for":
            loop = Loop(self.node, rest, contexts[-1])
            contexts.append(contexts[-1].knowing(*loop.names, "loop"))
            return f"for _ in {self._add(partial(loop.turns, cost=len(self._text)))}"
        if word == "set" and (match := _ASSIGNMENT.fullmatch(rest)):
            name = variable_name(match[1], self.node)
            value = Field(self.node, match[2], contexts[-1], tag)
            contexts[-1] = contexts[-1].knowing(name)
            return f"set _ = {self._add(partial(_set, name, value))}"
        if word not in ("else", "endif", "endfor") or rest:
            self.node.fail(f"'{tag[:40]}' is not a tag here. Use if, elif, else, for or set.", tag)
        if word == "endfor" and len(contexts) > 1:
            contexts.pop()
        return word

    def _add(self, tag: Tag) -> str:
        self._tags.append(tag)
        return str(len(self._tags) - 1)


def _shower(field: Field, write: Callable[[object], str]) -> Filler:
    run = field.formula.run

    def show(scope: Scope) -> str:
        try:
            value = run(scope)
            text = write(value)
            if type(value) is not int:
                current().spend(len(text))
        except FAULTS as error:
            field.fail(field.formula.problem(error), scope)
        return text

    return show


def _set(name: str, value: Field, scope: Scope) -> str:
    scope[name] = value(scope)
    return ""


@lru_cache(4096)  # with small numbers, most paragraphs come again
def _whole(unfinished: str) -> str:
    return _tidied(finished(unfinished))


@lru_cache(4096)
def _paragraphs(unfinished: str) -> tuple[str, ...]:
    text = finished(unfinished)
    pieces = _STEP_BREAK.split(text) if "---" in text else [text]
    return tuple(filter(None, map(_tidied, pieces)))


def _tidied(text: str) -> str:
    return "\n\n".join([lines.rstrip(" ") for lines in _BLANK_LINES.split(text)]).strip()
