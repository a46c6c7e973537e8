"""Reads a YAML file into nodes that remember their line. Every scalar stays text."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NoReturn

import yaml

from quizgen.authoring.loading.yaml_errors import NO_LATEX_IN_QUOTES, explained, refuse_odd_spaces
from quizgen.errors import TemplateError, suggestion

MOST_BYTES = 200_000
MOST_DEPTH = 30
FORMAT = 1

_YES_NO = {"yes": True, "true": True, "no": False, "false": False}
_NAME = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")
# A list's dash, a block's sign or an empty value, which a special space has turned into text.
_SPOILT_MARK = re.compile(r"-[^\S \n]|[^\S \n]+(?:- |[|>]|$)")
_COMMENT = re.compile(r"[ ]+#.*")
# In double quotes, YAML would turn the start of \frac, \times or \neq into a control character.
_LATEX_ESCAPE = re.compile(r"\\(?:[abefrtvLNP]|n(?:abla|eg|eq?|ot|otin|u)(?![a-z]))")


class Node:
    """Text, a list or a mapping, with the means to blame it."""

    __slots__ = ("end", "flow", "line", "path", "source", "start", "value")

    def __init__(self, path: Path, source: str, event: Any, value: Any) -> None:
        self.path, self.source = path, source
        self.value: str | list[Node] | dict[str, Node] = value
        self.line: int = event.start_mark.line + 1
        self.start: int = event.start_mark.index
        self.end: int = event.end_mark.index
        self.flow = bool(getattr(event, "flow_style", False))  # written in [] or {}

    @property
    def typed(self) -> str:
        return self.source[self.start : self.end]

    @property
    def comment(self) -> str:
        """What YAML took for a comment, with its spaces, if it may have cut this text short."""
        found = _COMMENT.match(self.source, self.end)
        return found[0] if found and not self.typed.startswith(tuple("'\"|>")) else ""

    def place(self, near: str = "") -> str:
        """`file:line`: the line where this node starts, or where `near` stands in it."""
        found = re.search(r"\s*".join(map(re.escape, near.split())), self.typed)
        above = self.typed.count("\n", 0, found.start()) if found else 0
        return f"{self.path}:{self.line + above}"

    def fail(self, message: str, near: str = "") -> NoReturn:
        raise TemplateError(f"{self.place(near)}: {message}") from None

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.fail(
                "text is wanted here, but YAML read a list or a mapping. If the text holds ': ' "
                "or starts with a brace or bracket, put >- before it and start it on a new line."
            )
        if not self.value.strip():
            self.fail("this is empty. Fill it in, or remove its key.")
        if re.match(r" +#\S", self.comment):
            self.fail_comment()
        if self.source[self.start] == '"' and _LATEX_ESCAPE.search(self.typed.replace("\\\\", "")):
            self.fail(NO_LATEX_IN_QUOTES)
        return self.value.strip()

    def fail_comment(self) -> NoReturn:
        self.fail(
            f"YAML drops everything from '{self.comment.strip()[:20]}' on. Put the text in single "
            "quotes, or a comment on a line of its own."
        )

    def name(self) -> str:
        if not _NAME.fullmatch(text := self.text()) or len(text) > 60:
            self.fail(f"'{text[:60]}' is not a name. Use lower-case words, such as 'split-gain'.")
        return text

    def whole(self, least: int, most: int) -> int:
        text = self.text()
        if not re.fullmatch(r"[0-9]{1,12}", text) or not least <= int(text) <= most:
            self.fail(f"'{text[:30]}' will not do. Give a whole number from {least} to {most:,}.")
        return int(text)

    def yes(self) -> bool:
        return _YES_NO[self.one_of(_YES_NO)]

    def one_of(self, words: Collection[str]) -> str:
        if (text := self.text().lower()) not in words:
            self.fail(f"'{text[:30]}' is not known here. {suggestion(text, words)}")
        return text

    def items(self) -> list["Node"]:
        """A list's items. Text alone stands for a list of one."""
        if isinstance(self.value, dict):
            self.fail("a list is wanted here. Start each item with '- '.")
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            if self.value == "":
                return {}
            refuse_odd_spaces(self.path, self.source, self.start, self.end)
            self.fail("'name: value' lines are wanted here. Indent them under their key.")
        return self.value

    def fields(self, required: str, optional: str = "") -> dict[str, "Node"]:
        """A mapping's entries, which must have these keys (separated by spaces) and no others."""
        entries, known = self.entries(), (required + " " + optional).split()
        for key, node in entries.items():
            if key not in known:
                cure = suggestion(key, known)
                if self.flow and node.value == "":
                    cure = "Inside {}, a comma ends a value: write one key a line instead."
                elif not self.flow and not cure.endswith("?"):
                    cure += " If it belongs to the key above it, indent it further."
                node.fail_key(key, f"'{key[:40]}' is not a key here. {cure}")
        for key in required.split():
            if key not in entries:
                self.fail(f"'{key}' is missing. Add a line '{key}: ...'.")
        return entries

    def fail_key(self, key: str, message: str) -> NoReturn:
        """Blames the key of this value, which may stand on an earlier line."""
        found = self.source.rfind(key, 0, self.start)
        above = self.source.count("\n", found, self.start) if found >= 0 else 0
        raise TemplateError(f"{self.path}:{self.line - above}: {message}")


