"""Question banks: a course's skills, templates and glossary."""

from functools import cache, lru_cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from msgspec import Struct

from quizgen.authoring.loading.heading import one_line, read_glossary
from quizgen.authoring.loading.library import BANKS, built_in_lessons, built_in_templates
from quizgen.authoring.loading.nodes import MOST_BYTES, Node, read_yaml
from quizgen.authoring.loading.template import Template
from quizgen.bank_names import BUILT_IN_BANKS as BUILT_IN_BANKS
from quizgen.errors import QuizgenError, suggestion

_MOST_INCLUDES = 50


class Skill(Struct, frozen=True):
    id: str
    title: str
    needs: tuple[str, ...]
    lesson: Path | None = None  # read only when it is wanted


class Bank(Struct):
    id: str
    title: str
    skills: dict[str, Skill] = {}
    templates: dict[str, Template] = {}
    extras: frozenset[str] = frozenset()  # templates that mastery does not need
    glossary: dict[str, str] = {}
    plain_words: dict[str, str] = {}  # explained only when asked for
    files: list[Path] = []  # its own, and those that it includes

    def template(self, name: str) -> Template:
        """This bank's template with that id, or else a built-in one, or a file."""
        if name in self.templates:
            return self.templates[name]
        return load_template(name, self.glossary, tuple(self.templates))

    def skill(self, name: str) -> Skill:
        if name not in self.skills:
            cure = suggestion(name, self.skills)
            raise QuizgenError(f"The bank '{self.id}' has no skill '{name}'. {cure}")
        return self.skills[name]


def load_template(
    name: str, glossary: dict[str, str] | None = None, others: tuple[str, ...] = ()
) -> Template:
    """The built-in template with this id, or the one in this file."""
    if name in built_in_templates():
        return _built_in_template(name)
    if not Path(name).is_file():
        cure = suggestion(name, {*built_in_templates(), *others})
        cure = cure if cure.endswith("?") else "Check the path, or see `quizgen list`."
        raise QuizgenError(f"'{name}' is neither a template's id nor a file. {cure}")
    with Path(name).open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    return _file_template(name, Path.cwd(), content, tuple((glossary or {}).items()))


@lru_cache(64)
def _file_template(
    name: str, _folder: Path, _content: bytes, glossary: tuple[tuple[str, str], ...]
) -> Template:
    """Compiled once, however many questions a script asks for, until the file changes."""
    return Template(Path(name), built_in_glossary() | dict(glossary))


def load_bank(name: str) -> Bank:
    """The built-in bank with this name, or the one in this file."""
    if name in BUILT_IN_BANKS:
        return _built_in_bank(name)
    if not Path(name).is_file():
        if name in built_in_templates():
            raise QuizgenError(f"'{name}' is a template, not a bank. Try --template {name}.")
        cure = suggestion(name, BUILT_IN_BANKS)
        raise QuizgenError(f"'{name}' is neither a built-in bank nor a file. {cure}")
    return _read_bank(Path(name), [])


@cache
def built_in_glossary() -> dict[str, str]:
    return read_glossary(read_yaml(BANKS / "glossary.yaml"))


@cache
def _plain_words() -> dict[str, str]:
    return read_glossary(read_yaml(BANKS / "plain-words.yaml"))


@cache
def _built_in_template(name: str) -> Template:
    return Template(built_in_templates()[name], built_in_glossary())


@cache
def _built_in_bank(name: str) -> Bank:
    bank = _read_bank(BANKS / f"{name}.yaml", [])
    bank.glossary |= built_in_glossary()
    bank.plain_words |= _plain_words()
    return bank


def _read_bank(path: Path, opened: list[Path]) -> Bank:
    root = read_yaml(path)
    if "parts" in root.entries():
        root.fail("this is a template, not a bank. Use --template, or list it in a bank file.")
    fields = root.fields("title", "format id include skills templates extras glossary")
    bank = Bank(fields["id"].name() if "id" in fields else path.stem, one_line(fields["title"]))
    opened.append(path.resolve())
    bank.files = opened
    for item in fields["include"].items() if "include" in fields else []:
        _include(bank, item, opened)
    bank.glossary |= read_glossary(fields.get("glossary"))
    if "skills" in fields:
        _add_skills(bank, fields["skills"])
    for item in fields["templates"].items() if "templates" in fields else []:
        _add_template(bank, item)
    if not bank.templates:
        root.fail("the bank has no templates. List their files under 'templates'.")
    for item in fields["extras"].items() if "extras" in fields else []:
        bank.extras |= {item.one_of(bank.templates)}
    for skill, node in fields["skills"].entries().items() if "skills" in fields else []:
        if all(template.skill != skill for template in bank.templates.values()):
            node.fail_key(skill, f"no template has the skill '{skill}'. Add one, or remove it.")
    return bank


def _include(bank: Bank, item: Node, opened: list[Path]) -> None:
    path = item.path.parent / item.text()
    if item.text() in BUILT_IN_BANKS:
        other = _built_in_bank(item.text())
    elif not path.is_file():
        item.fail(f"there is no bank at {path}. Give a built-in bank, or a path from this file.")
    elif path.resolve() in opened or len(opened) > _MOST_INCLUDES:
        item.fail(f"include each bank only once, and at most {_MOST_INCLUDES} in all.")
    else:
        other = _read_bank(path, opened)
    for name in other.templates.keys() & bank.templates.keys():
        if other.templates[name].path != bank.templates[name].path:
            item.fail(f"this bank has another template with the id '{name}'. Rename one.")
    bank.skills |= other.skills
    bank.templates |= other.templates
    bank.extras |= other.extras
    bank.glossary |= other.glossary
    bank.plain_words |= other.plain_words


def _add_skills(bank: Bank, node: Node) -> None:
    known = [*bank.skills, *node.entries()]
    for name, entry in node.entries().items():
        is_title = isinstance(entry.value, str)
        fields = {"title": entry} if is_title else entry.fields("title", "needs lesson")
        needs = (
            [need.one_of(known) for need in fields["needs"].items()] if "needs" in fields else []
        )
        included = bank.skills[name].lesson if name in bank.skills else None
        lesson = _lesson_path(fields["lesson"]) if "lesson" in fields else included
        bank.skills[name] = Skill(name, one_line(fields["title"]), tuple(needs), lesson)
    try:
        TopologicalSorter({skill.id: skill.needs for skill in bank.skills.values()}).prepare()
    except CycleError as error:
        node.fail(f"skills need one another in a circle: {' → '.join(error.args[1])}. Break it.")


def _lesson_path(node: Node) -> Path:
    path = built_in_lessons().get(node.text(), node.path.parent / node.text())
    if not path.is_file():
        node.fail(f"there is no lesson at {path}. Give a built-in skill, or a path from this file.")
    return path


def _add_template(bank: Bank, item: Node) -> None:
    name, path = item.text(), item.path.parent / item.text()
    if name in built_in_templates():
        template = _built_in_template(name)
        bank.glossary = template.terms | bank.glossary
    elif path.is_file():
        template = Template(path, built_in_glossary() | bank.glossary)
    else:
        close = suggestion(name, built_in_templates())
        cure = close if close.endswith("?") else "Give a built-in id, or a path from this file."
        item.fail(f"there is no template at {path}. {cure}")
    if template.id in bank.templates:
        item.fail(f"the bank already has a template with the id '{template.id}'. Rename one.")
    if template.skill not in bank.skills:
        item.fail(f"'{template.id}' has the skill '{template.skill}'. Add that under 'skills'.")
    bank.templates[template.id] = template
