"""Reads a paper file: an exam's title, look, questions and points. docs/exams.md describes it."""

import re
from pathlib import Path

from msgspec import Struct

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.authoring.loading.heading import one_line
from quizgen.authoring.loading.library import built_in_templates
from quizgen.authoring.loading.nodes import Node, read_yaml
from quizgen.authoring.loading.template import Template
from quizgen.classroom.papers.choosing import lasting
from quizgen.classroom.papers.drawing import Placing
from quizgen.classroom.papers.own_questions import MOST_POINTS, checked_prose, own_question
from quizgen.english import counted
from quizgen.errors import suggestion
from quizgen.render.style import Style

MOST_PER_PAPER = 200
LONGEST_TITLE = 200

_MOST_LINES = 60
_NEW_PAGE = "new page"
_OF_A_BANK = {"include", "skills", "templates", "extras", "parts"}
_OF_BOTH = {"format", "id", "title", "glossary"}


class PaperFile(Struct, frozen=True):
    path: Path
    title: str
    bank: str
    style: Style
    places: list[Placing]


def is_paper_file(name: str) -> bool:
    """A misspelt 'questions' should get a paper file's advice, not a bank's."""
    if name in BUILT_IN_BANKS or not Path(name).is_file():
        return False
    keys = read_yaml(Path(name)).entries().keys()
    return "questions" in keys or bool(keys - _OF_BOTH and not keys & _OF_A_BANK)


def read_paper_file(path: Path) -> PaperFile:
    fields = read_yaml(path).fields(
        "questions", "format title instructions cover glossary bank total"
    )
    title = one_line(fields["title"]) if "title" in fields else ""
    if len(title) > LONGEST_TITLE:
        fields["title"].fail(f"keep the title to {LONGEST_TITLE} characters.")
    bank_name = _bank_name(fields["bank"]) if "bank" in fields else "all"
    bank = load_bank(bank_name)
    places: list[Placing] = []
    lines, new_pages = {}, []
    for item in fields["questions"].items():
        number = len(places) + 1
        if number > MOST_PER_PAPER:
            item.fail(f"a paper holds {MOST_PER_PAPER} questions at most. Split it.")
        if isinstance(item.value, str) and item.text().lower() == _NEW_PAGE:
            new_pages += [number] * bool(places)
            continue
        places.append(_place(item, bank, number))
        if isinstance(item.value, dict) and "lines" in item.value:
            lines[number] = item.value["lines"].whole(0, _MOST_LINES)
    if not places:
        fields["questions"].fail("list the questions here, such as '- template: split-gain'.")
    total = sum(sum(place.points) for place in places)
    if "total" in fields and fields["total"].whole(1, 10**6) != total:
        each = " + ".join(str(sum(place.points)) for place in places)
        fields["total"].fail(f"the points come to {each} = {total}. Change them, or this total.")
    style = Style(
        instructions=_instructions(fields["instructions"]) if "instructions" in fields else "",
        cover="cover" in fields and fields["cover"].yes(),
        glossary="glossary" not in fields or fields["glossary"].yes(),
        lines=lines,
        new_pages=tuple(new_pages),
    )
    return PaperFile(path, title, bank_name, style, places)


def _instructions(node: Node) -> str:
    if re.search(r"!\[[^\]]*\]\(", node.text()):
        node.fail("instructions cannot hold a picture. Put it in a question's 'text'.")
    return checked_prose(node)


def _bank_name(node: Node) -> str:
    path = node.path.parent / node.text()
    if node.text() not in BUILT_IN_BANKS and not path.is_file():
        node.fail(f"there is no bank at {path}. Give a built-in bank, or a path from this file.")
    return node.text() if node.text() in BUILT_IN_BANKS else str(path.resolve())


def _place(item: Node, bank: Bank, number: int) -> Placing:
    if isinstance(item.value, str):
        fields = {"template": item}
    elif "template" in item.entries():
        fields = item.fields("template", "points case lines")
    elif "text" in item.entries():
        question = own_question(item, number)
        return Placing(question, points=tuple(part.points for part in question.parts))
    else:
        item.fail("a question needs 'template: ID', or 'text: ...' if it is your own.")
    source, template = _template(fields["template"], bank)
    case = fields["case"].text() if "case" in fields else ""
    if case and case not in template.cases:
        cure = suggestion(case, template.cases) or "It has none, so leave this out."
        fields["case"].fail(f"'{template.id}' has no case '{case[:40]}'. {cure}")
    return Placing(template, source, _points(fields.get("points"), template), case)


def _template(node: Node, bank: Bank) -> tuple[str, Template]:
    name, known = node.text(), {*bank.templates, *built_in_templates()}
    if name not in known:
        if len(name) > 200 or not (node.path.parent / name).is_file():
            close = suggestion(name, {*known, _NEW_PAGE})
            cure = "Give an id from `quizgen list`, a path from this file, or your own 'text: ...'."
            node.fail(f"there is no template '{name[:60]}'. {close if '?' in close else cure}")
        name = lasting(str(node.path.parent / name))
    return name, bank.template(name)


def _points(node: Node | None, template: Template) -> tuple[int, ...]:
    usual = {part.id: part.points for part in template.engine.every_part}
    if node is None:
        return tuple(usual.values())
    parts = f"'{template.id}' has {counted(len(usual), 'part')} ({', '.join(usual)})"
    if isinstance(node.value, str):
        total = node.whole(1, MOST_POINTS)
        if total < len(usual):
            node.fail(f"{parts}, and each needs a whole point. Give at least {len(usual)}.")
        return shared_out(total, list(usual.values()))
    if isinstance(node.value, dict) or len(node.value) != len(usual):
        node.fail(f"{parts}. Give a number for each, such as {list(usual.values())}, or one total.")
    return tuple(item.whole(1, MOST_POINTS) for item in node.value)


def shared_out(total: int, weights: list[int]) -> tuple[int, ...]:
    """Whole shares of at least 1, as near the weights' proportions as they can be."""
    shares = [1] * len(weights)
    for _ in range(total - len(shares)):
        owed = [total * own - sum(weights) * got for own, got in zip(weights, shares, strict=True)]
        shares[owed.index(max(owed))] += 1
    return tuple(shares)