def read_yaml(path: Path) -> Node:
    if not path.is_file():
        raise TemplateError(f"{path}: there is no such file. Check the path.")
    if path.stat().st_size > MOST_BYTES:
        raise TemplateError(f"{path}:1: the file is over {MOST_BYTES:,} bytes. Split it up.")
    try:
        source = path.read_text(encoding="utf-8-sig")
        events: Iterator[Any] = yaml.parse(source, Loader=yaml.CBaseLoader)
        documents = [
            _node(next(events), events, path, source, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TemplateError(f"{path}:{line}: the file is not UTF-8. Save it as UTF-8.") from None
    except yaml.YAMLError as error:
        raise TemplateError(explained(error, path, source)) from None
    documents = [document for document in documents if document.value]
    if len(documents) != 1:
        line = documents[1].line if documents else 1
        raise TemplateError(
            f"{path}:{line}: a file must hold one template, bank or paper, and no more."
        )
    version = documents[0].entries().get("format")
    if version and version.whole(1, 10**6) > FORMAT:
        version.fail(f"this quizgen reads format {FORMAT}. Upgrade quizgen to use the file.")
    return documents[0]


def _node(event: Any, events: Iterator[Any], path: Path, source: str, depth: int) -> Node:
    node = Node(path, source, event, getattr(event, "value", ""))
    if event.anchor or event.tag:
        node.fail("YAML's &anchors, *aliases and !tags are not used. If this is text, quote it.")
    if depth > MOST_DEPTH:
        node.fail(f"this is nested over {MOST_DEPTH} deep. Flatten it.")
    if isinstance(event, yaml.ScalarEvent):
        if not event.style and _SPOILT_MARK.match(event.value):
            refuse_odd_spaces(path, source, node.start, node.end)
        return node
    inner = []
    while not isinstance(following := next(events), yaml.CollectionEndEvent):
        inner.append(_node(following, events, path, source, depth + 1))
    node.end = following.end_mark.index  # type: ignore[union-attr]
    if isinstance(event, yaml.SequenceStartEvent):
        node.value = inner
        return node
    entries: dict[str, Node] = {}
    node.value = entries
    for key, value in zip(inner[::2], inner[1::2], strict=True):
        name = key.value if isinstance(key.value, str) else key.typed
        if not name.isascii():
            refuse_odd_spaces(path, source, key.start, key.end + 1)
        if name in entries:
            key.fail(f"'{name}' is given twice; see line {entries[name].line}. Keep only one.")
        entries[name] = value
    return node
