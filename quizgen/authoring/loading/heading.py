"""What a template says of itself. Reading this much is quick, and compiles nothing."""

from collections.abc import Mapping
from pathlib import Path

from quizgen.authoring.loading.nodes import Node, read_yaml
from quizgen.errors import character_name
from quizgen.render.plain import printable

_LONGEST_LINE = 400


class Heading:
    def __init__(self, path: Path, glossary: Mapping[str, str]) -> None:
        self.path, self.root = path, read_yaml(path)
        if "templates" in self.root.entries():
            self.root.fail("this is a bank, not a template. Give it as the BANK argument.")
        if "idea" in self.root.entries():
            self.root.fail("this is a lesson, not a template. Give the bank that names it.")
        self.fields = fields = self.root.fields(
            "id title skill level draw given text parts lesson",
            "format cases numbers variants terms glossary require verify phrases settings examples",
        )
        self.id, self.skill = fields["id"].name(), fields["skill"].name()
        self.title = one_line(fields["title"])
        self.level = fields["level"].whole(1, 5)
        cases = fields["cases"].entries() if "cases" in fields else {}
        self.cases = {case: weight.whole(1, 1000) for case, weight in cases.items()}
        for case, weight in cases.items():
            if not case.replace("-", "_").isidentifier() or case == "else":
                weight.fail(f"'{case}' cannot name a case. Use words, such as 'on-threshold'.")
        self.glossary = {**glossary, **read_glossary(fields.get("glossary"))}
        listed = [term.text() for term in fields["terms"].items()] if "terms" in fields else []
        # `quizgen check` reports a term with no meaning; its bank may be the one that has it.
        self.terms = {term: self.glossary[term] for term in listed if term in self.glossary}


def one_line(node: Node) -> str:
    text = " ".join(node.text().split())
    if len(text) > _LONGEST_LINE:
        node.fail(f"keep this to {_LONGEST_LINE} characters.")
    if unsafe := [character for character in text if not printable(character)]:
        node.fail(f"this holds {character_name(unsafe[0])}, which cannot be printed. Remove it.")
    return text


def read_glossary(node: Node | None) -> dict[str, str]:
    return {term: one_line(meaning) for term, meaning in node.entries().items()} if node else {}
